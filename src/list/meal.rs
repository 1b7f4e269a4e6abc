//! When a list's meal is.

use super::settings::Settings;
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

/// The meal's time while it is still ahead or under way. A meal that has passed counts as Now.
pub fn planned(meal: Option<Moment>, now: Moment) -> Option<Moment> {
    meal.filter(|&meal| now < meal.plus(MEAL_MINUTES))
}

/// When the car gets to a place that is `minutes_away`.
pub fn arrival(meal: Option<Moment>, now: Moment, minutes_away: Option<f64>) -> Moment {
    /// A drive of over a week is a slip of the finger, and must not overflow the clock.
    const LONGEST_DRIVE: f64 = 10_000.0;
    match planned(meal, now) {
        Some(meal) => meal.max(now),
        None => now.plus(minutes_away.unwrap_or(0.0).min(LONGEST_DRIVE).round() as i32),
    }
}

/// What a list is called by: its title, or else its meal and its day or town.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListName {
    pub title: String,
    pub town: String,
    /// The planned time, or for Now the time at which the list was started.
    pub meal: Moment,
    /// The clock, which says whether the meal's day is today.
    pub now: Moment,
}

impl ListName {
    pub fn new(settings: &Settings, started: Moment, now: Moment) -> Self {
        let [title, town] = [&settings.title, &settings.town].map(|text| text.trim().to_owned());
        Self { title, town, meal: settings.meal.unwrap_or(started), now }
    }
}
