//! The facts behind a pick. Each one's comment is the claim that the wording may make of it.

mod extra_drive;
pub mod what_if;

pub use extra_drive::{ExtraDrive, Gain, extra_drive, worthwhile_shortcut};

use super::models::forecast::sites::on_googles_scale;
use super::models::{Model, Mood};
use super::results::Results;
use super::verdict::Verdict;

/// On Google's scale. Four restaurants in five are rated this or more.
const WELL_RATED: f64 = 4.0;

/// Why the Safe pick won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    OnlyPlace,
    /// No place has more stars.
    MostStars,
    /// No place has more stars, and they are low for a restaurant.
    BestOfLowRated,
    /// It has more reviews than every place that has more stars.
    BestProven,
}

/// `None` for a place that won a toss-up only by being the closest.
pub fn reason(results: &Results, pick: usize) -> Option<Reason> {
    let ours = &results.places[pick];
    let mut starrier = results.places.iter().filter(|other| other.stars > ours.stars).peekable();
    if results.places.len() == 1 {
        Some(Reason::OnlyPlace)
    } else if starrier.peek().is_none() {
        let is_low = !results.context.mixes_sites
            && on_googles_scale(ours.rating.site(), ours.rating.r(), &results.context.totals) < WELL_RATED;
        Some(if is_low { Reason::BestOfLowRated } else { Reason::MostStars })
    } else {
        starrier.all(|other| other.rating.reviews() < ours.rating.reviews()).then_some(Reason::BestProven)
    }
}

/// Why a place is not the pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// It ties with the pick, which is known to be no further away.
    FurtherInTossUp,
    /// It ties with the pick.
    TossUp,
    /// It has fewer reviews than the pick, a higher forecast and a lower Safe score.
    CouldFallFurther,
    /// It has fewer reviews than the pick, no higher a forecast and a lower Safe score.
    Unproven,
    /// That place has at least its stars and its reviews, and more of one.
    Outclassed(usize),
    /// Feeling Lucky is chosen among places with more stars than the Safe pick, and it has not.
    NoMoreStars,
    /// The pick is the closest place in a toss-up that this one is not part of.
    OutsideTossUp,
}

pub fn loss(results: &Results, verdict: &Verdict, mood: Mood, place: usize) -> Option<Loss> {
    let pick = verdict.pick(mood);
    let (theirs, ours) = (&results.places[place], &results.places[pick.place]);
    let is_lower = results.forecast(place).get(mood) < results.forecast(pick.place).get(mood);
    let better = [pick.place].into_iter().chain(verdict.by_stars.iter().copied());
    if place == pick.place {
        None
    } else if mood == Mood::Lucky && theirs.stars <= results.places[verdict.safe.place].stars {
        Some(Loss::NoMoreStars)
    } else if pick.tied_with.contains(&place) {
        let is_compared = pick.is_closest && theirs.nearness.is_some();
        Some(if is_compared { Loss::FurtherInTossUp } else { Loss::TossUp })
    } else if mood == Mood::Safe
        && is_lower
        && !ours.outclasses(theirs)
        && theirs.rating.reviews() < ours.rating.reviews()
    {
        let is_expected_higher = results.expected(place) > results.expected(pick.place);
        Some(if is_expected_higher { Loss::CouldFallFurther } else { Loss::Unproven })
    } else if let Some(better) = better.into_iter().find(|&other| results.places[other].outclasses(theirs)) {
        Some(Loss::Outclassed(better))
    } else {
        pick.is_closest.then_some(Loss::OutsideTossUp)
    }
}

/// The places that seem better than the Safe pick: the one with the most stars, and the one with the highest forecast.
pub fn apparent_winners(results: &Results, verdict: &Verdict) -> [Option<usize>; 2] {
    let pick = verdict.safe.place;
    let starriest = Some(verdict.by_stars[0]).filter(|&top| results.places[top].stars > results.places[pick].stars);
    let highest = verdict.by_stars.iter().copied().max_by(|&a, &b| results.expected(a).total_cmp(&results.expected(b)));
    // A 1.0 from one review can have the highest forecast, which is true of the model and means nothing to a diner.
    let is_outclassed = |place: usize| results.places.iter().any(|other| other.outclasses(&results.places[place]));
    let is_news =
        |&top: &usize| Some(top) != starriest && results.expected(top) > results.expected(pick) && !is_outclassed(top);
    [starriest, highest.filter(is_news)]
}

/// The models, other than Forecast, that do not rank `pick` first.
pub fn dissenters(results: &Results, mood: Mood, pick: usize) -> Vec<Model> {
    let dissents = |&model: &Model| model != Model::Forecast && results.ranking(model, mood).ranks[pick] > 1;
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
