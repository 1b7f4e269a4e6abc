//! Changing a list. Whatever changes is stamped with the next tick of its clock, so that it wins later merges.

use std::rc::Rc;

use super::List;
use super::entry::Entry;
use super::filters::KindRule;
use super::hours::Status;
use super::limits::MAX_PLACES;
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
            let mut record = self.places[index].record.clone();
            change(&mut record);
            self.places[index] = Place::new(id, record);
        }
    }

    /// Changes every record that `needs_it`, and stamps nothing.
    pub fn amend_all(&mut self, needs_it: &dyn Fn(&Place) -> bool, change: &dyn Fn(&mut Record)) {
        let ids: Vec<PlaceId> = self.places.iter().filter(|place| needs_it(place)).map(|place| place.id).collect();
        ids.into_iter().for_each(|id| self.amend(id, change));
    }

    /// Changes one record. [`List::correct`] changes a restaurant, which may have several.
    pub fn edit(&mut self, id: PlaceId, change: impl FnOnce(&mut Record)) {
        if let Some(old) = self.place(id).cloned() {
            let mut record = old.record.clone();
            change(&mut record);
            self.write(&[id], &old.record, record, &|_, _| true);
        }
    }

    /// Gives a row the entry that the user has made of it, and remembers what it was read as.
    pub fn correct(&mut self, row: &Row, entry: Entry) {
        let old = &row.place.record;
        if entry != old.entry {
            let as_read = old.as_read.clone().or_else(|| Some(Rc::new(Record::of(old.entry.clone()))));
            self.edit_row(row, Record { entry, as_read, ..old.clone() });
        }
    }

    /// Writes each part that differs to all of the row's records.
    pub(super) fn edit_row(&mut self, row: &Row, record: Record) {
        let list_site = self.settings.site;
        // A record of another site's rating keeps that rating.
        let takes = |place: &Place, part| {
            place.record.is_live() && (part != Part::Rating || !place.is_rated_elsewhere(row.site, list_site))
        };
        self.write(&row.ids().collect::<Vec<_>>(), &row.place.record, record, &takes);
    }

    /// Stamps the parts in which `new` differs from `old`, and writes each to those of the records that take it.
    fn write(&mut self, ids: &[PlaceId], old: &Record, mut new: Record, takes: &dyn Fn(&Place, Part) -> bool) {
        let changed = new.differing_parts(old);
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
        if self.settings.locked.is_some_and(|locked| row.has(locked)) {
            self.edit_settings(|settings| settings.locked = None);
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
        // A family that was removed stays on as allowed, so that an old link cannot bring its rule back.
        let new = std::mem::replace(&mut self.settings.filters.kinds, old.filters.kinds.clone());
        for key in old.filters.kinds.iter().chain(&new).map(|kind| &kind.key) {
            let rule = new.iter().find(|kind| kind.key == *key).map_or(KindRule::Allowed, |kind| kind.rule);
            if self.settings.filters.rule(key) != rule {
                let counter = self.tick();
                let kind = self.settings.filters.kind_mut(key);
                kind.rule = rule;
                kind.counter = counter;
            }
        }
    }

    /// The number of the next place to be added, which is also that of its letter.
    pub fn next_number(&self) -> u32 {
        self.live().fold(0, |free, place| place.id.number.max(free).saturating_add(1))
    }

    /// Adds places at the end, and returns their ids.
    pub fn add(&mut self, entries: Vec<Entry>, nonce: u32) -> Vec<PlaceId> {
        let first = self.next_id(nonce);
        let place = |(number, entry)| Place::new(PlaceId { number, ..first }, Record::of(entry));
        let places: Vec<Rc<Place>> = (first.number..).zip(entries).map(place).collect();
        self.merge_places(&places);
        places.iter().map(|place| place.id).collect()
    }

    /// An id that is free, as are those with higher numbers.
    pub(super) fn next_id(&mut self, mut nonce: u32) -> PlaceId {
        if self.places.len() - self.live().count() > MAX_DELETIONS {
            self.places.retain(|place| !place.record.is_deleted);
            self.forget_missing_places();
        }
        let number = self.next_number();
        // The letter of a deleted place at the end is used again, but never its id.
        while self.places.iter().any(|place| place.id.nonce == nonce && place.id.number >= number) {
            nonce = nonce.wrapping_add(1);
        }
        PlaceId { number, nonce }
    }

    /// Drops the votes and joins whose records the list does not hold.
    pub fn forget_missing_places(&mut self) {
        let has = |id| self.places.binary_search_by_key(&id, |place| place.id).is_ok();
        self.votes.retain(|vote| has(vote.place));
        self.joins.retain(|join| has(join.earlier) && has(join.later));
    }

    /// Dates each status that has no date, as those in versions 1 and 2 have not.
    pub fn date_statuses(&mut self, seen: Moment) {
        let is_undated =
            |place: &Place| place.entry().hours.status != Status::Unknown && place.entry().hours.seen.is_none();
        self.amend_all(&is_undated, &|record| record.entry.hours.seen = Some(seen));
    }

    /// Notes that a friend has, or will have, these records.
    pub fn mark_sent(&mut self, is_sent: &dyn Fn(PlaceId) -> bool) {
        self.amend_all(&|place| !place.record.was_sent && is_sent(place.id), &|record| record.was_sent = true);
    }
}
