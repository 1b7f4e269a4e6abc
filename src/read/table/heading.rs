//! Telling whether rows are a table, and where its heading and its data are.

use super::cells::{count, is_decimal_stars, is_stars};
use super::rows::Row;
use crate::list::field;
use crate::number::is_digit;
use crate::number::words::has_letter;
use crate::read::columns::{self, Column};
use crate::read::{record, text};

/// How many rows of titles may stand above a table with no known heading.
const MAX_TITLES: usize = 6;
/// With whole stars, only a count this large shows which number is which.
const SMALLEST_TELLING_COUNT: u32 = 10;

/// The index of the first row of data, and whether the row before it is a heading.
#[derive(Clone, Copy)]
pub struct Start {
    pub data: usize,
    pub has_heading: bool,
}

fn is_data(row: &Row) -> bool {
    row.cells.len() >= 2 && row.filled().any(is_stars)
}

fn is_mostly(rows: &[Row], test: impl Fn(&Row) -> bool) -> bool {
    2 * rows.iter().filter(|row| row.has_open_quote || test(row)).count() > rows.len()
}

/// A line with a rating in the middle of it is text, and so is everything around it.
fn is_text(row: &Row) -> bool {
    !is_data(row) && !row.has_open_quote && text::has_rating(&row.cells.join(","))
}

/// A heading with names that are known.
pub fn known(sample: &[Row]) -> Option<Start> {
    let is_heading = |(index, row): &(usize, &Row)| {
        let found: Vec<Column> = row.filled().filter_map(|text| Some(columns::column(text)?.0)).collect();
        let has = |column| found.contains(&column);
        // Takeout translates its first heading, but not `URL`.
        let is_takeout = row.cell(2) == "URL";
        let is_named = has(Column::Name) && found.iter().any(|&column| column != Column::Name);
        let below = &sample[index + 1..];
        let is_plain = *index == 0
            && (has(Column::Name) || has(Column::Stars))
            && is_mostly(below, |other| other.width == row.width && !is_text(other));
        let is_sure = has(Column::Stars) && (has(Column::Name) || has(Column::Reviews));
        let has_rows = || below.is_empty() || below.iter().any(|row| row.width >= 2 && !is_text(row));
        row.filled().count() >= 2
            && !row.filled().any(|text| field::decimal(text).is_some() && (is_decimal_stars(text) || !is_sure))
            && (is_sure || is_plain || ((is_named || is_takeout) && has_rows()))
    };
    let mut above_data = sample
        .iter()
        .enumerate()
        .take_while(|&(index, _)| index == 0 || !is_text(&sample[index - 1]) && !is_data(&sample[index - 1]));
    above_data.find(is_heading).map(|(index, _)| Start { data: index + 1, has_heading: true })
}

/// Rows of ratings, under a heading that is not known or under none.
pub fn unknown(sample: &[Row], is_comma_separated: bool) -> Option<Start> {
    let first = sample.iter().take(MAX_TITLES).position(is_data)?;
    let data = &sample[first];
    let stars = (0..data.cells.len()).find(|&index| is_decimal_stars(data.cell(index)));
    let stars = stars.or((0..data.cells.len()).rfind(|&index| is_stars(data.cell(index))))?;
    let is_heading = |row: &Row| {
        let text = row.cell(stars);
        row.filled().count() >= 2
            && row.width >= data.cells.len()
            && !is_text(row)
            && has_letter(text)
            && !record::is_unknown(text)
            && !record::says_none(text)
            && row.filled().all(|text| count(text).is_none())
    };
    let heading = sample[..first].iter().rposition(is_heading);
    let rows = &sample[first..];
    let largest = rows
        .iter()
        .flat_map(|row| (0..row.cells.len()).filter(|&index| index != stars).filter_map(|index| count(row.cell(index))))
        .max();
    let has_decimals = rows.iter().any(|row| is_decimal_stars(row.cell(stars)));
    let is_telling = match heading {
        Some(_) => has_decimals || largest >= Some(SMALLEST_TELLING_COUNT),
        None if has_decimals => largest.is_some(),
        None => {
            largest >= Some(SMALLEST_TELLING_COUNT)
                && data.filled().any(|cell| has_letter(cell) && !cell.starts_with(is_digit) && !is_stars(cell))
        }
    };
    // People who type put a space after the comma, and the text reader knows their decimal commas.
    let is_typed = is_comma_separated
        && [heading.unwrap_or(first), first]
            .iter()
            .any(|&index| sample[index].cells[1..].iter().any(|cell| cell.starts_with(' ')));
    let is_row = |row: &Row| is_data(row) || (heading.is_some() && row.width == data.width);
    let fits = is_telling
        && !is_typed
        && is_mostly(rows, is_row)
        && !sample.iter().any(|row| row.width != data.width && is_text(row));
    let first_wide = sample.iter().position(|row| row.width == data.width && row.filled().count() > 1).unwrap_or(first);
    fits.then_some(Start { data: heading.map_or(first_wide, |index| index + 1), has_heading: heading.is_some() })
}

/// One column, headed `name`, of names alone.
pub fn names_only(sample: &[Row]) -> Option<Start> {
    let (heading, names) = sample.split_first().filter(|_| sample.iter().all(|row| row.cells.len() == 1))?;
    let fits = matches!(columns::key(heading.cell(0)).as_str(), "name" | "title") && !names.iter().any(is_text);
    (fits && !names.is_empty()).then_some(Start { data: 1, has_heading: true })
}
