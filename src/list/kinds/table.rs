//! Reads `kinds.txt`, and finds the rows whose words a kind has.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{Food, HoursGroup, Occasion};
use crate::list::names;

/// The most words in one of the table's phrases: `salon de thé`.
const LONGEST_PHRASE: usize = 3;
/// In bytes. No word of the table is longer, and no compound of them is more than twice this.
const LONGEST_WORD: usize = 24;
/// In bytes. Inside a compound, the next word starts at most this far after a stem.
const LONGEST_ENDING: usize = 4;

const FOODS: [(&str, Food); 11] = [
    ("noodles", Food::Noodles),
    ("taco", Food::Tacos),
    ("pizza", Food::Pizza),
    ("burger", Food::Burgers),
    ("cup", Food::Coffee),
    ("fish", Food::Seafood),
    ("leaf", Food::Greens),
    ("cake", Food::Bakery),
    ("flame", Food::Grill),
    ("beer", Food::Drinks),
    ("egg", Food::Breakfast),
];

const HOURS: [(&str, HoursGroup); 13] = [
    ("american", HoursGroup::American),
    ("latin", HoursGroup::Latin),
    ("asian", HoursGroup::Asian),
    ("dinner", HoursGroup::Dinner),
    ("pizza", HoursGroup::PizzaAndChicken),
    ("fast", HoursGroup::FastFood),
    ("counter", HoursGroup::LunchCounter),
    ("breakfast", HoursGroup::Breakfast),
    ("diner", HoursGroup::Diner),
    ("cafe", HoursGroup::Cafe),
    ("coffee", HoursGroup::Coffee),
    ("sweet", HoursGroup::Sweet),
    ("bar", HoursGroup::Bar),
];

/// How much a word says, in the order of the table's headings. Where a kind has several words, the highest decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Says nothing, and is listed only to take compounds apart: `Steakhaus`.
    Filler,
    /// `Restaurant`, `bar`, `hotel`. A sushi bar is not for drinks.
    Venue,
    /// A French bakery is a bakery.
    Cuisine,
    Dish,
    /// A business that serves nothing, whatever else it is called: `Mexican grocery store`.
    Other,
}

const RANKS: [Rank; 5] = [Rank::Filler, Rank::Venue, Rank::Cuisine, Rank::Dish, Rank::Other];

#[derive(Debug)]
pub struct KindRow {
    pub rank: Rank,
    /// Empty if the row makes no family.
    pub family: &'static str,
    pub wider_family: &'static str,
    occasions: &'static str,
    pub food: Food,
    pub hours: HoursGroup,
}

impl KindRow {
    pub fn serves(&self, occasion: Occasion, is_breakfast: bool) -> bool {
        match occasion {
            Occasion::Meal => self.occasions.contains('m') || (is_breakfast && self.occasions.contains('b')),
            Occasion::Coffee => self.occasions.contains('c'),
            Occasion::Sweet => self.occasions.contains('s'),
            Occasion::Drinks => self.occasions.contains('d'),
        }
    }
}

#[derive(Default)]
struct KindTable {
    rows: Vec<KindRow>,
    /// Each word's index in `rows`.
    words: HashMap<String, usize>,
    /// The same for the words that take any ending.
    stems: HashMap<String, usize>,
}

static TABLE: LazyLock<KindTable> = LazyLock::new(|| KindTable::read(include_str!("kinds.txt")));

fn named<T: Copy + Default>(names: &[(&str, T)], name: &str) -> T {
    names.iter().find(|(known, _)| *known == name).map(|(_, value)| *value).unwrap_or_default()
}

impl KindTable {
    fn read(text: &'static str) -> Self {
        let mut table = Self::default();
        for (section, rank) in text.split("\n[").skip(1).zip(RANKS) {
            for line in section.lines().skip(1) {
                table.add(line, rank);
            }
        }
        table
    }

