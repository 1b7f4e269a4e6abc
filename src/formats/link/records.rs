//! The payload of a version 1 link: a heading record, then one record for each row, in postcard's encoding.

use serde::{Deserialize, Serialize};

use crate::list::entry::{Entry, Field, Guess};
use crate::list::limits::{MAX_PLACES, check_length};
use crate::list::List;
use crate::list::settings::{Settings, Site};

/// The fields that come before a row's marks. The rarer ones come after, since empty cells at the end are left off.
const COMMON_FIELDS: usize = Field::Distance as usize + 1;

/// A text, as a number where that spells it exactly and more briefly.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Cell<'a> {
    Empty,
    Whole(u32),
    Tenths(u32),
    Text(&'a str),
}

impl<'a> Cell<'a> {
    fn of(text: &'a str) -> Self {
        let whole = |digits: &str| {
            let is_plain = digits == "0" || digits.starts_with(|c| matches!(c, '1'..='9'));
            digits.parse::<u32>().ok().filter(|_| is_plain)
        };
        let tenths = || {
            let (units, tenth) = text.split_once('.').filter(|(_, tenth)| tenth.len() == 1)?;
            whole(units)?.checked_mul(10)?.checked_add(whole(tenth)?)
        };
        match text {
            "" => Self::Empty,
            _ => whole(text).map(Self::Whole).or_else(|| tenths().map(Self::Tenths)).unwrap_or(Self::Text(text)),
        }
    }

    fn code(code: usize) -> Self {
        if code == 0 { Self::Empty } else { Self::Whole(code as u32) }
    }

    fn into_text(self) -> Option<String> {
        match self {
            Self::Empty => Some(String::new()),
            Self::Whole(number) => Some(number.to_string()),
            Self::Tenths(number) => Some(format!("{}.{}", number / 10, number % 10)),
            Self::Text(text) => check_length(text).ok().map(|()| text.to_owned()),
        }
    }
}

/// Texts, with one number among them at `index`.
fn record<'a>(texts: &mut dyn Iterator<Item = &'a String>, index: usize, code: usize) -> Vec<Cell<'a>> {
    let mut cells: Vec<Cell> = texts.map(|text| Cell::of(text)).collect();
    cells.insert(index, Cell::code(code));
    while cells.pop_if(|cell| *cell == Cell::Empty).is_some() {}
    cells
}

/// The reverse of [`record`], for a record of `length` texts.
fn texts_and_code(mut cells: Vec<Cell>, length: usize, index: usize) -> Option<(Vec<String>, usize)> {
    if cells.len() > length + 1 {
        return None;
    }
    cells.resize_with(length + 1, || Cell::Empty);
    let code = match cells.remove(index) {
        Cell::Empty => 0,
        Cell::Whole(code) => code as usize,
        _ => return None,
    };
    Some((cells.into_iter().map(Cell::into_text).collect::<Option<_>>()?, code))
}

pub fn write(list: &List) -> Vec<u8> {
    let Settings { site, dials } = &list.settings;
    let mut records = vec![record(&mut [&list.title].into_iter().chain(dials), 1, *site as usize)];
    for row in list.used_rows() {
        let marks = usize::from(row.entry.ruled_out) + 2 * row.entry.guess.map_or(0, |guess| guess as usize + 1);
        records.push(record(&mut row.entry.texts.iter(), COMMON_FIELDS, marks));
    }
    postcard::to_allocvec(&records).unwrap_or_default()
}

pub fn read(bytes: &[u8]) -> Option<List> {
    let (records, rest) = postcard::take_from_bytes::<Vec<Vec<Cell>>>(bytes).ok()?;
    if !rest.is_empty() || records.len() > MAX_PLACES + 1 {
        return None;
    }
    let mut records = records.into_iter();
    let (mut texts, site) = texts_and_code(records.next()?, 1 + Settings::default().dials.len(), 1)?;
    let title = texts.remove(0);
    let settings = Settings { site: *Site::ALL.get(site)?, dials: texts.try_into().ok()? };
    Some(List { title, settings, ..List::of(records.map(entry).collect::<Option<_>>()?) })
}

fn entry(cells: Vec<Cell>) -> Option<Entry> {
    let (texts, marks) = texts_and_code(cells, Entry::default().texts.len(), COMMON_FIELDS)?;
    let guess = if marks < 2 { None } else { Some(*Guess::ALL.get(marks / 2 - 1)?) };
    Some(Entry { texts: texts.try_into().ok()?, ruled_out: marks % 2 == 1, guess })
}
