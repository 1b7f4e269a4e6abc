//! Working out a table's columns from its cells, when it has no headings that are known.

use super::layout::{Layout, Row, cell};
use crate::formats::csv::ENTERED_COLUMNS;
use crate::list::entry::Guess;
use crate::list::field;
use crate::list::rating::Site;
use crate::number::measure::{Measure, Unit};
use crate::number::words::has_letter;
use crate::number::{Numeral, is_decimal_mark, is_digit};
use crate::read::columns::{self, Column};
use crate::read::record::without_zero_fraction;
use crate::read::{Problem, text};

/// Columns further right than this are not looked at.
const MAX_COLUMNS: usize = 40;

fn is_stars(cell: &str) -> bool {
    let is_rating_shaped = |(numeral, _): (Numeral, _)| matches!(numeral.shape(), (1, decimals) if decimals != 3);
    field::stars(cell).is_ok()
        && cell.find(is_digit).and_then(|at| Numeral::split(&cell[at..])).is_some_and(is_rating_shaped)
}

fn count(cell: &str) -> Option<u32> {
    field::reviews(without_zero_fraction(cell)).ok().flatten()
}

fn is_count(cell: &str) -> bool {
    count(cell).is_some()
}

fn has_unit(cell: &str) -> bool {
    Measure::split(cell, None).is_some_and(|(_, rest)| rest.is_empty())
}

struct Sample<'a>(&'a [Row]);

impl Sample<'_> {
    fn cells(&self, index: usize) -> impl Iterator<Item = &str> {
        self.0.iter().map(move |row| cell(row, index)).filter(|cell| !cell.is_empty())
    }

    /// The columns in which more than half of the filled cells pass the test.
    fn columns(&self, test: fn(&str) -> bool) -> Vec<usize> {
        let passes =
            |&index: &usize| 2 * self.cells(index).filter(|cell| test(cell)).count() > self.cells(index).count();
        (0..MAX_COLUMNS).filter(passes).collect()
    }

    fn largest(&self, index: usize) -> Option<u32> {
        self.cells(index).filter_map(count).max()
    }
}

/// `None` if the rows are not a table of ratings.
pub fn layout(rows: &[Row], delimiter: u8) -> Option<Result<Layout, Problem>> {
    let is_data = |row: &Row| row.len() >= 2 && row.iter().any(|cell| is_stars(cell));
    let skip = rows.iter().take(6).position(is_data)?;
    let sample = Sample(&rows[skip..]);
    // People who type put a space after the comma, and the text reader knows their decimal commas.
    let is_typed = delimiter == b',' && rows[skip][1..].iter().any(|cell| cell.starts_with(' '));
    // A line with a rating in the middle of it is text, and so is everything around it.
    let is_text = |row: &Row| !is_data(row) && text::has_rating(cell(row, 0));
    if is_typed || rows.iter().any(is_text) || 2 * sample.0.iter().filter(|row| is_data(row)).count() <= sample.0.len()
    {
        return None;
    } else if Site::named(cell(&rows[skip], 11)).is_some() {
        let columns = (0..).zip(ENTERED_COLUMNS.split(',')).filter_map(|(i, text)| Some((i, columns::column(text)?.0)));
        return Some(Ok(Layout { columns: columns.collect(), ..Layout::default() }));
    }

    let name = sample
        .columns(|cell| has_letter(cell) && !is_stars(cell) && !is_count(cell) && !has_unit(cell))
        .first()
        .copied();
    let rated = sample.columns(is_stars);
    let mut decimal = rated.clone();
    decimal.retain(|&index| sample.cells(index).any(|cell| cell.contains(is_decimal_mark)));
    let stars = decimal.first().copied().or_else(|| rated.iter().copied().find(|&index| Some(index) > name))?;
    // A column of numbers before both the name and the stars only numbers the rows.
    let is_numbering =
        |index| name.is_some_and(|name| index < name.min(stars)) && sample.largest(index) <= Some(rows.len() as u32);
    let mut counts = sample.columns(is_count);
    counts.retain(|&index| index != stars && !is_numbering(index));
    let reviews = *counts.first()?;
    if decimal.is_empty() && (name.is_none() || sample.largest(reviews) < Some(10)) {
        return None;
    }

    let mut columns = vec![(stars, Column::Stars), (reviews, Column::Reviews)];
    columns.extend(name.map(|index| (index, Column::Name)));
    columns.extend(sample.columns(has_unit).into_iter().map(|index| (index, Column::Away(Unit::Kilometres))));
    let is_usual_order = reviews == stars + 1;
    if let Some(&next) = counts.get(1) {
        // Only name, stars, reviews, minutes is known well enough to read; and `1,900` unquoted is not 900 minutes.
        let may_be_split = delimiter == b',' && sample.cells(next).any(|cell| cell.len() == 3);
        if !is_usual_order || may_be_split || sample.largest(next) >= sample.largest(reviews) {
            return Some(Err(Problem::UnclearColumns));
        }
        columns.extend((counts.len() == 2 && next == reviews + 1).then_some((next, Column::Away(Unit::Minutes))));
    }
    if decimal.len() > 1 && !is_usual_order {
        return Some(Err(Problem::UnclearColumns));
    }
    let has_unknown_heading = rows[..skip].last().is_some_and(|row| row.len() > 2);
    let is_guess = has_unknown_heading || counts.len() > 1 || decimal.len() != 1;
    Some(Ok(Layout { columns, skip, heading: Vec::new(), guess: is_guess.then_some(Guess::Columns) }))
}
