//! The lists saved on the device, one key each. docs/formats.md describes them.

use crate::formats::link;
use crate::list::List;
use crate::order::sorted_indices;

const KEY_PREFIX: &str = "forkcast:list:";

/// Storage that other tabs share, and that may refuse to work.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Whether it was stored.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// A word that no other tab will come up with.
    fn unique(&self) -> String;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub key: String,
    pub time: u64,
    pub fragment: String,
}

pub struct SavedLists<S> {
    store: S,
    /// The open list as this tab last saw it in storage.
    current: Option<Saved>,
}

impl<S: Store> SavedLists<S> {
    pub fn new(store: S) -> Self {
        Self { store, current: None }
    }

    pub fn is_current(&self, key: &str) -> bool {
        self.current.as_ref().is_some_and(|current| current.key == key)
    }

    /// Newest first. Whatever is not ours, or cannot be read, is passed over and left alone.
    pub fn recent(&self) -> Vec<Saved> {
        let keys = self.store.keys();
        let all: Vec<_> =
            keys.iter().filter(|key| key.starts_with(KEY_PREFIX)).filter_map(|key| self.load(key)).collect();
        sorted_indices(all.len(), &|a, b| all[b].time.cmp(&all[a].time)).iter().map(|&i| all[i].clone()).collect()
    }

    /// Turns to another list, and returns whether it was saved already. The one that was open stays saved.
    pub fn turn_to(&mut self, fragment: &str) -> bool {
        self.current = self.recent().into_iter().find(|saved| saved.fragment == fragment);
        self.current.is_some()
    }

    /// Saves the open list, or forgets it when it has become empty. Returns false if storage refused.
    pub fn save(&mut self, fragment: &str) -> bool {
        // If another tab has changed the saved copy, that is now its list, and this one takes a new key.
        let is_ours = |ours: &Saved| self.load(&ours.key).is_some_and(|stored| stored.fragment == ours.fragment);
        let key = self.current.as_ref().filter(|ours| is_ours(ours)).map(|ours| ours.key.clone());
        if fragment.is_empty() {
            key.inspect(|key| self.store.remove(key));
            self.current = None;
            return true;
        }
        let key = key.unwrap_or_else(|| [KEY_PREFIX, &self.store.unique()].concat());
        let saved = Saved { key, time: self.store.now(), fragment: fragment.to_owned() };
        let is_stored = self.write(&saved);
        if is_stored {
            self.current = Some(saved);
        }
        is_stored
    }

    /// Returns false if the list is gone or storage refused.
    pub fn rename(&self, key: &str, title: String) -> bool {
        let renamed = self.load(key).and_then(|saved| {
            let list = List { title, ..link::decode(&saved.fragment).ok()? };
            Some(Saved { fragment: link::encode(&list), ..saved })
        });
        renamed.is_some_and(|saved| self.write(&saved))
    }

    /// Returns what was deleted, for [`Self::write`] to put back.
    pub fn delete(&self, key: &str) -> Option<Saved> {
        self.load(key).inspect(|_| self.store.remove(key))
    }

    pub fn write(&self, saved: &Saved) -> bool {
        self.store.set(&saved.key, &format!("{} {}", saved.time, saved.fragment))
    }

    pub fn load(&self, key: &str) -> Option<Saved> {
        let value = self.store.get(key)?;
        let (time, fragment) = value.split_once(' ')?;
        Some(Saved { key: key.to_owned(), time: time.parse().ok()?, fragment: fragment.to_owned() })
    }
}
