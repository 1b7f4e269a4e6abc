//! Puts dates to the times on a card.

use crate::list::hours::{CardTime, Hours, NamedDay, Status};
use crate::list::time::{DAY, HOUR, Moment};

/// A screenshot may be this old when it is chosen, so a time this far in the past has come, and is not tomorrow's.
pub const OLDEST_INPUT: i32 = 3 * HOUR;
/// A closing at or before this time belongs to the evening before.
const NIGHT_ENDS: i32 = 6 * HOUR;

/// What a card said, and when.
pub struct Sighting {
    pub status: Status,
    pub seen: Moment,
    pub closes: Option<Moment>,
    /// After `closes`, if there are both.
    pub opens: Option<Moment>,
}

impl Sighting {
    /// Hours that have no date are taken as seen on arrival.
    pub fn new(hours: &Hours, arrival: Moment) -> Self {
        let seen = hours.seen.unwrap_or(arrival);
        let earliest = seen.plus(-OLDEST_INPUT);
        let closes = hours.closes.filter(|_| hours.status != Status::Closed).map(|closes| {
            on_named_day(closes, seen).unwrap_or_else(|| {
                let next = earliest.next(closes.time);
                // A closing time that has gone by today is not tomorrow's.
                if day_ended_by(next) > seen.day() { next.plus(-DAY) } else { next }
            })
        });
        // `Open 5–10 PM` is not yet open in the morning.
        let next_opening = hours.opens.filter(|opens| opens.day.is_none()).map(|opens| seen.plus(1).next(opens.time));
        if next_opening.is_some() && next_opening < closes {
            return Self { status: Status::Closed, seen, closes: None, opens: next_opening };
        }
        let opens = hours
            .opens
            .map(|opens| on_named_day(opens, seen).unwrap_or_else(|| closes.unwrap_or(earliest).next(opens.time)));
        Self { status: hours.status, seen, closes, opens }
    }
}

/// The day of business that a closing time ends.
pub fn day_ended_by(closing: Moment) -> i32 {
    closing.plus(-NIGHT_ENDS - 1).day()
}

/// The weekday of the sighting itself means that day, whatever the time.
fn on_named_day(time: CardTime, seen: Moment) -> Option<Moment> {
    let days_ahead = match time.day? {
        NamedDay::Tomorrow => 1,
        NamedDay::Weekday(weekday) => (weekday as i32 - seen.weekday() as i32).rem_euclid(7),
    };
    let named = Moment::on(seen.day() + days_ahead, time.time);
    let week_before = named.plus(-7 * DAY);
    Some(if seen.minutes_after(week_before) <= OLDEST_INPUT { week_before } else { named })
}
