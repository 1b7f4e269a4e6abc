//! Starting, copying, naming and deleting lists.

use std::rc::Rc;

use super::library::is_lately;
use super::panels::{Form, Screen};
use super::undo::{Step, UndoLabel};
use super::{Address, Effect, State};
use crate::list::example::Example;
use crate::list::meal::{ListName, MEAL_MINUTES};
use crate::list::votes::{PersonId, VoteKind};
use crate::list::{List, ListId};

impl State {
    pub fn name_of(&self, list: &List) -> ListName {
        let started = self.library.saved(list.id).map_or(self.clock.milliseconds, |saved| saved.started);
        ListName::new(&list.settings, self.clock.moment_at(started), self.clock.now())
    }

    /// True if the open list is for another meal, so what is added now starts a new one.
    pub(super) fn is_for_another_meal(&self) -> bool {
        let is_meal_near =
            self.list.settings.meal.is_some_and(|meal| meal.minutes_after(self.clock.now()).abs() <= MEAL_MINUTES);
        let is_in_use = self.library.saved(self.list.id).is_none_or(|saved| is_lately(saved.touched, self.clock));
        // Real places must not compete with invented ones, unless the user is typing them in beside those.
        let is_invented = Example::is_invented(&self.list) && self.panels.form == Form::Closed;
        is_invented || !(self.list.is_empty() || is_in_use || is_meal_near)
    }

    /// The stop to go on to, once the open list's meal has passed.
    pub fn next_stop(&self) -> Option<Rc<List>> {
        let now = self.clock.now();
        self.list.settings.meal.filter(|&meal| now >= meal.plus(MEAL_MINUTES))?;
        self.find(*self.library.trip(now).first()?)
    }

    pub(super) fn open_example(&mut self, example: Example) {
        let list = example.list(self.empty_list().id, self.nonce);
        let screen = if example == Example::RoadTrip { Screen::Pick } else { self.panels.screen };
        self.go_to(Rc::new(list), screen, Address::Push);
    }

    pub(super) fn new_list(&mut self) {
        let list = self.empty_list();
        self.start(list, UndoLabel::StartedList);
    }

    /// Under a new id and without the hearts or the lock, so that nobody's reply changes it.
    pub(super) fn copy_list(&mut self) {
        let mut copy =
            List { id: self.empty_list().id, people: Vec::new(), votes: Vec::new(), ..List::clone(&self.list) };
        copy.settings.locked = None;
        for row in self.answer.rows.iter().filter(|row| row.is_ruled_out()) {
            copy.set_vote(row.id(), PersonId::NOBODY, VoteKind::RuleOut, true);
        }
        let copy = Rc::new(copy);
        self.effects.push(Effect::CopyClippings { from: self.list.id, to: copy.id });
        self.keep(copy.clone());
        self.touch(copy.id);
        self.start(copy, UndoLabel::CopiedList);
    }

    fn start(&mut self, list: Rc<List>, label: UndoLabel) {
        let left = self.list.clone();
        self.go_to(list, Screen::Pick, Address::Push);
        if !left.is_empty() {
            self.did(label, Step::Open(left));
        }
    }

    pub(super) fn delete_list(&mut self, id: ListId) {
        if let Some(list) = self.find(id) {
            let label = UndoLabel::DeletedList(self.name_of(&list));
            let step = self.take_step(Step::Delete(id));
            self.did(label, step);
        }
    }
}
