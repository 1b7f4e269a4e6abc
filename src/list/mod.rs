//! A list: what a link carries and what the device saves.

mod edit;
pub mod entry;
pub mod example;
pub mod field;
pub mod hours;
pub mod import;
pub mod limits;
mod matching;
pub mod merge;
pub mod names;
pub mod place;
pub mod rating;
pub mod rows;
pub mod settings;
pub mod time;

use std::rc::Rc;

use self::entry::Entry;
use self::place::{Place, PlaceId, Record};
use self::settings::{Setting, Settings};

/// Random, and the same in every copy of a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ListId(pub [u8; 6]);

/// One device's hearts for one list. They merge as one.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Person {
    /// Random, and used for no other list.
    pub id: u32,
    pub counter: u32,
    pub name: String,
    /// In order.
    pub hearts: Vec<PlaceId>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    pub id: ListId,
    pub settings: Settings,
    /// For each of [`Setting::ALL`], the clock at its last edit.
    pub setting_counters: [u32; Setting::ALL.len()],
    /// In order of id. Deleted ones stay, so that an old link cannot bring them back.
    pub places: Vec<Rc<Place>>,
    /// In order of id.
    pub people: Vec<Person>,
    /// A logical clock: at least every counter in the list.
    pub clock: u32,
}

impl List {
    pub fn new(id: ListId) -> Self {
        Self { id, ..Self::default() }
    }

    pub fn of(id: ListId, author: u32, entries: Vec<Entry>) -> Self {
        let place = |(number, entry)| Place::new(PlaceId { number, author }, Record::of(entry));
        Self { places: (0..).zip(entries).map(place).collect(), ..Self::new(id) }
    }

    pub fn index_of(&self, id: PlaceId) -> Result<usize, usize> {
        self.places.binary_search_by_key(&id, |place| place.id)
    }

    pub fn place(&self, id: PlaceId) -> Option<&Rc<Place>> {
        self.index_of(id).ok().map(|index| &self.places[index])
    }

    /// Those that are not deleted.
    pub fn live(&self) -> impl DoubleEndedIterator<Item = &Rc<Place>> {
        self.places.iter().filter(|place| !place.record.is_deleted)
    }

    /// Those that are neither deleted nor blank.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.live().map(|place| place.entry()).filter(|entry| !entry.is_blank())
    }

    /// Nothing that a user would miss.
    pub fn is_empty(&self) -> bool {
        self.entries().next().is_none() && self.settings.title.is_empty()
    }

    pub fn person(&self, id: u32) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    pub fn highest_counter(&self) -> u32 {
        let of_places = self.places.iter().flat_map(|place| place.record.counters);
        let of_people = self.people.iter().map(|person| person.counter);
        of_places.chain(of_people).chain(self.setting_counters).max().unwrap_or(0)
    }
}
