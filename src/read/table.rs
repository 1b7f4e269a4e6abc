//! CSV, TSV and cells copied from a spreadsheet.

use super::columns::{self, Column};
use super::record::{self, Record};
use super::{Problem, Reading, Skipped, headless};
use crate::entry::Guess;
use crate::limits::{Limit, MAX_PLACES};
use crate::number::field;
use crate::spreadsheet::unguard;
use crate::words::Words;

const DELIMITERS: [u8; 4] = *b"\t;,|";
/// A table's layout is judged on this much of its start.
const SAMPLE_BYTES: usize = 200_000;
/// No export is wider, and one endless line must not become millions of strings.
const MAX_CELLS: usize = 2_000;
const SAMPLE_ROWS: usize = 40;

static SUMMARY: Words = Words::new("total totals average sum");

pub type Row = Vec<String>;

/// How to read a table.
#[derive(Default)]
pub struct Layout {
    /// Each useful cell's index and meaning, surest first.
    pub columns: Vec<(usize, Column)>,
    /// The number of rows above the data.
    pub skip: usize,
    /// Empty if there is none.
    pub heading: Row,
    pub guess: Option<Guess>,
}

impl Layout {
    pub fn has(&self, column: Column) -> bool {
        self.columns.iter().any(|&(_, other)| other == column)
    }
}

/// `None` if the text is not a table.
pub fn read(text: &str) -> Option<Result<Reading, Problem>> {
    let start = &text.as_bytes()[..text.len().min(SAMPLE_BYTES)];
    let samples = DELIMITERS.map(|delimiter| (delimiter, rows(start, delimiter).take(SAMPLE_ROWS).collect::<Vec<_>>()));
    let (delimiter, layout) = samples
        .iter()
        .find_map(|(delimiter, sample)| Some((*delimiter, from_heading(sample)?)))
        .or_else(|| {
            samples.iter().find_map(|(delimiter, sample)| Some((*delimiter, headless::layout(sample, *delimiter)?)))
        })
        .or_else(|| Some((b'\t', names_only(&samples[0].1)?)))?;
    Some(layout.and_then(|layout| read_rows(text, delimiter, &layout)))
}

/// The rows that hold anything, with their cells as written. Markdown's `---` rule holds nothing.
fn rows(bytes: &[u8], delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(bytes);
    let mut record = csv::ByteRecord::new();
    std::iter::from_fn(move || {
        while reader.read_byte_record(&mut record).ok()? {
            let is_filler = |byte: &u8| byte.is_ascii_whitespace() || (delimiter == b'|' && b"-:".contains(byte));
            if !record.as_slice().iter().all(is_filler) {
                let used = record.len() - record.iter().rev().take_while(|cell| cell.trim_ascii().is_empty()).count();
                return Some(
                    record
                        .iter()
                        .take(used.min(MAX_CELLS))
                        .map(|cell| String::from_utf8_lossy(cell).into_owned())
                        .collect(),
                );
            }
        }
        None
    })
}

/// Trimmed, and without the quotes that the CSV reader leaves on a cell that follows a space.
pub fn cell(row: &Row, index: usize) -> &str {
    let written = row.get(index).map_or("", String::as_str);
    let quoted = written.strip_prefix(" \"").and_then(|inner| inner.trim_end().strip_suffix('"'));
    unguard(quoted.unwrap_or(written).trim())
}

fn from_heading(sample: &[Row]) -> Option<Result<Layout, Problem>> {
    sample.iter().zip(1..).find_map(|(heading, skip)| {
        if heading.iter().take(3).any(|cell| field::decimal(cell).is_some()) {
            return None;
        }
        let ranked = ranked_columns(heading);
        let columns = ranked.iter().map(|&(index, column, _)| (index, column)).collect();
        let layout = Layout { columns, skip, heading: heading.clone(), guess: None };
        let has = |column| layout.has(column);
        let is_heading = (has(Column::Name) && ranked.len() > 1) || (has(Column::Stars) && has(Column::Reviews));
        let is_contested = |wanted| {
            let mut ranks = ranked.iter().filter(|(_, column, _)| *column == wanted).map(|(.., rank)| rank);
            ranks.next().is_some_and(|best| ranks.next() == Some(best))
        };
        is_heading
            .then_some(if has(Column::OtherScale) && !has(Column::Stars) {
                Err(Problem::NotStars)
            } else if is_contested(Column::Stars) || is_contested(Column::Reviews) {
                Err(Problem::UnclearColumns)
            } else {
                Ok(())
            })
            .map(|checked| checked.map(|()| layout))
    })
}

