//! This device's hearts and rule-outs, and the lock that ends a vote.

use std::rc::Rc;

use super::notice::Notice;
use super::undo::UndoLabel;
use super::{Effect, Reveal, State};
use crate::formats::saved::Voter;
use crate::list::List;
use crate::list::limits::check_length;
use crate::list::place::PlaceId;
use crate::list::rows::Row;
use crate::list::votes::{PersonId, VoteKind};

impl State {
    pub fn voter(&self) -> Voter {
        self.library.voter(self.list.id)
    }

    /// This device's id among the open list's people, once it has one.
    pub fn me(&self) -> Option<PersonId> {
        Some(self.voter().id).filter(|&id| id != PersonId::NOBODY)
    }

    pub fn my_name(&self) -> &str {
        self.me().and_then(|me| self.list.person(me)).map_or(&self.device.name, |me| &me.name)
    }

    pub fn has_voted(&self) -> bool {
        self.me().is_some_and(|me| self.answer.voters().contains(&me))
    }

    /// True for someone who has been sent the list, until they have sent a vote back. If it ended with their first heart,
    /// the invitation would go, and move the cards under their finger.
    pub fn is_invited(&self) -> bool {
        let is_open_vote = self.answer.locked.is_none() && self.answer.listed().nth(1).is_some();
        self.voter().is_guest && is_open_vote && (!self.has_voted() || self.voter().has_unsent_vote)
    }

    /// True while this device has a vote that others are waiting for.
    pub fn owes_vote(&self) -> bool {
        let voter = self.voter();
        voter.has_unsent_vote && self.has_voted() && (voter.is_guest || self.answer.voters().len() > 1)
    }

    pub(super) fn note_vote_sent(&mut self) {
        self.library.amend(self.list.id, &|saved| saved.voter.has_unsent_vote = false);
    }

    pub(super) fn heart(&mut self, id: PlaceId) {
        self.vote(id, UndoLabel::Hearted, &|list, row, me| match row.hearts.contains(&me) {
            true => row.ids().for_each(|id| list.set_vote(id, me, VoteKind::Heart, false)),
            false => list.set_vote(row.id(), me, VoteKind::Heart, true),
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
        let Some(row) = self.answer.row_of(id).cloned() else { return };
        self.change_open(UndoLabel::BroughtBack(row.label()), &|list| {
            for &person in &row.rule_outs {
                row.ids().for_each(|id| list.set_vote(id, person, VoteKind::RuleOut, false));
            }
        });
    }

    pub(super) fn lock(&mut self, id: Option<PlaceId>) {
        let label =
            id.and_then(|id| self.answer.row_of(id)).map_or(UndoLabel::Unlocked, |row| UndoLabel::Locked(row.label()));
        self.change_open(label, &|list| list.edit_settings(|settings| settings.locked = id));
        self.panels.sheet = None;
        self.effects.push(Effect::Reveal(Reveal::Top));
    }

    fn vote(&mut self, id: PlaceId, label: fn(String) -> UndoLabel, cast: &dyn Fn(&mut List, &Row, PersonId)) {
        let Some(row) = self.answer.row_of(id).cloned() else { return };
        if self.me().is_none() {
            // Saving a list gives this device its id for it.
            self.keep(self.list.clone());
        }
        let (me, name) = (self.voter().id, self.my_name().to_owned());
        self.change(self.list.clone(), label(row.label()), None, &mut |list| {
            list.set_name(me, &name).map(|()| cast(list, &row, me))
        });
        self.library.amend(self.list.id, &|saved| saved.voter.has_unsent_vote = true);
    }

    pub(super) fn set_name(&mut self, name: String) {
        if let Err(limit) = check_length(&name) {
            return self.notice = Some(Notice::Limit(limit));
        }
        let mut list = List::clone(&self.list);
        if self.me().is_some_and(|me| list.person(me).is_some() && list.set_name(me, &name).is_ok()) {
            self.keep(Rc::new(list));
        }
        self.device.name.clone_from(&name);
        self.effects.push(Effect::RememberName(name));
    }
}
