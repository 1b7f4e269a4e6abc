//! This tab's knowledge of the saved lists, including edits that storage has not taken yet.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::Effect;
use crate::formats::link;
use crate::formats::saved::{Saved, Voter};
use crate::list::meal::{self, MEAL_MINUTES};
use crate::list::time::{Clock, Moment};
use crate::list::votes::PersonId;
use crate::list::{List, ListId};
use crate::order::sorted;
use crate::scoring::answer::Answer;

#[derive(Default)]
struct Item {
    saved: Saved,
    /// The fragment in storage, as this tab last saw it.
    base: Rc<str>,
    /// This tab has changed the list, so a version from another tab may lack those changes.
    is_edited_here: bool,
    needs_saving: bool,
    has_failed: bool,
    list: OnceCell<Option<Rc<List>>>,
    answer: RefCell<Option<Rc<Answer>>>,
}

impl Item {
    fn stored(saved: Saved) -> Self {
        Self {
            base: if saved.is_old_format { Rc::default() } else { saved.fragment.clone() },
            saved,
            ..Self::default()
        }
    }

    fn list(&self, clock: Clock) -> Option<&Rc<List>> {
        self.list.get_or_init(|| decode(&self.saved, clock).map(Rc::new)).as_ref()
    }

    /// `None` deletes the list.
    fn set_list(&mut self, list: Option<Rc<List>>) {
        let fragment: Rc<str> = list.as_deref().map(link::encode).unwrap_or_default().into();
        self.needs_saving |= fragment != self.saved.fragment || list.is_none();
        (self.saved.fragment, self.saved.meal) = (fragment, list.as_ref().and_then(|list| list.settings.meal));
        (self.list, self.answer, self.is_edited_here) = (list.into(), RefCell::default(), true);
    }
}

/// A status from a format that did not date it counts as seen when the list was saved in that format.
fn decode(saved: &Saved, clock: Clock) -> Option<List> {
    let mut list = link::decode_own(&saved.fragment)?;
    list.date_statuses(clock.moment_at(saved.started));
    Some(list)
}

pub struct Library {
    items: Vec<Item>,
    /// Only its time zone is used.
    clock: Clock,
}

impl Library {
    pub fn new(all: Vec<Saved>, clock: Clock) -> Self {
        let mut library = Self { items: Vec::new(), clock };
        let (old, current): (Vec<Saved>, Vec<Saved>) = all.into_iter().partition(|saved| saved.is_old_format);
        library.items.extend(current.into_iter().map(Item::stored));
        old.into_iter().for_each(|saved| _ = library.take_in(saved));
        library
    }

    fn get(&self, id: ListId) -> Option<&Item> {
        self.items.iter().find(|item| item.saved.id == id)
    }

    fn get_mut(&mut self, id: ListId) -> Option<&mut Item> {
        self.items.iter_mut().find(|item| item.saved.id == id)
    }

    /// What is saved with a list, even one that has been deleted.
    pub fn saved(&self, id: ListId) -> Option<&Saved> {
        self.get(id).map(|item| &item.saved)
    }

    pub fn list(&self, id: ListId) -> Option<Rc<List>> {
        self.get(id)?.list(self.clock).cloned()
    }

    pub(super) fn answer(&self, id: ListId, now: Moment) -> Option<Rc<Answer>> {
        let item = self.get(id)?;
        let kept = item.answer.take().filter(|answer| answer.now == now);
        let answer = kept.or_else(|| Some(Rc::new(Answer::new(item.list(self.clock)?, now, None))));
        item.answer.replace(answer.clone());
        answer
    }

    pub fn fragment(&self, id: ListId) -> Option<Rc<str>> {
        Some(self.saved(id)?.fragment.clone()).filter(|fragment| !fragment.is_empty())
    }

    pub fn is_deleted(&self, id: ListId) -> bool {
        self.saved(id).is_some_and(|saved| saved.fragment.is_empty())
    }

    pub fn voter(&self, id: ListId) -> Voter {
        self.saved(id).map(|saved| saved.voter).unwrap_or_default()
    }

    fn in_order(&self, is_wanted: &dyn Fn(&Saved) -> bool, key: &dyn Fn(&Saved) -> (i64, i64)) -> Vec<ListId> {
        let saved = |index: usize| &self.items[index].saved;
        let wanted =
            (0..self.items.len()).filter(|&index| !saved(index).fragment.is_empty() && is_wanted(saved(index)));
        let rank = |index: usize| (key(saved(index)), saved(index).id);
        sorted(wanted.collect(), &|a, b| rank(a).cmp(&rank(b))).into_iter().map(|index| saved(index).id).collect()
    }

    /// The lists whose meal is planned and has not passed, soonest first.
    pub fn trip(&self, now: Moment) -> Vec<ListId> {
        self.in_order(&|saved| meal::planned(saved.meal, now).is_some(), &|saved| {
            (saved.meal.unwrap_or(now).0.into(), 0)
        })
    }

    fn newest_first(&self, now: Moment) -> Vec<ListId> {
        let age = |saved: &Saved| {
            (-i64::from(saved.meal.unwrap_or(self.clock.moment_at(saved.started)).0), -(saved.started as i64))
        };
        self.in_order(&|saved| meal::planned(saved.meal, now).is_none(), &age)
    }

    /// The other lists that hold anything, newest first. Each is decoded only when it is reached.
    pub fn others(&self, now: Moment) -> impl Iterator<Item = ListId> {
        self.holding_anything(self.newest_first(now))
    }

