//! The chance of being open at a time that the card does not speak of.
//!
//! It is a logistic regression. The evidence picks one weight from each of a few small tables, and their sum is the
//! log of the odds. `make fit` finds the weights from real weeks of hours: see docs/accuracy.md.

use super::sighting::{Sighting, day_ended_by};
use super::{LONGEST_WAIT, SHORTEST_MEAL, Usually};
use crate::list::hours::Status;
use crate::list::kinds::HoursGroup;
use crate::list::time::{DAY, HOUR, Moment, Weekday};

/// An arrival before this time is late on the day before.
const DAY_STARTS: i32 = 4 * HOUR;
/// A card seen longer ago than this may have been seen from another time zone, so its hour is no evidence.
const SAME_ZONE: i32 = 2 * DAY;
/// A place seen closed before this time has not yet opened that day. Later, it may be between lunch and dinner.
const MORNING_ENDS: i32 = 10 * HOUR;
/// Hardly a place is open for less than this at a stretch.
const SHORTEST_SERVICE: i32 = 2 * HOUR + 30;

/// Where each period of arrival ends but the last, which is the night. Places open and close on the hour, so the
/// periods change where the wait or the meal would reach one.
const PERIOD_ENDS: [i32; 10] = [
    at(6, 45),
    at(8, 45),
    at(10, 45),
    at(11, 45),
    at(13, 31),
    at(16, 45),
    at(19, 31),
    at(20, 31),
    at(21, 31),
    at(23, 0),
];
/// Where each band of opening times, and of closing times, ends but the last.
const OPENING_ENDS: [i32; 3] = [at(7, 30), at(10, 0), at(14, 0)];
const CLOSING_ENDS: [i32; 6] = [at(14, 1), at(15, 1), at(18, 1), at(20, 31), at(22, 1), at(24, 1)];

const PERIODS: usize = PERIOD_ENDS.len() + 1;
/// The bands of opening times, those of closing times, a break between two services, and no time at all.
const NAMED_TIMES: usize = OPENING_ENDS.len() + 1 + CLOSING_ENDS.len() + 1 + 2;
/// Each table's name, rows and columns, in the order of [`Evidence::cells`].
pub const TABLES: [(&str, usize, usize); 6] = [
    ("Clue by period", Clue::COUNT, PERIODS),
    ("Day by clue", Day::COUNT, Clue::COUNT),
    ("Day by weekday", Day::COUNT, Weekday::ALL.len()),
    ("Group of kinds by period, and last where the hour is not in doubt", HoursGroup::COUNT, PERIODS + 1),
    ("Named time by period, and last where the hour is not in doubt", NAMED_TIMES, PERIODS + 1),
    ("Saturday and Sunday by period, where the hour is in doubt", 2, PERIODS),
];
/// Weights are stored as whole numbers of this much log odds.
pub const WEIGHT_STEP: f64 = 0.1;

/// For each of [`TABLES`], its rows one after another.
pub type Weights<'a> = [&'a [i8]; TABLES.len()];

const fn at(hour: i32, minute: i32) -> i32 {
    hour * HOUR + minute
}

fn band(ends: &[i32], minutes: i32) -> usize {
    ends.iter().filter(|&&end| end <= minutes).count()
}

/// How the hour of arrival stands to the hours on the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Clue {
    BeforeOpening,
    JustBeforeOpening,
    AfterClosing,
    JustAfterClosing,
    /// At an hour when the card shows it open.
    OpenThen,
    /// The same, in the last hour before its closing, which varies by weekday.
    LastHour,
    JustAfterOpening,
    /// At an hour when it was seen closed, with no time named.
    ClosedThen,
    // With the rest the card says little of this hour, and the kind of place says more.
    JustBeforeSeenOpen,
    BeforeSeenOpen,
    /// Before an opening that may be the day's second.
    BeforeReopening,
    HoursAfterOpening,
    HalfADayAfterOpening,
    LongAfterOpening,
    /// After its opening time, and as late as it was seen closed, which may have been on its day off.
    AfterSeenClosed,
}

impl Clue {
    const COUNT: usize = Self::AfterSeenClosed as usize + 1;

