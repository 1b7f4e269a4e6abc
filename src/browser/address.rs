//! The URL's fragment, which follows the list a moment behind it.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsValue;

use super::storage::Storage;

/// Safari throws after 100 history changes in 30 seconds.
const DELAY_MS: u32 = 350;
/// While the address is behind, this holds what it shows and what it should, so that a reload loses nothing.
const BEHIND_KEY: &str = "forkcast:address";

#[derive(Default)]
pub struct Address {
    pending: Rc<Cell<Option<String>>>,
    timer: Option<Timeout>,
}

impl Address {
    /// The fragment that this history entry stands for. Call it after a navigation: it drops any pending change.
    pub fn arrive(&mut self) -> String {
        self.pending.take();
        let shown = shown_fragment();
        let behind = Storage::session().get(BEHIND_KEY).unwrap_or_default();
        behind.split_once(' ').filter(|(stale, _)| *stale == shown).map_or(&*shown, |(_, latest)| latest).to_owned()
    }

    pub fn replace_soon(&mut self, fragment: String) {
        Storage::session().set(BEHIND_KEY, &[&shown_fragment(), " ", &fragment].concat());
        self.pending.set(Some(fragment));
        let pending = self.pending.clone();
        self.timer = Some(Timeout::new(DELAY_MS, move || replace(pending.take())));
    }

    pub fn flush(&self) {
        replace(self.pending.take());
    }

    /// Starts a new history entry, so that Back returns to the list before.
    pub fn push(&mut self, fragment: String) {
        self.flush();
        let url = link(&fragment);
        if window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&url))).is_ok() {
            Storage::session().remove(BEHIND_KEY);
        } else {
            self.replace_soon(fragment);
        }
    }
}

fn replace(fragment: Option<String>) {
    let Some(url) = fragment.as_deref().map(link) else { return };
    if window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&url))).is_ok() {
        Storage::session().remove(BEHIND_KEY);
    }
}

fn shown_fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}

/// The app's own address with this fragment, and without whatever query it was opened with.
pub fn link(fragment: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    let page = href.split(['?', '#']).next().unwrap_or_default();
    [page, if fragment.is_empty() { "" } else { "#" }, fragment].concat()
}
