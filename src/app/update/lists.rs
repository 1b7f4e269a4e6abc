//! Starting, copying and deleting lists, Undo and Redo, and what other tabs do to the lists.

use std::rc::Rc;

use crate::app::effect::Effect;
use crate::app::notice::Notice;
use crate::app::route::{Overlay, Route, Screen};
use crate::app::state::State;
use crate::app::store::Cause;
use crate::app::undo::{Change, Direction, Step, UndoLabel};
use crate::formats::saved::{SaveOutcome, Saved};
use crate::list::example::Example;
use crate::list::place::PlaceId;
use crate::list::votes::{PersonId, VoteKind};
use crate::list::{List, ListId};

impl State {
    pub(super) fn open_example(&mut self, example: Example) {
        let list = example.list(self.store.new_id(), self.nonce);
        let id = self.store.add_draft(list);
        self.go_to(id, if example == Example::RoadTrip { Screen::SHORTLIST } else { self.route.screen });
    }

    pub(super) fn new_list(&mut self) {
        let id = self.store.add_empty_draft();
        self.start_list(id, UndoLabel::StartedList);
    }

    /// Under a new id and without the hearts or the lock, so that nobody's reply changes it.
    pub(super) fn copy_list(&mut self) {
        let id = self.store.new_id();
        let mut copy = List { id, people: Vec::new(), votes: Vec::new(), ..List::clone(self.list()) };
        copy.settings.locked = None;
        copy.amend_all(&|place| place.record.was_received, &|record| record.was_received = false);
        for row in self.answer().rows.iter().filter(|row| row.is_ruled_out()) {
            copy.set_vote(row.id(), PersonId::NOBODY, VoteKind::RuleOut, true);
        }
        self.effects.push(Effect::CopyClippings { from: self.route.list, to: id });
        if self.write(id, Change::Edit(Rc::new(copy)), Cause::User(UndoLabel::CopiedList)) {
            self.start_list(id, UndoLabel::CopiedList);
        }
    }

    fn start_list(&mut self, id: ListId, label: UndoLabel) {
        let is_worth_returning_to = !self.list().is_empty();
        if is_worth_returning_to {
            self.record_leaving(label.clone());
        }
        self.go_to(id, Screen::SHORTLIST);
        self.notice = is_worth_returning_to.then_some(Notice::Did(label));
    }

    /// Has Undo return to the list that is open now.
    pub(super) fn record_leaving(&mut self, label: UndoLabel) {
        self.store.history.record(label, Step::Open(self.route.list), None);
    }

    pub(super) fn delete_list(&mut self, id: ListId) {
        if self.store.is_damaged(id) {
            self.write(id, Change::Delete, Cause::Housekeeping);
        } else if let Some(list) = self.store.list(id) {
            let label = UndoLabel::DeletedList(self.store.name(list));
            if id == self.route.list {
                self.record_leaving(label.clone());
            }
            self.write(id, Change::Delete, Cause::User(label.clone()));
            self.notice = Some(Notice::Did(label));
        }
    }

    /// Undo or Redo.
    pub(super) fn retrace(&mut self, direction: Direction) {
        let Some(undoable) = self.store.history.pop(direction) else { return };
        let label = undoable.label;
        self.close(Overlay::Menu);
        for step in undoable.steps.into_iter().rev() {
            match step {
                Step::Change(id, change) => {
                    if let Err(limit) = self.store.write(id, change, Cause::User(label.clone())) {
                        return self.notice = Some(Notice::Limit(limit));
                    }
                }
                Step::Open(list) => {
                    self.record_leaving(label.clone());
                    self.go(Route::new(list, self.route.screen));
                }
            }
        }
        self.notice = Some(if direction == Direction::Undo { Notice::Undid(label) } else { Notice::Did(label) });
    }

    /// The meal is over a while after the car gets there.
    pub(super) fn note_gone_to(&mut self, list: ListId, place: PlaceId) {
        let answer = self.store.answer(list);
        let arrival = answer.and_then(|answer| Some(answer.prospects[answer.index_of(place)?].leg.arrival));
        self.store.amend(list, &|saved| saved.went = arrival);
    }

    /// Returns true if the screen may have changed, which it does not for a save that went as planned.
    pub(super) fn note_saved(&mut self, id: ListId, outcome: SaveOutcome) -> bool {
        let is_as_planned = outcome == SaveOutcome::Stored && !self.store.has_failed(id);
        self.store.note_saved(id, &outcome);
        if let SaveOutcome::Outdated(theirs) = outcome {
            self.hear_of(theirs);
        }
        !is_as_planned
    }

    pub(super) fn hear_of(&mut self, theirs: Saved) {
        let undos = self.store.history.undos();
        self.store.hear_of(theirs);
        // The Undo beside the notice may be among those that the other tab has ended.
        if self.store.history.undos() < undos && self.notice.as_ref().is_some_and(Notice::offers_undo) {
            self.notice = None;
        }
    }
}
