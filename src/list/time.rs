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

impl Moment {
    /// The year 2200. A later time in a link or a file is damage, and sums of earlier ones cannot overflow.
    pub const LATEST: Self = Self(84_006 * DAY);

    pub fn on(day: i32, time: TimeOfDay) -> Self {
        Self(day * DAY + time.minutes())
    }

    /// Days since 1 January 1970.
    pub fn day(self) -> i32 {
        self.0.div_euclid(DAY)
    }

    pub fn time(self) -> TimeOfDay {
        TimeOfDay(self.0.rem_euclid(DAY) as u16)
    }

    pub fn weekday(self) -> Weekday {
        Weekday::ALL[(self.day() + Weekday::Thursday as i32).rem_euclid(7) as usize]
    }

    pub fn plus(self, minutes: i32) -> Self {
        Self(self.0 + minutes)
    }

    pub fn minutes_after(self, earlier: Self) -> i32 {
        self.0 - earlier.0
    }

    /// The first moment, from this one on, at which the clock shows `time`.
    pub fn next(self, time: TimeOfDay) -> Self {
        self.plus((time.minutes() - self.0).rem_euclid(DAY))
    }

    /// The year, month and day of the month.
    pub fn date(self) -> (i32, i32, i32) {
        let day = self.day();
        let year = (1970..=1970 + day / 365).rfind(|&year| first_day(year, 1) <= day).unwrap_or(1970);
        let month = (1..=12).rfind(|&month| first_day(year, month) <= day).unwrap_or(1);
        (year, month, day - first_day(year, month) + 1)
    }

    /// As in `2027-01-04T12:30`.
    pub fn to_text(self) -> String {
        let (year, month, day) = self.date();
        format!("{year}-{month:02}-{day:02}T{}", self.time().to_text())
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (date, time) = text.trim().split_once(['T', ' '])?;
        let mut parts = date.split('-').map(|part| part.parse::<u16>().ok().map(i32::from));
        let (year, month, day) = (parts.next()??, parts.next()??, parts.next()??);
        let is_plausible = (1971..2200).contains(&year) && (1..=12).contains(&month) && day <= 31;
        let time = TimeOfDay::parse(time).filter(|_| is_plausible)?;
        Some(Self::on(first_day(year, month) + day - 1, time)).filter(|moment| moment.date() == (year, month, day))
    }
}

/// The day on which a month starts, counted from 1 January 1970.
fn first_day(year: i32, month: i32) -> i32 {
    const DAYS_BEFORE_MONTH: [i32; 12] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];
    let leap_days_to_end_of = |year: i32| year / 4 - year / 100 + year / 400;
    let leap_days = leap_days_to_end_of(if month > 2 { year } else { year - 1 }) - leap_days_to_end_of(1969);
    365 * (year - 1970) + leap_days + DAYS_BEFORE_MONTH[month as usize - 1]
}

/// A reading of the device's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// Since 1970 in UTC. It measures how long ago something was, across a change of zone or to summer time.
    pub milliseconds: u64,
    /// How far the wall clock is ahead of UTC.
    pub offset_minutes: i32,
}

impl Clock {
    pub fn now(self) -> Moment {
        self.moment_at(self.milliseconds)
    }

    pub fn moment_at(self, milliseconds: u64) -> Moment {
        // A clock that is wildly wrong must not give a time that a saved list cannot hold.
        Moment(
            ((milliseconds / 60_000) as i64 + i64::from(self.offset_minutes)).clamp(1, Moment::LATEST.0.into()) as i32
        )
    }
}
