//! The lists saved on the device, one key each. docs/formats.md describes them.

use std::rc::Rc;

use crate::list::ListId;
use crate::list::time::Moment;
use crate::list::votes::PersonId;

const KEY_PREFIX: &str = "forkcast:v4:";

/// Storage that other tabs share, and that may refuse to work.
pub trait KeyValues {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Returns true if it was stored.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

/// This device's part in a list's vote. None of it is sent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voter {
    pub id: PersonId,
    /// The list came in a friend's link.
    pub is_guest: bool,
    /// What [`crate::list::List::contribution`] gave when the list was last shared or copied.
    pub last_sent: u32,
}

impl Voter {
    pub fn to_text(self) -> String {
        format!("{} {} {}", self.id.0, u8::from(self.is_guest), self.last_sent)
    }

    pub fn parse<'a>(words: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut number = || words.next()?.parse::<u32>().ok();
        Some(Self { id: PersonId(number()?), is_guest: number()? != 0, last_sent: number()? })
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
    /// When the car was due at the place that Go was last tapped for.
    pub went: Option<Moment>,
    pub voter: Voter,
    /// The checksum of a version that Undo took back. A tab that holds that version drops it and does not merge it.
    pub taken_back: String,
    /// Empty once the list is deleted, which stops Back from showing it again.
    pub fragment: Rc<str>,
}

impl Saved {
    fn parse(id: ListId, value: &str) -> Option<Self> {
        let words = &mut value.splitn(9, ' ');
        Some(Self {
            id,
            started: words.next()?.parse().ok()?,
            touched: words.next()?.parse().ok()?,
            meal: Moment::parse(words.next()?),
            went: Moment::parse(words.next()?),
            voter: Voter::parse(words)?,
            taken_back: words.next()?.to_owned(),
            fragment: words.next()?.into(),
        })
    }

    fn to_text(&self) -> String {
        let Self { started, touched, voter, taken_back, fragment, .. } = self;
        let [meal, went] = [self.meal, self.went].map(|moment| moment.map(Moment::to_text).unwrap_or_default());
        format!("{started} {touched} {meal} {went} {} {taken_back} {fragment}", voter.to_text())
    }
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

pub(super) fn key_of(id: ListId) -> String {
    [KEY_PREFIX, &id_text(id)].concat()
}

pub struct SavedLists<S>(pub S);

impl<S: KeyValues> SavedLists<S> {
    pub fn all(&self) -> Vec<Saved> {
        self.0.keys().iter().filter_map(|key| self.load(key)).collect()
    }

    /// A value that cannot be read is given whole as the fragment, so that its list is known to be damaged.
    pub fn load(&self, key: &str) -> Option<Saved> {
        let id = parse_id(key.strip_prefix(KEY_PREFIX)?)?;
        let value = self.0.get(key)?;
        Some(Saved::parse(id, &value).unwrap_or_else(|| Saved { id, fragment: value.into(), ..Saved::default() }))
    }

    /// `base` is the stored fragment as this tab last saw it.
    pub fn save(&self, saved: &Saved, base: &str) -> SaveOutcome {
        let key = key_of(saved.id);
        match self.load(&key) {
            Some(stored) if *stored.fragment != *base => SaveOutcome::Outdated(stored),
            _ if self.0.set(&key, &saved.to_text()) => SaveOutcome::Stored,
            _ => SaveOutcome::Refused,
        }
    }
}
