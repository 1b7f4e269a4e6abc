//! Changing a list. Whatever changes is stamped with the next tick of its clock, so that it wins later merges.

use std::rc::Rc;

use super::entry::Entry;
use super::limits::{Limit, MAX_PEOPLE, MAX_PLACES};
use super::place::{Part, Place, PlaceId, Record};
use super::settings::{Setting, Settings};
use super::{List, Person};

/// Older records of deletion are forgotten, so that a list that is filled and emptied again and again stops growing.
const MAX_DELETIONS: usize = 2 * MAX_PLACES;

impl List {
    fn tick(&mut self) -> u32 {
        self.clock = self.clock.saturating_add(1);
        self.clock
    }

    pub fn edit(&mut self, id: PlaceId, change: impl FnOnce(&mut Record)) {
        if let Ok(index) = self.index_of(id) {
            let mut record = self.places[index].record.clone();
            change(&mut record);
            self.replace(index, record);
        }
    }

    fn replace(&mut self, index: usize, mut record: Record) {
        let old = self.places[index].clone();
        record.counters = old.record.counters;
        if record != old.record {
            let now = self.tick();
            for (index, part) in Part::ALL.into_iter().enumerate() {
                if record.compare(&old.record, part).is_ne() {
                    record.counters[index] = now;
                }
            }
            self.places[index] = Place::new(old.id, record);
        }
    }

    pub fn edit_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let old = self.settings.clone();
        change(&mut self.settings);
        for (index, setting) in Setting::ALL.into_iter().enumerate() {
            if self.settings.compare(&old, setting).is_ne() {
                self.setting_counters[index] = self.tick();
            }
        }
    }

    pub fn edit_person(&mut self, id: u32, change: impl FnOnce(&mut Person)) -> Result<(), Limit> {
        let found = self.people.binary_search_by_key(&id, |person| person.id);
        let old = self.person(id).cloned().unwrap_or(Person { id, ..Person::default() });
        let mut person = old.clone();
        change(&mut person);
        if person != old {
            person.counter = self.tick();
            match found {
                Ok(index) => self.people[index] = person,
                Err(_) if self.people.len() >= MAX_PEOPLE => return Err(Limit::People),
                Err(index) => self.people.insert(index, person),
            }
        }
        Ok(())
    }

    /// Each place that is not deleted, with the number of its letter.
    pub fn lettered(&self) -> impl Iterator<Item = (u32, &Rc<Place>)> {
        self.live().scan(0, |free, place| {
            let letter = place.id.number.max(*free);
            *free = letter.saturating_add(1);
            Some((letter, place))
        })
    }

    pub fn next_letter(&self) -> u32 {
        self.lettered().last().map_or(0, |(letter, _)| letter.saturating_add(1))
    }

    /// Adds places at the end, and returns the first one's id.
    pub fn add(&mut self, entries: Vec<Entry>, mut author: u32) -> Result<PlaceId, Limit> {
        let live = self.live().count();
        if live + entries.len() > MAX_PLACES {
            return Err(Limit::Places);
        }
        if self.places.len() - live > MAX_DELETIONS {
            self.places.retain(|place| !place.record.is_deleted);
        }
        let first = self.next_letter();
        // The letter of a deleted place at the end is used again, but never its id.
        while self.places.iter().any(|place| place.id.author == author && place.id.number >= first) {
            author = author.wrapping_add(1);
        }
        let added = (first..).zip(entries).map(|(number, entry)| (PlaceId { number, author }, Record::of(entry)));
        self.insert(added.map(|(id, record)| Place::new(id, record)).collect());
        Ok(PlaceId { number: first, author })
    }

    /// Edits the list back to how it was, so that the change reaches friends who have seen what is being undone.
    pub fn restore(&mut self, earlier: &Self) {
        for index in 0..self.places.len() {
            let now = self.places[index].clone();
            match earlier.place(now.id) {
                Some(then) if Rc::ptr_eq(then, &now) => {}
                Some(then) => self.replace(index, then.record.clone()),
                None => self.replace(index, Record { is_deleted: true, ..now.record.clone() }),
            }
        }
        self.edit_settings(|settings| settings.clone_from(&earlier.settings));
        for index in 0..self.people.len() {
            let now = &self.people[index];
            let then = earlier.person(now.id).cloned().unwrap_or_default();
            if (&then.name, &then.hearts) != (&now.name, &now.hearts) {
                self.people[index] = Person { id: now.id, counter: self.tick(), ..then };
            }
        }
    }
}
