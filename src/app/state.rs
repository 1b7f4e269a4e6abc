//! All that the app knows, and the one way in which a list changes.

use std::rc::Rc;

use super::library::Library;
use super::notice::Notice;
use super::panels::Panels;
use super::quick_box::QuickBox;
use super::reading::{Job, Origin};
use super::sharing::Sharing;
use super::undo::History;
use super::{Address, Effect, HistoryEntry};
use crate::formats::directions::MapsApp;
use crate::formats::link;
use crate::formats::saved::Saved;
use crate::list::place::PlaceId;
use crate::list::{List, ListId};
use crate::scoring::answer::Answer;

#[derive(Clone, Debug, Default)]
pub struct Device {
    /// The app's address, without a fragment.
    pub page: String,
    pub has_share_sheet: bool,
    pub maps: MapsApp,
}

pub struct State {
    pub device: Device,
    pub list: Rc<List>,
    pub answer: Rc<Answer>,
    pub library: Library,
    pub history: History,
    pub panels: Panels,
    pub notice: Option<Notice>,
    pub quick: QuickBox,
    pub jobs: Vec<Job>,
    /// The pictures that places were read from, until the page is closed.
    pub origins: Vec<Origin>,
    pub sharing: Option<Sharing>,
    /// The places that began as blank rows, in that order.
    pub typed: Vec<PlaceId>,
    /// The place being typed in, which stays a row of its own even if it looks like another.
    pub(super) typing_in: Option<PlaceId>,
    /// Marks the places added to the open list since it was opened.
    pub(super) author: u32,
    pub(super) random: fastrand::Rng,
    pub(super) effects: Vec<Effect>,
    /// The list that the current history entry refers to.
    addressed: Option<(ListId, bool)>,
}

impl State {
    /// `seed` must differ between tabs and devices, since ids are drawn from it.
    pub fn new(device: Device, saved: Vec<Saved>, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let list = List::new(random_id(&mut random));
        Self {
            device,
            answer: Rc::new(Answer::new(&list, None, None)),
            list: Rc::new(list),
            library: Library::new(saved),
            history: History::default(),
            panels: Panels::default(),
            notice: None,
            quick: QuickBox::default(),
            jobs: Vec::new(),
            origins: Vec::new(),
            sharing: None,
            typed: Vec::new(),
            typing_in: None,
            author: random.u32(..),
            random,
            effects: Vec::new(),
            addressed: None,
        }
    }

    pub(super) fn empty_list(&mut self) -> Rc<List> {
        Rc::new(List::new(random_id(&mut self.random)))
    }

    /// The open list or a saved one, as it is now.
    pub fn find(&self, id: ListId) -> Option<Rc<List>> {
        if id == self.list.id { Some(self.list.clone()) } else { self.library.list(id) }
    }

    /// Saves a new version of a list, and shows it if that list is open.
    pub(super) fn keep(&mut self, list: Rc<List>) {
        self.library.put(list.id, link::encode(&list).into());
        if list.id == self.list.id {
            self.list = list;
            self.update_address(Address::ReplaceSoon);
        }
    }

    /// Shows another list. It is not saved by that.
    pub(super) fn open(&mut self, list: Rc<List>, how: Address) {
        if list.id != self.list.id {
            self.effects.extend([Effect::MarkShown(list.id), Effect::ScrollToTop]);
            self.panels = self.panels.for_another_list();
            (self.typed, self.typing_in, self.sharing, self.notice) = (Vec::new(), None, None, None);
            self.author = self.random.u32(..);
        }
        self.list = list;
        self.update_address(how);
    }

    pub(super) fn update_address(&mut self, how: Address) {
        let id = self.list.id;
        let is_unsaved = self.library.has_failed(id);
        // Storage covers for an address that lags, but only if the address names the list and storage works.
        let addressed = Some((id, self.library.fragment(id).is_some()));
        let may_wait = self.addressed == addressed && !is_unsaved;
        self.addressed = addressed;
        let fragment = match self.library.fragment(id) {
            _ if self.list.places.is_empty() && self.list.is_empty() => Rc::default(),
            Some(fragment) => fragment,
            None => link::encode(&self.list).into(),
        };
        let how = if how == Address::ReplaceSoon && !may_wait { Address::Replace } else { how };
        let entry = HistoryEntry { list: id, screen: self.panels.screen, is_unsaved };
        self.effects.push(Effect::Address { how, entry, fragment });
    }

    /// Takes in what storage now holds, which includes any other tab's edits.
    pub(super) fn was_saved(&mut self, saved: Saved, is_elsewhere: bool) {
        let (id, had_failed) = (saved.id, self.library.has_failed(saved.id));
        if self.library.adopt(saved, is_elsewhere) {
            // Undo puts back a whole earlier version, which would take the other tab's edits with it.
            self.history.forget(id);
            self.notice.take_if(|notice| notice.offers_undo() || notice.offers_redo());
            if id == self.list.id {
                let list = self.library.list(id).unwrap_or_else(|| self.empty_list());
                self.open(list, Address::ReplaceSoon);
            }
        } else if had_failed && id == self.list.id {
            self.update_address(Address::Replace);
        }
    }

    pub(super) fn save_failed(&mut self, id: ListId) {
        let is_news = !self.library.has_failed(id);
        self.library.fail(id);
        if is_news && id == self.list.id {
            self.update_address(Address::Replace);
        }
    }
}

fn random_id(random: &mut fastrand::Rng) -> ListId {
    let [_, _, id @ ..] = random.u64(..).to_be_bytes();
    ListId(id)
}