/// The headings that are known, surest first.
fn ranked_columns(heading: &Row) -> Vec<(usize, Column, usize)> {
    let mut ranked: Vec<(usize, Column, usize)> = Vec::new();
    for (index, text) in heading.iter().enumerate() {
        if let Some((mut column, rank)) = columns::column(text) {
            // A heading made by hand, such as `Review count`, says nothing about the unit.
            if text == "distance" {
                let has_key = |key: &str| heading.iter().any(|text| text.contains('_') && columns::key(text) == key);
                column = Column::Away(columns::unit_of_distance(&has_key));
            }
            ranked.insert(ranked.partition_point(|&(.., other)| other <= rank), (index, column, rank));
        }
    }
    let others = |wanted, index| ranked.iter().any(|&(other, column, _)| column == wanted && other != index);
    // Beside a count, `ratings` and the French `note` are the stars. Alone, they are a count and a remark.
    let doubtful = heading.iter().position(|text| matches!(columns::key(text).as_str(), "ratings" | "note"));
    let stars = doubtful.filter(|&index| !others(Column::Stars, index) && others(Column::Reviews, index));
    // Takeout translates its first heading, but not `URL`.
    let is_takeout = heading.get(2).is_some_and(|text| text == "URL") && !others(Column::Name, usize::MAX);
    for (index, column) in [(stars, Column::Stars), (is_takeout.then_some(0), Column::Name)] {
        if let Some(index) = index {
            ranked.retain(|&(other, ..)| other != index);
            ranked.push((index, column, usize::MAX));
        }
    }
    ranked
}

/// One column, headed `name`, of names alone.
fn names_only(sample: &[Row]) -> Option<Result<Layout, Problem>> {
    let (heading, names) = sample.split_first().filter(|_| sample.iter().all(|row| row.len() == 1))?;
    let has_rating = |row: &Row| super::text::has_rating(&row[0]);
    let fits = matches!(columns::key(&heading[0]).as_str(), "name" | "title") && !names.iter().any(has_rating);
    fits.then(|| Ok(Layout { columns: vec![(0, Column::Name)], skip: 1, ..Layout::default() }))
}

fn read_rows(text: &str, delimiter: u8, layout: &Layout) -> Result<Reading, Problem> {
    let is_own = layout.has(Column::RuledOut);
    let mut reading = Reading::default();
    for row in rows(text.as_bytes(), delimiter).skip(layout.skip).filter(|row| *row != layout.heading) {
        let cells: Vec<_> = layout.columns.iter().map(|&(index, column)| (column, cell(&row, index))).collect();
        if cells.iter().any(|(_, cell)| cell.contains(['\n', '\r']) && cell.contains(char::from(delimiter)))
            && row.len() < layout.columns.len()
        {
            return Err(Problem::OpenQuote);
        }
        let is_summary = !is_own && cells.iter().any(|&(column, cell)| column == Column::Name && SUMMARY.has(cell));
        let has_extra = !layout.heading.is_empty() && row.len() > layout.heading.len() && delimiter == b',';
        match is_summary.then_some(Problem::SummaryRow).or(has_extra.then_some(Problem::ExtraCells)) {
            Some(_) if reading.skipped.len() == MAX_PLACES => return Err(Limit::Places.into()),
            Some(problem) => reading.skipped.push(Skipped { text: row.join(", "), problem }),
            None => Record { cells, is_own, guess: layout.guess }.add_to(&mut reading)?,
        }
    }
    if is_own { Ok(reading) } else { record::check_scale(reading) }
}
