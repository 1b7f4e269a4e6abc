//! The lists saved on the device, one key each. docs/formats.md describes them.

use std::rc::Rc;

use super::link;
use crate::list::ListId;
use crate::list::time::Moment;
use crate::list::votes::PersonId;

const KEY_PREFIX: &str = "forkcast:v3:";
const V2_KEY_PREFIX: &str = "forkcast:saved:";
const V1_KEY_PREFIX: &str = "forkcast:list:";

/// Storage that other tabs share, and that may refuse to work.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Returns true if it was stored.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

/// This device's part in a list's vote. None of it is sent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voter {
    /// [`PersonId::NOBODY`] until it has been given one.
    pub id: PersonId,
    /// The list came in a friend's link.
    pub is_guest: bool,
    pub has_unsent_vote: bool,
}

impl Voter {
    pub fn to_text(self) -> String {
        format!("{} {}", self.id.0, u8::from(self.is_guest) + 2 * u8::from(self.has_unsent_vote))
    }

    pub fn parse<'a>(words: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        let (id, flags): (u32, u32) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        Some(Self { id: PersonId(id), is_guest: flags & 1 != 0, has_unsent_vote: flags & 2 != 0 })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub id: ListId,
    /// When the list was first saved here, and when the user last edited or opened it, in milliseconds since 1970.
    pub started: u64,
    pub touched: u64,
    /// The list's own, repeated here so that a trip can be put in order without decoding every list.
    pub meal: Option<Moment>,
    pub voter: Voter,
    /// The checksum of a version that Undo took back. A tab that holds that version drops it and does not merge it.
    pub taken_back: String,
    /// Empty once the list is deleted, which stops Back from showing it again.
    pub fragment: Rc<str>,
    /// It is under a key of version 1 or 2.
    pub is_old_format: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveOutcome {
    Stored,
    Refused,
    /// Nothing was written, because another tab has stored this version since.
    Outdated(Saved),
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
    /// A list may be here more than once, in different formats. What is not ours, or cannot be read, is left alone.
    pub fn all(&self) -> Vec<Saved> {
        self.0.keys().iter().filter_map(|key| self.load(key)).collect()
    }

    pub fn load(&self, key: &str) -> Option<Saved> {
        let prefix = [KEY_PREFIX, V2_KEY_PREFIX, V1_KEY_PREFIX].into_iter().find(|prefix| key.starts_with(prefix))?;
        let value = self.0.get(key)?;
        let (head, fragment) = value.rsplit_once(' ')?;
        let words = &mut head.split(' ');
        let started = words.next()?.parse().ok()?;
        let id = if prefix == V1_KEY_PREFIX { link::decode_own(fragment)?.id } else { parse_id(&key[prefix.len()..])? };
        let is_old_format = prefix != KEY_PREFIX;
        let mut saved =
            Saved { id, started, touched: started, fragment: fragment.into(), is_old_format, ..Saved::default() };
        if prefix == V2_KEY_PREFIX {
            saved.voter.id = PersonId(words.next()?.parse().ok()?);
        } else if prefix == KEY_PREFIX {
            (saved.touched, saved.meal) = (words.next()?.parse().ok()?, Moment::parse(words.next()?));
            (saved.voter, saved.taken_back) = (Voter::parse(words)?, words.next()?.to_owned());
        }
        Some(saved)
    }

    /// `base` is the stored fragment as this tab last saw it.
    pub fn save(&self, saved: &Saved, base: &str) -> SaveOutcome {
        let Saved { id, started, touched, meal, voter, taken_back, fragment, .. } = saved;
        let key = [KEY_PREFIX, &id_text(*id)].concat();
        let stored = self.load(&key);
        let is_first = stored.is_none();
        if let Some(stored) = stored.filter(|stored| *stored.fragment != *base) {
            return SaveOutcome::Outdated(stored);
        }
        // An older format's copy stays until the new one is stored, so that a full store cannot lose the list.
        let remove_old_copies = || {
            self.0.remove(&[V2_KEY_PREFIX, &id_text(*id)].concat());
            let is_v1_copy =
                |key: &&String| key.starts_with(V1_KEY_PREFIX) && self.load(key).is_some_and(|old| old.id == *id);
            is_first.then(|| self.0.keys()).iter().flatten().filter(is_v1_copy).for_each(|key| self.0.remove(key));
        };
        if fragment.is_empty() {
            remove_old_copies();
        }
        let meal = meal.map(Moment::to_text).unwrap_or_default();
        if !self.0.set(&key, &format!("{started} {touched} {meal} {} {taken_back} {fragment}", voter.to_text())) {
            return SaveOutcome::Refused;
        }
        remove_old_copies();
        SaveOutcome::Stored
    }
}
