//! Joining two copies of a list. Order, grouping and repetition make no difference.
//!
//! Each part takes the value with the higher counter and, between equal counters, the greater value.

use std::cmp::Ordering;
use std::rc::Rc;

use super::List;
use super::place::{Part, Place, PlaceId};
use super::rows::Row;
use super::settings::{Setting, Settings};

impl List {
    pub fn merge(&mut self, other: &Self) {
        for (index, setting) in Setting::ALL.into_iter().enumerate() {
            let by_counter = other.setting_counters[index].cmp(&self.setting_counters[index]);
            if by_counter.then(other.settings.compare(&self.settings, setting)).is_gt() {
                self.settings.copy(&other.settings, setting);
                self.setting_counters[index] = other.setting_counters[index];
            }
        }
        for person in &other.people {
            match self.people.binary_search_by_key(&person.id, |ours| ours.id) {
                Ok(index) if *person > self.people[index] => self.people[index] = person.clone(),
                Ok(_) => {}
                Err(index) => self.people.insert(index, person.clone()),
            }
        }
        self.insert(other.places.clone());
        self.clock = self.clock.max(other.clock);
    }

    /// `places` are in order of id.
    pub(super) fn insert(&mut self, places: Vec<Rc<Place>>) {
        let mut ours = std::mem::take(&mut self.places).into_iter().peekable();
        for theirs in places {
            while let Some(earlier) = ours.next_if(|place| place.id < theirs.id) {
                self.places.push(earlier);
            }
            let same = ours.next_if(|place| place.id == theirs.id);
            self.places.push(same.map_or_else(|| theirs.clone(), |same| merge_place(same, &theirs)));
        }
        self.places.extend(ours);
    }
}

fn merge_place(ours: Rc<Place>, theirs: &Place) -> Rc<Place> {
    let mut record = ours.record.clone();
    for (index, part) in Part::ALL.into_iter().enumerate() {
        let by_counter = theirs.record.counters[index].cmp(&record.counters[index]);
        if by_counter.then(theirs.record.compare(&record, part)).is_gt() {
            record.copy(&theirs.record, part);
            record.counters[index] = theirs.record.counters[index];
        }
    }
    if record == ours.record { ours } else { Place::new(ours.id, record) }
}

impl Settings {
    pub(super) fn compare(&self, other: &Self, setting: Setting) -> Ordering {
        match setting {
            Setting::Title => self.title.cmp(&other.title),
            Setting::Town => self.town.cmp(&other.town),
            Setting::Site => self.site.cmp(&other.site),
            Setting::CountsClosed => self.counts_closed.cmp(&other.counts_closed),
            Setting::Dial(dial) => self.text(dial).cmp(other.text(dial)),
        }
    }

    fn copy(&mut self, from: &Self, setting: Setting) {
        match setting {
            Setting::Title => self.title.clone_from(&from.title),
            Setting::Town => self.town.clone_from(&from.town),
            Setting::Site => self.site = from.site,
            Setting::CountsClosed => self.counts_closed = from.counts_closed,
            Setting::Dial(dial) => from.text(dial).clone_into(&mut self.dials[dial as usize]),
        }
    }
}

/// What a user would notice between two versions of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub added: usize,
    pub deleted: usize,
    pub edited: usize,
    pub ruled_out: Vec<PlaceId>,
    pub back_in: Vec<PlaceId>,
    pub hearts_given: usize,
    pub hearts_taken: usize,
    /// A setting, or somebody's name.
    pub details: bool,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn between(old: &List, new: &List) -> Self {
        let mut changes = Self { details: old.settings != new.settings, ..Self::default() };
        let is_shown = |place: &&Rc<Place>| !place.record.is_deleted && !place.entry().is_blank();
        // A restaurant that was here already is no addition, whoever else added it.
        let is_new = |row: &&Row| is_shown(&&row.place) && row.ids().all(|id| old.place(id).filter(is_shown).is_none());
        changes.added = new.rows(None).iter().filter(is_new).count();
        for place in &new.places {
            match (old.place(place.id).filter(is_shown), Some(place).filter(is_shown)) {
                (None, _) => {}
                (Some(_), None) => changes.deleted += 1,
                (Some(then), Some(now)) => {
                    let differs = |part| then.record.compare(&now.record, part).is_ne();
                    if differs(Part::RuledOut) {
                        if now.entry().ruled_out { &mut changes.ruled_out } else { &mut changes.back_in }.push(now.id);
                    }
                    changes.edited += usize::from(Part::ALL.into_iter().any(|p| p != Part::RuledOut && differs(p)));
                }
            }
        }
        for person in &new.people {
            let then = old.person(person.id);
            let hearts = then.map_or(&[][..], |then| &then.hearts);
            let lacking =
                |of: &[PlaceId], from: &[PlaceId]| of.iter().filter(|heart| from.binary_search(heart).is_err()).count();
            changes.hearts_given += lacking(&person.hearts, hearts);
            changes.hearts_taken += lacking(hearts, &person.hearts);
            changes.details |= then.is_some_and(|then| then.name != person.name);
        }
        changes
    }
}
