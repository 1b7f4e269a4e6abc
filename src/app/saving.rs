//! Keeping storage, the address and other tabs in step with the lists.

use std::rc::Rc;

use super::{Address, Effect, State};
use crate::formats::saved::{SaveOutcome, Saved};
use crate::list::votes::PersonId;
use crate::list::{List, ListId, meal};

impl State {
    /// Saves a new version of a list, and shows it if that list is open.
    pub(super) fn keep(&mut self, list: Rc<List>) {
        let is_newly_planned = self.library.saved(list.id).is_none_or(|saved| saved.meal.is_none())
            && meal::planned(list.settings.meal, self.clock.now()).is_some();
        self.effects.extend(is_newly_planned.then_some(Effect::PersistStorage));
        self.library.put(list.clone(), self.clock, PersonId(self.random.u32(1..)));
        if list.id == self.list.id {
            self.list = list;
            self.write_address(Address::ReplaceSoon);
        }
    }

    /// Notes that the user is working on this list now, so what they add next joins it.
    pub(super) fn touch(&mut self, id: ListId) {
        let now = self.clock.milliseconds;
        self.library.amend(id, &|saved| saved.touched = now);
    }

    pub(super) fn was_saved(&mut self, id: ListId, outcome: SaveOutcome) {
        match outcome {
            SaveOutcome::Outdated(theirs) => {
                self.library.retry(id);
                self.hear_of(theirs);
            }
            _ => self.library.note_stored(id, outcome == SaveOutcome::Stored),
        }
    }

    /// Takes in what another tab has stored.
    pub(super) fn hear_of(&mut self, theirs: Saved) {
        let id = theirs.id;
        if !self.library.take_in(theirs) {
            return;
        }
        let list = self.library.list(id);
        if self.history.forget_outdated(id, list.is_none()) {
            self.notice.take_if(|notice| notice.offers_undo());
        }
        if list.is_none() {
            self.cancel_jobs(&|job| job.list.id == id);
        }
        if id == self.list.id {
            let list = list.unwrap_or_else(|| self.empty_list());
            self.open(list, Address::ReplaceSoon);
        }
    }
}
