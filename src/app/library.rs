//! This tab's knowledge of the saved lists, including edits that storage has not taken yet.

use std::cell::OnceCell;
use std::rc::Rc;

use super::Effect;
use crate::formats::link;
use crate::formats::saved::Saved;
use crate::list::{List, ListId};
use crate::scoring::answer::Answer;
use crate::scoring::verdict::sorted;

#[derive(Default)]
struct Item {
    saved: Saved,
    /// The fragment in storage, as this tab last saw it.
    base: Rc<str>,
    /// Its place in the Lists screen, highest first. That is settled on showing the screen, so nothing moves under a finger.
    position: u64,
    needs_saving: bool,
    has_failed: bool,
    list: OnceCell<Option<Rc<List>>>,
    answer: OnceCell<Answer>,
}

impl Item {
    fn stored(saved: Saved) -> Self {
        Self { base: saved.fragment.clone(), position: saved.time, saved, ..Self::default() }
    }

    fn list(&self) -> Option<&Rc<List>> {
        self.list.get_or_init(|| link::decode_own(&self.saved.fragment).map(Rc::new)).as_ref()
    }
}

pub struct Library(Vec<Item>);

impl Library {
    pub fn new(saved: Vec<Saved>) -> Self {
        Self(saved.into_iter().map(Item::stored).collect())
    }

    fn get(&self, id: ListId) -> Option<&Item> {
        self.0.iter().find(|item| item.saved.id == id)
    }

    fn entry(&mut self, id: ListId) -> &mut Item {
        let index = self.0.iter().position(|item| item.saved.id == id).unwrap_or_else(|| {
            self.0.push(Item::stored(Saved { id, ..Saved::default() }));
            self.0.len() - 1
        });
        &mut self.0[index]
    }

    pub fn list(&self, id: ListId) -> Option<Rc<List>> {
        self.get(id)?.list().cloned()
    }

    pub fn fragment(&self, id: ListId) -> Option<Rc<str>> {
        Some(self.get(id)?.saved.fragment.clone()).filter(|fragment| !fragment.is_empty())
    }

    pub fn is_deleted(&self, id: ListId) -> bool {
        self.get(id).is_some_and(|item| item.saved.fragment.is_empty())
    }

    /// This device's id among the list's people.
    pub fn me(&self, id: ListId) -> Option<u32> {
        Some(self.get(id)?.saved.me).filter(|&me| me != 0)
    }

    pub(super) fn set_me(&mut self, id: ListId, me: u32) {
        self.entry(id).saved.me = me;
    }

    /// The lists that hold anything, newest first, with when each was saved.
    pub fn lists(&self) -> Vec<(&Rc<List>, &Answer, u64)> {
        let age = |index: usize| self.0[index].position;
        let listed = |index: usize| {
            let item = &self.0[index];
            let list = item.list().filter(|list| !list.is_empty())?;
            Some((list, item.answer.get_or_init(|| Answer::new(list, None, None)), item.saved.time))
        };
        sorted((0..self.0.len()).collect(), &|a, b| age(b).cmp(&age(a))).into_iter().filter_map(listed).collect()
    }

    pub(super) fn sort(&mut self) {
        for item in &mut self.0 {
            item.position = if item.has_failed || item.needs_saving { u64::MAX } else { item.saved.time };
        }
    }

    /// An empty fragment deletes the list.
    pub(super) fn put(&mut self, id: ListId, fragment: Rc<str>) {
        let item = self.entry(id);
        if item.saved.fragment != fragment || fragment.is_empty() {
            (item.saved.fragment, item.needs_saving) = (fragment, true);
            (item.list, item.answer) = Default::default();
        }
    }

    pub(super) fn take_saves(&mut self, retries: bool) -> Vec<Effect> {
        let mut saves = Vec::new();
        for item in self.0.iter_mut().filter(|item| item.needs_saving || (retries && item.has_failed)) {
            item.needs_saving = false;
            // Deletions go first, because they make room.
            let at = if item.saved.fragment.is_empty() { 0 } else { saves.len() };
            saves.insert(at, Effect::Save { saved: item.saved.clone(), base: item.base.clone() });
        }
        saves
    }

    /// Returns whether the list is now another than this tab had.
    pub(super) fn adopt(&mut self, saved: Saved, is_elsewhere: bool) -> bool {
        let item = self.entry(saved.id);
        if is_elsewhere && item.has_failed {
            // The next attempt to save will merge the two.
            false
        } else if item.saved.fragment == saved.fragment {
            (item.base, item.has_failed) = (saved.fragment.clone(), false);
            item.saved = saved;
            false
        } else {
            *item = Item::stored(saved);
            true
        }
    }

    pub(super) fn fail(&mut self, id: ListId) {
        self.entry(id).has_failed = true;
    }

    pub(super) fn has_failed(&self, id: ListId) -> bool {
        self.get(id).is_some_and(|item| item.has_failed)
    }

    /// Whether any list exists only in this tab.
    pub fn has_unsaved(&self) -> bool {
        self.0.iter().any(|item| item.has_failed && !item.saved.fragment.is_empty())
    }
}
