//! What a card said about being open, and when that was seen. `arrival` works out what that means for a meal.

use serde::{Deserialize, Serialize};

use super::time::{Moment, TimeOfDay, Weekday};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Status {
    #[default]
    Unknown,
    Open,
    ClosesSoon,
    /// Outside its opening hours.
    Closed,
    /// Permanently or temporarily closed.
    Gone,
}

impl Status {
    /// Links store a status by its index here.
    pub const ALL: [Self; 5] = [Self::Unknown, Self::Open, Self::ClosesSoon, Self::Closed, Self::Gone];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum NamedDay {
    Weekday(Weekday),
    /// The day after the card was seen.
    Tomorrow,
}

/// A time as a card gives it: `9 PM`, or `7 AM Tue`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CardTime {
    pub time: TimeOfDay,
    pub day: Option<NamedDay>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hours {
    pub status: Status,
    /// When it next opens, or reopens.
    pub opens: Option<CardTime>,
    pub closes: Option<CardTime>,
    /// Readers leave this empty, and the app fills it in as the place joins a list.
    pub seen: Option<Moment>,
    /// The user chose the status, so it holds for the list's meal whenever that is.
    pub is_set_by_user: bool,
}

impl Hours {
    pub fn of(status: Status) -> Self {
        Self { status, ..Self::default() }
    }
}
