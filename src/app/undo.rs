//! Undo and Redo. Taking a step gives the step that takes it back.

use std::rc::Rc;

use super::notice::Notice;
use super::panels::Sheet;
use super::{Address, State};
use crate::formats::link;
use crate::list::meal::ListName;
use crate::list::place::PlaceId;
use crate::list::settings::Setting;
use crate::list::{List, ListId};

const MAX_STEPS: usize = 100;

/// What the user did, with the name of the place or list that it was done to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UndoLabel {
    Edited(String),
    Deleted(String),
    Split,
    RuledOut(String),
    BroughtBack(String),
    Hearted(String),
    Locked(String),
    Unlocked,
    Imported(usize),
    ChangedSettings,
    Filtered,
    /// With this many places read from the same paste.
    Merged(usize),
    StartedList,
    CopiedList,
    DeletedList(ListName),
}

impl UndoLabel {
    /// True if it gets a notice. The others can be seen where they were done.
    pub(super) fn is_announced(&self) -> bool {
        matches!(self, Self::Deleted(_) | Self::Split | Self::RuledOut(_) | Self::BroughtBack(_) | Self::Locked(_))
    }
}

#[derive(Clone, Debug)]
pub enum Step {
    /// Takes back the edit that led from `before` to `after`, as a new edit that friends will get.
    Revert {
        before: Rc<List>,
        after: Rc<List>,
    },
    /// Puts these versions in place of the lists. That is no edit, so it takes nothing from a friend.
    Replace(Vec<Rc<List>>),
    Open(Rc<List>),
    Delete(ListId),
    Undelete {
        list: Rc<List>,
        was_open: bool,
    },
}

impl Step {
    /// The versions of lists that taking this step could bring back.
    fn versions(&self) -> Vec<&Rc<List>> {
        match self {
            Self::Revert { before, after } => vec![before, after],
            Self::Replace(lists) => lists.iter().collect(),
            Self::Undelete { list, .. } => vec![list],
            Self::Open(_) | Self::Delete(_) => Vec::new(),
        }
    }
}

/// Keystrokes in one of these are undone together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    Place(PlaceId),
    Setting(ListId, Setting),
}

/// One tap of Undo or Redo, which takes its steps from the last to the first.
type Entry = (UndoLabel, Vec<Step>);

#[derive(Default)]
pub struct History {
    done: Vec<Entry>,
    undone: Vec<Entry>,
    typing: Option<Typing>,
    /// Steps have been dropped, so a deleted place may now be gone for good.
    has_forgotten: bool,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn record(&mut self, label: UndoLabel, mut steps: Vec<Step>, typing: Option<Typing>) {
        let continued = self.done.pop_if(|_| typing.is_some() && typing == self.typing);
        if let (Some([Step::Revert { before: first, .. }]), [Step::Revert { before, .. }]) =
            (continued.as_ref().map(|(_, steps)| &steps[..]), &mut steps[..])
        {
            *before = first.clone();
        }
        self.done.push((label, steps));
        self.has_forgotten |= self.done.len() > MAX_STEPS || self.can_redo();
        if self.done.len() > MAX_STEPS {
            self.done.remove(0);
        }
        self.typing = typing;
        self.undone.clear();
    }

    /// Makes the last step the first keystroke of this typing.
    pub(super) fn continue_with(&mut self, typing: Option<Typing>) {
        self.typing = typing;
    }

    pub(super) fn end_typing(&mut self) {
        self.typing = None;
    }

    /// Returns true if the step that Undo would have taken next is among those dropped.
    fn retain(&mut self, is_kept: &dyn Fn(&Step) -> bool) -> bool {
        let (is_kept, count) = (|(_, steps): &Entry| steps.iter().all(is_kept), self.done.len() + self.undone.len());
        let is_next_dropped = self.done.last().is_some_and(|last| !is_kept(last));
        self.done.retain(is_kept);
        self.undone.retain(is_kept);
        self.has_forgotten |= self.done.len() + self.undone.len() < count;
        self.typing = None;
        is_next_dropped
    }

