//! Changing a list. Whatever changes is stamped with the next tick of its clock, so that it wins later merges.

use std::rc::Rc;

use super::List;
use super::entry::Entry;
use super::filters::KindRule;
use super::hours::Status;
use super::limits::{Limit, MAX_PLACES};
use super::place::{Part, Place, PlaceId, Record};
use super::rows::Row;
use super::settings::{Setting, Settings};
use super::time::Moment;

/// Past this many, records of deletion are forgotten, so that a list that is filled and emptied again stops growing.
const MAX_DELETIONS: usize = 2 * MAX_PLACES;

impl List {
    pub(super) fn tick(&mut self) -> u32 {
        self.clock = self.clock.saturating_add(1);
        self.clock
    }

    /// Changes a record and stamps nothing.
    pub fn amend(&mut self, id: PlaceId, change: &dyn Fn(&mut Record)) {
        if let Some(index) = self.index_of(id) {
            let place = Rc::make_mut(&mut self.places[index]);
            change(&mut place.record);
            place.values = place.record.entry.values();
        }
    }

    /// Changes one record. [`List::edit_row`] changes a restaurant, which may have several.
    pub fn edit(&mut self, id: PlaceId, change: impl FnOnce(&mut Record)) {
        if let Some(old) = self.place(id).cloned() {
            let mut record = old.record.clone();
            change(&mut record);
            self.write(&[id], &old.record, record, &|_, _| true);
        }
    }

    /// Gives a row this entry. Each part that differs is written to all of the row's records.
    pub fn edit_row(&mut self, row: &Row, entry: Entry) {
        let list_site = self.settings.site;
        // A record of another site's rating keeps that rating.
        let takes = |place: &Place, part| {
            place.record.is_live() && (part != Part::Rating || !place.is_rated_elsewhere(row.site, list_site))
        };
        let ids: Vec<PlaceId> = row.ids().collect();
        self.write(&ids, &row.place.record, Record { entry, ..row.place.record.clone() }, &takes);
    }

    /// Stamps the parts in which `new` differs from `old`, and writes each to those of the records that take it.
    fn write(&mut self, ids: &[PlaceId], old: &Record, mut new: Record, takes: &dyn Fn(&Place, Part) -> bool) {
        let changed: Vec<Part> = Part::ALL.into_iter().filter(|&part| new.compare(old, part).is_ne()).collect();
        if changed.is_empty() {
            return;
        }
        new.counters.fill(self.tick());
        for &id in ids {
            if let Some(place) = self.place(id).cloned() {
                let parts = || changed.iter().filter(|&&part| takes(&place, part));
                self.amend(id, &|record| parts().for_each(|&part| record.copy(&new, part)));
            }
        }
    }

    /// Deletes the records that the row has now. One that a friend adds to it unseen keeps the restaurant on the list.
    pub fn delete_row(&mut self, row: &Row) {
        row.ids().for_each(|id| self.edit(id, |record| record.is_deleted = true));
        self.unlock(row);
    }

    /// Ends the lock if it is on this row.
    pub fn unlock(&mut self, row: &Row) {
        self.edit_settings(|settings| _ = settings.locked.take_if(|locked| row.has(*locked)));
    }

    /// After a merge, brings back a locked place that someone deleted without seeing the lock.
    pub fn keep_locked_place(&mut self) {
        if let Some(id) = self.settings.locked.filter(|&id| !self.rows().iter().any(|row| row.has(id))) {
            self.edit(id, |record| record.is_deleted &= record.is_stub);
        }
    }

    pub fn edit_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let old = self.settings.clone();
        change(&mut self.settings);
        self.stamp_settings(&old);
    }

    fn stamp_settings(&mut self, old: &Settings) {
        for (index, setting) in Setting::ALL.into_iter().enumerate() {
            if self.settings.compare(old, setting).is_ne() {
                self.setting_counters[index] = self.tick();
            }
        }
        // A kind that was removed stays on as allowed, so that an old link cannot bring its rule back.
        let new = std::mem::replace(&mut self.settings.filters.kinds, old.filters.kinds.clone());
        let removed = old.filters.kinds.iter().filter(|old| new.iter().all(|kind| kind.key != old.key));
        for (key, rule) in
            removed.map(|kind| (&kind.key, KindRule::Allowed)).chain(new.iter().map(|kind| (&kind.key, kind.rule)))
        {
            if self.settings.filters.rule(key) != rule {
                let counter = self.tick();
                let kind = self.settings.filters.kind_mut(key);
                (kind.rule, kind.counter) = (rule, counter);
            }
        }
    }

    /// The number of the next place to be added, which is also that of its letter.
    pub fn next_number(&self) -> u32 {
        self.live().fold(0, |free, place| place.id.number.max(free).saturating_add(1))
    }

    /// Adds places at the end, and returns the first one's id.
    pub fn add(&mut self, entries: Vec<Entry>, nonce: u32) -> Result<PlaceId, Limit> {
        if self.row_count() + entries.len() > MAX_PLACES {
            return Err(Limit::Places);
        }
        let first = self.next_id(nonce);
        let place = |(number, entry)| Place::new(PlaceId { number, ..first }, Record::of(entry));
        self.merge_places(&(first.number..).zip(entries).map(place).collect::<Vec<_>>());
        Ok(first)
    }

    /// An id that is free, as are those with higher numbers.
    pub(super) fn next_id(&mut self, mut nonce: u32) -> PlaceId {
        if self.places.len() - self.live().count() > MAX_DELETIONS {
            self.places.retain(|place| !place.record.is_deleted);
            let votes = std::mem::take(&mut self.votes);
            self.votes = votes.into_iter().filter(|vote| self.place(vote.place).is_some()).collect();
        }
        let number = self.next_number();
        // The letter of a deleted place at the end is used again, but never its id.
        while self.places.iter().any(|place| place.id.nonce == nonce && place.id.number >= number) {
            nonce = nonce.wrapping_add(1);
        }
        PlaceId { number, nonce }
    }

    /// Changes every record that `needs_it`, and stamps nothing.
    pub fn amend_all(&mut self, needs_it: &dyn Fn(&Place) -> bool, change: &dyn Fn(&mut Record)) {
        let ids: Vec<PlaceId> = self.places.iter().filter(|place| needs_it(place)).map(|place| place.id).collect();
        ids.into_iter().for_each(|id| self.amend(id, change));
    }

    /// Dates each status that has no date, as those in versions 1 and 2 have not.
    pub fn date_statuses(&mut self, seen: Moment) {
        let is_undated =
            |place: &Place| place.entry().hours.status != Status::Unknown && place.entry().hours.seen.is_none();
        self.amend_all(&is_undated, &|record| record.entry.hours.seen = Some(seen));
    }

    /// Notes that a friend has, or will have, the records that are in `link`.
    pub fn mark_sent(&mut self, link: &Self) {
        let is_newly_sent = |place: &Place| !place.record.was_sent && link.place(place.id).is_some();
        self.amend_all(&is_newly_sent, &|record| record.was_sent = true);
    }
}
