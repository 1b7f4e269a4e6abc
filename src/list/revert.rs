//! Undoing one step as a new edit, so that it reaches friends and leaves what anyone has done since.

use std::rc::Rc;

use super::List;
use super::place::{Part, Place, Record};
use super::settings::Setting;
use crate::order::sorted;

impl List {
    /// Takes back the step that led from `before` to `after`. A value that has changed again since is left alone.
    pub fn revert(&mut self, before: &Self, after: &Self) {
        self.revert_places(before, after);
        self.edit_settings(|settings| {
            for setting in Setting::ALL {
                if settings.compare(&after.settings, setting).is_eq() {
                    settings.copy(&before.settings, setting);
                }
            }
            for kind in &after.settings.filters.kinds {
                if settings.filters.rule(&kind.key) == kind.rule {
                    settings.filters.kind_mut(&kind.key).rule = before.settings.filters.rule(&kind.key);
                }
            }
        });
        for vote in after.votes.iter().filter(|vote| before.stands(vote) != after.stands(vote)) {
            self.set_vote(vote.place, vote.person, vote.kind, before.stands(vote));
        }
    }

    /// Takes back a merge: the list as it was `before`, which is no edit and so takes nothing from a friend. What this
    /// device has added or sent since stays on record, so that no id is given out twice and no correction is left out.
    pub fn rolled_back_to(&self, before: &Self) -> Self {
        let mut list = Self { clock: self.clock.max(before.clock), ..before.clone() };
        let is_own_addition = |place: &&Rc<Place>| !place.record.was_received && before.place(place.id).is_none();
        list.merge_places(&self.places.iter().filter(is_own_addition).cloned().collect::<Vec<_>>());
        list.mark_sent(&|id| self.place(id).is_some_and(|place| place.record.was_sent));
        list
    }

    fn revert_places(&mut self, before: &Self, after: &Self) {
        let changed: Vec<_> =
            after.places.iter().filter(|&place| before.place(place.id) != Some(place)).cloned().collect();
        // Storage keeps nothing of a deleted place, so its content may have to come back from here.
        self.merge_places(&changed);
        let mut edits: Vec<(&Place, Part, &Record)> = Vec::new();
        for new in &changed {
            let Some(old) = before.place(new.id) else {
                self.edit(new.id, |record| record.is_deleted = true);
                continue;
            };
            let is_as_left = |part| self.place(new.id).is_some_and(|now| now.record.compare(&new.record, part).is_eq());
            let was_edited = |part| new.record.is_later(&old.record, part);
            let parts = Part::ALL.into_iter().filter(|&part| was_edited(part) && is_as_left(part));
            edits.extend(parts.map(|part| (&**new, part, &old.record)));
        }
        // The new counters are in the order of the old, so a row with several records shows the same one as before.
        let old_counter = |index: usize| edits[index].2.counter(edits[index].1);
        let mut last = None;
        for index in sorted((0..edits.len()).collect(), &|a, b| old_counter(a).cmp(&old_counter(b))) {
            let (place, part, old) = edits[index];
            let counter = if last == Some(old_counter(index)) { self.clock } else { self.tick() };
            last = Some(old_counter(index));
            self.amend(place.id, &|record| {
                record.copy(old, part);
                record.set_counter(part, counter);
            });
        }
    }
}