    /// On opening another list. Undo must not change a list that is out of sight, but can bring a deleted one back.
    pub(super) fn keep_only_deletions(&mut self) {
        self.retain(&|step| matches!(step, Step::Undelete { .. }));
    }

    /// Drops the steps that would take another tab's change to this list with them. Returns as [`Self::retain`] does.
    pub(super) fn forget_outdated(&mut self, id: ListId, is_deleted: bool) -> bool {
        let is_own_edit = |step: &Step| matches!(step, Step::Revert { .. }) && !is_deleted;
        self.retain(&|step| is_own_edit(step) || step.versions().iter().all(|list| list.id != id))
    }

    pub(super) fn versions(&self) -> impl Iterator<Item = &Rc<List>> {
        self.done.iter().chain(&self.undone).flat_map(|(_, steps)| steps).flat_map(Step::versions)
    }

    pub(super) fn take_has_forgotten(&mut self) -> bool {
        std::mem::take(&mut self.has_forgotten)
    }
}

impl State {
    /// Says what was done, and offers to undo it.
    pub(super) fn did(&mut self, label: UndoLabel, back: Step) {
        self.history.record(label.clone(), vec![back], None);
        self.notice = Some(Notice::Did(label));
    }

    pub(super) fn undo(&mut self) {
        if let Some((label, steps)) = self.history.done.pop() {
            let back = self.take_steps(steps);
            self.history.undone.push((label.clone(), back));
            self.notice = Some(Notice::Undid(label));
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some((label, steps)) = self.history.undone.pop() {
            let back = self.take_steps(steps);
            self.history.done.push((label.clone(), back));
            self.notice = Some(Notice::Did(label));
        }
    }

    fn take_steps(&mut self, steps: Vec<Step>) -> Vec<Step> {
        self.panels.sheet.take_if(|sheet| *sheet == Sheet::Menu);
        steps.into_iter().rev().map(|step| self.take_step(step)).collect()
    }

    pub(super) fn take_step(&mut self, step: Step) -> Step {
        self.history.end_typing();
        let current = |state: &Self, then: &Rc<List>| state.find(then.id).unwrap_or_else(|| then.clone());
        match step {
            Step::Revert { before, after } => {
                let now = current(self, &after);
                let mut list = List::clone(&now);
                list.revert(&before, &after);
                let reverted = Rc::new(list);
                self.keep(reverted.clone());
                self.touch(now.id);
                Step::Revert { before: now, after: reverted }
            }
            Step::Replace(lists) => {
                let replaced: Vec<Rc<List>> = lists.iter().map(|then| current(self, then)).collect();
                for (then, now) in lists.iter().zip(&replaced) {
                    self.library
                        .amend(now.id, &|saved| saved.taken_back = link::checksum_of(&saved.fragment).to_owned());
                    self.keep(Rc::new(List { clock: now.clock.max(then.clock), ..List::clone(then) }));
                }
                self.write_address(Address::Replace);
                Step::Replace(replaced)
            }
            Step::Open(then) => {
                let left = self.list.clone();
                self.open(current(self, &then), Address::Push);
                Step::Open(left)
            }
            Step::Delete(id) => {
                let (list, was_open) = (current(self, &Rc::new(List::new(id))), id == self.list.id);
                self.cancel_jobs(&|job| job.list.id == id);
                self.library.delete(id);
                if was_open {
                    let empty = self.empty_list();
                    self.open(empty, Address::Replace);
                }
                Step::Undelete { list, was_open }
            }
            Step::Undelete { list, was_open } => {
                self.keep(list.clone());
                if was_open {
                    self.open(list.clone(), Address::Replace);
                }
                Step::Delete(list.id)
            }
        }
    }
}
