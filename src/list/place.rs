//! One record of a place: its id, what was entered, and when each part of that was last edited.

use std::cmp::Ordering;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::entry::{Entry, Field, Values};
use super::names;

/// Places are ordered by id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlaceId {
    /// Gives the place its letter, unless a friend added another with the same number.
    pub number: u32,
    /// Random. It tells apart places that two tabs or phones gave the same number.
    pub nonce: u32,
}

/// The recorded decision on whether a record is the same restaurant as another.
///
/// Matching records its decisions without a counter and the user's have one, so matching never overrides a split.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Identity {
    #[default]
    Undecided,
    /// Always a record with a lower id, so these cannot form a loop.
    SameAs(PlaceId),
    /// The user has split it from the record that it matched.
    Split,
}

/// A part of a record that merges as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Stars, reviews, star counts, site and guess together, so that a merge cannot invent a rating.
    Rating,
    Text(Field),
    Hours,
    Ad,
    Identity,
    Deleted,
}

impl Part {
    /// Links store the counters in this order.
    pub const ALL: [Self; 15] = [
        Self::Text(Field::Name),
        Self::Rating,
        Self::Deleted,
        Self::Hours,
        Self::Text(Field::Minutes),
        Self::Text(Field::Distance),
        Self::Identity,
        Self::Text(Field::Pin),
        Self::Text(Field::Price),
        Self::Text(Field::Kind),
        Self::Text(Field::Address),
        Self::Text(Field::OtherRatings),
        Self::Ad,
        Self::Text(Field::Detour),
        Self::Text(Field::Description),
    ];

    pub const RATING_FIELDS: [Field; 7] = [
        Field::Stars,
        Field::Reviews,
        Field::OneStar,
        Field::TwoStars,
        Field::ThreeStars,
        Field::FourStars,
        Field::FiveStars,
    ];

    /// The parts that make up an [`Entry`].
    pub fn of_entry() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|part| !matches!(part, Self::Identity | Self::Deleted))
    }

    fn index(self) -> usize {
        Self::ALL.iter().position(|&part| part == self).unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub entry: Entry,
    pub identity: Identity,
    pub is_deleted: bool,
    /// It holds only corrections, from a link that had no room for the place. It is not shown until the rest arrives.
    pub is_stub: bool,
    /// It has been in a link, so a friend may have it and must be sent any correction.
    pub was_sent: bool,
    /// For each of [`Part::ALL`], the list's clock at its last edit, or zero if it is as it was added.
    pub counters: [u32; Part::ALL.len()],
}

/// A record with its numbers, which are read once and not on every keystroke elsewhere.
#[derive(Clone, Debug)]
pub struct Place {
    pub id: PlaceId,
    pub record: Record,
    pub values: Values,
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.record == other.record
    }
}

/// With this, `Rc` compares two pointers to one place without reading it.
impl Eq for Place {}

impl Place {
    pub fn new(id: PlaceId, record: Record) -> Rc<Self> {
        Rc::new(Self { id, values: record.entry.values(), record })
    }

    pub fn entry(&self) -> &Entry {
        &self.record.entry
    }
}

impl Entry {
    pub fn copy_rating(&mut self, from: &Self) {
        Part::RATING_FIELDS.into_iter().for_each(|field| self.set(field, from.get(field).to_owned()));
        (self.site, self.guess) = (from.site, from.guess);
    }
}

impl Record {
    pub fn of(entry: Entry) -> Self {
        Self { entry, ..Self::default() }
    }

    pub fn is_live(&self) -> bool {
        !self.is_deleted && !self.is_stub
    }

    pub fn counter(&self, part: Part) -> u32 {
        self.counters[part.index()]
    }

    pub fn set_counter(&mut self, part: Part, counter: u32) {
        self.counters[part.index()] = counter;
    }

    /// Orders two values of a part. Any order would do, so long as the default is least and every device agrees.
    pub(super) fn compare(&self, other: &Self, part: Part) -> Ordering {
        let (ours, theirs) = (&self.entry, &other.entry);
        let compare_text = |field| {
            // The fuller text is the greater, so that it shows where two records of one place were never edited.
            let rank = |text| (!str::is_empty(text) && !names::is_cut(text), text.len(), text);
            rank(ours.get(field)).cmp(&rank(theirs.get(field)))
        };
        match part {
            Part::Rating => (Part::RATING_FIELDS.into_iter().map(compare_text).find(|order| order.is_ne()))
                .unwrap_or_else(|| (ours.site, ours.guess).cmp(&(theirs.site, theirs.guess))),
            Part::Text(field) => compare_text(field),
            Part::Hours => (ours.hours.seen, ours.hours).cmp(&(theirs.hours.seen, theirs.hours)),
            Part::Ad => ours.is_ad.cmp(&theirs.is_ad),
            Part::Identity => self.identity.cmp(&other.identity),
            Part::Deleted => self.is_deleted.cmp(&other.is_deleted),
        }
    }

    /// True if this record's value of a part wins over the other's: by the higher counter, or else the greater value.
    pub fn is_later(&self, other: &Self, part: Part) -> bool {
        self.counter(part).cmp(&other.counter(part)).then_with(|| self.compare(other, part)).is_gt()
    }

    /// Takes a part's value, and its counter, from another record.
    pub(super) fn copy(&mut self, from: &Self, part: Part) {
        self.set_counter(part, from.counter(part));
        match part {
            Part::Rating => self.entry.copy_rating(&from.entry),
            Part::Text(field) => self.entry.set(field, from.entry.get(field).to_owned()),
            Part::Hours => self.entry.hours = from.entry.hours,
            Part::Ad => self.entry.is_ad = from.entry.is_ad,
            Part::Identity => self.identity = from.identity,
            Part::Deleted => self.is_deleted = from.is_deleted,
        }
    }

    /// Only these parts. Merging the result changes no other part of anyone's copy.
    pub fn only(&self, is_kept: &dyn Fn(Part) -> bool) -> Self {
        let mut kept = Self { is_stub: self.is_stub, was_sent: self.was_sent, ..Self::default() };
        Part::ALL.into_iter().filter(|&part| is_kept(part)).for_each(|part| kept.copy(self, part));
        kept
    }
}
