//! A list: what a link carries and what the device saves.

pub mod address;
mod candidates;
pub mod changes;
pub mod drive;
mod edit;
pub mod entry;
pub mod example;
pub mod field;
pub mod filters;
pub mod hours;
pub mod import;
mod joining;
pub mod kinds;
pub mod limits;
pub mod matching;
pub mod meal;
mod merge;
pub mod names;
pub mod occasion;
pub mod opening;
pub mod place;
pub mod price;
pub mod rating;
mod revert;
pub mod rows;
pub mod settings;
pub mod text;
pub mod time;
mod update;
pub mod votes;

use std::rc::Rc;

use self::entry::Entry;
use self::limits::{Limit, MAX_PEOPLE, MAX_PLACES, MAX_RECORDS};
use self::place::{Place, PlaceId, Record};
use self::settings::{Setting, Settings};
use self::votes::{Person, Vote};

/// Random, and the same in every copy of a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ListId(pub [u8; 6]);

/// The decision that two records are one restaurant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Join {
    pub earlier: PlaceId,
    pub later: PlaceId,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub id: ListId,
    pub settings: Settings,
    /// For each of [`Setting::ALL`], the clock at its last edit.
    pub setting_counters: [u32; Setting::ALL.len()],
    /// In order of id. Deleted ones stay, so that an old link cannot bring them back.
    pub places: Vec<Rc<Place>>,
    /// In order. They only add up, so no merge can undo one.
    pub joins: Vec<Join>,
    /// In order of id.
    pub people: Vec<Person>,
    /// In order of [`Vote::key`].
    pub votes: Vec<Vote>,
    /// A logical clock: at least every counter in the list.
    pub clock: u32,
}

impl List {
    pub fn new(id: ListId) -> Self {
        Self { id, ..Self::default() }
    }

    pub fn of(id: ListId, nonce: u32, entries: Vec<Entry>) -> Self {
        let place = |(number, entry)| Place::new(PlaceId { number, nonce }, Record::of(entry));
        Self { places: (0..).zip(entries).map(place).collect(), ..Self::new(id) }
    }

    pub fn index_of(&self, id: PlaceId) -> Option<usize> {
        self.places.binary_search_by_key(&id, |place| place.id).ok()
    }

    pub fn place(&self, id: PlaceId) -> Option<&Rc<Place>> {
        self.index_of(id).map(|index| &self.places[index])
    }

    /// The records that are shown. Several may be one restaurant: see [`List::rows`].
    pub fn live(&self) -> impl DoubleEndedIterator<Item = &Rc<Place>> {
        self.places.iter().filter(|place| place.record.is_live())
    }

    /// The entries of the live records, leaving out blank ones.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.live().map(|place| place.entry()).filter(|entry| !entry.is_blank())
    }

    pub fn has_places(&self) -> bool {
        self.entries().next().is_some()
    }

    /// True if the list holds nothing that a user would miss.
    pub fn is_empty(&self) -> bool {
        let Settings { title, town, meal, .. } = &self.settings;
        !self.has_places() && title.is_empty() && town.is_empty() && meal.is_none()
    }

    /// Refuses a list that has grown past a limit. One that two tabs have merged past it can still be edited.
    pub fn check_growth(&self, before: &Self) -> Result<(), Limit> {
        let has_too_many_rows = self.places.len() > MAX_PLACES && self.row_count() > MAX_PLACES.max(before.row_count());
        if has_too_many_rows || self.places.len() > MAX_RECORDS.max(before.places.len()) {
            Err(Limit::Places)
        } else if self.people.len() > MAX_PEOPLE.max(before.people.len()) {
            Err(Limit::People)
        } else {
            Ok(())
        }
    }

    pub fn highest_counter(&self) -> u32 {
        let of_places = self.places.iter().flat_map(|place| place.record.counters);
        let of_people = self.people.iter().map(|person| person.counter);
        let of_kinds = self.settings.filters.kinds.iter().map(|kind| kind.counter);
        of_places.chain(of_people).chain(of_kinds).chain(self.setting_counters).max().unwrap_or(0)
    }
}