    fn leaves_hour_in_doubt(self) -> bool {
        self as usize >= Self::JustBeforeSeenOpen as usize
    }
}

/// How the day of arrival stands to the days on the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Day {
    /// The day of the time that it names.
    Named,
    /// Another day, with the place seen open.
    OtherSeenOpen,
    OtherSeenClosed,
    /// Another day, at a place that the card shows to take whole days off.
    OtherWithDaysOff,
}

impl Day {
    const COUNT: usize = Self::OtherWithDaysOff as usize + 1;
}

/// A card's times as minutes into a day of business, so that a closing at 2 AM is at 26 hours.
struct Times {
    arrival: i32,
    /// `None` if the hour is no evidence.
    seen: Option<i32>,
    opens: Option<i32>,
    closes: Option<i32>,
    /// The opening is later on a day that was well under way, so it may follow a break.
    may_be_reopening: bool,
}

impl Times {
    fn clue(&self, status: Status) -> Option<Clue> {
        let is_after_opening = self.opens.is_some_and(|opens| self.arrival + LONGEST_WAIT >= opens);
        match (self.opens, self.closes) {
            (Some(opens), Some(closes)) if opens > closes && is_after_opening => Some(self.after_opening(opens)),
            (Some(opens), Some(closes)) if opens < closes && !is_after_opening => Some(self.before_opening(opens)),
            (_, Some(closes)) => Some(self.by_closing(closes)),
            (Some(opens), None) if is_after_opening => Some(self.after_opening(opens)),
            (Some(opens), None) => Some(self.before_opening(opens)),
            // `Open` alone is all that is kept of `Open 24 hours`, so it rules no hour out.
            (None, None) => {
                let is_that_hour = self.seen.is_some_and(|seen| (self.arrival - seen).abs() <= HOUR);
                (status == Status::Closed && is_that_hour).then_some(Clue::ClosedThen)
            }
        }
    }

    fn by_closing(&self, closes: i32) -> Clue {
        let spare = closes - self.arrival - SHORTEST_MEAL;
        let known_starts = [self.seen, self.opens].into_iter().flatten();
        let open_from = known_starts.fold(closes - SHORTEST_SERVICE, i32::min);
        let early_by = open_from - self.arrival - LONGEST_WAIT;
        if spare < -HOUR {
            Clue::AfterClosing
        } else if spare < 0 {
            Clue::JustAfterClosing
        } else if spare < HOUR {
            Clue::LastHour
        } else if early_by <= 0 {
            Clue::OpenThen
        } else if early_by <= 2 * HOUR {
            Clue::JustBeforeSeenOpen
        } else {
            Clue::BeforeSeenOpen
        }
    }

    fn before_opening(&self, opens: i32) -> Clue {
        if opens - self.arrival - LONGEST_WAIT <= HOUR {
            Clue::JustBeforeOpening
        } else if self.may_be_reopening && self.seen.is_none_or(|seen| self.arrival + SHORTEST_MEAL < seen) {
            Clue::BeforeReopening
        } else {
            Clue::BeforeOpening
        }
    }

    fn after_opening(&self, opens: i32) -> Clue {
        let open_for = self.arrival + SHORTEST_MEAL - opens;
        let seen_closed_later = self.seen.filter(|&seen| self.closes.is_none() && seen > opens);
        if open_for <= SHORTEST_SERVICE {
            Clue::JustAfterOpening
        } else if seen_closed_later.is_some_and(|seen| self.arrival + SHORTEST_MEAL > seen) {
            Clue::AfterSeenClosed
        } else if open_for <= 4 * HOUR {
            Clue::HoursAfterOpening
        } else if open_for <= 7 * HOUR {
            Clue::HalfADayAfterOpening
        } else {
            Clue::LongAfterOpening
        }
    }
}

/// All that the chance is worked out from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evidence {
    clue: Clue,
    day: Day,
    weekday: Weekday,
    period: usize,
    group: HoursGroup,
    /// One of [`NAMED_TIMES`].
    named_time: usize,
    pub usually: Option<Usually>,
}

