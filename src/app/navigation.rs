//! Moving between screens and lists: links, Back, Reload, and the Lists screen.

use std::rc::Rc;

use percent_encoding::percent_decode_str;

use super::notice::{Deed, Notice, Received};
use super::panels::Screen;
use super::reading::Input;
use super::undo::Step;
use super::{Address, Effect, HistoryEntry, State};
use crate::formats::link::{self, LinkError, Sent};
use crate::list::example::Example;
use crate::list::merge::Changes;
use crate::list::{List, ListId};

/// The service worker puts what Android shares after this.
const SHARED_TEXT: &str = "text=";

impl State {
    pub(super) fn arrive(&mut self, fragment: &str, entry: Option<HistoryEntry>, lately_shown: Option<ListId>) {
        if let Some(text) = fragment.strip_prefix(SHARED_TEXT) {
            let list = lately_shown.and_then(|id| self.find(id)).unwrap_or_else(|| self.empty_list());
            self.go_to(list, Screen::Pick, Address::Replace);
            self.panels.is_from_share_sheet = true;
            self.read(vec![Input::Text(percent_decode_str(text).decode_utf8_lossy().into_owned())], None);
        } else if let Some(entry) = entry {
            let list = self.list_of(entry, fragment).unwrap_or_else(|| self.empty_list());
            self.go_to(list, entry.screen, Address::Replace);
        } else if fragment.is_empty() {
            let list = self.empty_list();
            self.go_to(list, Screen::Pick, Address::Replace);
        } else {
            self.open_link(fragment, Address::Replace);
        }
    }

    fn list_of(&mut self, entry: HistoryEntry, fragment: &str) -> Option<Rc<List>> {
        if self.library.is_deleted(entry.list) {
            return None;
        }
        let known = self.find(entry.list);
        if known.is_some() && !entry.is_unsaved {
            return known;
        }
        let Some(mut list) = link::decode_own(fragment).filter(|list| list.id == entry.list) else { return known };
        known.inspect(|known| list.merge(known));
        let list = Rc::new(list);
        if entry.is_unsaved {
            self.keep(list.clone());
        }
        Some(list)
    }

    fn go_to(&mut self, list: Rc<List>, screen: Screen, how: Address) {
        if list.id != self.list.id {
            self.history.clear();
        }
        self.library.sort();
        if screen != self.panels.screen {
            self.effects.push(Effect::ScrollToTop);
            self.sharing = None;
        }
        (self.panels.screen, self.panels.is_menu_open) = (screen, false);
        self.open(list, how);
    }

    /// A link that is refused leaves the address alone, so that it can be tried again after an update.
    pub(super) fn open_link(&mut self, fragment: &str, how: Address) {
        if let Err(error) = self.receive(fragment, how) {
            self.notice = Some(Notice::BadLink(error));
        }
    }

    fn receive(&mut self, fragment: &str, how: Address) -> Result<(), LinkError> {
        let mut received: Vec<Received> = Vec::new();
        let mut earlier = Vec::new();
        for Sent { mut list, left_out } in link::decode(fragment)? {
            link::check(&list)?;
            if received.iter().any(|other| other.list.id == list.id) {
                return Err(LinkError::Damaged);
            }
            let known = self.find(list.id);
            if let Some(known) = &known {
                list.merge(known);
                link::check(&list)?;
            }
            let changes = known.as_ref().map(|known| Changes::between(known, &list));
            earlier.extend(known.filter(|_| !changes.as_ref().is_some_and(Changes::is_empty)));
            received.push(Received { list: Rc::new(list), changes, left_out });
        }
        for Received { list, .. } in received.iter().rev() {
            self.library.put(list.id, link::encode(list).into());
        }
        self.go_to(received[0].list.clone(), if received.len() > 1 { Screen::Lists } else { Screen::Pick }, how);
        if !earlier.is_empty() {
            self.history.record(Deed::Merged, Step::Replace(earlier), None);
        }
        self.notice = Some(Notice::Received(received));
        Ok(())
    }

    pub(super) fn show(&mut self, screen: Screen) {
        if screen != self.panels.screen {
            self.notice = None;
            self.go_to(self.list.clone(), screen, Address::Push);
        }
    }

    pub(super) fn open_saved(&mut self, id: ListId) {
        if let Some(list) = self.find(id) {
            self.go_to(list, Screen::Pick, Address::Push);
        }
    }

    pub(super) fn open_example(&mut self, example: Example) {
        let list = example.list(self.empty_list().id, self.random.u32(..));
        self.go_to(Rc::new(list), Screen::Pick, Address::Push);
    }

    pub(super) fn new_list(&mut self) {
        let list = self.empty_list();
        self.start(list, Deed::StartedList);
    }

    /// Under a new id and without the hearts, so that nobody's reply changes it.
    pub(super) fn copy_list(&mut self) {
        let places = self.list.live().cloned().collect();
        let copy = Rc::new(List { id: self.empty_list().id, places, people: Vec::new(), ..List::clone(&self.list) });
        self.keep(copy.clone());
        self.start(copy, Deed::CopiedList);
    }

    fn start(&mut self, list: Rc<List>, deed: Deed) {
        let left = self.list.clone();
        self.go_to(list, Screen::Pick, Address::Push);
        if !left.is_empty() {
            self.did(deed, Step::Open(left));
        }
    }

    pub(super) fn delete_list(&mut self, id: ListId) {
        if let Some(list) = self.find(id) {
            let step = self.take_step(Step::Delete(id));
            self.did(Deed::DeletedList(list.settings.title.clone()), step);
        }
    }
}
