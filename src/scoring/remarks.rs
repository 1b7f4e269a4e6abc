//! What there is to say of an answer.

use super::answer::{Answer, PassedOver};
use super::explain::{self, Detour, Reason};
use super::models::Mood;
use super::verdict::FEW_REVIEWS;
use crate::list::arrival::{DoorTime, OnArrival};
use crate::list::meal::{self, Meal};
use crate::list::settings::Settings;
use crate::list::time::{HOUR, Moment};

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// With whatever would otherwise pass the locked place over.
    Locked(Option<PassedOver>),
    Group,
    ClosedWinner(usize),
    AllClosed,
    /// One of the lead's numbers is a guess.
    Guessed,
    FewReviews(u32),
    /// Within an hour of arrival.
    Closing(DoorTime),
    /// Just after arrival.
    Opening(DoorTime),
    /// With these rows, nearest in score first.
    TossUp(Vec<usize>),
    Detour(Detour),
    Reason(Reason),
}

impl Answer {
    /// Most pressing first. The answer has room for the first, and the rest are behind Why?. From `TossUp` on they are
    /// about the Safe pick, and are left out when another place leads.
    pub fn remarks(&self, settings: &Settings) -> Vec<Remark> {
        let Some(lead) = self.lead() else { return Vec::new() };
        let place = &self.rows[lead].place;
        let mut remarks = Vec::from_iter(self.locked.iter().flat_map(|&row| self.lock_remarks(row)));
        remarks.extend(self.group.as_ref().map(|_| Remark::Group));
        remarks.extend(self.is_all_closed.then_some(Remark::AllClosed));
        remarks.extend(self.closed_winner.filter(|&row| row != lead).map(Remark::ClosedWinner));
        remarks.extend(place.entry().guess.map(|_| Remark::Guessed));
        let few_reviews = place.values.rating.map(|rating| rating.reviews()).filter(|&reviews| reviews < FEW_REVIEWS);
        remarks.extend(few_reviews.map(Remark::FewReviews));
        let arrival = self.arrival(settings.meal, lead);
        match self.on_arrival[lead] {
            OnArrival::Until(time) if time.at.minutes_after(arrival) <= HOUR => remarks.push(Remark::Closing(time)),
            OnArrival::OpensShortly(time) => remarks.push(Remark::Opening(time)),
            _ => {}
        }
        let results = &self.results;
        if let Some(verdict) = results.verdict.as_ref().filter(|_| results.pick(Mood::Safe) == Some(lead)) {
            let pick = &verdict.safe;
            let rivals = pick.tied_with.iter().map(|&place| results.places[place].row);
            remarks.extend(pick.is_toss_up().then(|| Remark::TossUp(rivals.collect())));
            remarks.extend(explain::worthwhile_shortcut(results, pick.place).map(Remark::Detour));
            remarks.extend(explain::reason(results, pick.place).filter(|_| few_reviews.is_none()).map(Remark::Reason));
        }
        remarks
    }

    /// A warning for each thing that would pass the locked place over, its hours first.
    fn lock_remarks(&self, row: usize) -> Vec<Remark> {
        let hours = match self.on_arrival[row] {
            OnArrival::Gone => Some(PassedOver::Gone),
            on_arrival => on_arrival.is_closed().then_some(PassedOver::Closed),
        };
        match (hours, self.passed_over[row]) {
            (Some(_), Some(_)) if hours != self.passed_over[row] => {
                vec![Remark::Locked(hours), Remark::Locked(self.passed_over[row])]
            }
            (hours, other) => vec![Remark::Locked(hours.or(other))],
        }
    }

    /// If most of the list is closed now, the next meal for which most of it is not.
    pub fn later_meal(&self, settings: &Settings) -> Option<Moment> {
        let is_most = |closed: usize| 2 * closed > self.listed().count();
        let closed_now = self.on_arrival.iter().filter(|on_arrival| on_arrival.is_closed()).count();
        if meal::planned(settings.meal, self.now).is_some() || self.locked.is_some() || !is_most(closed_now) {
            return None;
        }
        let closed_at =
            |time| self.rows.iter().filter(|row| row.place.entry().hours.on_arrival(time).is_closed()).count();
        Meal::upcoming(self.now).find(|&time| !is_most(closed_at(time))).or(Meal::upcoming(self.now).next())
    }
}
