//! Days, times, meals and opening hours.

use super::locale::{self, MomentStyle};
use crate::list::hours::Status;
use crate::list::meal::Meal;
use crate::list::opening::{OnArrival, Usually};
use crate::list::time::{HOUR, Moment};
use crate::say;

/// A time this near to another is not mistaken for one on another day, even across midnight.
const SAME_NIGHT_MINUTES: i32 = 8 * HOUR;

fn write(moment: Moment, style: MomentStyle) -> String {
    locale::write(|locale| locale.moment(moment, style))
}

/// `9 PM`, or `21:00`.
pub fn time(moment: Moment) -> String {
    write(moment, MomentStyle::Time)
}

pub fn weekday(moment: Moment) -> String {
    write(moment, MomentStyle::Weekday)
}

/// `Today`, `Tomorrow`, a weekday within the coming week, or a date.
pub fn day(moment: Moment, now: Moment) -> String {
    match moment.day() - now.day() {
        -1 => say!("yesterday"),
        0 => say!("today"),
        1 => say!("tomorrow"),
        2..=6 => weekday(moment),
        _ if moment.date().0 == now.date().0 => write(moment, MomentStyle::Date),
        _ => write(moment, MomentStyle::DateWithYear),
    }
}

/// `Tomorrow, 8 AM`.
pub fn day_and_time(moment: Moment, now: Moment) -> String {
    say!("day-and-time", day = day(moment, now), time = time(moment))
}

pub fn meal(meal: Meal) -> String {
    match meal {
        Meal::Breakfast => say!("breakfast"),
        Meal::Lunch => say!("lunch"),
        Meal::Dinner => say!("dinner"),
    }
}

pub fn most_are_closed(is_any_closing: bool) -> String {
    if is_any_closing { say!("most-closing") } else { say!("most-closed") }
}

/// Offers a later time for the meal.
pub fn plan_for(meal: Moment, now: Moment) -> String {
    if meal.day() == now.day() {
        say!("plan-for-today", time = time(meal))
    } else {
        say!("plan-for-tomorrow", time = time(meal))
    }
}

pub fn status(status: Status) -> String {
    match status {
        Status::Unknown => say!("status-unknown"),
        Status::Open => say!("status-open"),
        Status::ClosesSoon => say!("status-closes-soon"),
        Status::Closed => say!("status-closed"),
        Status::Gone => say!("status-gone"),
    }
}

/// A time of opening or closing, with its weekday if that could be mistaken.
pub(super) fn door_time(at: Moment, arrival: Moment) -> String {
    if at.day() == arrival.day() || at.minutes_after(arrival).abs() < SAME_NIGHT_MINUTES {
        time(at)
    } else {
        say!("time-on-weekday", time = time(at), weekday = write(at, MomentStyle::ShortWeekday))
    }
}

/// What is known of a place's hours, as a fact on its card.
pub fn hours(on_arrival: OnArrival, arrival: Moment) -> Option<String> {
    let at = |door| door_time(door, arrival);
    Some(match on_arrival {
        OnArrival::Unknown => return None,
        OnArrival::Open => status(Status::Open),
        OnArrival::ClosesSoon => status(Status::ClosesSoon),
        OnArrival::Closed => status(Status::Closed),
        OnArrival::Gone => status(Status::Gone),
        OnArrival::OpenUntil(door) => say!("hours-until", time = at(door)),
        OnArrival::OpensShortly(door) => say!("hours-opens", time = at(door)),
        OnArrival::ClosedUntil(door) => say!("hours-closed-until", time = at(door)),
        OnArrival::ClosedFrom(door) if door > arrival => say!("hours-closes-too-soon", time = at(door)),
        OnArrival::ClosedFrom(door) => say!("hours-closed-from", time = at(door)),
        OnArrival::ProbablyOpen(_, Some(Usually::Closes(door))) => say!("hours-probably-until", time = at(door)),
        OnArrival::ProbablyOpen(..) => say!("hours-probably-open"),
        OnArrival::ProbablyClosed(..) if is_doubtful(on_arrival) => say!("hours-may-be-closed"),
        OnArrival::ProbablyClosed(_, Some(Usually::Opens(door))) => {
            say!("hours-probably-closed-until", time = at(door))
        }
        OnArrival::ProbablyClosed(_, Some(Usually::Closes(door))) => say!("hours-probably-closes", time = at(door)),
        OnArrival::ProbablyClosed(_, None) => say!("hours-probably-closed"),
    })
}

/// True for a place that is passed over though it is more likely open than not, so "probably closed" would be untrue.
pub(super) fn is_doubtful(on_arrival: OnArrival) -> bool {
    on_arrival.is_passed_over() && on_arrival.chance() >= 0.5
}
