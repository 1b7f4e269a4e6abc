//! A place in a list: its id, what was entered, and when each part of that was last edited.

use std::rc::Rc;

use super::entry::{Entry, Field, Values};

/// Places are ordered by id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlaceId {
    /// Gives the place its letter, unless a friend added another with the same number.
    pub number: u32,
    /// Random, and shared by the places that one person added in one sitting.
    pub author: u32,
}

/// What merges as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Stars, reviews, star counts, site and guess together, so that a merge cannot invent a rating.
    Rating,
    Text(Field),
    Status,
    RuledOut,
    Deleted,
}

impl Part {
    /// Links store the counters in this order.
    pub const ALL: [Self; 12] = [
        Self::Text(Field::Name),
        Self::Rating,
        Self::RuledOut,
        Self::Deleted,
        Self::Text(Field::Minutes),
        Self::Text(Field::Distance),
        Self::Status,
        Self::Text(Field::Pin),
        Self::Text(Field::Price),
        Self::Text(Field::Kind),
        Self::Text(Field::Address),
        Self::Text(Field::OtherRatings),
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
}

/// For each of [`Part::ALL`], the list's clock at its last edit, or zero if it is as it was added.
pub type Counters = [u32; Part::ALL.len()];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub entry: Entry,
    pub is_deleted: bool,
    pub counters: Counters,
}

/// A record with its numbers, which are read once and not on every keystroke elsewhere.
#[derive(Debug, PartialEq)]
pub struct Place {
    pub id: PlaceId,
    pub record: Record,
    pub values: Values,
}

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

    /// Whether it is ruled out, or has been and was brought back.
    pub fn was_ruled_out(&self) -> bool {
        let is_edited = |(part, counter): (Part, u32)| part == Part::RuledOut && counter > 0;
        self.entry.ruled_out || Part::ALL.into_iter().zip(self.counters).any(is_edited)
    }

    /// Any order would do, so long as the default is least and every device agrees.
    pub(super) fn compare(&self, other: &Self, part: Part) -> std::cmp::Ordering {
        let (ours, theirs) = (&self.entry, &other.entry);
        match part {
            Part::Rating => {
                let texts = |entry| Part::RATING_FIELDS.map(|field| Entry::get(entry, field));
                (texts(ours), ours.site, ours.guess).cmp(&(texts(theirs), theirs.site, theirs.guess))
            }
            Part::Text(field) => ours.get(field).cmp(theirs.get(field)),
            Part::Status => ours.hours.status.cmp(&theirs.hours.status),
            Part::RuledOut => ours.ruled_out.cmp(&theirs.ruled_out),
            Part::Deleted => self.is_deleted.cmp(&other.is_deleted),
        }
    }

    pub(super) fn copy(&mut self, from: &Self, part: Part) {
        match part {
            Part::Rating => self.entry.copy_rating(&from.entry),
            Part::Text(field) => self.entry.set(field, from.entry.get(field).to_owned()),
            Part::Status => self.entry.hours.status = from.entry.hours.status,
            Part::RuledOut => self.entry.ruled_out = from.entry.ruled_out,
            Part::Deleted => self.is_deleted = from.is_deleted,
        }
    }

    /// Only these parts. Merging the result changes no other part of anyone's copy.
    pub fn only(&self, is_kept: impl Fn(Part) -> bool) -> Self {
        let mut kept = Self::default();
        for (index, part) in Part::ALL.into_iter().enumerate().filter(|&(_, part)| is_kept(part)) {
            kept.copy(self, part);
            kept.counters[index] = self.counters[index];
        }
        kept
    }
}
