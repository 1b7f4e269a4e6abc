//! Every list that this tab knows, with the history of its changes and what is being read for it.
//!
//! A list changes only through [`Store::write`]. Everything outside the store holds ids.

mod item;
mod saving;
mod trip;
mod write;

use std::rc::Rc;

use self::item::Item;
pub(super) use self::write::Cause;
use super::clippings::ClippingKey;
use super::effect::Effect;
use super::reading::Job;
use super::undo::History;
use crate::formats::saved::{Saved, Voter};
use crate::list::meal::ListName;
use crate::list::time::Clock;
use crate::list::votes::PersonId;
use crate::list::{List, ListId};
use crate::scoring::answer::Answer;

pub struct Store {
    items: Vec<Item>,
    pub history: History,
    /// In the order in which they came.
    pub jobs: Vec<Job>,
    /// The deleted places whose clippings this tab keeps for Undo.
    clippings_set_aside: Vec<ClippingKey>,
    clock: Clock,
    random: fastrand::Rng,
    effects: Vec<Effect>,
}

impl Store {
    /// `seed` must differ between tabs and devices, since ids are drawn from it.
    pub(super) fn new(saved: Vec<Saved>, clock: Clock, seed: u64) -> Self {
        let mut store = Self {
            items: Vec::new(),
            history: History::default(),
            jobs: Vec::new(),
            clippings_set_aside: Vec::new(),
            clock,
            random: fastrand::Rng::with_seed(seed),
            effects: Vec::new(),
        };
        saved.into_iter().for_each(|saved| store.insert(Item::stored(saved)));
        store
    }

    /// As it was at the latest action.
    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub(super) fn set_clock(&mut self, clock: Clock) {
        if clock.now() != self.clock.now() {
            self.items.iter_mut().for_each(Item::outdate_answer);
        }
        self.clock = clock;
    }

    pub(super) fn random_number(&mut self) -> u32 {
        self.random.u32(1..)
    }

    pub(super) fn new_id(&mut self) -> ListId {
        let [_, _, id @ ..] = self.random.u64(..).to_be_bytes();
        ListId(id)
    }

    /// Takes the place of any item with its id, and gives this device an id among the list's people.
    fn insert(&mut self, mut item: Item) {
        if item.saved.voter.id == PersonId::NOBODY {
            item.saved.voter.id = PersonId(self.random_number());
        }
        self.items.retain(|other| other.saved.id != item.saved.id);
        self.items.push(item);
    }

    /// Holds a list that is not to be saved until it is changed.
    pub(super) fn add_draft(&mut self, list: List) -> ListId {
        let saved = Saved { id: list.id, started: self.clock.milliseconds, ..Saved::default() };
        let mut item = Item::stored(saved);
        item.is_draft = true;
        item.set_list(Some(Rc::new(list)));
        let id = item.saved.id;
        self.insert(item);
        id
    }

    pub(super) fn add_empty_draft(&mut self) -> ListId {
        let id = self.new_id();
        self.add_draft(List::new(id))
    }

    fn item(&self, id: ListId) -> Option<&Item> {
        self.items.iter().find(|item| item.saved.id == id)
    }

    fn item_mut(&mut self, id: ListId) -> Option<&mut Item> {
        self.items.iter_mut().find(|item| item.saved.id == id)
    }

    /// `None` for a list that is unknown, deleted or damaged.
    pub fn list(&self, id: ListId) -> Option<&Rc<List>> {
        self.item(id)?.list()
    }

    pub fn answer(&self, id: ListId) -> Option<&Rc<Answer>> {
        self.item(id)?.answer(self.clock.now())
    }

    pub fn name(&self, list: &List) -> ListName {
        let saved = self.item(list.id).filter(|item| !item.is_draft).map(|item| &item.saved);
        let started = saved.map_or(self.clock.milliseconds, |saved| saved.started);
        ListName::new(list, self.clock.moment_at(started), self.clock.now())
    }

    pub fn voter(&self, id: ListId) -> Voter {
        self.item(id).map(|item| item.saved.voter).unwrap_or_default()
    }

    pub fn is_deleted(&self, id: ListId) -> bool {
        self.item(id).is_some_and(Item::is_deleted)
    }

    /// True for a saved list that cannot be opened.
    pub fn is_damaged(&self, id: ListId) -> bool {
        self.item(id).is_some_and(Item::is_damaged)
    }

    /// True for a list that the device has or has had, and false for a draft.
    pub(super) fn is_known(&self, id: ListId) -> bool {
        self.item(id).is_some_and(|item| !item.is_draft)
    }

    pub(super) fn fragment(&self, id: ListId) -> Rc<str> {
        self.item(id).map(|item| item.saved.fragment.clone()).unwrap_or_default()
    }

    /// Changes what this device keeps beside a list, none of which is sent.
    pub(super) fn amend(&mut self, id: ListId, change: &dyn Fn(&mut Saved)) {
        if let Some(item) = self.item_mut(id) {
            let before = item.saved.clone();
            change(&mut item.saved);
            item.needs_saving |= item.saved != before && !item.is_draft;
        }
    }

    /// Notes that the user is working on this list now, so what they add next joins it.
    pub(super) fn touch(&mut self, id: ListId) {
        let now = self.clock.milliseconds;
        self.amend(id, &|saved| saved.touched = now);
    }
}
