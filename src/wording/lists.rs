//! What lists are called, and the Lists screen.

use super::filters;
use super::{isolated, shortened, time};
use crate::list::drive::Journey;
use crate::list::kinds::Occasion;
use crate::list::limits::MAX_LISTS_IN_LINK;
use crate::list::meal::{ListName, Meal};
use crate::say;
use crate::scoring::answer::Answer;

/// `Lunch · Gallup`, or `Breakfast · Tomorrow`, unless it has a title.
pub fn title(name: &ListName) -> String {
    if !name.title.is_empty() {
        return shortened(&name.title);
    }
    if name.is_example {
        return say!("example-title");
    }
    let town_or_day = if name.town.is_empty() { time::day(name.meal, name.now) } else { shortened(&name.town) };
    say!("list-title", meal = meal(name), town_or_day)
}

/// `Lunch`, or `Coffee` for a list that is not a meal.
fn meal(name: &ListName) -> String {
    match name.occasion {
        Occasion::Meal => time::meal(Meal::at(name.meal)),
        other => filters::occasion(other),
    }
}

/// The meal's time, with its day unless the title gives that.
pub fn when(name: &ListName) -> String {
    if name.title.is_empty() && name.town.is_empty() {
        time::time(name.meal)
    } else {
        time::day_and_time(name.meal, name.now)
    }
}

/// The small line of a list's heading: its time if it is planned, and whether a friend sent it.
pub fn under_title(name: &ListName, is_planned: bool, is_from_friend: bool) -> String {
    match (is_planned, is_from_friend && name.title.is_empty()) {
        (true, true) => say!("from-friend-for", when = when(name)),
        (true, false) => when(name),
        (false, true) => say!("from-friend"),
        (false, false) => String::new(),
    }
}

/// The name in a message, which may be read on another day: `Lunch, Gallup`, or `Breakfast, Tuesday`.
pub(super) fn title_to_send(name: &ListName) -> String {
    if !name.title.is_empty() {
        return isolated(&name.title);
    }
    let town_or_day = if name.town.is_empty() { time::weekday(name.meal) } else { isolated(&name.town) };
    say!("sent-title", meal = meal(name), town_or_day)
}

/// Why Go might not lead to a meal.
pub fn warning(answer: &Answer) -> Option<String> {
    let prospect = &answer.prospects[answer.lead()?];
    if matches!(answer.journey, Journey::Passed(_)) {
        Some(say!("meal-passed"))
    } else if prospect.on_arrival.is_passed_over() {
        time::hours(prospect.on_arrival, prospect.leg.arrival)
    } else {
        prospect.is_behind().then(|| say!("behind"))
    }
}

pub fn tab_title(name: Option<&ListName>) -> String {
    match name {
        Some(name) => say!("tab-title", list = title(name)),
        None => say!("app-title"),
    }
}

pub fn send_trip(stops: usize) -> String {
    if stops > MAX_LISTS_IN_LINK {
        say!("send-next-stops", count = MAX_LISTS_IN_LINK)
    } else {
        say!("send-stops", count = stops)
    }
}
