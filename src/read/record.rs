//! A table's row or a JSON object, as a place.

use super::columns::Column;
use super::{Found, Problem, Reading, map_link, text};
use crate::list::entry::{Field, Guess};
use crate::list::field::{self, FieldError};
use crate::list::limits::{Limit, MAX_PLACES};
use crate::list::rating::Site;
use crate::number::format::fixed;
use crate::number::measure::{Measure, Unit};
use crate::number::words::Words;
use crate::number::{Numeral, is_decimal_mark, is_digit, is_invisible};

static UNKNOWN: Words = Words::new("n/a #n/a na nan none null nil unknown ? - – —");
static YES: Words = Words::new("true yes y x 1 wahr vrai verdadero");

/// Cells, each with its column. Of two for one field, the first is used.
pub struct Record<'a> {
    pub cells: Vec<(Column, &'a str)>,
    /// Forkcast's own export is taken as it stands, mistakes included, so that it restores what was entered.
    pub is_own: bool,
    pub guess: Option<Guess>,
}

impl Record<'_> {
    fn cell(&self, column: Column) -> &str {
        self.cells.iter().find(|cell| cell.0 == column).map_or("", |cell| cell.1)
    }

    /// Adds this place to `reading`, unless every cell is empty.
    pub fn add_to(&self, reading: &mut Reading) -> Result<(), Problem> {
        let name = self.cell(Column::Name).replace(char::is_control, " ");
        let bold = name.strip_prefix("**").and_then(|name| name.strip_suffix("**")).filter(|_| !self.is_own);
        let name = bold.unwrap_or(&name);
        let mut found = Found::named(name.trim_matches(|c| c == ' ' || (is_invisible(c) && !self.is_own)).to_owned());
        found.entry.site = Site::named(self.cell(Column::Site));
        found.entry.ruled_out = YES.has(self.cell(Column::RuledOut));
        found.entry.guess = self.guess;
        for &(column, cell) in self.cells.iter().rev() {
            let cell = if self.is_own || !UNKNOWN.has(cell) { cell } else { "" };
            if !cell.is_empty() {
                fill(&mut found, column, cell);
            }
        }
        if let Some(point) = map_link::coordinates(self.cell(Column::Latitude), self.cell(Column::Longitude)) {
            found.entry.set(Field::Pin, point);
        }
        if !self.is_own {
            tidy_rating(&mut found)?;
        }
        if !found.entry.is_blank() {
            reading.found.push(found);
        }
        if reading.found.len() > MAX_PLACES { Err(Limit::Places.into()) } else { Ok(()) }
    }
}

fn fill(found: &mut Found, column: Column, cell: &str) {
    let entry = &mut found.entry;
    match column {
        Column::Stars => entry.set(Field::Stars, cell.to_owned()),
        Column::Reviews => entry.set(Field::Reviews, without_zero_fraction(cell).to_owned()),
        Column::StarCount(index) => entry.set(Field::STAR_COUNTS[index], without_zero_fraction(cell).to_owned()),
        Column::StarCounts => {
            let mut numbers = cell.split(|c| !is_digit(c)).filter(|digits| !digits.is_empty());
            while let Some((star, count)) = numbers.next().zip(numbers.next()) {
                if let Some(index) = ["1", "2", "3", "4", "5"].iter().position(|&label| label == star) {
                    entry.set(Field::STAR_COUNTS[index], count.to_owned());
                }
            }
        }
        // An API's `482.123` metres is a decimal, though a sign's `1.200 m` is grouped.
        Column::Away(Unit::Metres) if cell.contains('.') && field::decimal(cell).is_some() => {
            entry.set(Field::Distance, format!("{} m", fixed(field::decimal(cell).unwrap_or_default(), 0)));
        }
        Column::Away(unit) => {
            let written = Measure::split(cell, None).map(|(measure, _)| measure.unit);
            let is_time = written.filter(|&unit| unit != Unit::Metres).unwrap_or(unit).is_time();
            let needs_unit = unit != Unit::Minutes && written.is_none() && field::decimal(cell).is_some();
            let text = if needs_unit { [cell, unit.symbol()].join(" ") } else { cell.to_owned() };
            entry.set(if is_time { Field::Minutes } else { Field::Distance }, text);
        }
        Column::Link => {
            if let Some(link) = map_link::read(cell) {
                entry.site = entry.site.or(link.site);
                link.fill(entry);
            }
        }
        _ => {}
    }
}

/// Spreadsheets and data frames write a whole number as `120.0` or `1,200.00`.
pub fn without_zero_fraction(cell: &str) -> &str {
    match cell.rsplit_once(is_decimal_mark) {
        Some((whole, zeros))
            if zeros.bytes().all(|b| b == b'0') && (zeros.len() != 3 || field::reviews(cell).is_err()) =>
        {
            whole
        }
        _ => cell,
    }
}

fn tidy_rating(found: &mut Found) -> Result<(), Problem> {
    let entry = &mut found.entry;
    for field in [Field::Stars, Field::Reviews] {
        if text::says_no_reviews(entry.get(field)) {
            entry.set(field, String::new());
            entry.set(Field::Reviews, "0".to_owned());
        }
    }
    if entry.error(Field::Stars).is_some() && entry.get(Field::Reviews).is_empty() {
        // Both numbers in one cell: `4.6 (500)`.
        if let Some((stars, reviews)) = text::rating_and_count(entry.get(Field::Stars)) {
            entry.set(Field::Stars, stars.to_string());
            entry.set(Field::Reviews, reviews.to_string());
        }
    }
    if entry.error(Field::Reviews) == Some(FieldError::TooManyReviews) {
        return Err(Limit::Reviews.into());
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
    found.reconcile_star_counts();
    Ok(())
}

/// When most of a column is above 5, it is on another scale, and its few low marks are not stars either.
pub fn check_scale(reading: Reading) -> Result<Reading, Problem> {
    let rated = || reading.found.iter().map(|found| &found.entry).filter(|entry| !entry.get(Field::Stars).is_empty());
    let above_five = rated().filter(|entry| {
        Numeral::split(entry.get(Field::Stars))
            .and_then(|(numeral, _)| numeral.decimal())
            .is_some_and(|mark| mark > 5.0)
    });
    match above_five.count() {
        count if count >= 2 && 2 * count >= rated().count() => Err(Problem::NotStars),
        _ => Ok(reading),
    }
}
