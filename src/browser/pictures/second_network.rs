//! Fetches the network for other scripts when a file turns out to need it, so that a Latin list never waits for it.

use std::cell::Cell;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use crate::picture::multiscript;

// scripts/finish.js resolves this name.
#[wasm_bindgen(raw_module = "multiscript")]
extern "C" {
    #[wasm_bindgen(catch, js_name = fetchNetwork)]
    async fn fetch_network() -> Result<JsValue, JsValue>;
}

/// One file's need for the network. It is fetched at most once for a file, and tried again for the next.
pub struct SecondNetwork {
    unread_cards: Cell<u32>,
    /// `None` until it has been tried.
    has_arrived: Cell<Option<bool>>,
}

impl SecondNetwork {
    pub fn for_new_file() -> Self {
        multiscript::take_unread_cards();
        Self { unread_cards: Cell::new(0), has_arrived: Cell::new(None) }
    }

    /// Fetches it if this many readings of the file's cards have needed it. Gives whether the file should be read again.
    pub async fn fetch_if_needed_by(&self, cards: u32) -> bool {
        self.unread_cards.update(|unread| unread + multiscript::take_unread_cards());
        if self.has_arrived.get().is_none() && self.unread_cards.get() >= cards {
            let file = fetch_network().await;
            self.has_arrived.set(Some(file.is_ok_and(|file| multiscript::load(Uint8Array::from(file).to_vec()))));
        }
        self.has_arrived.get() == Some(true)
    }
}
