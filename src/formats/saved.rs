//! The lists saved on the device, one key each. docs/formats.md describes them.

use std::rc::Rc;

use super::link;
use crate::list::ListId;

const KEY_PREFIX: &str = "forkcast:saved:";
const V1_KEY_PREFIX: &str = "forkcast:list:";
const LAST_SHOWN_KEY: &str = "forkcast:shown";
/// A place shared after this many milliseconds is for another meal.
const SAME_MEAL: u64 = 3 * 60 * 60 * 1000;

/// Storage that other tabs share, and that may refuse to work.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Whether it was stored.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub id: ListId,
    pub time: u64,
    /// This device's id among the list's people, or zero if it has none yet.
    pub me: u32,
    /// Empty once the list is deleted, which stops Back from showing it again.
    pub fragment: Rc<str>,
}

pub fn id_text(id: ListId) -> String {
    id.0.iter().fold(0_u64, |number, &byte| number << 8 | u64::from(byte)).to_string()
}

pub fn parse_id(text: &str) -> Option<ListId> {
    let [_, _, id @ ..] = text.parse::<u64>().ok()?.to_be_bytes();
    Some(ListId(id))
}

pub struct SavedLists<S>(pub S);

impl<S: Store> SavedLists<S> {
    /// Whatever is not ours, or cannot be read, is passed over and left alone.
    pub fn all(&self) -> Vec<Saved> {
        let keys = self.0.keys();
        let mut all: Vec<Saved> = keys.iter().filter_map(|key| self.load(key)).collect();
        for old in keys.iter().filter_map(|key| self.load_v1(key)) {
            if all.iter().all(|saved| saved.id != old.id) {
                all.push(old);
            }
        }
        all
    }

    pub fn load(&self, key: &str) -> Option<Saved> {
        let id = parse_id(key.strip_prefix(KEY_PREFIX)?)?;
        let value = self.0.get(key)?;
        let (time, rest) = value.split_once(' ')?;
        let (me, fragment) = rest.split_once(' ')?;
        Some(Saved { id, time: time.parse().ok()?, me: me.parse().ok()?, fragment: fragment.into() })
    }

    /// A version 1 list stays as it is until it is next saved, so that a full store cannot lose it.
    fn load_v1(&self, key: &str) -> Option<Saved> {
        let value = self.0.get(Some(key).filter(|key| key.starts_with(V1_KEY_PREFIX))?)?;
        let (time, fragment) = value.split_once(' ')?;
        Some(Saved { id: link::decode_own(fragment)?.id, time: time.parse().ok()?, me: 0, fragment: fragment.into() })
    }

    /// Returns what was stored, or `None` if storage refused. `base` is the stored fragment as this tab last saw it:
    /// if another tab has changed that since, the two are merged.
    pub fn save(&self, mut saved: Saved, base: &str) -> Option<Saved> {
        let key = [KEY_PREFIX, &id_text(saved.id)].concat();
        let stored = self.load(&key);
        if let Some(stored) = stored.as_ref().filter(|stored| *stored.fragment != *base) {
            if let Some((mut ours, theirs)) = link::decode_own(&saved.fragment).zip(link::decode_own(&stored.fragment))
            {
                ours.merge(&theirs);
                saved.fragment = link::encode(&ours).into();
            }
            saved.me = if stored.me == 0 { saved.me } else { stored.me };
        }
        let forget_v1 = || {
            let is_old_copy = |key: &&String| self.load_v1(key).is_some_and(|old| old.id == saved.id);
            self.0.keys().iter().filter(is_old_copy).for_each(|key| self.0.remove(key));
        };
        if saved.fragment.is_empty() {
            forget_v1();
        }
        let time = self.0.now();
        self.0.set(&key, &format!("{time} {} {}", saved.me, saved.fragment)).then_some(())?;
        if stored.is_none() {
            forget_v1();
        }
        Some(Saved { time, ..saved })
    }

    pub fn mark_shown(&self, id: ListId) {
        self.0.set(LAST_SHOWN_KEY, &format!("{} {}", self.0.now(), id_text(id)));
    }

    /// The list that was last on screen, if that was for this meal.
    pub fn lately_shown(&self) -> Option<ListId> {
        let value = self.0.get(LAST_SHOWN_KEY)?;
        let (time, id) = value.split_once(' ')?;
        parse_id(id).filter(|_| time.parse().is_ok_and(|time: u64| self.0.now().saturating_sub(time) <= SAME_MEAL))
    }
}
