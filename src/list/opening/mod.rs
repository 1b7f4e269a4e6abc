//! Whether a place will be open on arrival, going by one sighting of its hours.
//!
//! What the card says is certain until the time that it names. Beyond that it is a chance: see [`chance`].

pub mod chance;
#[rustfmt::skip]
mod fitted;
mod sighting;

use self::chance::Evidence;
use self::sighting::{OLDEST_INPUT, Sighting};
use super::hours::{Hours, Status};
use super::kinds::HoursGroup;
use super::time::{HOUR, Moment};

/// A place that closes sooner than this after arrival leaves no time to eat.
pub const SHORTEST_MEAL: i32 = 30;
/// A place that opens this soon after arrival is worth the wait.
pub const LONGEST_WAIT: i32 = 15;
/// A place that is less likely than this to be open is passed over. docs/accuracy.md compares other values.
pub const LEAST_CHANCE: Percent = Percent(75);
/// How long a place stays closed once it is seen to be, or has closed, when its card does not say.
const CLOSED_HOLDS: i32 = 2 * HOUR;
/// Maps says "Closes soon" in a place's last hour.
const CLOSES_SOON: i32 = HOUR;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Percent(pub u8);

impl Percent {
    pub fn of(share: f64) -> Self {
        Self((100.0 * share).round() as u8)
    }

    pub fn share(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

/// A time from the card, moved to the day of arrival, when it probably holds too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usually {
    /// After arrival.
    Opens(Moment),
    Closes(Moment),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OnArrival {
    #[default]
    Unknown,
    /// With no closing time known.
    Open,
    /// With no closing time known.
    ClosesSoon,
    /// It closes at this time, late enough to eat.
    OpenUntil(Moment),
    /// It opens at this time, soon enough to wait.
    OpensShortly(Moment),
    ProbablyOpen(Percent, Option<Usually>),
    /// With the chance that it is open, and the usual time that speaks against it, if one does.
    ProbablyClosed(Percent, Option<Usually>),
    /// It opens at this time, too long after arrival.
    ClosedUntil(Moment),
    /// It closes at this time, before arrival or too soon after it.
    ClosedFrom(Moment),
    /// With no opening time known.
    Closed,
    /// Permanently or temporarily closed.
    Gone,
}

impl OnArrival {
    /// The chance of getting a meal there. A place of which nothing is known just ranks.
    pub fn chance(self) -> f64 {
        match self {
            Self::Open | Self::OpenUntil(_) | Self::OpensShortly(_) => 1.0,
            Self::Unknown | Self::ClosesSoon => LEAST_CHANCE.share(),
            Self::ProbablyOpen(chance, _) | Self::ProbablyClosed(chance, _) => chance.share(),
            Self::ClosedUntil(_) | Self::ClosedFrom(_) | Self::Closed | Self::Gone => 0.0,
        }
    }

    /// True for a place that has closed down, too.
    pub fn is_passed_over(self) -> bool {
        self.chance() < LEAST_CHANCE.share()
    }

    /// True if the card or the user says so outright.
    pub fn is_certain(self) -> bool {
        !matches!(self, Self::Unknown | Self::ProbablyOpen(..) | Self::ProbablyClosed(..))
    }

    fn of(status: Status) -> Self {
        match status {
            Status::Unknown => Self::Unknown,
            Status::Open => Self::Open,
            Status::ClosesSoon => Self::ClosesSoon,
            Status::Closed => Self::Closed,
            Status::Gone => Self::Gone,
        }
    }
}

/// What a card comes to, before any constants are used.
pub enum Finding {
    Settled(OnArrival),
    InDoubt(Evidence),
}

pub fn on_arrival(hours: &Hours, kind: &str, arrival: Moment) -> OnArrival {
    match finding(hours, || HoursGroup::of(kind), arrival) {
        Finding::Settled(settled) => settled,
        Finding::InDoubt(evidence) => {
            let chance = Percent::of(evidence.chance(&fitted::WEIGHTS));
            if chance < LEAST_CHANCE {
                OnArrival::ProbablyClosed(chance, evidence.usually.filter(|_| evidence.is_outside_hours()))
            } else {
                OnArrival::ProbablyOpen(chance, evidence.usually)
            }
        }
    }
}

/// The kind's `group` is looked up only when the card leaves a doubt.
pub fn finding(hours: &Hours, group: impl FnOnce() -> HoursGroup, arrival: Moment) -> Finding {
    if hours.is_set_by_user || hours.status == Status::Gone {
        return Finding::Settled(OnArrival::of(hours.status));
    }
    let sighting = Sighting::new(hours, arrival);
    // A card that was seen at noon is no proof for that day's breakfast.
    if arrival >= sighting.seen.plus(-OLDEST_INPUT)
        && let Some(outright) = by_named_times(&sighting, arrival).or_else(|| by_status_alone(&sighting, arrival))
    {
        return Finding::Settled(outright);
    }
    Evidence::new(&sighting, group(), arrival).map_or(Finding::Settled(OnArrival::Unknown), Finding::InDoubt)
}

fn by_named_times(sighting: &Sighting, arrival: Moment) -> Option<OnArrival> {
    if let Some(closes) = sighting.closes
        && closes.minutes_after(arrival) >= SHORTEST_MEAL
    {
        return Some(OnArrival::OpenUntil(closes));
    }
    let is_closed_before_opening = sighting.status == Status::Closed || sighting.closes.is_some();
    let opens = sighting.opens.filter(|_| is_closed_before_opening);
    let wait = opens.map(|opens| opens.minutes_after(arrival));
    match (sighting.closes, opens, wait) {
        (_, _, Some(0)) => Some(OnArrival::Open),
        (_, Some(opens), Some(1..=LONGEST_WAIT)) => Some(OnArrival::OpensShortly(opens)),
        (Some(closes), ..) if arrival < closes => Some(OnArrival::ClosedFrom(closes)),
        (_, Some(opens), Some(1..)) => Some(OnArrival::ClosedUntil(opens)),
        (Some(closes), None, _) if arrival < closes.plus(CLOSED_HOLDS) => Some(OnArrival::ClosedFrom(closes)),
        _ => None,
    }
}

/// A status whose end the card does not name holds for a short while.
fn by_status_alone(sighting: &Sighting, arrival: Moment) -> Option<OnArrival> {
    let elapsed = arrival.minutes_after(sighting.seen);
    match (sighting.status, sighting.closes, sighting.opens) {
        (Status::Closed, _, None) if elapsed < CLOSED_HOLDS => Some(OnArrival::Closed),
        (Status::Open, None, _) if elapsed <= CLOSES_SOON => Some(OnArrival::Open),
        (Status::ClosesSoon, None, _) if elapsed <= LONGEST_WAIT => Some(OnArrival::ClosesSoon),
        (Status::ClosesSoon, None, _) if elapsed < CLOSED_HOLDS => {
            // It closes at any minute of that hour alike.
            let minutes_in_time = (CLOSES_SOON - SHORTEST_MEAL - elapsed).max(0);
            Some(OnArrival::ProbablyClosed(Percent::of(f64::from(minutes_in_time) / f64::from(CLOSES_SOON)), None))
        }
        _ => None,
    }
}
