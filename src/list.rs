//! A list: what a link carries and what the device saves.

use std::rc::Rc;

use crate::entry::{Entry, Field, Values};
use crate::place::Place;
use crate::settings::Settings;

/// An entry with its numbers, which are read once and not on every keystroke elsewhere.
#[derive(Debug, PartialEq)]
pub struct Row {
    /// Rises down the list. While a list is being edited, an id is never given to another row.
    pub id: u32,
    pub entry: Entry,
    pub values: Values,
}

impl Row {
    pub fn new(id: u32, entry: Entry) -> Rc<Self> {
        Rc::new(Self { id, values: entry.values(), entry })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    pub title: String,
    pub settings: Settings,
    pub rows: Vec<Rc<Row>>,
}

impl List {
    pub fn of(entries: Vec<Entry>) -> Self {
        Self { rows: (0..).zip(entries).map(|(id, entry)| Row::new(id, entry)).collect(), ..Self::default() }
    }

    /// Without the blank rows at the end. One in the middle stays, because the letters below it depend on it.
    pub fn used_rows(&self) -> &[Rc<Row>] {
        &self.rows[..self.rows.iter().rposition(|row| !row.entry.is_blank()).map_or(0, |last| last + 1)]
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.rows.iter().map(|row| &row.entry).filter(|entry| !entry.is_blank())
    }

    pub fn has_rows(&self) -> bool {
        !self.used_rows().is_empty()
    }

    /// Nothing worth saving.
    pub fn is_empty(&self) -> bool {
        !self.has_rows() && self.title.is_empty()
    }

    /// The rows that are complete and not ruled out.
    pub fn places(&self) -> Vec<Place> {
        let place = |(position, row): (usize, &Rc<Row>)| {
            let Values { name, rating, away, .. } = &row.values;
            let rating = rating.filter(|_| !row.entry.ruled_out)?;
            Some(Place { id: row.id, position, name: name.clone(), rating, away: *away })
        };
        self.rows.iter().enumerate().filter_map(place).collect()
    }

    /// The two lists of "A Mathematician Walks into a Restaurant".
    pub fn example(example: Example) -> Self {
        let places: &[[&str; 3]] = match example {
            Example::Coffee => {
                &[["Awaken", "4.9", "78"], ["Arrow", "4.8", "43"], ["Rock", "4.9", "90"], ["Mallard", "4.9", "58"]]
            }
            Example::Lunch => &[["Lettuce", "4.4", "109"], ["Greener", "4.6", "15"], ["Care", "3.8", "93"]],
        };
        let entry = |texts: &[&str; 3]| {
            let mut entry = Entry::default();
            for (field, text) in [Field::Name, Field::Stars, Field::Reviews].into_iter().zip(texts) {
                entry.set(field, (*text).to_owned());
            }
            entry
        };
        Self { title: example.title().to_owned(), ..Self::of(places.iter().map(entry).collect()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    Coffee,
    Lunch,
}

impl Example {
    pub fn title(self) -> &'static str {
        match self {
            Self::Coffee => "Coffee",
            Self::Lunch => "Lunch",
        }
    }
}
