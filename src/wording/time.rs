//! Days, times, meals and opening hours.

use crate::list::arrival::{DoorTime, OnArrival};
use crate::list::hours::Status;
use crate::list::meal::Meal;
use crate::list::time::{Moment, TimeOfDay};

const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// `9 PM`, `12:30 PM`.
pub fn time(time: TimeOfDay) -> String {
    let (hour, half) = ((time.hour() + 11) % 12 + 1, if time.hour() < 12 { "AM" } else { "PM" });
    if time.minute() == 0 { format!("{hour} {half}") } else { format!("{hour}:{:02} {half}", time.minute()) }
}

pub fn weekday(moment: Moment) -> &'static str {
    WEEKDAYS[moment.weekday() as usize]
}

/// `Today`, `Tomorrow`, a weekday within the coming week, or a date.
pub fn day(moment: Moment, now: Moment) -> String {
    let (year, month, day) = moment.date();
    match moment.day() - now.day() {
        -1 => "Yesterday".to_owned(),
        0 => "Today".to_owned(),
        1 => "Tomorrow".to_owned(),
        2..=6 => weekday(moment).to_owned(),
        _ if year == now.date().0 => format!("{} {day}", MONTHS[month as usize - 1]),
        _ => format!("{} {day}, {year}", MONTHS[month as usize - 1]),
    }
}

/// `Tomorrow, 8 AM`.
pub fn day_and_time(moment: Moment, now: Moment) -> String {
    format!("{}, {}", day(moment, now), time(moment.time()))
}

pub fn meal(meal: Meal) -> &'static str {
    ["Breakfast", "Lunch", "Dinner"][meal as usize]
}

pub fn most_are_closed(is_any_closing: bool) -> &'static str {
    if is_any_closing { "Most of these are closed or closing." } else { "Most of these are closed now." }
}

/// Offers one of the next three meals.
pub fn is_it_for(time: Moment, now: Moment) -> String {
    let day = if time.day() == now.day() { "today" } else { "tomorrow" };
    format!("Is it for {} {day}?", meal(Meal::at(time)).to_ascii_lowercase())
}

pub fn status(status: Status) -> &'static str {
    match status {
        Status::Unknown => "Not known",
        Status::Open => "Open",
        Status::ClosesSoon => "Closes soon",
        Status::Closed => "Closed",
        Status::Gone => "Closed indefinitely",
    }
}

/// A time of opening or closing, with its weekday if that could be mistaken.
pub(super) fn door_time(DoorTime { at, .. }: DoorTime, arrival: Moment) -> String {
    let is_plain = at.day() == arrival.day() || at.minutes_after(arrival).abs() < 8 * 60;
    if is_plain { time(at.time()) } else { format!("{} {}", time(at.time()), &weekday(at)[..3]) }
}

/// What is known of a place's hours, as a fact on its card.
pub fn hours(on_arrival: OnArrival, arrival: Moment) -> Option<String> {
    let (door, words) = match on_arrival {
        OnArrival::Unknown => return None,
        OnArrival::Open => return Some(status(Status::Open).to_owned()),
        OnArrival::ClosesSoon => return Some(status(Status::ClosesSoon).to_owned()),
        OnArrival::Closed => return Some(status(Status::Closed).to_owned()),
        OnArrival::Gone => return Some(status(Status::Gone).to_owned()),
        OnArrival::Until(door) => (door, ["Open until", "Usually until"]),
        OnArrival::OpensShortly(door) | OnArrival::TooEarly(door) => (door, ["Opens at", "Usually opens at"]),
        OnArrival::TooLate(door) => (door, ["Closes at", "Usually closes at"]),
    };
    Some(format!("{} {}", words[usize::from(door.is_usual)], door_time(door, arrival)))
}
