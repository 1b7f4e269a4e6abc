//! The address and the history entries, which are worked out by comparing each route with the last.

use std::rc::Rc;

use super::route::{Form, Route, Screen};
use crate::formats::saved::{Voter, id_text, parse_id};
use crate::list::ListId;

/// How to write the address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    /// May wait for a pause in the typing. A reload in between reads the saved list.
    ReplaceSoon,
    Replace,
    Push,
}

/// How the user came to an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// By a tapped or typed link, or the app's icon.
    Link,
    /// By Back or Forward.
    Traversal(HistoryEntry),
    /// By Reload, or in a restored tab. Chromium loses the entry if Reload comes in the middle of Back.
    Reload(Option<HistoryEntry>),
}

/// What a history entry stands for. Its list is shown as it is now, not as the entry's address has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HistoryEntry {
    pub list: ListId,
    pub screen: Screen,
    /// The address holds edits that storage refused, and this is who made them.
    pub unsaved: Option<Voter>,
}

impl HistoryEntry {
    pub fn to_text(self) -> String {
        let voter = self.unsaved.map(Voter::to_text).unwrap_or_default();
        format!("{} {} {} {voter}", id_text(self.list), self.screen.tab(), self.screen.form() as usize)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let words = &mut text.split(' ');
        let list = parse_id(words.next()?)?;
        let screen = match (words.next()?, words.next()?) {
            ("0", "1") => Screen::Pick(Form::Started),
            ("0", "2") => Screen::Pick(Form::Opened),
            (tab, _) => *Screen::TABS.get(tab.parse::<usize>().ok()?)?,
        };
        Some(Self { list, screen, unsaved: Voter::parse(words) })
    }
}

/// What the address should stand for after an action.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Location {
    pub route: Route,
    pub unsaved: Option<Voter>,
    pub is_saved: bool,
    pub fragment: Rc<str>,
}

impl Location {
    pub fn entry(&self) -> HistoryEntry {
        HistoryEntry { list: self.route.list, screen: self.route.screen, unsaved: self.unsaved }
    }
}

#[derive(Default)]
pub(super) struct AddressBar {
    /// `None` until the page's first arrival has been handled.
    written: Option<Location>,
    /// The browser has just moved to an entry, which is to be written in place.
    has_arrived: bool,
    /// The current entry was pushed for an overlay or the form, so that Back closes that. It stays when they are closed
    /// by a tap, because removing an entry is asynchronous. The next entry then takes its place, and Back passes over it.
    is_on_extra_entry: bool,
}

impl AddressBar {
    /// Returns true if Back has only left an extra entry that was spent, so that the user saw nothing happen.
    pub fn arrive(&mut self, from: Route, to: Route) -> bool {
        let has_left_spent_entry = self.is_on_extra_entry && !from.closes_on_back() && from.is_same_page(to);
        *self = Self { written: None, has_arrived: true, is_on_extra_entry: to.closes_on_back() };
        has_left_spent_entry
    }

    /// As `arrive`, for an address that is not to be written until the user has moved on from `location`.
    pub fn keep_address(&mut self, location: Location) {
        *self = Self { written: Some(location), has_arrived: false, is_on_extra_entry: false };
    }

    /// The list that the address stands for now.
    pub fn list(&self) -> Option<ListId> {
        self.written.as_ref().map(|location| location.route.list)
    }

    /// How to write the address for `location`, if at all. `is_last_list_gone` says that Back has nothing to return to.
    pub fn follow(&mut self, location: &Location, is_last_list_gone: bool) -> Option<Address> {
        if std::mem::take(&mut self.has_arrived) {
            self.written = Some(location.clone());
            return Some(Address::Replace);
        }
        let last = std::mem::replace(self.written.as_mut()?, location.clone());
        if !last.route.is_same_page(location.route) {
            let reuses_entry = self.is_on_extra_entry || is_last_list_gone;
            self.is_on_extra_entry = location.route.closes_on_back();
            Some(if reuses_entry { Address::Replace } else { Address::Push })
        } else if location.route.closes_on_back() && !self.is_on_extra_entry {
            self.is_on_extra_entry = true;
            Some(Address::Push)
        } else if last.entry() != location.entry() || last.is_saved != location.is_saved {
            Some(Address::Replace)
        } else if last.fragment != location.fragment {
            Some(if location.is_saved { Address::ReplaceSoon } else { Address::Replace })
        } else {
            None
        }
    }
}
