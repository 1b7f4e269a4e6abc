//! Which places are in the running: those that the car has not turned down, and that it can really eat at.

use crate::list::drive::{BEHIND_MINUTES, Journey, Leg, WORTH_WAITING_MINUTES};
use crate::list::entry::Field;
use crate::list::filters::Filter;
use crate::list::kinds::Occasion;
use crate::list::opening::{self, OnArrival};
use crate::list::rows::Row;
use crate::list::settings::Settings;

/// One heart is one person's wish, and two are the start of a choice.
pub(super) const GROUP_HEARTS: usize = 2;
/// When no place is likely to be open, those whose chance is this near the best are all kept.
const AS_LIKELY: f64 = 0.1;

/// Why a place is out of the running. Of several reasons it has the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassedOver {
    RuledOut,
    Filtered(Filter),
    /// Permanently or temporarily closed.
    Gone,
    /// For this meal, surely or probably. Its [`OnArrival`] says which.
    Closed,
    /// It does not serve the list's occasion.
    OtherOccasion,
    /// The car has probably passed it.
    Behind,
    /// It is over an hour beyond the nearest place.
    TooFar,
}

/// What is known of the meal at each row's place.
#[derive(Clone, Debug)]
pub struct Prospect {
    pub leg: Leg,
    pub on_arrival: OnArrival,
    pub serves_occasion: bool,
}

impl Prospect {
    pub(super) fn new(row: &Row, leg: Leg, occasion: Occasion, is_breakfast: bool) -> Self {
        let entry = row.place.entry();
        let on_arrival = opening::on_arrival(&entry.hours, entry.get(Field::Kind), leg.arrival);
        let is_other_occasion = row.place.served().includes(occasion, is_breakfast) == Some(false);
        Self { leg, on_arrival, serves_occasion: !is_other_occasion || row.hearts.len() >= GROUP_HEARTS }
    }

    /// Closed for this meal, though it will open again.
    pub fn is_closed(&self) -> bool {
        self.on_arrival.is_passed_over() && self.on_arrival != OnArrival::Gone
    }

    pub fn is_behind(&self) -> bool {
        self.leg.overdue >= BEHIND_MINUTES
    }

    pub fn drive_minutes(&self) -> Option<f64> {
        self.leg.drive.map(|drive| drive.minutes)
    }
}

#[derive(Debug)]
pub(super) struct Running {
    /// For each row. `None` is in the running.
    pub passed_over: Vec<Option<PassedOver>>,
    /// The questions that every rated place failed, so that the likeliest were kept all the same.
    pub failed_by_all: Vec<PassedOver>,
    /// The longest drive in the running, in minutes: the user's limit, or else an hour beyond the nearest place.
    pub drive_limit: Option<f64>,
}

impl Running {
    pub fn new(rows: &[Row], prospects: &[Prospect], settings: &Settings, journey: Journey) -> Self {
        let filter = settings.filters.test();
        let turned_down = |(row, prospect): (&Row, &Prospect)| match filter(&row.place, &prospect.leg) {
            _ if row.is_ruled_out() => Some(PassedOver::RuledOut),
            Some(filter) => Some(PassedOver::Filtered(filter)),
            None => (prospect.on_arrival == OnArrival::Gone).then_some(PassedOver::Gone),
        };
        let passed_over = rows.iter().zip(prospects).map(turned_down).collect();
        let mut running =
            Self { passed_over, failed_by_all: Vec::new(), drive_limit: settings.filters.longest_drive() };

        if !settings.counts_closed {
            let shortfall = |row: usize| prospects[row].is_closed().then(|| 1.0 - prospects[row].on_arrival.chance());
            running.ask(rows, PassedOver::Closed, &shortfall, AS_LIKELY);
        }
        running.ask(rows, PassedOver::OtherOccasion, &|row| (!prospects[row].serves_occasion).then_some(0.0), 0.0);
        let overdue = |row: usize| prospects[row].is_behind().then(|| prospects[row].leg.overdue.into());
        running.ask(rows, PassedOver::Behind, &overdue, BEHIND_MINUTES.into());

        if journey.is_for_now() && running.drive_limit.is_none() {
            let nearest = running.rated(rows).filter_map(|row| prospects[row].drive_minutes()).min_by(f64::total_cmp);
            let limit = nearest.map(|nearest| nearest + WORTH_WAITING_MINUTES);
            let excess = |row: usize| Some(prospects[row].drive_minutes()? - limit?).filter(|&excess| excess > 0.0);
            running.ask(rows, PassedOver::TooFar, &excess, 0.0);
            running.drive_limit = limit;
        }
        running
    }

    pub fn rated(&self, rows: &[Row]) -> impl Iterator<Item = usize> {
        (0..rows.len()).filter(move |&row| self.passed_over[row].is_none() && rows[row].rating().is_some())
    }

    /// Passes over the places that fail a question. `failure` says how badly a place fails it, if it does. No question
    /// empties the list: if all fail, those within `slack` of the least failure stay.
    fn ask(&mut self, rows: &[Row], reason: PassedOver, failure: &dyn Fn(usize) -> Option<f64>, slack: f64) {
        let failures: Option<Vec<f64>> = self.rated(rows).map(failure).collect();
        let tolerated = failures.and_then(|all| all.into_iter().min_by(f64::total_cmp)).map(|least| least + slack);
        if tolerated.is_some() {
            self.failed_by_all.push(reason);
        }
        for (row, passed_over) in self.passed_over.iter_mut().enumerate() {
            if passed_over.is_none() && failure(row) > tolerated {
                *passed_over = Some(reason);
            }
        }
    }
}
