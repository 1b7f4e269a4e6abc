//! What going on to the Safe pick costs and buys, against a place that is closer.

use crate::scoring::models::{Model, Mood};
use crate::scoring::results::Results;
use crate::scoring::verdict::{Closeness, FEW_REVIEWS, TOSS_UP_STARS};

/// A place this near the pick, in both Safe score and forecast, is nearly as good.
const NEARLY_STARS: f64 = 0.15;
/// What counts as much further.
const FAR_MINUTES: f64 = 10.0;
const FAR_KILOMETRES: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Detour {
    /// The closer place.
    pub instead_of: usize,
    pub by: Closeness,
    /// In minutes or kilometres.
    pub extra: f64,
    pub gain: Gain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// The difference between the two forecasts as they are shown, in tenths of a star.
    Tenths(u32),
    /// No clearly higher forecast, but a clearly higher Safe score.
    SurerBet,
    Nothing,
}

/// Against the best place that is closer.
pub fn detour(results: &Results, pick: usize) -> Option<Detour> {
    detours(results, pick).next()
}

/// The best place that is much closer and nearly as good.
pub fn worthwhile_shortcut(results: &Results, pick: usize) -> Option<Detour> {
    detours(results, pick).find(|&Detour { instead_of: other, by, extra, .. }| {
        extra >= if by == Closeness::Minutes { FAR_MINUTES } else { FAR_KILOMETRES }
            && results.places[other].rating.reviews() >= FEW_REVIEWS
            && results.forecast(pick).safe - results.forecast(other).safe <= NEARLY_STARS
            && results.expected(pick) - results.expected(other) <= NEARLY_STARS
    })
}

fn detours(results: &Results, pick: usize) -> impl Iterator<Item = Detour> {
    let away = move |by: Closeness, place: usize| by.of(results.places[place].away());
    let is_placed = Closeness::BOTH.into_iter().any(|by| away(by, pick).is_some());
    let order = if is_placed { &results.ranking(Model::Forecast, Mood::Safe).order[..] } else { &[] };
    order.iter().filter_map(move |&other| {
        let (by, extra) = Closeness::BOTH.into_iter().find_map(|by| Some((by, away(by, pick)? - away(by, other)?)))?;
        (extra > 0.0).then(|| Detour { instead_of: other, by, extra, gain: gain(results, pick, other) })
    })
}

fn gain(results: &Results, pick: usize, other: usize) -> Gain {
    let tenths = |place| (results.expected(place) * 10.0).round() as u32;
    if results.expected(pick) - results.expected(other) >= TOSS_UP_STARS && tenths(pick) > tenths(other) {
        Gain::Tenths(tenths(pick) - tenths(other))
    } else if results.forecast(pick).safe - results.forecast(other).safe > TOSS_UP_STARS {
        Gain::SurerBet
    } else {
        Gain::Nothing
    }
}
