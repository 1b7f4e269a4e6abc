//! The one way in which a list changes.

use std::rc::Rc;

use super::Store;
use super::item::Item;
use crate::app::clippings::ClippingKey;
use crate::app::effect::Effect;
use crate::app::undo::{Change, Step, TypedField, UndoLabel};
use crate::formats::link;
use crate::formats::saved::Saved;
use crate::list::changes::Changes;
use crate::list::limits::Limit;
use crate::list::place::PlaceId;
use crate::list::{List, ListId, meal};

/// Why a list is changing.
pub(in crate::app) enum Cause {
    User(UndoLabel),
    Typing(UndoLabel, TypedField),
    /// Places have been read. They were meant for that list, and whatever else is being read for it follows them.
    Reading(UndoLabel, ListId),
    /// Nothing that the user would want to undo.
    Housekeeping,
    /// It is stored already, so it cannot be refused.
    OtherTab,
}

pub(in crate::app) struct Written {
    pub has_changed: bool,
    /// The records that a merge joined on a likely match.
    pub likely: Vec<PlaceId>,
}

impl Store {
    /// Checks a change against the limits, applies it, has it saved, and records how to undo it. Past a limit the list
    /// is left as it was.
    pub(in crate::app) fn write(&mut self, id: ListId, change: Change, cause: Cause) -> Result<Written, Limit> {
        let before = self.list(id).cloned();
        let (after, likely) = self.result_of(id, &change);
        if let Some(after) = after.as_ref().filter(|_| !matches!(cause, Cause::OtherTab)) {
            after.check_growth(before.as_deref().unwrap_or(&List::default()))?;
        }
        let has_changed = after != before;

        self.save(id, after.clone(), &change);
        if !matches!(cause, Cause::OtherTab) {
            self.move_clippings(id, before.as_deref(), after.as_deref());
        }
        if let Cause::Reading(_, meant_for) = cause {
            for job in self.jobs.iter_mut().filter(|job| job.list == meant_for && meant_for != id) {
                job.list = id;
                job.is_list_chosen = true;
            }
        }
        let (label, typing) = match cause {
            Cause::User(label) | Cause::Reading(label, _) => (label, None),
            Cause::Typing(label, field) => (label, Some(field)),
            Cause::Housekeeping | Cause::OtherTab => return Ok(Written { has_changed, likely }),
        };
        if matches!(change, Change::Edit(_) | Change::Revert { .. }) {
            self.touch(id);
        }
        if let Some(inverse) = inverse(&change, before, after, !likely.is_empty()).filter(|_| has_changed) {
            self.history.record(label, Step::Change(id, inverse), typing);
        }
        Ok(Written { has_changed, likely })
    }

    /// The list after a change, and the records that it joined on a likely match.
    fn result_of(&self, id: ListId, change: &Change) -> (Option<Rc<List>>, Vec<PlaceId>) {
        let copy = || self.list(id).map(|list| List::clone(list));
        let mut likely = Vec::new();
        let list = match change {
            Change::Edit(list) => return (Some(list.clone()), likely),
            Change::Revert { before, after } => copy().map(|mut list| {
                list.revert(before, after);
                list
            }),
            Change::Merge(theirs) => {
                let mut list = copy().unwrap_or_else(|| List::new(id));
                likely = list.take_in(theirs);
                // After the merge, so that opening an old link again does not make its statuses new.
                list.date_statuses(self.clock.now());
                Some(list)
            }
            Change::RollBack(earlier) => self.list(id).map(|list| list.rolled_back_to(earlier)),
            Change::Delete => None,
        };
        (list.map(Rc::new), likely)
    }

    fn save(&mut self, id: ListId, list: Option<Rc<List>>, change: &Change) {
        let clock = self.clock;
        if self.is_damaged(id) && list.is_some() {
            self.move_damaged_list(id);
        }
        if self.item(id).is_none() {
            self.add_draft(List::new(id));
        }
        let Some(item) = self.item_mut(id) else { return };
        let was_planned = !item.is_draft && item.saved.meal.is_some();
        if item.is_draft {
            item.saved.started = clock.milliseconds;
        }
        match change {
            Change::RollBack(_) => item.saved.taken_back = link::checksum_of(&item.saved.fragment).to_owned(),
            Change::Merge(_) => item.saved.taken_back.clear(),
            _ => {}
        }
        item.set_list(list);
        item.is_draft = false;
        item.is_edited_here = true;
        item.needs_saving |= item.saved.fragment != item.base || item.has_failed;
        if !was_planned && meal::planned(item.saved.meal, clock.now()).is_some() {
            self.effects.push(Effect::PersistStorage);
        }
    }

    /// Keeps a damaged list under another id, so that a good copy of it does not write over it.
    fn move_damaged_list(&mut self, id: ListId) {
        let new_id = self.new_id();
        let Some(item) = self.item(id) else { return };
        let mut moved = Item::stored(Saved { id: new_id, ..item.saved.clone() });
        moved.needs_saving = true;
        // First, so that it is saved first.
        self.items.insert(0, moved);
    }

    /// A deleted place's clippings leave the device at once. This tab keeps them in memory, in case it comes back.
    fn move_clippings(&mut self, id: ListId, before: Option<&List>, after: Option<&List>) {
        let is_shown = |place| after.and_then(|list| list.place(place)).is_some_and(|place| place.record.is_live());
        let gone = before.iter().flat_map(|list| list.live()).filter(|place| !is_shown(place.id));
        let gone: Vec<ClippingKey> = gone.map(|place| ClippingKey { list: id, place: place.id }).collect();
        let back: Vec<ClippingKey> =
            self.clippings_set_aside.extract_if(.., |key| key.list == id && is_shown(key.place)).collect();
        if !gone.is_empty() {
            self.clippings_set_aside.extend(&gone);
            self.effects.push(Effect::SetClippingsAside(gone));
        }
        if !back.is_empty() {
            self.effects.push(Effect::RestoreClippings(back));
        }
    }
}

/// The change that leads back from `after` to `before`. `None` if the user would see no difference.
fn inverse(change: &Change, before: Option<Rc<List>>, after: Option<Rc<List>>, has_joined: bool) -> Option<Change> {
    let Some(before) = before else { return after.map(|_| Change::Delete) };
    match (change, after) {
        (Change::RollBack(_), _) | (_, None) => Some(Change::Merge(before)),
        (Change::Merge(_), Some(after)) => {
            (has_joined || !Changes::between(&before, &after).is_empty()).then_some(Change::RollBack(before))
        }
        (_, Some(after)) => Some(Change::Revert { before, after }),
    }
}