    /// Those of these lists that are saved, as the Lists screen orders them.
    pub(super) fn in_screen_order(&self, ids: &[ListId], now: Moment) -> Vec<ListId> {
        let mut all = [self.trip(now), self.newest_first(now)].concat();
        all.retain(|id| ids.contains(id));
        all
    }

    /// The list that the user last touched, if that was for this meal.
    pub(super) fn lately_touched(&self, clock: Clock) -> Option<ListId> {
        let latest_first =
            self.in_order(&|saved| is_lately(saved.touched, clock), &|saved| (-(saved.touched as i64), 0));
        self.holding_anything(latest_first).next()
    }

    fn holding_anything(&self, ids: Vec<ListId>) -> impl Iterator<Item = ListId> {
        ids.into_iter().filter(|&id| self.list(id).is_some_and(|list| !list.is_empty()))
    }

    /// Saves a version of a list. `voter` is this device's id for the list, if it has none yet.
    pub(super) fn put(&mut self, list: Rc<List>, clock: Clock, voter: PersonId) {
        if self.get(list.id).is_none() {
            self.items.push(Item::stored(Saved { id: list.id, started: clock.milliseconds, ..Saved::default() }));
        }
        if let Some(item) = self.get_mut(list.id) {
            item.set_list(Some(list));
            if item.saved.voter.id == PersonId::NOBODY {
                (item.saved.voter.id, item.needs_saving) = (voter, true);
            }
        }
    }

    pub(super) fn delete(&mut self, id: ListId) {
        self.get_mut(id).into_iter().for_each(|item| item.set_list(None));
    }

    /// Changes what is saved with a list, if it is saved.
    pub(super) fn amend(&mut self, id: ListId, change: &dyn Fn(&mut Saved)) {
        if let Some(item) = self.get_mut(id) {
            let before = item.saved.clone();
            change(&mut item.saved);
            item.needs_saving |= item.saved != before;
        }
    }

    pub(super) fn take_saves(&mut self, retries: bool) -> Vec<Effect> {
        let mut saves = Vec::new();
        for item in self.items.iter_mut().filter(|item| item.needs_saving || (retries && item.has_failed)) {
            item.needs_saving = false;
            // Deletions go first, because they make room.
            let at = if item.saved.fragment.is_empty() { 0 } else { saves.len() };
            saves.insert(at, Effect::Save { saved: item.saved.clone(), base: item.base.clone() });
        }
        saves
    }

    pub(super) fn note_stored(&mut self, id: ListId, is_stored: bool) {
        if let Some(item) = self.get_mut(id) {
            item.has_failed = !is_stored;
            if is_stored {
                item.base = item.saved.fragment.clone();
            }
        }
    }

    /// Takes in a version that another tab stored. Returns true if that changed this tab's list.
    ///
    /// Two tabs can write at the same moment, and storage keeps one of the two. So a tab that has edited the list merges
    /// the stored version with its own, and saves again if that adds anything.
    pub(super) fn take_in(&mut self, theirs: Saved) -> bool {
        let clock = self.clock;
        let Some(item) = self.get_mut(theirs.id) else {
            self.items.push(Item::stored(theirs));
            return true;
        };
        let (before, is_unsaved) = (item.saved.fragment.clone(), item.has_failed || item.needs_saving);
        let is_taken_back = !before.is_empty() && link::checksum_of(&before) == theirs.taken_back;
        let may_have_more = item.is_edited_here || theirs.is_old_format;
        let needs_merging = may_have_more && !is_taken_back && before != theirs.fragment;
        let merged = item.list(clock).filter(|_| needs_merging).and_then(|ours| {
            let (mut list, their_list) = (List::clone(ours), decode(&theirs, clock)?);
            list.merge(&their_list);
            Some(list)
        });
        let Saved { touched, voter, .. } = item.saved;
        if !theirs.is_old_format {
            item.base = theirs.fragment.clone();
        }
        match merged {
            Some(list) => {
                if !theirs.is_old_format {
                    item.saved = theirs;
                }
                item.set_list(Some(Rc::new(list)));
            }
            // One of the two is a deletion. What this tab has yet to store wins, and so does the newer format.
            None if theirs.is_old_format || (is_unsaved && item.is_edited_here && !is_taken_back) => {}
            None if before == theirs.fragment => item.saved = theirs,
            None => *item = Item { needs_saving: is_unsaved, ..Item::stored(theirs) },
        }
        item.saved.touched = item.saved.touched.max(touched);
        if item.saved.voter.id == PersonId::NOBODY || (is_unsaved && item.saved.voter.id == voter.id) {
            item.saved.voter = voter;
        }
        item.saved.fragment != before
    }

    pub(super) fn retry(&mut self, id: ListId) {
        self.get_mut(id).into_iter().for_each(|item| item.needs_saving = true);
    }

    pub(super) fn has_failed(&self, id: ListId) -> bool {
        self.get(id).is_some_and(|item| item.has_failed)
    }

    /// True if any list exists only in this tab.
    pub fn has_unsaved(&self) -> bool {
        self.items.iter().any(|item| item.has_failed && !item.saved.fragment.is_empty())
    }
}

/// True if this time, in milliseconds since 1970, is within one meal of the clock.
pub(super) fn is_lately(time: u64, clock: Clock) -> bool {
    time.abs_diff(clock.milliseconds) <= MEAL_MINUTES as u64 * 60_000
}
