//! The open list, kept in step with its results, the address and the device's storage.

use crate::browser::address::Address;
use crate::browser::clock;
use crate::browser::storage::Storage;
use crate::editor::{Editor, Step};
use crate::limits::Limit;
use crate::link::{self, LinkError};
use crate::list::List;
use crate::results::Results;
use crate::saved::{SavedLists, Store};

/// Text shared to the app joins the last list if that was edited this recently, and otherwise starts a new one.
const SAME_STOP_MS: u64 = 3 * 60 * 60 * 1000;

pub struct Device(Storage);

impl Store for Device {
    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.0.remove(key);
    }

    fn now(&self) -> u64 {
        clock::now()
    }

    fn unique(&self) -> String {
        format!("{}-{}", self.now(), (js_sys::Math::random() * 1e9) as u64)
    }
}

/// What the address turned out to hold.
pub enum Arrival {
    /// Nothing, or a list that is already on this device.
    Known,
    NewList,
    BadLink(LinkError),
    /// Text from Android's share sheet, handed over by the service worker.
    SharedText(String),
}

pub struct Session {
    editor: Editor,
    pub results: Results,
    /// The list as a link's fragment, or empty for an empty list.
    pub fragment: String,
    pub saved: SavedLists<Device>,
    pub cannot_save: bool,
    pub address: Address,
}

impl Session {
    pub fn new() -> Self {
        let editor = Editor::default();
        Self {
            results: Results::new(editor.list(), None),
            editor,
            fragment: String::new(),
            saved: SavedLists::new(Device(Storage::local())),
            cannot_save: false,
            address: Address::new(),
        }
    }

    pub fn list(&self) -> &List {
        self.editor.list()
    }

    pub fn last_step(&self) -> Option<Step> {
        self.editor.last_step()
    }

    /// Changes the open list in place.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Editor) -> Result<T, Limit>) -> Result<T, Limit> {
        let outcome = change(&mut self.editor)?;
        self.edited();
        Ok(outcome)
    }

    /// Turns to another list. The one that was open stays saved, and Undo or Back returns to it.
    pub fn open(&mut self, list: List) {
        self.editor.open(list);
        self.opened();
    }

    pub fn undo(&mut self) -> Result<(), Limit> {
        let reopens = self.last_step() == Some(Step::Open);
        self.editor.undo()?;
        if reopens {
            self.opened()
        } else {
            self.edited()
        }
        Ok(())
    }

    /// Shows whatever the address holds.
    pub fn follow_address(&mut self) -> Arrival {
        let fragment = self.address.arrive();
        let (list, arrival) = if let Some(text) = fragment.strip_prefix("text=") {
            let text = percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned();
            let is_fresh = |time: u64| time.saturating_add(SAME_STOP_MS) > clock::now();
            let last = self.saved.recent().into_iter().next().filter(|saved| is_fresh(saved.time));
            (last.and_then(|saved| link::decode(&saved.fragment).ok()), Arrival::SharedText(text))
        } else if fragment.is_empty() {
            (None, Arrival::Known)
        } else {
            link::decode(&fragment)
                .map_or_else(|error| (None, Arrival::BadLink(error)), |list| (Some(list), Arrival::Known))
        };
        self.editor.open(list.unwrap_or_default());
        self.editor.forget_steps();
        let is_new = self.turn_to_list();
        // A bad link stays in the address, so that it can be tried again after an update.
        if !matches!(arrival, Arrival::BadLink(_)) {
            self.address.replace_soon(self.fragment.clone());
            self.address.flush();
        }
        if is_new { Arrival::NewList } else { arrival }
    }

    fn edited(&mut self) {
        self.rescore();
        self.cannot_save = !self.saved.save(&self.fragment);
        self.address.replace_soon(self.fragment.clone());
    }

    fn opened(&mut self) {
        self.turn_to_list();
        self.address.push(self.fragment.clone());
    }

    /// Returns whether the list is new to this device.
    fn turn_to_list(&mut self) -> bool {
        self.rescore();
        let is_new = !self.saved.turn_to(&self.fragment) && !self.fragment.is_empty();
        self.cannot_save = is_new && !self.saved.save(&self.fragment);
        is_new
    }

    fn rescore(&mut self) {
        let list = self.editor.list();
        self.results = Results::new(list, Some(&self.results));
        self.fragment = if list.is_empty() { String::new() } else { link::encode(list) };
    }
}
