//! The URL's fragment, which follows the list a moment behind it.
//!
//! While it is behind, session storage notes what it should be, so that a reload or Back in that moment loses nothing.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsValue;
use web_sys::PerformanceNavigation;

use super::storage::Storage;

/// Safari throws after 100 history changes in 30 seconds.
const DELAY_MS: u32 = 350;
/// Names the one note that has been acted on. A slow reload may still come back with the address from before that.
const SETTLED_KEY: &str = "forkcast:settled";

pub struct Address {
    /// The key of the note, and its fragment.
    pending: Rc<Cell<Option<(String, String)>>>,
    timer: Option<Timeout>,
}

impl Address {
    pub fn new() -> Self {
        let session = Storage::session();
        match window().performance().map(|performance| performance.navigation().type_()) {
            Some(PerformanceNavigation::TYPE_RELOAD) if session.get(SETTLED_KEY) == Some(note_key()) => {
                session.remove(SETTLED_KEY);
            }
            // An address that was opened afresh means what it says.
            Some(PerformanceNavigation::TYPE_NAVIGATE) => session.remove(&note_key()),
            _ => {}
        }
        Self { pending: Rc::default(), timer: None }
    }

    /// The fragment that this history entry stands for. Call it after a navigation: it drops any pending change.
    pub fn arrive(&mut self) -> String {
        self.pending.take();
        forget_settled();
        Storage::session().get(&note_key()).unwrap_or_else(shown_fragment)
    }

    pub fn replace_soon(&mut self, fragment: String) {
        forget_settled();
        let key = note_key();
        Storage::session().set(&key, &fragment);
        self.pending.set(Some((key, fragment)));
        let pending = self.pending.clone();
        self.timer = Some(Timeout::new(DELAY_MS, move || catch_up(pending.take())));
    }

    pub fn flush(&self) {
        catch_up(self.pending.take());
    }

    /// Starts a new history entry, so that Back returns to the list before.
    pub fn push(&mut self, fragment: String) {
        self.flush();
        let url = link(&fragment);
        window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&url))).ok();
        self.replace_soon(fragment);
        self.flush();
    }
}

fn catch_up(pending: Option<(String, String)>) {
    // Another link may have been opened, with its `hashchange` still to come.
    let Some((key, fragment)) = pending.filter(|(key, _)| *key == note_key()) else { return };
    let url = link(&fragment);
    if window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&url))).is_ok() {
        Storage::session().set(SETTLED_KEY, &key);
    }
}

fn forget_settled() {
    let session = Storage::session();
    session.get(SETTLED_KEY).inspect(|key| session.remove(key));
    session.remove(SETTLED_KEY);
}

/// Where the note on the fragment now shown is kept. A fragment ends in its checksum, which is enough to name it.
fn note_key() -> String {
    let shown = shown_fragment();
    ["forkcast:address:", &shown[shown.floor_char_boundary(shown.len().saturating_sub(8))..]].concat()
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
