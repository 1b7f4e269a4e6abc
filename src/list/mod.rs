//! A list: what a link carries and what the device saves.

pub mod address;
pub mod arrival;
pub mod changes;
mod edit;
pub mod entry;
pub mod example;
pub mod field;
pub mod filters;
pub mod hours;
pub mod import;
pub mod joining;
pub mod kinds;
pub mod limits;
pub mod matching;
pub mod meal;
mod merge;
pub mod names;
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
use self::place::{Place, PlaceId, Record};
use self::settings::{Setting, Settings};
use self::votes::{Person, Vote};

/// Random, and the same in every copy of a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ListId(pub [u8; 6]);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub id: ListId,
    pub settings: Settings,
    /// For each of [`Setting::ALL`], the clock at its last edit.
    pub setting_counters: [u32; Setting::ALL.len()],
    /// In order of id. Deleted ones stay, so that an old link cannot bring them back.
    pub places: Vec<Rc<Place>>,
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

    pub fn highest_counter(&self) -> u32 {
        let of_places = self.places.iter().flat_map(|place| place.record.counters);
        let of_people = self.people.iter().map(|person| person.counter);
        let of_kinds = self.settings.filters.kinds.iter().map(|kind| kind.counter);
        of_places.chain(of_people).chain(of_kinds).chain(self.setting_counters).max().unwrap_or(0)
    }
}
