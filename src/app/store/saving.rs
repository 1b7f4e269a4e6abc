//! Keeping storage, and the other tabs that share it, in step with the lists.

use super::item::Item;
use super::{Cause, Store};
use crate::app::effect::Effect;
use crate::app::undo::Change;
use crate::formats::link;
use crate::formats::saved::{SaveOutcome, Saved};
use crate::list::ListId;

impl Store {
    /// What the browser must do about the changes since this was last called. `retries` also asks for failed saves again.
    pub(in crate::app) fn take_effects(&mut self, retries: bool) -> Vec<Effect> {
        let (mut deletions, mut saves) = (Vec::new(), Vec::new());
        for item in self.items.iter_mut().filter(|item| item.needs_saving || (retries && item.has_failed)) {
            item.needs_saving = false;
            let effects = if item.is_deleted() { &mut deletions } else { &mut saves };
            effects.push(Effect::Save { saved: item.saved.clone(), base: item.base.clone() });
        }
        // Deletions go first, because they make room.
        [deletions, saves, std::mem::take(&mut self.effects)].into_iter().flatten().collect()
    }

    pub(in crate::app) fn note_saved(&mut self, id: ListId, outcome: &SaveOutcome) {
        let Some(item) = self.item_mut(id) else { return };
        match outcome {
            SaveOutcome::Stored => {
                item.has_failed = false;
                item.base = item.saved.fragment.clone();
            }
            SaveOutcome::Refused => item.has_failed = true,
            SaveOutcome::Outdated(_) => item.needs_saving = true,
        }
    }

    /// Takes in a version that another tab has stored.
    ///
    /// Two tabs can write at the same moment, and storage keeps one of the two. So a tab that has edited the list merges
    /// the stored version with its own, and saves again if that adds anything.
    pub(in crate::app) fn hear_of(&mut self, theirs: Saved) {
        let id = theirs.id;
        let Some(item) = self.item_mut(id) else { return self.insert(Item::stored(theirs)) };
        let ours = item.saved.clone();
        let is_unsaved = item.has_failed || item.needs_saving;
        let is_taken_back = !ours.fragment.is_empty() && link::checksum_of(&ours.fragment) == theirs.taken_back;
        let may_have_more = item.is_edited_here && !is_taken_back;
        let our_list = item.list().cloned();
        item.base = theirs.fragment.clone();

        if ours.fragment == theirs.fragment {
            item.saved = theirs;
        } else if may_have_more && is_unsaved && (ours.fragment.is_empty() || theirs.fragment.is_empty()) {
            // One of the two is a deletion, and what this tab has yet to store is the later.
        } else {
            let is_deleted = theirs.fragment.is_empty();
            self.insert(Item::stored(theirs));
            if let Some(list) = our_list.filter(|_| may_have_more && !is_deleted) {
                self.write(id, Change::Merge(list), Cause::OtherTab).ok();
            }
            if is_deleted { self.history.forget_list(id) } else { self.history.forget_merge(id) }
        }

        // The other tab may not have heard of this one's latest touch or vote.
        let keeps_voter = is_unsaved && self.voter(id).id == ours.voter.id;
        self.amend(id, &|saved| {
            saved.touched = saved.touched.max(ours.touched);
            if keeps_voter {
                saved.voter = ours.voter;
            }
        });
    }

    pub(in crate::app) fn has_failed(&self, id: ListId) -> bool {
        self.item(id).is_some_and(|item| item.has_failed)
    }

    /// True if any list exists only in this tab.
    pub fn has_unsaved(&self) -> bool {
        self.items.iter().any(|item| item.has_failed && item.is_listed())
    }
}