    fn add(&mut self, line: &'static str, rank: Rank) {
        let mut cells = line.split('|').map(str::trim);
        let mut cell = || cells.next().unwrap_or_default();
        let families = cell().trim_start_matches('-');
        let (family, wider_family) = families.split_once(' ').unwrap_or((families, ""));
        let occasions = cell();
        let (food, hours) = cell().split_once(' ').unwrap_or_default();
        for word in cell().split(' ') {
            match word.strip_suffix('*') {
                Some(stem) => self.stems.insert(stem.to_owned(), self.rows.len()),
                None => self.words.insert(word.to_owned(), self.rows.len()),
            };
        }
        // A family's key is one of its words, so that it stands for itself.
        self.words.entry(family.to_owned()).or_insert(self.rows.len());
        let (food, hours) = (named(&FOODS, food), named(&HOURS, hours));
        self.rows.push(KindRow { rank, family, wider_family, occasions, food, hours });
    }

    /// The row of a word that is in the table as it stands, or with an `s`.
    fn exact(&self, word: &str) -> Option<&KindRow> {
        let index = self.words.get(word).or_else(|| self.words.get(word.strip_suffix('s')?));
        index.or_else(|| self.stems.get(word)).map(|&index| &self.rows[index])
    }

    /// The rows of a word that is wholly made of the table's words: `Weinbar`, and never `Barber`.
    fn compound(&self, word: &str) -> Option<Vec<&KindRow>> {
        if word.is_empty() {
            return Some(Vec::new());
        }
        starts(word).find_map(|start| {
            let first = self.exact(start)?;
            let after = |ending: usize| self.compound(word.get(start.len() + ending..)?);
            let is_stem = self.stems.contains_key(start);
            let mut rows = if is_stem { (0..=LONGEST_ENDING).find_map(after).unwrap_or_default() } else { after(0)? };
            rows.insert(0, first);
            Some(rows)
        })
    }

    /// The rows of the longest words found along a text that is written without spaces, as Japanese is.
    fn unspaced(&self, mut text: &str) -> Vec<&KindRow> {
        let mut rows = Vec::new();
        while let Some(first) = text.chars().next() {
            let found = starts(text).find_map(|start| Some((start.len(), self.exact(start)?)));
            let found = found.filter(|_| !first.is_ascii());
            text = &text[found.map_or(first.len_utf8(), |(length, _)| length)..];
            rows.extend(found.map(|(_, row)| row));
        }
        rows
    }
}

/// The starts of a word, longest first.
fn starts(word: &str) -> impl Iterator<Item = &str> {
    (2..=word.len().min(LONGEST_WORD)).rev().filter_map(|length| word.get(..length))
}

/// A text's words, without case or accents.
pub fn words(text: &str) -> Vec<String> {
    let is_gap = |c: char| c.is_whitespace() || (c.is_ascii_punctuation() && c != '&') || c == '’';
    text.split(is_gap).filter(|word| !word.is_empty()).map(names::key).collect()
}

/// The rows that a single kind's words are in, in the order of its words.
pub fn rows(kind: &str) -> Vec<&'static KindRow> {
    let words = words(kind);
    let mut rest = &words[..];
    let mut rows = Vec::new();
    while let Some(word) = rest.first() {
        let mut lengths = (1..=rest.len().min(LONGEST_PHRASE)).rev();
        let phrase = lengths.find_map(|length| Some((length, TABLE.exact(&rest[..length].concat())?)));
        match phrase {
            Some((_, row)) => rows.push(row),
            None if !word.is_ascii() => rows.extend(TABLE.unspaced(word)),
            None if word.len() <= 2 * LONGEST_WORD => rows.extend(TABLE.compound(word).unwrap_or_default()),
            None => {}
        }
        rest = &rest[phrase.map_or(1, |(length, _)| length)..];
    }
    rows.retain(|row| row.rank != Rank::Filler);
    rows
}
