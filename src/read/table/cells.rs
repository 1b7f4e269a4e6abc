//! What a column's cells look like, whatever its heading says.

use crate::list::entry::Field;
use crate::list::field;
use crate::number::measure::Measure;
use crate::number::words::has_letter;
use crate::number::{Numeral, is_digit};
use crate::read::{data_row, map_link, text};

/// In characters. Longer texts are remarks or reviews.
const LONGEST_NAME: usize = 80;
/// Numbers that all have at least this many digits, and the same number of them, are ids or postcodes.
const SHORTEST_ID: usize = 5;

const YEARS: std::ops::Range<u32> = 1900..2100;

fn first_numeral(cell: &str) -> Option<Numeral<'_>> {
    Some(Numeral::split(&cell[cell.find(is_digit)?..])?.0)
}

/// From 1 to 5. `1.234` is a count.
pub fn is_stars(cell: &str) -> bool {
    first_numeral(cell).is_some_and(|numeral| matches!(numeral.shape(), (1, decimals) if decimals != 3))
        && field::stars(cell).is_ok()
}

pub fn is_decimal_stars(cell: &str) -> bool {
    is_stars(cell) && first_numeral(cell).is_some_and(|numeral| !numeral.is_plain())
}

pub fn count(cell: &str) -> Option<u32> {
    field::reviews(data_row::count(cell)).ok().flatten()
}

/// Both numbers in one cell: `4.6 (500)`.
pub fn is_whole_rating(cell: &str) -> bool {
    let has_both = || text::rating_in_cell(cell).is_some_and(|(rated, _)| rated.stars.and(rated.reviews).is_some());
    cell.contains(is_digit) && count(cell).is_none() && has_both()
}

/// Words that neither give a rating nor say that there is none.
pub fn is_remark(cell: &str) -> bool {
    let is_about_rating = is_stars(cell) || data_row::is_unknown(cell) || data_row::says_none(cell);
    has_letter(cell) && !is_about_rating && text::rating_in_cell(cell).is_none()
}

fn is_measure(cell: &str) -> bool {
    Measure::split(cell, None).is_some_and(|(_, rest)| rest.is_empty())
}

/// One column's cells in the first rows, without those that say nothing.
pub struct Cells<'a>(pub Vec<&'a str>);

impl<'a> Cells<'a> {
    pub fn of(column: impl Iterator<Item = &'a str>) -> Self {
        let says_something =
            |cell: &&str| !data_row::is_unknown(cell) && !data_row::says_none(cell) && !matches!(*cell, "0" | "0.0");
        Self(column.filter(says_something).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// At least half of them.
    fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        !self.is_empty() && 2 * self.0.iter().filter(|cell| test(cell)).count() >= self.0.len()
    }

    pub fn are_stars(&self) -> bool {
        self.mostly(is_stars)
    }

    /// With a decimal or a star somewhere, which a price level, a bus or a small count lacks.
    pub fn are_decimal_stars(&self) -> bool {
        self.are_stars() && self.0.iter().any(|cell| is_stars(cell) && !cell.chars().all(is_digit))
    }

    pub fn are_whole_ratings(&self) -> bool {
        self.mostly(is_whole_rating)
    }

    pub fn are_numbers(&self) -> bool {
        self.mostly(|cell| cell.starts_with(is_digit))
    }

    pub fn are_counts(&self) -> bool {
        self.mostly(|cell| count(cell).is_some())
    }

    pub fn are_measures(&self) -> bool {
        self.mostly(|cell| is_measure(cell) || !text::facts_in(cell).get(Field::Detour).is_empty())
    }

    pub fn are_map_links(&self) -> bool {
        self.mostly(|cell| map_link::read(cell).is_some())
    }

    pub fn are_statuses(&self) -> bool {
        self.mostly(|cell| text::facts_in(cell).hours != Default::default())
    }

    /// `12:30` is when the meal is, though `0:25` is how far away.
    pub fn are_times_of_day(&self) -> bool {
        self.0.iter().any(|cell| cell.contains(':') && cell.starts_with(is_digit) && field::duration(cell).is_none())
    }

    pub fn are_short_texts(&self) -> bool {
        let is_number =
            |cell: &str| is_stars(cell) || count(cell).is_some() || is_measure(cell) || data_row::is_flag(cell);
        self.mostly(|cell| {
            has_letter(cell)
                && cell.chars().nth(LONGEST_NAME).is_none()
                && !map_link::starts_url(cell)
                && !is_number(cell)
        })
    }

    /// Codes such as `ChIJN1t_tDeu` or `r-102`, which are one word with a digit in it.
    pub fn are_codes(&self) -> bool {
        self.0.iter().all(|cell| !cell.contains(' ') && cell.contains(is_digit))
    }

    /// A chain may have several rows, but a town or a cuisine has most of them.
    pub fn are_distinct(&self) -> bool {
        let firsts = self.0.iter().enumerate().filter(|(index, cell)| !self.0[..*index].contains(cell));
        3 * firsts.count() > 2 * self.0.len()
    }

    pub fn largest(&self) -> Option<u32> {
        self.0.iter().filter_map(|cell| count(cell)).max()
    }

    /// A running number, an id or a year.
    pub fn are_serial(&self) -> bool {
        let numbers: Vec<u32> = self.0.iter().filter_map(|cell| count(cell)).collect();
        let is_running = numbers.windows(2).all(|pair| pair[1] == pair[0] + 1);
        let is_id =
            |cell: &&str| cell.len() >= SHORTEST_ID && cell.len() == self.0[0].len() && cell.chars().all(is_digit);
        numbers.len() > 1
            && (is_running || self.0.iter().all(is_id) || numbers.iter().all(|number| YEARS.contains(number)))
    }
}
