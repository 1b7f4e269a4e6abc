//! Can we get there? How long the drive to a place takes, and when the car arrives.

use super::meal;
use super::time::Moment;
use crate::number::measure::Measure;

/// The first kilometres of a drive are in town, and the rest on a highway.
const TOWN_KILOMETRES: f64 = 5.0;
const TOWN_KM_PER_MINUTE: f64 = 30.0 / 60.0;
const HIGHWAY_KM_PER_MINUTE: f64 = 100.0 / 60.0;
/// A drive of over a week is a slip of the finger, and must not overflow the clock.
const LONGEST_DRIVE_MINUTES: f64 = 10_000.0;
/// For Now, the running is the places reached within this many minutes of the nearest.
pub const WORTH_WAITING_MINUTES: f64 = 60.0;
/// A moving car has probably passed a place that it should have reached this many minutes ago.
pub const BEHIND_MINUTES: i32 = 15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drive {
    pub minutes: f64,
    /// It was worked out from a distance.
    pub is_estimate: bool,
}

impl Drive {
    /// The drive that a time or a distance comes to.
    pub fn of(measure: Measure) -> Self {
        if measure.unit.is_time() {
            return Self { minutes: measure.value(), is_estimate: false };
        }
        let in_town = measure.value().min(TOWN_KILOMETRES);
        let on_highway = measure.value() - in_town;
        Self { minutes: in_town / TOWN_KM_PER_MINUTE + on_highway / HIGHWAY_KM_PER_MINUTE, is_estimate: true }
    }

    fn ends(self, start: Moment) -> Moment {
        start.plus(self.minutes.min(LONGEST_DRIVE_MINUTES).round() as i32)
    }
}

/// How far away a place is, as its card or the user gave it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Away {
    pub minutes: Option<f64>,
    pub distance: Option<Measure>,
    /// The minutes that stopping there adds to the route.
    pub detour: Option<f64>,
}

impl Away {
    /// Its minutes, or else an estimate from its distance.
    pub fn drive(self) -> Option<Drive> {
        let given = self.minutes.map(|minutes| Drive { minutes, is_estimate: false });
        given.or(self.distance.map(Drive::of))
    }
}

/// How the car is getting to a list's meal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Journey {
    /// The meal is now, and every drive starts at the clock.
    Parked,
    /// The meal is now, and the car has been on its route since each card was seen, or since it last stood still.
    Moving {
        last_seen: Moment,
        stood_still: Option<Moment>,
    },
    Planned(Moment),
    /// The planned time is long gone, and the list is judged as at that time.
    Passed(Moment),
}

/// The car's way to one place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    /// For a moving car, what was left of the drive at the list's latest sighting, so that drives can be compared.
    pub drive: Option<Drive>,
    pub detour: Option<f64>,
    pub arrival: Moment,
    /// How many minutes ago a moving car should have been there.
    pub overdue: i32,
}

impl Leg {
    /// The minutes that toss-ups compare: the drive, with any detour added. A moving car must drive back as far as it
    /// has gone past.
    pub fn nearness(self) -> Option<f64> {
        match (self.drive, self.detour) {
            (Some(drive), detour) => Some(drive.minutes + 2.0 * f64::from(self.overdue) + detour.unwrap_or(0.0)),
            (None, detour) => detour,
        }
    }
}

impl Journey {
    /// `places` gives how far away each place of the list is, and when that was seen.
    pub fn new(
        meal: Option<Moment>,
        stood_still: Option<Moment>,
        now: Moment,
        places: impl Iterator<Item = (Away, Option<Moment>)> + Clone,
    ) -> Self {
        match meal {
            Some(meal) if meal::has_passed(meal, now) => Self::Passed(meal),
            Some(meal) => Self::Planned(meal),
            // Only a search along a route prints detours.
            None if places.clone().any(|(away, _)| away.detour.is_some()) => {
                let last_seen = places.filter_map(|(_, seen)| seen).max().unwrap_or(now).min(now);
                Self::Moving { last_seen, stood_still }
            }
            None => Self::Parked,
        }
    }

    pub fn is_for_now(self) -> bool {
        matches!(self, Self::Parked | Self::Moving { .. })
    }

    pub fn may_have_passed_places(self, now: Moment) -> bool {
        matches!(self, Self::Moving { last_seen, .. } if now.minutes_after(last_seen) >= BEHIND_MINUTES)
    }

    /// `seen` is when `away` was true.
    pub fn leg(self, away: Away, seen: Option<Moment>, now: Moment) -> Leg {
        // A clock that has gone back, as in a time zone to the west, must not put a sighting in the future.
        let seen = seen.unwrap_or(now).min(now);
        let mut leg = Leg { drive: away.drive(), detour: away.detour, arrival: now, overdue: 0 };
        let end_from = |start| away.drive().map_or(start, |drive| drive.ends(start));
        match self {
            Self::Parked => leg.arrival = end_from(now),
            Self::Planned(meal) => leg.arrival = meal.max(now).max(end_from(seen)),
            Self::Passed(meal) if seen > meal => leg.arrival = meal,
            Self::Passed(meal) => leg.arrival = meal.max(end_from(seen)),
            Self::Moving { last_seen, stood_still } => {
                if let Some(drive) = &mut leg.drive {
                    drive.minutes = (drive.minutes - f64::from(last_seen.minutes_after(seen).max(0))).max(0.0);
                    let minutes_still = stood_still.map_or(0, |still| still.min(now).minutes_after(last_seen).max(0));
                    let due = end_from(seen).plus(minutes_still);
                    leg.arrival = due.max(now);
                    leg.overdue = leg.arrival.minutes_after(due);
                }
            }
        }
        leg
    }
}
