//! The order of the lists, and which of them is for this meal.

use super::Store;
use super::item::Item;
use crate::formats::saved::Saved;
use crate::list::ListId;
use crate::list::meal::{self, MEAL_MINUTES};
use crate::list::time::{DAY, Moment};
use crate::order::sorted;

/// A meal is over this many minutes after the car was due at the place that Go was tapped for.
const EATING_MINUTES: i32 = 45;

impl Store {
    fn listed(&self) -> impl Iterator<Item = &Saved> {
        self.items.iter().filter(|item| item.is_listed()).map(|item| &item.saved)
    }

    fn in_order(&self, is_wanted: &dyn Fn(&Saved) -> bool, key: &dyn Fn(&Saved) -> (i64, i64)) -> Vec<ListId> {
        let wanted: Vec<&Saved> = self.listed().filter(|saved| is_wanted(saved)).collect();
        let rank = |index: usize| (key(wanted[index]), wanted[index].id);
        let order = sorted((0..wanted.len()).collect(), &|a, b| rank(a).cmp(&rank(b)));
        order.into_iter().map(|index| wanted[index].id).collect()
    }

    /// The time of the latest planned stop that is due.
    fn due_stop(&self) -> Option<Moment> {
        let now = self.clock.now();
        self.listed().filter_map(|saved| meal::planned(saved.meal, now)).filter(|&meal| meal <= now).max()
    }

    fn is_meal_over(&self, saved: &Saved, due_stop: Option<Moment>) -> bool {
        let now = self.clock.now();
        let has_eaten = saved.went.is_some_and(|arrival| now >= arrival.plus(EATING_MINUTES));
        let is_next_due = due_stop > Some(saved.meal.unwrap_or(self.clock.moment_at(saved.touched)));
        has_eaten || is_next_due || saved.meal.is_some_and(|meal| meal::has_passed(meal, now))
    }

    /// This decides what opens and what joins a list, and never its answer.
    pub fn is_over(&self, id: ListId) -> bool {
        self.item(id).is_some_and(|item| item.is_listed() && self.is_meal_over(&item.saved, self.due_stop()))
    }

    /// The lists whose meal is planned and not over, the next stop first.
    pub fn trip(&self) -> Vec<ListId> {
        let due_stop = self.due_stop();
        let is_stop = |saved: &Saved| saved.meal.is_some() && !self.is_meal_over(saved, due_stop);
        self.in_order(&is_stop, &|saved| (saved.meal.unwrap_or_default().0.into(), 0))
    }

    fn others_newest_first(&self) -> Vec<ListId> {
        let trip = self.trip();
        let age = |saved: &Saved| {
            (-i64::from(saved.meal.unwrap_or(self.clock.moment_at(saved.started)).0), -(saved.started as i64))
        };
        self.in_order(&|saved| !trip.contains(&saved.id), &age)
    }

    /// The other lists that hold anything or are damaged, newest first. Each is decoded only when it is reached.
    pub fn others(&self) -> impl Iterator<Item = ListId> {
        self.others_newest_first().into_iter().filter(|&id| self.list(id).is_none_or(|list| !list.is_empty()))
    }

    /// Those of these lists that are saved, as the Lists screen orders them.
    pub(in crate::app) fn in_screen_order(&self, ids: &[ListId]) -> Vec<ListId> {
        let mut all = [self.trip(), self.others_newest_first()].concat();
        all.retain(|id| ids.contains(id));
        all
    }

    pub(in crate::app) fn next_stop_within_a_day(&self) -> Option<ListId> {
        let is_soon =
            |&id: &ListId| self.list(id).is_some_and(|list| list.settings.meal <= Some(self.clock.now().plus(DAY)));
        self.trip().into_iter().find(is_soon)
    }

    /// When the user last touched any list, in milliseconds since 1970.
    pub(in crate::app) fn last_touch(&self) -> u64 {
        self.listed().map(|saved| saved.touched).max().unwrap_or(0)
    }

    fn is_touched_lately(&self, saved: &Saved) -> bool {
        saved.touched.abs_diff(self.clock.milliseconds) <= MEAL_MINUTES as u64 * 60_000
    }

    /// The list that the user last touched, if that was for this meal.
    pub(in crate::app) fn lately_touched(&self) -> Option<ListId> {
        let latest_first = self.in_order(&|saved| self.is_touched_lately(saved), &|saved| (-(saved.touched as i64), 0));
        latest_first.into_iter().find(|&id| !self.is_over(id) && self.list(id).is_some_and(|list| !list.is_empty()))
    }

    /// True if what is added now is for the same meal as this list, to judge by the time alone.
    pub(in crate::app) fn is_current(&self, id: ListId) -> bool {
        let is_near = |meal: Moment| meal.minutes_after(self.clock.now()).abs() <= MEAL_MINUTES;
        let is_in_use =
            |item: &Item| item.is_draft || self.is_touched_lately(&item.saved) || item.saved.meal.is_some_and(is_near);
        self.item(id).is_some_and(is_in_use) && !self.is_over(id)
    }
}
