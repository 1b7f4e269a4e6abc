//! How well one column fits each role, from its heading and its cells.

use super::cells::Cells;
use crate::list::hours::Status;
use crate::list::rating::Site;
use crate::number::is_digit;
use crate::number::measure::Unit;
use crate::number::words::{REVIEW_WORDS, STAR_WORDS, Words, lower_case, words};
use crate::read::columns::{Column, Ranked};
use crate::read::text::words::OTHER_TIMES;
use crate::read::{data_row, text};

/// Words of a heading that do not say whose rating it is.
static RATING_WORDS: Words = Words::new("rate score note avg average count total number num no of n nb");
static NAME_WORDS: Words = Words::new("name nom nombre nome naam nazwa název title");
/// Numbers under these are neither stars nor counts, and texts are not names.
static OTHER_WORDS: Words = Words::new(
    "id index rank ranking position zip* postcode postal pincode code phone tel price cost fee bill spend budget year \
     date photo* image* distance dist km miles time wait* minutes seats capacity lat* lng lon* color colour",
);
static REGIONS: Words = Words::new("city town country state region area district neighborhood neighbourhood query");

/// How well a column fits a role, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// A known heading of this rank, and cells that agree.
    Heading(usize),
    /// A word of the heading, and cells that agree.
    Hint,
    /// A known heading over numbers that are not what it says, or over nothing.
    HeadingAlone,
    Cells,
    /// For want of anything better.
    Poor,
}

pub struct ColumnSample<'a> {
    pub heading: &'a str,
    pub known: Option<Ranked>,
    pub cells: Cells<'a>,
}

impl ColumnSample<'_> {
    fn rank(&self, wanted: Column) -> Option<usize> {
        self.known.filter(|(column, _)| *column == wanted).map(|(_, rank)| rank)
    }

    fn has_word(&self, table: &Words) -> bool {
        words(self.heading).any(|word| table.has(word))
    }

    /// Nothing in its heading says that it holds something else.
    fn is_free(&self) -> bool {
        self.known.is_none_or(|(column, _)| matches!(column, Column::Stars | Column::Reviews))
            && !self.has_word(&OTHER_WORDS)
    }

    fn is_about_ratings(&self) -> bool {
        let is_rating = |word: &str| ["rate", "score", "note"].iter().any(|known| word.eq_ignore_ascii_case(known));
        self.known.is_some()
            || self.has_word(&REVIEW_WORDS)
            || self.has_word(&STAR_WORDS)
            || data_row::site_named(self.heading).is_some()
            || words(self.heading).any(is_rating)
    }

    /// The words of its heading that say whose rating it is: `dining`, `yelp`.
    pub fn qualifier(&self) -> Vec<String> {
        let is_common = |word: &&str| [&RATING_WORDS, &REVIEW_WORDS, &STAR_WORDS].iter().any(|table| table.has(word));
        words(self.heading).filter(|word| !is_common(word)).map(lower_case).collect()
    }

    /// Whether the column is a weak choice, and its fit. Whole stars are weak, since they may be a guide's or a hotel's.
    pub fn as_stars(&self) -> Option<(bool, Fit)> {
        let is_decimal = self.cells.are_decimal_stars() || self.cells.are_whole_ratings();
        let fit = match self.rank(Column::Stars) {
            Some(rank) if is_decimal || self.cells.are_stars() => Fit::Heading(rank),
            Some(_) if self.cells.are_numbers() || self.cells.is_empty() => Fit::HeadingAlone,
            Some(_) => Fit::Poor,
            None if !self.is_free() => return None,
            None if is_decimal && (self.is_about_ratings() || self.cells.are_whole_ratings()) => Fit::Hint,
            None if is_decimal => Fit::Cells,
            None => return None,
        };
        Some((!(is_decimal && fit <= Fit::Hint), fit))
    }

    pub fn as_reviews(&self) -> Option<Fit> {
        let are_counts = self.cells.are_counts();
        match self.rank(Column::Reviews) {
            Some(rank) if are_counts => Some(Fit::Heading(rank)),
            Some(_) if self.cells.are_numbers() || self.cells.is_empty() => Some(Fit::HeadingAlone),
            // The text of reviews is no count, but a mistyped count should be seen.
            Some(_) => self
                .cells
                .0
                .iter()
                .all(|cell| words(cell).nth(1).is_none() || text::rating_in_cell(cell).is_some())
                .then_some(Fit::Poor),
            None if !are_counts || !self.is_free() => None,
            // Small whole numbers under `Food rating` are marks.
            None if self.is_about_ratings() => (self.known.is_none() && !self.cells.are_stars()).then_some(Fit::Hint),
            None => {
                (self.heading.is_empty() || !(self.cells.are_serial() || self.cells.are_stars())).then_some(Fit::Cells)
            }
        }
    }

    pub fn as_name(&self) -> Option<Fit> {
        let is_text = self.cells.are_short_texts();
        let is_other = self.has_word(&OTHER_WORDS) || self.has_word(&REGIONS);
        match self.rank(Column::Name) {
            Some(rank) if is_text => Some(Fit::Heading(rank)),
            Some(_) if !self.cells.are_serial() => Some(Fit::HeadingAlone),
            Some(_) => Some(Fit::Poor),
            None if !is_text
                || self
                    .known
                    .is_some_and(|(column, _)| !matches!(column, Column::Address | Column::Site | Column::Kind)) =>
            {
                None
            }
            None if self.cells.0.iter().all(|cell| Site::named(cell).is_some()) => None,
            None if self.has_word(&NAME_WORDS) && !is_other && self.cells.are_distinct() => Some(Fit::Hint),
            None if self.known.is_none() && !is_other && self.cells.are_distinct() && !self.cells.are_codes() => {
                Some(Fit::Cells)
            }
            None => Some(Fit::Poor),
        }
    }

    /// What it holds, if not the name, stars or reviews.
    pub fn as_fact(&self) -> Option<Ranked> {
        // `Sunday`, `Open_7`, or `Hours` over `11:00 - 21:00`.
        let is_weekly = || {
            self.heading.contains(is_digit)
                || words(self.heading).any(text::hours::is_day)
                || self.cells.0.iter().any(|cell| data_row::is_weekly(cell))
        };
        let column = match self.known {
            Some((Column::Name | Column::Stars | Column::Reviews, _)) => return None,
            Some((Column::Away(Unit::Minutes), _)) if self.cells.are_times_of_day() => return None,
            Some((Column::Status | Column::Flag(Status::Open | Status::Closed), _)) if is_weekly() => {
                Column::WeeklyHours
            }
            Some(known) => return Some(known),
            None if self.cells.are_map_links() => Column::Link,
            None if self.cells.are_measures() && !self.has_word(&OTHER_TIMES) => Column::Away(Unit::Kilometres),
            None if self.cells.are_statuses() && !is_weekly() => Column::Status,
            None => return None,
        };
        Some((column, usize::MAX))
    }
}
