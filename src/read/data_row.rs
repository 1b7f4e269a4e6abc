//! A table's row or a JSON object, as a place.

use super::clean::clean;
use super::columns::{self, Column};
use super::markdown::Document;
use super::text::words::{SUMMARY, site_of_word};
use super::{Found, Leftover, Problem, Reading, map_link, phrases, text};
use crate::list::entry::{Entry, Field, Guess};
use crate::list::field::{self, FieldError};
use crate::list::hours::{Hours, Status};
use crate::list::limits::{Limit, MAX_PLACES, check_length};
use crate::list::rating::Site;
use crate::number::format::fixed;
use crate::number::measure::{Measure, Unit};
use crate::number::words::{Words, words};
use crate::number::{Numeral, is_decimal_mark, is_digit};

static ROUGHLY: Words = Words::new("about approx around roughly ca circa");
static UNKNOWN: Words = Words::new("n/a #n/a na nan none null nil unknown new unrated tbd ? - -- – —");
static NOT: Words = Words::new("not few nicht non pas não");
static YES: Words = Words::new("true yes y x 1 wahr ja vrai oui verdadero sí sim");
static NO: Words = Words::new("false no n 0 falsch nein faux non falso não");

/// Google's price levels, from `$` up.
const PRICE_LEVELS: [[&str; 2]; 4] = [
    ["1", "PRICE_LEVEL_INEXPENSIVE"],
    ["2", "PRICE_LEVEL_MODERATE"],
    ["3", "PRICE_LEVEL_EXPENSIVE"],
    ["4", "PRICE_LEVEL_VERY_EXPENSIVE"],
];

/// Cells, each with its column. Of two for one field, the first is used.
pub struct DataRow<'a> {
    pub cells: Vec<(Column, &'a str)>,
    /// What the headings or keys say. The row's own cells come first.
    pub site: Option<Site>,
    pub guess: Option<Guess>,
}

impl DataRow<'_> {
    pub fn cell(&self, column: Column) -> &str {
        self.cells.iter().find(|cell| cell.0 == column && !cell.1.is_empty()).map_or("", |cell| cell.1)
    }

    pub fn place(&self) -> Result<Found, Problem> {
        let name = name(self.cell(Column::Name));
        check_length(&name)?;
        if is_summary(&name) {
            return Err(Problem::SummaryRow);
        }
        let mut found = Found::named(name);
        found.is_ruled_out = is_yes(self.cell(Column::RuledOut));
        let entry = &mut found.entry;
        entry.site = site_named(self.cell(Column::Site)).or(self.site);
        for &(column, cell) in self.cells.iter().rev().filter(|(_, cell)| !is_unknown(cell)) {
            fill(entry, column, cell);
        }
        if let Some(point) = map_link::coordinates(self.cell(Column::Latitude), self.cell(Column::Longitude)) {
            entry.set(Field::Pin, point);
        }
        entry.guess = self.guess;
        tidy_rating(entry)?;
        found.reconcile_star_counts();
        let is_empty = [Field::Name, Field::Stars, Field::Reviews, Field::Pin]
            .iter()
            .all(|&field| found.entry.get(field).is_empty());
        if is_empty { Err(Problem::NoRating) } else { Ok(found) }
    }
}

impl Reading {
    /// Adds a row as a place or as a leftover.
    pub(super) fn add(&mut self, place: Result<Found, Leftover>) -> Result<(), Limit> {
        match place {
            Ok(found) => self.found.push(found),
            Err(leftover) => self.leftovers.push(leftover),
        }
        if self.found.len().max(self.leftovers.len()) > MAX_PLACES { Err(Limit::Places) } else { Ok(()) }
    }
}

pub fn is_summary(name: &str) -> bool {
    SUMMARY.has(name.split(':').next().unwrap_or(name))
}

/// A cell that says yes or no in a word, and so is no name.
pub fn is_flag(cell: &str) -> bool {
    cell.len() > 1 && (YES.has(cell) || NO.has(cell))
}

pub fn is_yes(cell: &str) -> bool {
    YES.has(cell)
}

/// Empty, `N/A` or `No rating`.
pub fn is_unknown(cell: &str) -> bool {
    cell.is_empty() || UNKNOWN.has(cell) || cell.eq_ignore_ascii_case("no rating")
}

/// `No rating`, `Not rated yet`, `Too few ratings`.
pub fn says_none(cell: &str) -> bool {
    !cell.contains(is_digit) && words(cell).take(2).any(|word| text::words::NONE.has(word) || NOT.has(word))
}