impl Evidence {
    /// `None` if the card says nothing that bears on this arrival.
    pub(super) fn new(sighting: &Sighting, group: HoursGroup, arrival: Moment) -> Option<Self> {
        let Sighting { status, seen, opens, closes } = *sighting;
        let into_day = |moment: Moment, day: i32| moment.0 - day * DAY;
        let business_day = |moment: Moment| moment.plus(-DAY_STARTS).day();
        let opening_time = opens.map(|opens| opens.time().minutes());
        let has_opened = opening_time.is_some_and(|opens| opens <= arrival.time().minutes() + LONGEST_WAIT);
        let day = if has_opened { arrival.day() } else { business_day(arrival) };
        // A card whose time had gone by when it was added was seen at some earlier hour.
        let is_hour_known =
            arrival.minutes_after(seen) <= SAME_ZONE && closes.or(opens).is_none_or(|next| next >= seen);
        let times = Times {
            arrival: into_day(arrival, day),
            seen: is_hour_known.then(|| into_day(seen, business_day(seen))),
            opens: opening_time,
            closes: closes.map(|closes| into_day(closes, day_ended_by(closes))),
            may_be_reopening: opens.is_some_and(|opens| opens.day() == seen.day())
                && seen.time().minutes() >= MORNING_ENDS,
        };
        let clue = times.clue(status)?;

        let named_day = opens.map(Moment::day).or(closes.map(day_ended_by));
        let relation = if named_day == Some(day) {
            Day::Named
        } else if opens.is_some_and(|opens| opens.day() > seen.day() + 1) {
            Day::OtherWithDaysOff
        } else if closes.is_some() {
            Day::OtherSeenOpen
        } else {
            Day::OtherSeenClosed
        };
        let opening_bands = OPENING_ENDS.len() + 1;
        let has_break = times.closes.is_some() && times.opens > times.closes;
        let is_past_break = has_break && times.opens <= Some(times.arrival + LONGEST_WAIT);
        let closing = times.closes.filter(|_| !is_past_break);
        let named_time = match (closing, times.opens) {
            _ if has_break => NAMED_TIMES - 2,
            (Some(closes), _) => opening_bands + band(&CLOSING_ENDS, closes),
            (None, Some(opens)) => band(&OPENING_ENDS, opens),
            (None, None) => NAMED_TIMES - 1,
        };
        let on_this_day = |minutes: i32| Moment(day * DAY + minutes);
        let usually = match clue {
            Clue::BeforeOpening | Clue::JustBeforeOpening => times.opens.map(on_this_day).map(Usually::Opens),
            _ => closing.map(on_this_day).map(Usually::Closes),
        };
        Some(Self {
            clue,
            day: relation,
            weekday: on_this_day(0).weekday(),
            period: band(&PERIOD_ENDS, times.arrival),
            group,
            named_time,
            usually,
        })
    }

    /// True if the arrival is outside the hours that the card shows for another day.
    pub(super) fn is_outside_hours(&self) -> bool {
        matches!(self.clue, Clue::BeforeOpening | Clue::JustBeforeOpening | Clue::AfterClosing | Clue::JustAfterClosing)
    }

    /// For each of [`TABLES`], the index of the weight that applies, if one does.
    pub fn cells(&self) -> [Option<usize>; TABLES.len()] {
        let (clue, day, group) = (self.clue as usize, self.day as usize, self.group as usize);
        let is_in_doubt = self.clue.leaves_hour_in_doubt();
        let column = if is_in_doubt { self.period } else { PERIODS };
        let weekend_day = (self.weekday as usize).checked_sub(Weekday::Saturday as usize);
        [
            Some(clue * PERIODS + self.period),
            Some(day * Clue::COUNT + clue),
            Some(day * Weekday::ALL.len() + self.weekday as usize),
            Some(group * (PERIODS + 1) + column),
            Some(self.named_time * (PERIODS + 1) + column),
            if is_in_doubt { weekend_day.map(|day| day * PERIODS + self.period) } else { None },
        ]
    }

    pub fn chance(&self, weights: &Weights) -> f64 {
        let applied = self.cells().into_iter().zip(weights).filter_map(|(cell, table)| table.get(cell?));
        logistic(WEIGHT_STEP * applied.map(|&weight| f64::from(weight)).sum::<f64>())
    }
}

/// The chance that has this log of the odds.
pub fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}
