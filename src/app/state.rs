//! All that the app knows.

use std::rc::Rc;

use super::Effect;
use super::address_bar::AddressBar;
use super::library::Library;
use super::notice::Notice;
use super::panels::Panels;
use super::quick_box::QuickBox;
use super::reading::Job;
use super::sharing::Sharing;
use super::undo::History;
use crate::formats::directions::MapsApp;
use crate::formats::saved::Saved;
use crate::list::place::PlaceId;
use crate::list::time::Clock;
use crate::list::{List, ListId};
use crate::scoring::answer::Answer;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum System {
    Ios,
    Android,
    #[default]
    Other,
}

#[derive(Clone, Debug, Default)]
pub struct Device {
    /// The app's address, without a fragment.
    pub page: String,
    pub system: System,
    pub has_share_sheet: bool,
    pub maps: MapsApp,
    /// The name that the user last gave with a vote.
    pub name: String,
}

pub struct State {
    pub device: Device,
    /// As it was at the latest action.
    pub clock: Clock,
    pub list: Rc<List>,
    pub answer: Rc<Answer>,
    pub library: Library,
    pub history: History,
    pub panels: Panels,
    pub notice: Option<Notice>,
    pub quick: QuickBox,
    pub jobs: Vec<Job>,
    pub sharing: Option<Sharing>,
    /// The places that began as blank rows, in that order.
    pub typed: Vec<PlaceId>,
    /// The version of the list that `answer` is for.
    answered: Rc<List>,
    /// The reading that last started a new list, for as long as the notice offers to move its places.
    pub(super) movable_job: Option<Job>,
    /// Goes into the id of each place that this tab adds.
    pub(super) nonce: u32,
    pub(super) random: fastrand::Rng,
    pub(super) effects: Vec<Effect>,
    pub(super) address_bar: AddressBar,
}

impl State {
    /// `seed` must differ between tabs and devices, since ids are drawn from it.
    pub fn new(device: Device, clock: Clock, saved: Vec<Saved>, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let list = Rc::new(List::new(random_id(&mut random)));
        Self {
            device,
            clock,
            answer: Rc::new(Answer::new(&list, clock.now(), None)),
            answered: list.clone(),
            list,
            library: Library::new(saved, clock),
            history: History::default(),
            panels: Panels::default(),
            notice: None,
            quick: QuickBox::default(),
            jobs: Vec::new(),
            sharing: None,
            typed: Vec::new(),
            movable_job: None,
            nonce: random.u32(..),
            random,
            effects: Vec::new(),
            address_bar: AddressBar::default(),
        }
    }

    pub(super) fn empty_list(&mut self) -> Rc<List> {
        Rc::new(List::new(random_id(&mut self.random)))
    }

    /// The open list or a saved one, as it is now.
    pub fn find(&self, id: ListId) -> Option<Rc<List>> {
        if id == self.list.id { Some(self.list.clone()) } else { self.library.list(id) }
    }

    pub(super) fn refresh_answer(&mut self) {
        if !Rc::ptr_eq(&self.answered, &self.list) || self.answer.now != self.clock.now() {
            self.answer = Rc::new(Answer::new(&self.list, self.clock.now(), Some(&self.answer)));
            self.answered = self.list.clone();
        }
    }

    /// The answer of the open list or a saved one.
    pub fn answer_of(&self, id: ListId) -> Option<Rc<Answer>> {
        if id == self.list.id { Some(self.answer.clone()) } else { self.library.answer(id, self.clock.now()) }
    }
}

fn random_id(random: &mut fastrand::Rng) -> ListId {
    let [_, _, id @ ..] = random.u64(..).to_be_bytes();
    ListId(id)
}