/// `Yelp`, `Google Maps` or `Google rating`, but not a restaurant's own web address.
pub fn site_named(text: &str) -> Option<Site> {
    words(text).take(4).find_map(site_of_word).or(Site::named(text)).filter(|_| !text.contains("//"))
}

/// Without a list number, Markdown or line breaks.
fn name(cell: &str) -> String {
    let name = clean(cell).replace(['\n', '\t', '\u{a0}'], " ");
    let name = phrases::without_rank(&name);
    if name.starts_with(['*', '[']) { Document::parse_cell(name).name } else { name.to_owned() }
}

fn fill(entry: &mut Entry, column: Column, cell: &str) {
    match column {
        Column::Stars => entry.set(Field::Stars, cell.trim_matches('*').to_owned()),
        Column::Reviews => entry.set(Field::Reviews, count(cell).to_owned()),
        Column::StarCount(index) => entry.set(Field::STAR_COUNTS[index], count(cell).to_owned()),
        Column::StarCounts => {
            let mut numbers = cell.split(|c| !is_digit(c)).filter(|digits| !digits.is_empty());
            while let Some((star, count)) = numbers.next().zip(numbers.next()) {
                if let Some(index) = ["1", "2", "3", "4", "5"].iter().position(|&label| label == star) {
                    entry.set(Field::STAR_COUNTS[index], count.to_owned());
                }
            }
        }
        Column::Away(unit) => fill_away(entry, unit, cell),
        Column::Detour if field::decimal(cell.trim_start_matches('+')).is_some() => {
            set_fact(entry, Field::Detour, cell.trim_start_matches('+'));
        }
        Column::Detour => {
            let mut away = Entry::default();
            fill_away(&mut away, Unit::Minutes, cell);
            set_fact(entry, Field::Detour, away.get(Field::Minutes));
            set_fact(entry, Field::Detour, away.get(Field::Detour));
            set_fact(entry, Field::Distance, away.get(Field::Distance));
        }
        Column::Link => map_link::read(cell).unwrap_or_default().fill(entry),
        Column::Pin => set_fact(entry, Field::Pin, &map_link::point(cell).unwrap_or_default()),
        Column::Status | Column::Flag(_) | Column::WeeklyHours => entry.hours = entry.hours.max(hours(column, cell)),
        Column::Ad => entry.is_ad |= is_yes(cell) || phrases::is_ad_label(cell),
        Column::Price => {
            let level = PRICE_LEVELS.iter().position(|names| names.contains(&cell)).map(|index| "$".repeat(index + 1));
            let written = Some(cell).filter(|cell| *cell != "0" && !cell.starts_with("PRICE_LEVEL"));
            set_fact(entry, Field::Price, level.as_deref().or(written).unwrap_or_default());
        }
        Column::Kind => text::with_tokens(&cell.replace('_', " "), |kinds| {
            set_fact(entry, Field::Kind, text::facts::kind_in(kinds.line()).unwrap_or_default());
        }),
        Column::Address => text::with_tokens(cell, |address| {
            set_fact(entry, Field::Address, text::address::without_town(address).as_str());
        }),
        Column::Description => set_fact(entry, Field::Description, &phrases::description(cell)),
        _ => {}
    }
}

/// An overlong fact is no reason to lose the place.
fn set_fact(entry: &mut Entry, field: Field, text: &str) {
    if !text.is_empty() && check_length(text).is_ok() {
        entry.set(field, text.replace(char::is_control, " "));
    }
}

fn hours(column: Column, cell: &str) -> Hours {
    match column {
        Column::Flag(status) if is_yes(cell) => Hours::of(status),
        Column::Flag(Status::Open) if NO.has(cell) => Hours::of(Status::Closed),
        _ if columns::key(cell) == "gone" => Hours::of(Status::Gone),
        _ => {
            let is_for_now = column != Column::WeeklyHours && !is_weekly(cell);
            Some(text::facts_in(cell).hours)
                .filter(|hours| is_for_now || hours.status == Status::Gone)
                .unwrap_or_default()
        }
    }
}

/// `11:00 - 21:00`, or `Monday: Closed, Tuesday: …`.
pub fn is_weekly(cell: &str) -> bool {
    let is_range =
        cell.starts_with(is_digit) && cell.contains([':', '-', '–']) && text::facts_in(cell).hours == Hours::default();
    is_range || words(cell).next().is_some_and(|word| word.len() > 2 && text::hours::is_day(word))
}

