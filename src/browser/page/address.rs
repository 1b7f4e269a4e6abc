//! The address bar, which follows the list a moment behind it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::window;

use crate::app::{Address, HistoryEntry};

/// Safari throws after 100 history changes in 30 seconds.
const DELAY_MS: u32 = 350;

#[derive(Default)]
pub struct AddressBar {
    pending: RefCell<Option<(HistoryEntry, Rc<str>)>>,
    timer: Cell<Option<Timeout>>,
}

impl AddressBar {
    pub fn set(self: &Rc<Self>, how: Address, entry: HistoryEntry, fragment: Rc<str>) {
        if how == Address::Push {
            self.flush();
        }
        self.pending.take();
        if how == Address::ReplaceSoon || !write(how, entry, &fragment) {
            self.pending.replace(Some((entry, fragment)));
            let bar = self.clone();
            self.timer.set(Some(Timeout::new(DELAY_MS, move || bar.flush())));
        }
    }

    pub fn flush(&self) {
        // Another link may have just been opened, with its `popstate` still to come.
        let is_still_shown = |(wanted, _): &(HistoryEntry, _)| entry().is_some_and(|shown| shown.list == wanted.list);
        if let Some((entry, fragment)) = self.pending.take().filter(is_still_shown) {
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
    written.is_ok()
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
