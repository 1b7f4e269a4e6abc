//! This device's hearts and rule-outs, and the lock that ends a vote.

use std::rc::Rc;

use crate::app::effect::{Effect, Reveal};
use crate::app::state::State;
use crate::app::store::Cause;
use crate::app::undo::{Change, UndoLabel};
use crate::list::List;
use crate::list::place::PlaceId;
use crate::list::rows::Row;
use crate::list::text::Text;
use crate::list::votes::{PersonId, VoteKind};

impl State {
    pub(super) fn heart(&mut self, id: PlaceId) {
        let counted_as = self.me();
        self.vote(id, UndoLabel::Hearted, &|list, row, me| {
            if row.hearts.contains(&counted_as) {
                list.clear_votes(row, VoteKind::Heart, Some(me));
            } else {
                list.set_vote(row.id(), me, VoteKind::Heart, true);
            }
        });
    }

    /// The user can see the lock, so ruling out the locked place ends it.
    pub(super) fn rule_out(&mut self, id: PlaceId) {
        self.vote(id, UndoLabel::RuledOut, &|list, row, me| {
            list.set_vote(row.id(), me, VoteKind::RuleOut, true);
            list.unlock(row);
        });
    }

    pub(super) fn bring_back(&mut self, id: PlaceId) {
        let Some(row) = self.answer().row_of(id).cloned() else { return };
        self.edit_open_list(UndoLabel::BroughtBack(row.label()), &|list| {
            list.clear_votes(&row, VoteKind::RuleOut, None)
        });
    }

    pub(super) fn lock(&mut self, id: Option<PlaceId>) {
        let row = id.and_then(|id| self.answer().row_of(id));
        let label = row.map_or(UndoLabel::Unlocked, |row| UndoLabel::Locked(row.label()));
        self.edit_open_list(label, &|list| list.edit_settings(|settings| settings.locked = id));
        self.set_overlay(None);
        self.effects.push(Effect::Reveal(Reveal::Top));
    }

    fn vote(&mut self, id: PlaceId, label: fn(String) -> UndoLabel, cast: &dyn Fn(&mut List, &Row, PersonId)) {
        let Some(row) = self.answer().row_of(id).cloned() else { return };
        let (me, name) = (self.voter().id, Text::from(self.my_name()));
        self.edit_open_list(label(row.label()), &|list| {
            list.set_name(me, name.clone());
            cast(list, &row, me);
        });
    }

    pub(super) fn set_name(&mut self, name: &str) {
        let Some(name) = self.checked(name) else { return };
        let me = self.voter().id;
        if self.list().person(me).is_some() {
            let mut list = List::clone(self.list());
            list.set_name(me, name.clone());
            self.write(list.id, Change::Edit(Rc::new(list)), Cause::Housekeeping);
        }
        self.effects.push(Effect::RememberName(name.to_string()));
        self.device.name = name;
    }
}
