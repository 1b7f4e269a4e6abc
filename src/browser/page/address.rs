//! The address bar, which follows the list a moment behind it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::PerformanceNavigation;

use super::debounce::Debounce;
use super::storage::Storage;
use crate::app::{Address, Arrival, HistoryEntry};
use crate::formats::saved::KeyValues;

/// Safari throws after 100 history changes in 30 seconds.
const DELAY_MS: u32 = 350;
/// Holds the entry that the browser refused to write, for a reload to find.
const REFUSED_KEY: &str = "forkcast:entry";

struct Pending {
    entry: HistoryEntry,
    fragment: Rc<str>,
    replaces: Option<HistoryEntry>,
}

#[derive(Default)]
pub struct AddressWriter {
    pending: RefCell<Option<Pending>>,
    timer: Debounce,
}

impl AddressWriter {
    pub fn set(self: &Rc<Self>, how: Address, entry: HistoryEntry, fragment: Rc<str>) {
        if how == Address::Push {
            self.flush();
        }
        self.pending.take();
        if how == Address::ReplaceSoon || !write(how, entry, &fragment) {
            self.pending.replace(Some(Pending { entry, fragment, replaces: self::entry() }));
            let bar = self.clone();
            self.timer.after(DELAY_MS, Box::new(move || bar.flush()));
        }
    }

    pub fn flush(&self) {
        // Another link may have just been opened, with its `popstate` still to come.
        if let Some(Pending { entry, fragment, .. }) = self.pending.take().filter(|pending| pending.replaces == entry())
        {
            write(Address::Replace, entry, &fragment);
        }
    }
}

fn write(how: Address, entry: HistoryEntry, fragment: &str) -> bool {
    let (state, url) =
        (entry.to_text().into(), [page().as_str(), if fragment.is_empty() { "" } else { "#" }, fragment].concat());
    let written = window().history().and_then(|history| match how {
        Address::Push => history.push_state_with_url(&state, "", Some(&url)),
        _ => history.replace_state_with_url(&state, "", Some(&url)),
    });
    let notes = Storage::session();
    if written.is_ok() {
        notes.remove(REFUSED_KEY);
    } else {
        notes.set(REFUSED_KEY, &entry.to_text());
    }
    written.is_ok()
}

/// How the page came to be loaded. An address that was opened afresh means what it says.
pub fn first_arrival() -> Arrival {
    let member = |object: JsValue, name: &str| Reflect::get(&object, &name.into()).unwrap_or_default();
    let kind = ["performance", "navigation", "type"].into_iter().fold(window().into(), member).as_f64();
    match kind.map(|kind| kind as u16) {
        Some(PerformanceNavigation::TYPE_NAVIGATE) => Arrival::Link,
        Some(PerformanceNavigation::TYPE_RELOAD) => {
            let refused = Storage::session().get(REFUSED_KEY).and_then(|text| HistoryEntry::parse(&text));
            Arrival::Reload(refused.or_else(entry))
        }
        Some(_) => Arrival::Reload(entry()),
        // A script that replaces the clock replaces `performance` too, and then the entry alone must tell.
        None => entry().map_or(Arrival::Link, |entry| Arrival::Reload(Some(entry))),
    }
}

/// `None` where the user arrived by a link.
pub fn entry() -> Option<HistoryEntry> {
    HistoryEntry::parse(&window().history().ok()?.state().ok()?.as_string()?)
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}

/// The app's own address, without whatever query it was opened with.
pub fn page() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}
