//! One look at one card, and how much it counts.
//!
//! An encoder draws a moving frame from pieces of earlier ones, and now and then takes a digit from another card. The
//! next frames inherit the fault until it is corrected. So a sighting counts for more at rest, and for little if it
//! comes just after another.

use super::scroll::{FrameView, Pace};
use crate::picture::card::Card;

/// The weight that confirms a value: one sighting at rest, two independent ones, or three in a row.
pub const ENOUGH: u32 = 4;
const INDEPENDENT: u32 = 2;
const DEPENDENT: u32 = 1;
/// A confirmed value has this many times the weight of all its rivals.
const LEAD: u32 = 3;
/// Two moving sightings are independent if they are this many seconds apart, or this many units on the screen.
const SECONDS_APART: f64 = 0.1;
const UNITS_APART: i32 = 6;

#[derive(Clone)]
pub struct CardSighting {
    pub card: Card,
    pub view: FrameView,
}

impl CardSighting {
    fn weight_after(&self, previous: Option<&Self>) -> u32 {
        let is_resting = self.view.pace == Pace::Resting;
        let Some(previous) = previous else { return if is_resting { ENOUGH } else { INDEPENDENT } };
        let moved = (self.card.icons.rect.middle() - previous.card.icons.rect.middle()).abs();
        let is_apart =
            self.view.time - previous.view.time >= SECONDS_APART || moved >= UNITS_APART * self.card.icons.unit();
        match (is_resting, moved <= 1) {
            (true, true) if previous.view.pace == Pace::Resting => DEPENDENT,
            (true, _) => ENOUGH,
            (false, _) if is_apart => INDEPENDENT,
            (false, true) => 0,
            (false, false) if self.view.is_slow => INDEPENDENT,
            (false, false) => DEPENDENT,
        }
    }
}

/// The values that sightings gave for one thing, each with its weight.
pub struct Tally<T>(Vec<(T, u32)>);

impl<T: PartialEq> Tally<T> {
    /// `sightings` are in order of time.
    pub fn of<'a>(sightings: &'a [CardSighting], value_in: impl Fn(&'a Card) -> Option<T>) -> Self {
        let mut values: Vec<(T, u32)> = Vec::new();
        let mut previous = None;
        for sighting in sightings {
            let Some(value) = value_in(&sighting.card) else { continue };
            let weight = sighting.weight_after(previous);
            previous = Some(sighting);
            match values.iter_mut().find(|(known, _)| *known == value) {
                Some((_, total)) => *total += weight,
                None => values.push((value, weight)),
            }
        }
        Self(values)
    }

    pub fn weight_where(&self, is_counted: impl Fn(&T) -> bool) -> u32 {
        self.0.iter().filter(|(value, _)| is_counted(value)).map(|(_, weight)| weight).sum()
    }

    /// The value with the most weight, and of several such the one with the greatest `merit`.
    pub fn leader_by<M: Ord>(&self, merit: impl Fn(&T) -> M) -> Option<&T> {
        self.0.iter().max_by_key(|(value, weight)| (*weight, merit(value))).map(|(value, _)| value)
    }

    pub fn leader(&self) -> Option<&T> {
        self.leader_by(|_| 0)
    }

    pub fn confirmed(&self) -> Option<&T> {
        let leader = self.leader()?;
        let support = self.weight_where(|value| value == leader);
        let rivals = self.weight_where(|value| value != leader);
        (support >= ENOUGH && support >= LEAD * rivals).then_some(leader)
    }
}
