//! Times on the wall clock, with no zones. Every day has 24 hours, so summer time never moves a meal.

use serde::{Deserialize, Serialize};

pub const HOUR: i32 = 60;
pub const DAY: i32 = 24 * HOUR;

/// Minutes after midnight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TimeOfDay(u16);

impl TimeOfDay {
    /// `24:00` is midnight.
    pub const fn new(hour: u32, minute: u32) -> Option<Self> {
        if minute < 60 && (hour < 24 || (hour == 24 && minute == 0)) {
            Some(Self((hour % 24 * 60 + minute) as u16))
        } else {
            None
        }
    }

    /// Reads `21:00`, and `21:00:00` as a spreadsheet saves it.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.trim().split(':');
        Self::new(parts.next()?.parse().ok()?, parts.next()?.parse().ok()?)
    }

    pub fn minutes(self) -> i32 {
        self.0.into()
    }

    pub fn hour(self) -> u32 {
        u32::from(self.0) / 60
    }

    pub fn minute(self) -> u32 {
        u32::from(self.0) % 60
    }

    /// As in `21:00`.
    pub fn to_text(self) -> String {
        format!("{:02}:{:02}", self.hour(), self.minute())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

impl Weekday {
    pub const ALL: [Self; 7] =
        [Self::Monday, Self::Tuesday, Self::Wednesday, Self::Thursday, Self::Friday, Self::Saturday, Self::Sunday];
}

/// Minutes since midnight on 1 January 1970, on the wall clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub i32);
