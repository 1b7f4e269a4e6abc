//! Telling whether rows are a table, and where its heading and its data are.

use super::cells::{count, is_decimal_stars, is_stars};
use super::rows::TableRow;
use crate::list::field;
use crate::number::words::has_letter;
use crate::read::columns::{self, Column};
use crate::read::{data_row, map_link, text};

/// How many rows of titles may stand above a table with no known heading.
const MAX_TITLES: usize = 6;
/// In bytes. A line of text has its rating before this.
const LONGEST_TEXT: usize = 1_000;

/// The index of the first row of data, and whether the row before it is a heading.
#[derive(Clone, Copy)]
pub struct Start {
    pub data: usize,
    pub has_heading: bool,
}

/// Of several ways to cut one text into rows, the index of the one that is most plainly a table, and where that starts.
/// Each sample comes with whether it was cut at commas.
pub fn find(samples: &[(&[TableRow], bool)]) -> Option<(usize, Start)> {
    let first = |find: fn(&[TableRow], bool) -> Option<Start>| {
        samples.iter().enumerate().find_map(|(index, &(rows, has_commas))| Some((index, find(rows, has_commas)?)))
    };
    first(|rows, _| known(rows)).or_else(|| first(unknown)).or_else(|| first(|rows, _| names_only(rows)))
}

fn is_data(row: &TableRow) -> bool {
    row.cells.len() >= 2 && row.filled().any(is_stars)
}

fn is_mostly(rows: &[TableRow], test: impl Fn(&TableRow) -> bool) -> bool {
    2 * rows.iter().filter(|row| row.has_open_quote || test(row)).count() > rows.len()
}

/// A line with a rating in the middle of it is text, and so is everything around it.
fn is_text(row: &TableRow) -> bool {
    let line = row.cells.join(",");
    !is_data(row) && !row.has_open_quote && text::has_rating(&line[..line.floor_char_boundary(LONGEST_TEXT)])
}

/// A heading with names that are known, above any rating.
fn known(sample: &[TableRow]) -> Option<Start> {
    let end = sample.iter().position(|row| is_data(row) || is_text(row)).map_or(sample.len(), |index| index + 1);
    let index = (0..end).find(|&index| is_known_heading(&sample[index], &sample[index + 1..], index == 0))?;
    Some(Start { data: index + 1, has_heading: true })
}

/// The fewer of its names are known, the more the rows below must look like a table.
fn is_known_heading(row: &TableRow, below: &[TableRow], is_top: bool) -> bool {
    let found: Vec<Column> = row.filled().filter_map(|text| Some(columns::column(text)?.0)).collect();
    let has = |column| found.contains(&column);
    if row.filled().count() < 2 || row.filled().any(is_decimal_stars) {
        return false;
    } else if has(Column::Stars) && (has(Column::Name) || has(Column::Reviews)) {
        return true;
    } else if row.filled().any(|text| field::decimal(text).is_some()) {
        return false;
    }
    // Takeout translates its first heading, but not `URL`.
    let has_two = (has(Column::Name) && found.iter().any(|&column| column != Column::Name)) || row.cell(2) == "URL";
    let has_one = is_top && (has(Column::Name) || has(Column::Stars));
    // Rows as wide as the heading are a table, even if some cells look like a rating or no heading says `name`.
    let has_links = || !has_link(row) && is_mostly(below, has_link);
    let is_numbered = || below.iter().take(2).map(|other| other.cell(0)).eq(["1", "2"]);
    let is_grid = row.width >= 3 && is_mostly(below, |other| other.width == row.width);
    (is_grid && (has_two || (is_top && !is_data(row) && (found.len() >= 2 || has_links() || is_numbered()))))
        || (has_two && (below.is_empty() || below.iter().any(|other| other.width >= 2 && !is_text(other))))
        || (has_one && is_mostly(below, |other| other.width == row.width && !is_text(other)))
}

fn has_link(row: &TableRow) -> bool {
    row.filled().any(map_link::starts_url)
}

/// Rows of ratings, under a heading that is not known or under none.
fn unknown(sample: &[TableRow], is_comma_separated: bool) -> Option<Start> {
    let first = sample.iter().take(MAX_TITLES).position(is_data)?;
    let data = &sample[first];
    let rows = &sample[first..];
    let stars = (0..data.cells.len()).find(|&index| is_decimal_stars(data.cell(index)));
    let stars = stars.or((0..data.cells.len()).rfind(|&index| is_stars(data.cell(index))))?;
    let heading =
        sample[..first].iter().rposition(|row| row.width >= data.cells.len() && is_unknown_heading(row, stars));

    // People who type put a space after the comma, and the text reader knows their decimal commas.
    let is_spaced = |index: usize| sample[index].cells[1..].iter().any(|cell| cell.starts_with(' '));
    let is_typed = is_comma_separated && (is_spaced(first) || heading.is_some_and(is_spaced));
    let has_text = || sample.iter().any(|row| row.width != data.width && is_text(row));
    let is_row = |row: &TableRow| is_data(row) || (heading.is_some() && row.width == data.width);
    if is_typed || !is_mostly(rows, is_row) || !are_ratings(rows, stars, heading.is_some()) || has_text() {
        return None;
    }
    // The first places may have no rating.
    let first_wide = sample.iter().position(|row| row.width == data.width && row.filled().count() > 1).unwrap_or(first);
    Some(Start { data: heading.map_or(first_wide, |index| index + 1), has_heading: heading.is_some() })
}

/// It has no numbers, and a word over the stars that does not just say there are none.
fn is_unknown_heading(row: &TableRow, stars: usize) -> bool {
    let text = row.cell(stars);
    let has_word = has_letter(text) && !data_row::is_unknown(text) && !data_row::says_none(text);
    has_word && row.filled().count() >= 2 && row.filled().all(|text| count(text).is_none()) && !is_text(row)
}

/// Whether the numbers from 1 to 5 in this column are stars, going by the rest of the rows.
fn are_ratings(rows: &[TableRow], stars: usize, has_heading: bool) -> bool {
    let has_count =
        |row: &TableRow| (0..row.cells.len()).any(|index| index != stars && count(row.cell(index)).is_some());
    rows.iter().any(|row| is_decimal_stars(row.cell(stars))) && (has_heading || rows.iter().any(has_count))
}

/// One column, headed `name`, of names alone.
fn names_only(sample: &[TableRow]) -> Option<Start> {
    let (heading, names) = sample.split_first().filter(|_| sample.iter().all(|row| row.cells.len() == 1))?;
    let fits = matches!(columns::key(heading.cell(0)).as_str(), "name" | "title") && !names.iter().any(is_text);
    (fits && !names.is_empty()).then_some(Start { data: 1, has_heading: true })
}
