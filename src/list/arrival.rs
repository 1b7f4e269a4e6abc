//! Whether a place will be open on arrival, going by one sighting of its hours.

use super::hours::{CardTime, Hours, NamedDay, Status};
use super::time::{DAY, HOUR, Moment};

/// A screenshot may be this old when it is chosen, so a time this far in the past has come, and is not tomorrow's.
const OLDEST_INPUT: i32 = 3 * HOUR;
/// How long "Open" or "Closed" holds when the card named no time.
const UNTIMED_HOLDS: i32 = 2 * HOUR;
/// A place that closes this soon after arrival leaves no time to eat.
const SHORTEST_MEAL: i32 = 30;
/// A place that opens this soon after arrival is worth the wait.
const LONGEST_WAIT: i32 = 15;
/// The small hours, up to this time, belong to the evening before.
const NIGHT_ENDS: i32 = 6 * HOUR;
/// A place seen closed before this time has not yet opened that day. Later, it may be between lunch and dinner.
const MORNING_ENDS: i32 = 10 * HOUR;

/// A time at which a place opens or closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DoorTime {
    pub at: Moment,
    /// It is another day's time, which probably holds on this day too.
    pub is_usual: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OnArrival {
    #[default]
    Unknown,
    Open,
    ClosesSoon,
    /// It closes at this time, late enough to eat.
    Until(DoorTime),
    /// It opens at this time, soon enough to wait.
    OpensShortly(DoorTime),
    /// It opens at this time, too long after arrival.
    TooEarly(DoorTime),
    /// It closes at this time, before arrival or too soon after it.
    TooLate(DoorTime),
    Closed,
    /// Permanently or temporarily closed.
    Gone,
}

impl OnArrival {
    /// Closed for this meal, though it will open again.
    pub fn is_closed(self) -> bool {
        matches!(self, Self::TooEarly(_) | Self::TooLate(_) | Self::Closed)
    }

    /// Still open at this moment, but for too short a time.
    pub fn is_closing(self, now: Moment) -> bool {
        matches!(self, Self::TooLate(door) if door.at > now)
    }

    fn opening(at: Moment, is_usual: bool, arrival: Moment) -> Self {
        let time = DoorTime { at, is_usual };
        if at.minutes_after(arrival) > LONGEST_WAIT { Self::TooEarly(time) } else { Self::OpensShortly(time) }
    }

    fn closing(at: Moment, is_usual: bool, arrival: Moment) -> Self {
        let time = DoorTime { at, is_usual };
        if at.minutes_after(arrival) > SHORTEST_MEAL { Self::Until(time) } else { Self::TooLate(time) }
    }
}

impl CardTime {
    /// The first moment that this can mean, from `earliest` on. A weekday means the first such day, whatever the time.
    fn resolve(self, earliest: Moment) -> Moment {
        match self.day {
            Some(NamedDay::Tomorrow) => Moment::on(earliest.plus(OLDEST_INPUT).day() + 1, self.time),
            Some(NamedDay::Weekday(weekday)) => {
                Moment::on(earliest.day() + (weekday as i32 - earliest.weekday() as i32).rem_euclid(7), self.time)
            }
            None => earliest.next(self.time),
        }
    }
}

/// The day of business that a closing time ends.
fn day_ended_by(closing: Moment) -> i32 {
    closing.plus(-NIGHT_ENDS - 1).day()
}

impl Hours {
    pub fn on_arrival(&self, arrival: Moment) -> OnArrival {
        let seen = self.seen.unwrap_or(arrival);
        let earliest = seen.plus(-OLDEST_INPUT);
        let closes = self.closes.filter(|_| self.status != Status::Closed).map(|time| time.resolve(earliest));
        let opens = self.opens.map(|time| time.resolve(closes.unwrap_or(earliest)));
        let is_recent = arrival.minutes_after(seen) < UNTIMED_HOLDS;
        match (self.status, closes, opens) {
            (Status::Gone, ..) => OnArrival::Gone,
            (_, Some(closes), _) if arrival < closes => OnArrival::closing(closes, false, arrival),
            (Status::Closed, _, Some(opens)) | (_, Some(_), Some(opens)) if arrival < opens => {
                OnArrival::opening(opens, false, arrival)
            }
            (Status::Closed, _, None) if is_recent => OnArrival::Closed,
            (Status::Open, None, _) if is_recent => OnArrival::Open,
            (Status::ClosesSoon, None, _) if is_recent => OnArrival::ClosesSoon,
            _ => usual_hours(seen, opens, closes, arrival),
        }
    }
}

/// What the times on a card say once they have gone by: a day's first opening, and its closing, hold on other days.
fn usual_hours(seen: Moment, opens: Option<Moment>, closes: Option<Moment>, arrival: Moment) -> OnArrival {
    if opens.zip(closes).is_some_and(|(opens, closes)| opens.day() == day_ended_by(closes)) {
        // A break between lunch and dinner says nothing of the day's ends.
        return OnArrival::Unknown;
    }
    let is_first = |opens: &Moment| {
        opens.day() > seen.day() || (opens.day() == seen.day() && seen.time().minutes() < MORNING_ENDS)
    };
    let opening = opens.filter(is_first).map(|opens| Moment::on(arrival.day(), opens.time()));
    // Arriving in the small hours is arriving late on the day before, unless the place has opened again by then.
    let has_opened = opening.is_some_and(|opening| opening.minutes_after(arrival) <= LONGEST_WAIT);
    let day = if has_opened { arrival.day() } else { arrival.plus(-NIGHT_ENDS).day() };
    let closing = closes.map(|closes| closes.plus((day - day_ended_by(closes)) * DAY));
    let is_still_up = day < arrival.day() && closing.is_some_and(|closing| arrival < closing);
    match (opening, closing) {
        (Some(opening), _) if arrival < opening && !is_still_up => OnArrival::opening(opening, true, arrival),
        (_, Some(closing)) => OnArrival::closing(closing, Some(closing) != closes, arrival),
        _ => OnArrival::Unknown,
    }
}
