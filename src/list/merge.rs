//! Merging two copies of a list. Order, grouping and repetition make no difference.
//!
//! Each part takes the value with the higher counter and, between equal counters, the greater value.

use std::rc::Rc;

use super::List;
use super::place::{Part, Place};
use super::settings::Setting;

impl List {
    pub fn merge(&mut self, other: &Self) {
        for (index, setting) in Setting::ALL.into_iter().enumerate() {
            let by_counter = other.setting_counters[index].cmp(&self.setting_counters[index]);
            if by_counter.then(other.settings.compare(&self.settings, setting)).is_gt() {
                self.settings.copy(&other.settings, setting);
                self.setting_counters[index] = other.setting_counters[index];
            }
        }
        other.settings.filters.kinds.iter().for_each(|kind| self.settings.filters.merge_kind(kind));
        for theirs in &other.people {
            let ours = self.person_mut(theirs.id);
            ours.first_turn = ours.first_turn.max(theirs.first_turn);
            if (theirs.counter, &theirs.name) > (ours.counter, &ours.name) {
                ours.counter = theirs.counter;
                ours.name.clone_from(&theirs.name);
            }
        }
        other.votes.iter().for_each(|&vote| self.merge_vote(vote));
        other.joins.iter().for_each(|join| self.join(join.earlier, join.later));
        self.merge_places(&other.places);
        self.clock = self.clock.max(other.clock);
    }

    /// `places` are in order of id.
    pub(super) fn merge_places(&mut self, places: &[Rc<Place>]) {
        let mut ours = std::mem::take(&mut self.places).into_iter().peekable();
        for theirs in places {
            while let Some(earlier) = ours.next_if(|place| place.id < theirs.id) {
                self.places.push(earlier);
            }
            let same = ours.next_if(|place| place.id == theirs.id);
            self.places.push(same.map_or_else(|| theirs.clone(), |same| merge_place(same, theirs)));
        }
        self.places.extend(ours);
    }
}

fn merge_place(ours: Rc<Place>, theirs: &Rc<Place>) -> Rc<Place> {
    if ours == *theirs {
        return ours;
    }
    let mut record = ours.record.clone();
    for part in Part::ALL.into_iter().filter(|&part| theirs.record.is_later(&ours.record, part)) {
        record.copy(&theirs.record, part);
    }
    record.is_stub &= theirs.record.is_stub;
    record.was_sent |= theirs.record.was_sent;
    record.was_received &= theirs.record.was_received;
    if record == ours.record { ours } else { Place::new(ours.id, record) }
}
