//! One record of a place: its id, what was entered, and when each part of that was last edited.

use std::cell::OnceCell;
use std::cmp::Ordering;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::entry::{Entry, Field, Values};
use super::occasion::Served;
use super::{kinds, names};

/// Places are ordered by id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlaceId {
    /// Gives the place its letter, unless a friend added another with the same number.
    pub number: u32,
    /// Random. It tells apart places that two tabs or phones gave the same number.
    pub nonce: u32,
}

/// A part of a record that merges as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Stars, reviews, star counts, site and guess together, so that a merge cannot invent a rating.
    Rating,
    Text(Field),
    Hours,
    Ad,
    DriveSeen,
    AsRead,
    Split,
    Deleted,
}

impl Part {
    /// Links store the counters in this order, so a new part goes last.
    pub const ALL: [Self; 17] = [
        Self::Text(Field::Name),
        Self::Rating,
        Self::Deleted,
        Self::Hours,
        Self::Text(Field::Minutes),
        Self::Text(Field::Distance),
        Self::Split,
        Self::Text(Field::Pin),
        Self::Text(Field::Price),
        Self::Text(Field::Kind),
        Self::Text(Field::Address),
        Self::Text(Field::OtherRatings),
        Self::Ad,
        Self::Text(Field::Detour),
        Self::Text(Field::Description),
        Self::DriveSeen,
        Self::AsRead,
    ];

    /// The parts that make up an [`Entry`].
    pub fn of_entry() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|part| !matches!(part, Self::AsRead | Self::Split | Self::Deleted))
    }

    fn index(self) -> usize {
        Self::ALL.iter().position(|&part| part == self).unwrap_or_default()
    }
}

/// What one person added. Several records can be one restaurant, which is then one [`super::rows::Row`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub entry: Entry,
    /// Holds the entry without the user's corrections, once there are any. A second reading is compared with it.
    pub as_read: Option<Rc<Record>>,
    /// The user has made it a row of its own, whatever it is joined to.
    pub is_split: bool,
    pub is_deleted: bool,
    /// It holds only corrections, from a link that had no room for the place. It is not shown until the rest arrives.
    pub is_stub: bool,
    /// It has been in a link, so a friend may have it and must be sent any correction.
    pub was_sent: bool,
    /// It was added on another device.
    pub was_received: bool,
    /// For each of [`Part::ALL`], the list's clock at its last edit, or zero if it is as it was added.
    pub counters: [u32; Part::ALL.len()],
}

/// A record with what follows from its text, which is worked out once and not on every keystroke elsewhere.
#[derive(Clone, Debug)]
pub struct Place {
    pub id: PlaceId,
    pub record: Record,
    pub values: Values,
    families: OnceCell<Vec<String>>,
    served: OnceCell<Served>,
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
        let values = record.entry.values();
        Rc::new(Self { id, record, values, families: OnceCell::new(), served: OnceCell::new() })
    }

    /// A place that is on no list, to be compared with those that are.
    pub fn unlisted(entry: Entry) -> Rc<Self> {
        Self::new(PlaceId::default(), Record::of(entry))
    }

    pub fn entry(&self) -> &Entry {
        &self.record.entry
    }

    /// The keys of the families of food that it is in.
    pub fn families(&self) -> &[String] {
        self.families.get_or_init(|| kinds::families(self.entry()))
    }

    pub fn served(&self) -> Served {
        *self.served.get_or_init(|| Served::by(self.entry().get(Field::Kind)))
    }
}

impl Record {
    pub fn of(entry: Entry) -> Self {
        Self { entry, ..Self::default() }
    }

    pub fn is_live(&self) -> bool {
        !self.is_deleted && !self.is_stub
    }

    pub fn entry_as_read(&self) -> Option<&Entry> {
        self.as_read.as_ref().map(|record| &record.entry)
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
            Part::Rating => (Field::RATING.into_iter().map(compare_text).find(|order| order.is_ne()))
                .unwrap_or_else(|| (ours.site, ours.guess).cmp(&(theirs.site, theirs.guess))),
            Part::Text(field) => compare_text(field),
            Part::Hours => (ours.hours.seen, ours.hours).cmp(&(theirs.hours.seen, theirs.hours)),
            Part::Ad => ours.is_ad.cmp(&theirs.is_ad),
            Part::DriveSeen => ours.drive_seen.cmp(&theirs.drive_seen),
            Part::AsRead => self.entry_as_read().cmp(&other.entry_as_read()),
            Part::Split => self.is_split.cmp(&other.is_split),
            Part::Deleted => self.is_deleted.cmp(&other.is_deleted),
        }
    }

    pub(super) fn differing_parts(&self, other: &Self) -> Vec<Part> {
        Part::ALL.into_iter().filter(|&part| self.compare(other, part).is_ne()).collect()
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
            Part::Text(field) => self.entry.set(field, from.entry.get(field)),
            Part::Hours => self.entry.hours = from.entry.hours,
            Part::Ad => self.entry.is_ad = from.entry.is_ad,
            Part::DriveSeen => self.entry.drive_seen = from.entry.drive_seen,
            Part::AsRead => self.as_read.clone_from(&from.as_read),
            Part::Split => self.is_split = from.is_split,
            Part::Deleted => self.is_deleted = from.is_deleted,
        }
    }

    /// Only these parts. Merging the result changes no other part of anyone's copy.
    pub fn only(&self, is_kept: &dyn Fn(Part) -> bool) -> Self {
        let Self { is_stub, was_sent, was_received, .. } = *self;
        let mut kept = Self { is_stub, was_sent, was_received, ..Self::default() };
        for part in Part::ALL.into_iter().filter(|&part| is_kept(part)) {
            kept.copy(self, part);
        }
        kept
    }
}
