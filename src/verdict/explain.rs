//! The facts behind a pick: why it won, who disagrees, and what it costs to get there.

use super::{Closeness, Pick, by_stars};
use crate::models::{Model, Mood};
use crate::results::Results;

/// Why the Safe pick is safe, beyond any toss-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    OnlyPlace,
    MostStars,
    /// That place has the most stars, but too few reviews to expect them to hold.
    StarsUnproven(usize),
    /// That place has more stars and the higher forecast, but could fall further.
    HigherFloor(usize),
    /// That place has the most stars, and is one of those in the toss-up.
    TiedWithMostStars(usize),
    /// That place has the most stars and no fewer reviews, but lost on distance.
    Closer(usize),
}

pub fn reason(results: &Results, safe: &Pick) -> Reason {
    let rating = |place: usize| results.places[place].rating;
    let by_stars = by_stars(&results.places);
    let more_stars = &by_stars[..by_stars.partition_point(|&place| rating(place).stars() > rating(safe.place).stars())];
    let Some(&starriest) = more_stars.first() else {
        return if by_stars.len() == 1 { Reason::OnlyPlace } else { Reason::MostStars };
    };
    let best_forecast = more_stars.iter().copied().max_by(|&a, &b| results.expected(a).total_cmp(&results.expected(b)));
    match best_forecast.filter(|&place| results.expected(place) > results.expected(safe.place)) {
        _ if safe.tied_with.contains(&starriest) => Reason::TiedWithMostStars(starriest),
        Some(place) if results.forecast(place).safe < results.forecast(safe.place).safe => Reason::HigherFloor(place),
        _ if rating(starriest).reviews() >= rating(safe.place).reviews() => Reason::Closer(starriest),
        _ => Reason::StarsUnproven(starriest),
    }
}

/// The models, other than Forecast, that do not rank `pick` first.
pub fn dissenters(results: &Results, mood: Mood, pick: usize) -> Vec<Model> {
    let dissents = |&model: &Model| model != Model::Forecast && results.ranking(model, mood).ranks[pick] != 1;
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
