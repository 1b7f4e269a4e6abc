//! What going on to the Safe pick costs and buys, against a place that is closer.

use crate::scoring::models::{Model, Mood};
use crate::scoring::results::Results;
use crate::scoring::verdict::{FEW_REVIEWS, TOSS_UP_STARS};

/// A place this near the pick, in both Safe score and forecast, is nearly as good.
const NEARLY_STARS: f64 = 0.15;
/// What counts as much further.
const FAR_MINUTES: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExtraDrive {
    /// The closer place.
    pub instead_of: usize,
    pub minutes: f64,
    /// One of the two drives was worked out from a distance.
    pub is_estimate: bool,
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

/// Against the best place that is closer, if going on past that buys anything.
pub fn extra_drive(results: &Results, pick: usize) -> Option<ExtraDrive> {
    extra_drives(results, pick).next().filter(|extra| extra.gain != Gain::Nothing)
}

/// The best place that is much closer and nearly as good.
pub fn worthwhile_shortcut(results: &Results, pick: usize) -> Option<ExtraDrive> {
    extra_drives(results, pick).find(|&ExtraDrive { instead_of: other, minutes, .. }| {
        minutes >= FAR_MINUTES
            && results.places[other].rating.reviews() >= FEW_REVIEWS
            && results.forecast(pick).safe - results.forecast(other).safe <= NEARLY_STARS
            && results.expected(pick) - results.expected(other) <= NEARLY_STARS
    })
}

fn extra_drives(results: &Results, pick: usize) -> impl Iterator<Item = ExtraDrive> {
    let places = &results.places;
    let is_placed = places[pick].nearness.is_some();
    let order = if is_placed { &results.ranking(Model::Forecast, Mood::Safe).order[..] } else { &[] };
    let is_estimated =
        move |place: usize| places[place].place.values.away.drive().is_some_and(|drive| drive.is_estimate);
    order.iter().filter_map(move |&other| {
        let minutes = places[pick].nearness? - places[other].nearness?;
        let is_estimate = is_estimated(pick) || is_estimated(other);
        // Less would be written as no minutes at all.
        (minutes >= 0.5).then(|| ExtraDrive {
            instead_of: other,
            minutes,
            is_estimate,
            gain: gain(results, pick, other),
        })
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
