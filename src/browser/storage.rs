//! Web storage that may be blocked or full.

use gloo::utils::window;

pub struct Storage(Option<web_sys::Storage>);

impl Storage {
    pub fn local() -> Self {
        Self(window().local_storage().ok().flatten())
    }

    pub fn session() -> Self {
        Self(window().session_storage().ok().flatten())
    }

    pub fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    /// Whether it was stored.
    pub fn set(&self, key: &str, value: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    pub fn remove(&self, key: &str) {
        self.0.as_ref().map(|storage| storage.remove_item(key));
    }
}
