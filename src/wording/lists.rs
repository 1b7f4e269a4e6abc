//! What lists are called, and the Lists screen.

use super::{isolated, shortened, time};
use crate::list::limits::MAX_LISTS_IN_LINK;
use crate::list::meal::{ListName, Meal};
use crate::say;

/// `Lunch · Gallup`, or `Breakfast · Tomorrow`, unless it has a title.
pub fn title(name: &ListName) -> String {
    if !name.title.is_empty() {
        return shortened(&name.title);
    }
    if name.is_example {
        return say!("example-title");
    }
    let town_or_day = if name.town.is_empty() { time::day(name.meal, name.now) } else { shortened(&name.town) };
    say!("list-title", meal = time::meal(Meal::at(name.meal)), town_or_day)
}

/// The meal's time, with its day unless the title gives that.
pub fn when(name: &ListName) -> String {
    if name.title.is_empty() && name.town.is_empty() {
        time::time(name.meal)
    } else {
        time::day_and_time(name.meal, name.now)
    }
}

/// The name in a message, which may be read on another day: `Lunch, Gallup`, or `Breakfast, Tuesday`.
pub(super) fn title_to_send(name: &ListName) -> String {
    if !name.title.is_empty() {
        return isolated(&name.title);
    }
    let town_or_day = if name.town.is_empty() { time::weekday(name.meal) } else { isolated(&name.town) };
    say!("sent-title", meal = time::meal(Meal::at(name.meal)), town_or_day)
}

pub fn tab_title(name: Option<&ListName>) -> String {
    match name {
        Some(name) => say!("tab-title", list = title(name)),
        None => say!("first-title"),
    }
}

pub fn send_trip(stops: usize) -> String {
    if stops > MAX_LISTS_IN_LINK {
        say!("send-next-stops", count = MAX_LISTS_IN_LINK)
    } else {
        say!("send-stops", count = stops)
    }
}
