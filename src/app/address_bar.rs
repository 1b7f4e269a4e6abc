//! The address and the history entries, which follow the open list.

use std::rc::Rc;

use super::panels::{Form, Screen};
use super::{Effect, State};
use crate::formats::link;
use crate::formats::saved::{Voter, id_text, parse_id};
use crate::list::ListId;

/// How to write the address. Of two that are asked for in one update, the later one here is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Address {
    /// May wait for a pause in the typing.
    ReplaceSoon,
    Replace,
    Push,
}

/// What a history entry stands for. Its list is shown as it is now, not as the entry's address has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HistoryEntry {
    pub list: ListId,
    pub screen: Screen,
    pub form: Form,
    /// The address holds edits that storage refused, and this is who made them.
    pub unsaved: Option<Voter>,
}

impl HistoryEntry {
    pub fn to_text(self) -> String {
        let voter = self.unsaved.map(Voter::to_text).unwrap_or_default();
        format!("{} {} {} {voter}", id_text(self.list), self.screen as usize, self.form as usize)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let words = &mut text.split(' ');
        let list = parse_id(words.next()?)?;
        let screen = *Screen::ALL.get(words.next()?.parse::<usize>().ok()?)?;
        let form =
            words.next().and_then(|word| Form::ALL.get(word.parse::<usize>().ok()?).copied()).unwrap_or_default();
        Some(Self { list, screen, form, unsaved: Voter::parse(words) })
    }
}

#[derive(Default)]
pub(super) struct AddressBar {
    pub wanted: Option<Address>,
    /// The entry that was last written, and whether its list was saved then.
    written: Option<(HistoryEntry, bool)>,
    /// The current entry was pushed for a sheet or the form, so that Back closes that. It stays when they are closed by
    /// a tap, because removing an entry is asynchronous. The next entry then takes its place, and Back passes over it.
    pub is_on_extra_entry: bool,
}

impl State {
    pub(super) fn write_address(&mut self, how: Address) {
        self.address_bar.wanted = self.address_bar.wanted.max(Some(how));
    }

    pub(super) fn address_effect(&mut self) -> Option<Effect> {
        let (id, bar) = (self.list.id, &mut self.address_bar);
        let unsaved = self.library.has_failed(id).then(|| self.library.voter(id));
        let entry = HistoryEntry { list: id, screen: self.panels.screen, form: self.panels.form, unsaved };
        let saved = self.library.fragment(id);
        let is_same_entry = bar.written.is_none_or(|written| written == (entry, saved.is_some()));
        let how = match bar.wanted.take() {
            Some(Address::Push) if std::mem::take(&mut bar.is_on_extra_entry) => Address::Replace,
            Some(Address::Push) => Address::Push,
            _ if self.panels.closes_on_back() && !std::mem::replace(&mut bar.is_on_extra_entry, true) => Address::Push,
            // Storage covers for an address that lags, but only if the entry names the list and storage works.
            Some(Address::ReplaceSoon) if is_same_entry && unsaved.is_none() => Address::ReplaceSoon,
            None if is_same_entry => return None,
            _ => Address::Replace,
        };
        bar.written = Some((entry, saved.is_some()));
        let fragment = match saved {
            _ if self.list.places.is_empty() && self.list.is_empty() => Rc::default(),
            Some(fragment) => fragment,
            None => link::encode(&self.list).into(),
        };
        Some(Effect::Address { how, entry, fragment })
    }
}
