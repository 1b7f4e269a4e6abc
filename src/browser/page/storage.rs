//! Web storage, which may be blocked or full.

use gloo::utils::window;
use wasm_bindgen::prelude::*;

use crate::formats::saved::KeyValues;

#[wasm_bindgen(js_namespace = forkcast)]
extern "C" {
    #[wasm_bindgen(js_name = persistStorage)]
    pub fn persist();
}

pub struct Storage(Option<web_sys::Storage>);

impl Storage {
    pub fn session() -> Self {
        Self(window().session_storage().ok().flatten())
    }

    pub fn local() -> Self {
        Self(window().local_storage().ok().flatten())
    }
}

impl KeyValues for Storage {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        self.0.as_ref().map(|storage| storage.remove_item(key));
    }
}
