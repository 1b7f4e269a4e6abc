//! What Undo and Redo would do. Taking a step records the step that takes it back.

use std::rc::Rc;

use crate::list::entry::Field;
use crate::list::meal::ListName;
use crate::list::place::PlaceId;
use crate::list::settings::Setting;
use crate::list::{List, ListId};

const MAX_UNDOS: usize = 100;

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

/// What can be done to a list.
#[derive(Clone, Debug)]
pub(super) enum Change {
    /// This version, which was made from the present one.
    Edit(Rc<List>),
    /// Takes back the edit that led from `before` to `after`, as a new edit that friends will get.
    Revert {
        before: Rc<List>,
        after: Rc<List>,
    },
    /// Takes in another copy, or adds the list if it is not here.
    Merge(Rc<List>),
    /// Returns to the version before a merge. That is no edit, so it takes nothing from a friend.
    RollBack(Rc<List>),
    Delete,
}

#[derive(Clone, Debug)]
pub(super) enum Step {
    Change(ListId, Change),
    Open(ListId),
}

/// Keystrokes in one of these are undone together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedField {
    OfPlace(PlaceId, Field),
    Setting(ListId, Setting),
}

/// One tap of Undo or Redo, which takes its steps from the last to the first.
#[derive(Debug)]
pub(super) struct Undoable {
    pub label: UndoLabel,
    pub steps: Vec<Step>,
    /// The field in which more keystrokes would join it.
    typing: Option<TypedField>,
}

impl Undoable {
    fn has_step(&self, is_wanted: impl Fn(&Change) -> bool, id: ListId) -> bool {
        self.steps.iter().any(|step| matches!(step, Step::Change(list, change) if *list == id && is_wanted(change)))
    }

    fn is_deletion(&self) -> bool {
        matches!(self.label, UndoLabel::DeletedList(_))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Direction {
    #[default]
    Onward,
    Undo,
    Redo,
}

#[derive(Default)]
pub struct History {
    done: Vec<Undoable>,
    undone: Vec<Undoable>,
    /// The steps that take back what the present action has done so far.
    open: Option<Undoable>,
    direction: Direction,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes out what Undo or Redo is to do. The steps recorded until [`Self::close`] then lead back to it.
    pub(super) fn pop(&mut self, direction: Direction) -> Option<Undoable> {
        self.end_typing();
        self.direction = direction;
        if direction == Direction::Undo { self.done.pop() } else { self.undone.pop() }
    }

    pub(super) fn record(&mut self, label: UndoLabel, step: Step, typing: Option<TypedField>) {
        if let (Step::Change(id, _), Direction::Onward) = (&step, self.direction) {
            self.forget_merge(*id);
        }
        let mut steps = self.open.take().map(|open| open.steps).unwrap_or_default();
        steps.push(step);
        self.open = Some(Undoable { label, steps, typing });
    }

    /// Ends an action, all of whose steps are then undone by one tap.
    pub(super) fn close(&mut self) {
        let direction = std::mem::take(&mut self.direction);
        let Some(mut new) = self.open.take() else { return };
        match direction {
            Direction::Undo => return self.undone.push(new),
            Direction::Redo => {}
            Direction::Onward => self.undone.clear(),
        }
        if let Some(earlier) = self.done.pop_if(|last| new.typing.is_some() && last.typing == new.typing)
            && let [Step::Change(_, Change::Revert { before: first, .. })] = &earlier.steps[..]
            && let [Step::Change(_, Change::Revert { before, .. })] = &mut new.steps[..]
        {
            *before = first.clone();
        }
        self.end_typing();
        self.done.push(new);
        if self.done.len() > MAX_UNDOS {
            self.done.remove(0);
        }
    }

    pub(super) fn end_typing(&mut self) {
        if let Some(last) = self.done.last_mut() {
            last.typing = None;
        }
    }

    /// On opening another list. Undo must not change a list that is out of sight, but can bring a deleted one back.
    pub(super) fn forget_other_lists(&mut self) {
        if self.direction == Direction::Onward {
            self.done.retain(Undoable::is_deletion);
            self.undone.clear();
        }
    }

    /// A merge can be undone only until its list is next changed. Undo then stops there, and does not skip to what was
    /// done before the merge.
    pub(super) fn forget_merge(&mut self, id: ListId) {
        let is_merge = |undoable: &Undoable| undoable.has_step(|change| matches!(change, Change::RollBack(_)), id);
        if let Some(merge) = self.done.iter().rposition(is_merge) {
            let later = self.done.split_off(merge + 1);
            self.done.retain(Undoable::is_deletion);
            self.done.extend(later);
        }
    }

    /// For a list that another tab has deleted.
    pub(super) fn forget_list(&mut self, id: ListId) {
        self.done.retain(|undoable| !undoable.has_step(|_| true, id));
        self.undone.retain(|undoable| !undoable.has_step(|_| true, id));
    }

    pub(super) fn undos(&self) -> usize {
        self.done.len()
    }
}