fn fill_away(entry: &mut Entry, unit: Unit, cell: &str) {
    let worded = text::facts_in(cell);
    if !worded.get(Field::Detour).is_empty() {
        for field in [Field::Detour, Field::Minutes, Field::Distance] {
            set_fact(entry, field, worded.get(field));
        }
        return;
    }
    let bare = field::decimal(cell);
    // An API's `482.123` metres is a decimal, though a sign's `1.200 m` is grouped.
    if let Some(metres) = bare.filter(|_| unit == Unit::Metres && cell.contains('.')) {
        return entry.set(Field::Distance, format!("{} m", fixed(metres, 0)));
    }
    if let Some(minutes) = field::duration(cell).filter(|_| unit.is_time()) {
        return entry.set(Field::Minutes, fixed(minutes, 0));
    }
    let written = Measure::split(cell, None).map(|(measure, _)| measure.unit);
    let is_time = written.filter(|&unit| unit != Unit::Metres).unwrap_or(unit).is_time();
    let text = if unit != Unit::Minutes && bare.is_some() { [cell, unit.symbol()].join(" ") } else { cell.to_owned() };
    set_fact(entry, if is_time { Field::Minutes } else { Field::Distance }, &text);
}

/// Spreadsheets and data frames write a whole number as `120.0` or `1,200.00`, and people as `~120`.
pub fn count(cell: &str) -> &str {
    let cell =
        cell.strip_prefix(['~', '≈']).or(ROUGHLY.strip(cell)).map_or(cell, |rest| rest.trim_start_matches([' ', '.']));
    let is_fraction =
        |zeros: &str| zeros.bytes().all(|b| b == b'0') && (zeros.len() != 3 || field::reviews(cell).is_err());
    cell.rsplit_once(is_decimal_mark).filter(|(_, zeros)| is_fraction(zeros)).map_or(cell, |(whole, _)| whole)
}

fn tidy_rating(entry: &mut Entry) -> Result<(), Limit> {
    for field in [Field::Reviews, Field::Stars] {
        let cell = entry.get(field);
        // `No reviews`, or more than one number in a cell: `4.6 (500)`, `Yelp 4.2`.
        let worded = entry.error(field).and_then(|_| text::rating_in_cell(cell));
        let worded = worded.filter(|(rated, _)| field == Field::Stars || rated.reviews.is_some());
        if worded.is_some() || says_none(cell) {
            entry.set(field, "");
        }
        let Some((rated, site)) = worded else { continue };
        entry.site = site.or(entry.site);
        if let Some(stars) = rated.stars.filter(|_| entry.get(Field::Stars).is_empty()) {
            entry.set(Field::Stars, stars.to_string());
        }
        if let Some(reviews) = rated.reviews.filter(|_| entry.get(Field::Reviews).is_empty()) {
            entry.set(Field::Reviews, reviews.to_string());
        }
    }
    if entry.error(Field::Reviews) == Some(FieldError::TooManyReviews) {
        return Err(Limit::Reviews);
    }
    let written = Numeral::split(entry.get(Field::Stars)).map(|(numeral, _)| (numeral.shape(), numeral.decimal()));
    match written {
        // Exports write 0 for a rating or a count that they do not have.
        Some((_, Some(0.0))) => entry.set(Field::Stars, String::new()),
        Some(_) if entry.get(Field::Reviews) == "0" => entry.set(Field::Reviews, String::new()),
        _ => {}
    }
    if written.is_some_and(|(shape, _)| shape == (2, 0)) && entry.error(Field::Stars).is_none() {
        entry.guess = Some(Guess::DecimalPoint);
    }
    for field in [Field::Stars, Field::Reviews] {
        entry.set(field, entry.plain(field));
    }
    Ok(())
}

/// When a good part of a column is above 5, it is on another scale, and its low marks are not stars either.
pub fn check_scale(reading: Reading) -> Result<Reading, Problem> {
    let marks = || reading.found.iter().filter_map(|found| Numeral::split(found.entry.get(Field::Stars))?.0.decimal());
    let above_five = marks().filter(|&mark| mark > 5.0).count();
    // One such mark is a slip of the hand.
    let is_column = above_five >= 2 && 4 * above_five >= marks().count();
    // Beside a 92, a 45 has not lost its point.
    let has_lost_point = reading.found.iter().any(|found| found.entry.guess == Some(Guess::DecimalPoint));
    if is_column || (has_lost_point && marks().any(|mark| mark > 50.0)) { Err(Problem::NotStars) } else { Ok(reading) }
}
