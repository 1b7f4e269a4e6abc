//! The facts behind a pick: why it won, who disagrees, and what it costs to get there.

pub mod what_if;

use crate::scoring::models::{Model, Mood};
use crate::scoring::results::Results;
use crate::scoring::verdict::{Closeness, TOSS_UP_STARS, Verdict};

/// How a pick stands to the place with the most stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    OnlyPlace,
    MostStars,
    /// That place has the most stars, but too few reviews to expect them to hold.
    StarsUnproven(usize),
    /// That place has more stars and the higher forecast, but could fall further.
    HigherFloor(usize),
    /// That place has more stars, and is one of those in the toss-up.
    TiedWithMostStars(usize),
    /// That place has no more stars, but so few reviews that its forecast is the higher.
    Unknown(usize),
}

impl Reason {
    /// The place with more stars that the reason is about.
    pub fn rival(self) -> Option<usize> {
        match self {
            Self::OnlyPlace | Self::MostStars => None,
            Self::StarsUnproven(place)
            | Self::HigherFloor(place)
            | Self::TiedWithMostStars(place)
            | Self::Unknown(place) => Some(place),
        }
    }
}

pub fn reason(results: &Results, verdict: &Verdict, mood: Mood) -> Reason {
    let pick = verdict.pick(mood);
    let rating = |place: usize| results.places[place].rating;
    let mut starrier = verdict.by_stars.clone();
    starrier.retain(|&place| rating(place).stars() > rating(pick.place).stars());
    let Some(&starriest) = starrier.first() else {
        let top = results.ranking(Model::Forecast, Mood::Safe).order[0];
        let is_unknown = mood == Mood::Safe && results.expected(top) > results.expected(pick.place) + TOSS_UP_STARS;
        return match results.places.len() {
            1 => Reason::OnlyPlace,
            _ if is_unknown => Reason::Unknown(top),
            _ => Reason::MostStars,
        };
    };
    let is_riskier = |&place: &usize| {
        results.expected(place) > results.expected(pick.place)
            && results.forecast(place).safe < results.forecast(pick.place).safe
    };
    // Only a toss-up can put a pick ahead of a place with more stars and as many reviews.
    let is_tied = pick.tied_with.contains(&starriest) || rating(starriest).reviews() >= rating(pick.place).reviews();
    let riskier = starrier.into_iter().find(is_riskier).filter(|_| mood == Mood::Safe);
    if let Some(place) = riskier.filter(|_| !is_tied || pick.closest_by.is_none()) {
        Reason::HigherFloor(place)
    } else if is_tied {
        Reason::TiedWithMostStars(starriest)
    } else {
        Reason::StarsUnproven(starriest)
    }
}

/// The models, other than Forecast, that do not rank `pick` first.
pub fn dissenters(results: &Results, mood: Mood, pick: usize) -> Vec<Model> {
    // No ranking is needed for this, which saves seven sorts on each keystroke.
    let dissents = |&model: &Model| {
        let scores = results.scores(model);
        model != Model::Forecast && scores.iter().any(|score| score.get(mood) > scores[pick].get(mood))
    };
    Model::ALL.into_iter().filter(dissents).collect()
}

/// What a dissenting model's winner has that the pick has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaning {
    MoreReviews,
    MoreStars,
    /// It has neither, so the model is scoring what is not known about it.
    LessKnown,
}

pub fn leaning(results: &Results, model: Model, mood: Mood, pick: usize) -> Leaning {
    let [theirs, ours] = [results.ranking(model, mood).order[0], pick].map(|place| results.places[place].rating);
    if theirs.stars() > ours.stars() {
        Leaning::MoreStars
    } else if theirs.reviews() > ours.reviews() {
        Leaning::MoreReviews
    } else {
        Leaning::LessKnown
    }
}

/// What going on to the pick costs and buys, against the best place that is closer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Detour {
    pub instead_of: usize,
    pub by: Closeness,
    /// In minutes or kilometres.
    pub extra: f64,
    /// In expected stars.
    pub gain: f64,
}

pub fn detour(results: &Results, mood: Mood, pick: usize) -> Option<Detour> {
    Closeness::BOTH.into_iter().find_map(|by| {
        let away = |place: usize| by.of(results.places[place].away);
        let far = away(pick)?;
        let closer = |&place: &usize| Some((place, far - away(place).filter(|&near| near < far)?));
        let (instead_of, extra) = results.ranking(Model::Forecast, mood).order.iter().find_map(closer)?;
        Some(Detour { instead_of, by, extra, gain: results.expected(pick) - results.expected(instead_of) })
    })
}
