//! What lists are called, and the words of the Lists screen.

use super::{isolated, shortened, time};
use crate::list::limits::MAX_LISTS_IN_LINK;
use crate::list::meal::{ListName, Meal};
use crate::number::format::counted;

pub const SAVE_WARNING: &str =
    "Not saved: this device’s storage is full or blocked. Delete an old list, or send yourself the link.";
pub const NO_LISTS: &str =
    "Lists that you make or open are saved here. Give a list a time, and it becomes a stop on your trip.";
pub const TRIP: &str = "Your trip";
pub const OTHER_LISTS: &str = "Other lists";
pub const NEXT_STOP: &str = "Next stop";
pub const CHOOSE_LISTS: &str = "Choose lists to send";
pub const TICK_LISTS: &str = "Tick up to 12 lists to send as one link.";
pub const SHOW_MORE: &str = "Show more lists";

/// `Lunch · Gallup`, or `Breakfast · Tomorrow`, unless it has a title.
pub fn title(name: &ListName) -> String {
    let meal = time::meal(Meal::at(name.meal));
    match (name.title.as_str(), name.town.as_str()) {
        ("", "") => format!("{meal} · {}", time::day(name.meal, name.now)),
        ("", town) => format!("{meal} · {}", shortened(town)),
        (title, _) => shortened(title),
    }
}

/// The meal's time, with its day unless the title gives that.
pub fn when(name: &ListName) -> String {
    if name.title.is_empty() && name.town.is_empty() {
        time::time(name.meal.time())
    } else {
        time::day_and_time(name.meal, name.now)
    }
}

/// The name in a message, which may be read on another day: `Lunch, Gallup`, or `Breakfast, Tuesday`.
pub(super) fn title_to_send(name: &ListName) -> String {
    let meal = time::meal(Meal::at(name.meal));
    match (name.title.as_str(), name.town.as_str()) {
        ("", "") => format!("{meal}, {}", time::weekday(name.meal)),
        ("", town) => format!("{meal}, {}", isolated(town)),
        (title, _) => isolated(title),
    }
}

pub fn tab_title(name: Option<&ListName>) -> String {
    name.map_or("Forkcast: where to eat".to_owned(), |name| format!("{} · Forkcast", title(name)))
}

pub fn send_trip(stops: usize) -> String {
    match stops {
        1 => "Send this stop".to_owned(),
        stops if stops > MAX_LISTS_IN_LINK => format!("Send the next {MAX_LISTS_IN_LINK} stops"),
        stops => format!("Send all {stops} stops"),
    }
}

pub fn send_ticked(lists: usize) -> String {
    format!("Send {}", counted(lists, "list"))
}

pub fn go_on_to(name: &ListName) -> String {
    format!("This meal has passed. Next stop: {}", title(name))
}

pub fn tick(title: &str) -> String {
    format!("Tick {title}")
}

pub fn rename(title: &str) -> String {
    format!("Rename {title}")
}

pub fn delete(title: &str) -> String {
    format!("Delete {title}")
}
