//! What there is to say of an answer.

use super::answer::{Answer, PassedOver};
use super::explain::{self, ExtraDrive, Reason};
use super::models::Mood;
use super::verdict::FEW_REVIEWS;
use crate::list::entry::Field;
use crate::list::meal::Meal;
use crate::list::opening::{self, OnArrival, Usually};
use crate::list::time::{HOUR, Moment};

/// Enough of a long list to tell when most of it is open.
const PLACES_FOR_LATER_MEAL: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// With whatever would otherwise pass the locked place over.
    Locked(Option<PassedOver>),
    Group,
    /// Every place failed this question, and the lead is among the likeliest to pass it.
    AllFail(PassedOver),
    /// This row would have won. `Answer::passed_over` says why it did not.
    MissedWinner(usize),
    /// One of the lead's numbers is a guess.
    Guessed,
    FewReviews(u32),
    /// Within an hour of arrival. `is_usual` marks another day's time, which probably holds.
    Closing {
        at: Moment,
        is_usual: bool,
    },
    /// Just after arrival.
    Opening {
        at: Moment,
        is_usual: bool,
    },
    /// With these rows, nearest in score first.
    TossUp(Vec<usize>),
    ExtraDrive(ExtraDrive),
    Reason(Reason),
}

impl Answer {
    /// Most pressing first. The answer has room for the first, and the rest are behind Why?. From `TossUp` on they are
    /// about the Safe pick, and are left out when another place leads.
    pub fn remarks(&self) -> Vec<Remark> {
        let Some(lead) = self.lead() else { return Vec::new() };
        let place = &self.rows[lead].place;
        let missed = self.missed_winners().iter().copied().filter(|&row| row != lead);
        let (closed_winners, other_winners): (Vec<usize>, Vec<usize>) =
            missed.partition(|&row| matches!(self.passed_over[row], Some(PassedOver::Closed | PassedOver::Gone)));
        let few_reviews = place.values.rating.map(|rating| rating.reviews()).filter(|&reviews| reviews < FEW_REVIEWS);

        let mut remarks = self.locked.map(|row| self.lock_remarks(row)).unwrap_or_default();
        if self.group.is_some() {
            remarks.push(Remark::Group);
        }
        remarks.extend(self.failed_by_all.iter().copied().map(Remark::AllFail));
        remarks.extend(closed_winners.into_iter().map(Remark::MissedWinner));
        if place.entry().guess.is_some() {
            remarks.push(Remark::Guessed);
        }
        remarks.extend(few_reviews.map(Remark::FewReviews));
        remarks.extend(self.hours_remark(lead));
        remarks.extend(other_winners.into_iter().map(Remark::MissedWinner));

        let results = &self.results;
        if let Some(verdict) = results.verdict.as_ref().filter(|_| results.pick(Mood::Safe) == Some(lead)) {
            let pick = &verdict.safe;
            if pick.is_toss_up() {
                remarks.push(Remark::TossUp(pick.tied_with.iter().map(|&place| results.places[place].row).collect()));
            }
            remarks.extend(explain::worthwhile_shortcut(results, pick.place).map(Remark::ExtraDrive));
            remarks.extend(explain::reason(results, pick.place).filter(|_| few_reviews.is_none()).map(Remark::Reason));
        }
        remarks
    }

    fn hours_remark(&self, row: usize) -> Option<Remark> {
        let prospect = &self.prospects[row];
        let is_usual = !prospect.on_arrival.is_certain();
        match prospect.on_arrival {
            OnArrival::OpenUntil(at) | OnArrival::ProbablyOpen(_, Some(Usually::Closes(at))) => {
                (at.minutes_after(prospect.leg.arrival) <= HOUR).then_some(Remark::Closing { at, is_usual })
            }
            OnArrival::OpensShortly(at) | OnArrival::ProbablyOpen(_, Some(Usually::Opens(at))) => {
                Some(Remark::Opening { at, is_usual })
            }
            _ => None,
        }
    }

    /// A warning for each thing that would pass the locked place over, its hours first.
    fn lock_remarks(&self, row: usize) -> Vec<Remark> {
        let hours = match &self.prospects[row] {
            prospect if prospect.on_arrival == OnArrival::Gone => Some(PassedOver::Gone),
            prospect => prospect.is_closed().then_some(PassedOver::Closed),
        };
        match (hours, self.passed_over[row]) {
            (Some(_), Some(_)) if hours != self.passed_over[row] => {
                vec![Remark::Locked(hours), Remark::Locked(self.passed_over[row])]
            }
            (hours, other) => vec![Remark::Locked(hours.or(other))],
        }
    }

    /// True if any place counts as closed only because it is about to close.
    pub fn is_any_closing(&self) -> bool {
        self.prospects.iter().any(|prospect| matches!(prospect.on_arrival, OnArrival::ClosedFrom(at) if at > self.now))
    }

    /// If most of the list is closed now, the next time at which most of it is open: when a card says that its place
    /// opens, or else a usual time for a meal.
    pub fn later_meal(&self) -> Option<Moment> {
        let rows: Vec<usize> = self.listed().take(PLACES_FOR_LATER_MEAL).collect();
        let is_most = |closed: usize| 2 * closed > rows.len();
        let closed_now = rows.iter().filter(|&&row| self.prospects[row].is_closed()).count();

        if !self.journey.is_for_now() || self.locked.is_some() || !is_most(closed_now) {
            return None;
        }
        let entries = || rows.iter().map(|&row| self.rows[row].place.entry());
        let openings = entries().filter_map(|entry| entry.hours.opens).map(|opens| self.now.plus(1).next(opens.time));
        let mut times: Vec<Moment> = Vec::new();
        for time in openings.chain(Meal::upcoming(self.now)) {
            if let Err(index) = times.binary_search(&time) {
                times.insert(index, time);
            }
        }
        let closed_at = |time: Moment| {
            let on_arrival = entries().map(|entry| opening::on_arrival(&entry.hours, entry.get(Field::Kind), time));
            on_arrival.filter(|found| found.is_passed_over() || matches!(found, OnArrival::OpensShortly(_))).count()
        };
        let open_time = times.into_iter().find(|&time| !is_most(closed_at(time)));
        open_time.or(Meal::upcoming(self.now).next())
    }
}
