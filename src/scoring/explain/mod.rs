//! The facts behind a pick. Each one's comment is the claim that the wording may make of it.

mod detour;
pub mod what_if;

pub use detour::{Detour, Gain, detour, worthwhile_shortcut};

use super::models::forecast::sites::on_googles_scale;
use super::models::{Model, Mood};
use super::results::Results;
use super::verdict::{FEW_REVIEWS, Verdict};

/// On Google's scale. Four restaurants in five are rated this or more.
const WELL_RATED: f64 = 4.0;

/// Why a Safe pick that is no gamble won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    OnlyPlace,
    /// No place has more stars.
    MostStars,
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
        Some(Reason::MostStars)
    } else {
        starrier.all(|other| other.rating.reviews() < ours.rating.reviews()).then_some(Reason::BestProven)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gamble {
    /// The pick is not well rated, and no place is by more than a few reviews.
    NoSafeBet,
    FewReviews(u32),
}

pub fn gamble(results: &Results, pick: usize) -> Option<Gamble> {
    let rating = |place: usize| results.places[place].rating;
    let is_well_rated = |place| on_googles_scale(rating(place).site(), rating(place).r()) >= WELL_RATED;
    let is_known = |place| rating(place).reviews() >= FEW_REVIEWS;
    if !is_well_rated(pick) && !(0..results.places.len()).any(|place| is_well_rated(place) && is_known(place)) {
        Some(Gamble::NoSafeBet)
    } else {
        (!is_known(pick)).then_some(Gamble::FewReviews(rating(pick).reviews()))
    }
}

/// Why a place is not the pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// It ties with the pick, which is no further away.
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
        Some(if pick.closest_by.is_some() { Loss::FurtherInTossUp } else { Loss::TossUp })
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
        pick.closest_by.map(|_| Loss::OutsideTossUp)
    }
}

/// The places that seem better than the Safe pick: the one with the most stars, and the one with the highest forecast.
pub fn apparent_winners(results: &Results, verdict: &Verdict) -> [Option<usize>; 2] {
    let pick = verdict.safe.place;
    let starriest = Some(verdict.by_stars[0]).filter(|&top| results.places[top].stars > results.places[pick].stars);
    let highest = verdict.by_stars.iter().copied().max_by(|&a, &b| results.expected(a).total_cmp(&results.expected(b)));
    let is_news = |&top: &usize| Some(top) != starriest && results.expected(top) > results.expected(pick);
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
