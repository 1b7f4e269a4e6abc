//! Undo and Redo. Taking a step gives the step that takes it back.

use std::rc::Rc;

use super::notice::{Deed, Notice};
use super::{Address, State};
use crate::list::place::PlaceId;
use crate::list::settings::Setting;
use crate::list::{List, ListId};

const MAX_STEPS: usize = 100;

#[derive(Clone, Debug)]
pub enum Step {
    /// Edit a list back to this version, so that friends get the change.
    Restore(Rc<List>),
    /// Put these versions in place of the lists. That is no edit, so it takes nothing from a friend.
    Replace(Vec<Rc<List>>),
    Open(Rc<List>),
    Delete(ListId),
    /// Bring back a deleted list, and open it if it was open.
    Undelete(Rc<List>, bool),
}

/// Keystrokes in one of these are undone together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    Place(PlaceId),
    Setting(ListId, Setting),
    MyName,
}

#[derive(Default)]
pub struct History {
    done: Vec<(Deed, Step)>,
    undone: Vec<(Deed, Step)>,
    typing: Option<Typing>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn record(&mut self, deed: Deed, back: Step, typing: Option<Typing>) {
        match self.done.last_mut() {
            Some(last) if typing.is_some() && typing == self.typing => last.0 = deed,
            _ => self.done.push((deed, back)),
        }
        if self.done.len() > MAX_STEPS {
            self.done.remove(0);
        }
        self.typing = typing;
        self.undone.clear();
    }

    /// The last step was the first keystroke of this typing.
    pub(super) fn continue_with(&mut self, typing: Option<Typing>) {
        self.typing = typing;
    }

    pub(super) fn end_typing(&mut self) {
        self.typing = None;
    }

    pub(super) fn clear(&mut self) {
        *self = Self::default();
    }

    /// Drops the steps that would put back a version of this list.
    pub(super) fn forget(&mut self, id: ListId) {
        let is_other = |(_, step): &(Deed, Step)| match step {
            Step::Restore(list) | Step::Undelete(list, _) => list.id != id,
            Step::Replace(lists) => lists.iter().all(|list| list.id != id),
            Step::Open(_) | Step::Delete(_) => true,
        };
        self.done.retain(is_other);
        self.undone.retain(is_other);
        self.typing = None;
    }
}

impl State {
    /// Says what was done, and offers to undo it.
    pub(super) fn did(&mut self, deed: Deed, back: Step) {
        self.history.record(deed.clone(), back, None);
        self.notice = Some(Notice::Did(deed));
    }

    pub(super) fn undo(&mut self) {
        if let Some((deed, step)) = self.history.done.pop() {
            let back = self.take_step(step);
            self.history.undone.push((deed.clone(), back));
            self.notice = Some(Notice::Undid(deed));
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some((deed, step)) = self.history.undone.pop() {
            let back = self.take_step(step);
            self.history.done.push((deed.clone(), back));
            self.notice = Some(Notice::Did(deed));
        }
    }

    pub(super) fn take_step(&mut self, step: Step) -> Step {
        (self.history.typing, self.panels.is_menu_open) = (None, false);
        let now = |state: &Self, then: &Rc<List>| state.find(then.id).unwrap_or_else(|| then.clone());
        match step {
            Step::Restore(then) => {
                let before = now(self, &then);
                let mut list = List::clone(&before);
                list.restore(&then);
                self.keep(Rc::new(list));
                Step::Restore(before)
            }
            Step::Replace(lists) => {
                let before: Vec<Rc<List>> = lists.iter().map(|then| now(self, then)).collect();
                for (then, before) in lists.iter().zip(&before) {
                    self.keep(Rc::new(List { clock: before.clock.max(then.clock), ..List::clone(then) }));
                }
                self.update_address(Address::Replace);
                Step::Replace(before)
            }
            Step::Open(then) => {
                let left = self.list.clone();
                self.open(now(self, &then), Address::Push);
                Step::Open(left)
            }
            Step::Delete(id) => {
                let (list, was_open) = (now(self, &Rc::new(List::new(id))), id == self.list.id);
                self.library.put(id, Rc::default());
                if was_open {
                    let empty = self.empty_list();
                    self.open(empty, Address::Replace);
                }
                Step::Undelete(list, was_open)
            }
            Step::Undelete(list, was_open) => {
                self.keep(list.clone());
                if was_open {
                    self.open(list.clone(), Address::Replace);
                }
                Step::Delete(list.id)
            }
        }
    }
}
