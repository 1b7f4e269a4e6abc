//! When a list's meal is, and what the list is called.

use super::List;
use super::example::Example;
use super::kinds::Occasion;
use super::occasion::{self, Served};
use super::time::{HOUR, Moment, TimeOfDay};

/// How long a meal lasts: a planned one passes this long after its time, and a list left for longer is an old meal's.
pub const MEAL_MINUTES: i32 = 3 * HOUR;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meal {
    Breakfast,
    Lunch,
    Dinner,
}

impl Meal {
    pub const ALL: [Self; 3] = [Self::Breakfast, Self::Lunch, Self::Dinner];

    pub fn time(self) -> TimeOfDay {
        let (hour, minute) = [(8, 0), (12, 30), (19, 0)][self as usize];
        TimeOfDay::new(hour, minute).unwrap_or_default()
    }

    /// What a meal at this moment is called.
    pub fn at(moment: Moment) -> Self {
        match moment.time().hour() {
            4..11 => Self::Breakfast,
            11..16 => Self::Lunch,
            _ => Self::Dinner,
        }
    }

    /// The times of the next three meals, soonest first.
    pub fn upcoming(now: Moment) -> impl Iterator<Item = Moment> {
        let on_day = |day| Self::ALL.map(|meal| Moment::on(day, meal.time()));
        (now.day()..).flat_map(on_day).filter(move |&time| time > now).take(Self::ALL.len())
    }
}

pub fn has_passed(meal: Moment, now: Moment) -> bool {
    now >= meal.plus(MEAL_MINUTES)
}

/// The meal's time while it is still ahead or under way.
pub fn planned(meal: Option<Moment>, now: Moment) -> Option<Moment> {
    meal.filter(|&meal| !has_passed(meal, now))
}

/// What a list is called by: its title, or else its meal and its day or town.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListName {
    pub title: String,
    pub town: String,
    /// Its places are the invented ones.
    pub is_example: bool,
    pub occasion: Occasion,
    /// The planned time, or for Now the time at which the list was started.
    pub meal: Moment,
    /// The clock, which says whether the meal's day is today.
    pub now: Moment,
}

impl ListName {
    pub fn new(list: &List, started: Moment, now: Moment) -> Self {
        let settings = &list.settings;
        let [title, town] = [&settings.title, &settings.town].map(|text| text.trim().to_owned());
        let meal = settings.meal.unwrap_or(started);
        let served: Vec<Served> = list.live().map(|place| place.served()).collect();
        let commonest = occasion::commonest(&served, Meal::at(meal) == Meal::Breakfast);
        let occasion = settings.filters.occasion.unwrap_or(commonest);
        Self { title, town, is_example: Example::is_invented(list), occasion, meal, now }
    }
}
