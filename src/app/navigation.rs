//! Moving between screens and lists: starting, Back and Reload.

use std::rc::Rc;

use percent_encoding::percent_decode_str;

use super::notice::{Notice, Report};
use super::panels::{Form, Screen};
use super::{Address, Effect, HistoryEntry, Reveal, State};
use crate::formats::link;
use crate::list::time::DAY;
use crate::list::{List, ListId};

/// The service worker puts the text that Android shares after this, and nothing if it shares files.
const SHARED_TEXT: &str = "text=";
/// The service worker's address for a share that held neither text nor files.
const EMPTY_SHARE: &str = "empty-share";

impl State {
    pub(super) fn arrive(&mut self, fragment: &str, entry: Option<HistoryEntry>) {
        let was_on_spent_entry =
            std::mem::take(&mut self.address_bar.is_on_extra_entry) && !self.panels.closes_on_back();
        if let Some(entry) = entry {
            if was_on_spent_entry && (entry.list, entry.screen) == (self.list.id, self.panels.screen) {
                self.effects.push(Effect::GoBack);
            }
            let list = self.list_of(entry, fragment);
            self.go_to(list, entry.screen, Address::Replace);
            self.panels.form = entry.form;
            self.address_bar.is_on_extra_entry = self.panels.closes_on_back();
        } else if fragment.is_empty() || fragment == EMPTY_SHARE || fragment.starts_with(SHARED_TEXT) {
            let list = self.current_list();
            self.go_to(list, Screen::Pick, Address::Replace);
            self.notice = (fragment == EMPTY_SHARE).then_some(Notice::EmptyShare);
            if let Some(text) = fragment.strip_prefix(SHARED_TEXT) {
                self.panels.is_from_share_sheet = true;
                self.read_text(&percent_decode_str(text).decode_utf8_lossy(), None);
            }
        } else {
            let mut report = Report::default();
            let steps = self.open_links(&[fragment.to_owned()], Address::Replace, &mut report);
            self.announce(report, steps);
        }
    }

    /// The list for this meal: one touched lately, or else the next stop within a day, or else a new one.
    fn current_list(&mut self) -> Rc<List> {
        let now = self.clock.now();
        let next_stop = self.library.trip(now).first().and_then(|&id| self.find(id));
        let lately_touched = self.library.lately_touched(self.clock).and_then(|id| self.find(id));
        lately_touched
            .or(next_stop.filter(|stop| stop.settings.meal <= Some(now.plus(DAY))))
            .unwrap_or_else(|| self.empty_list())
    }

    fn list_of(&mut self, entry: HistoryEntry, fragment: &str) -> Rc<List> {
        if self.library.is_deleted(entry.list) {
            return self.empty_list();
        }
        let known = self.find(entry.list);
        let addressed = (known.is_none() || entry.unsaved.is_some()).then(|| link::decode_own(fragment)).flatten();
        let Some(mut list) = addressed.filter(|list| list.id == entry.list) else {
            // An empty list keeps its id, because something may be being read for it.
            return known.unwrap_or_else(|| Rc::new(List::new(entry.list)));
        };
        known.inspect(|known| list.merge(known));
        let list = Rc::new(list);
        if let Some(voter) = entry.unsaved {
            self.keep(list.clone());
            self.library.amend(list.id, &|saved| saved.voter = voter);
            self.touch(list.id);
        }
        list
    }

    pub(super) fn go_to(&mut self, list: Rc<List>, screen: Screen, how: Address) {
        if list.id != self.list.id {
            self.history.keep_only_deletions();
        }
        if screen != self.panels.screen {
            self.effects.push(Effect::Reveal(Reveal::Top));
        }
        (self.panels.screen, self.panels.sheet, self.panels.is_why_open) = (screen, None, false);
        self.open(list, how);
    }

    /// Shows a list. It is not saved by that.
    pub(super) fn open(&mut self, list: Rc<List>, how: Address) {
        if list.id != self.list.id {
            self.effects.push(Effect::Reveal(Reveal::Top));
            (self.panels, self.typed) = (self.panels.for_another_list(), Vec::new());
            self.notice.take_if(|notice| !notice.is_about_deleted_list());
        }
        self.list = list;
        self.write_address(how);
    }

    pub(super) fn show(&mut self, screen: Screen) {
        self.panels.sheet = None;
        if screen != self.panels.screen {
            self.notice = None;
            // Left open, the form would ask for a history entry of its own on the other screen.
            self.panels.form = if self.panels.form == Form::Closed { Form::Closed } else { Form::Started };
            self.go_to(self.list.clone(), screen, Address::Push);
        }
    }

    pub(super) fn open_saved(&mut self, id: ListId) {
        if let Some(list) = self.find(id) {
            self.touch(id);
            self.go_to(list, Screen::Pick, Address::Push);
            self.panels.form = Form::Closed;
        }
    }
}
