//! CSV, TSV and cells copied from a spreadsheet.

mod heading;
mod headless;
mod layout;

use self::layout::{Layout, Row, cell};
use super::columns::Column;
use super::record::{self, Record};
use super::{Leftover, Problem, Reading};
use crate::list::limits::{Limit, MAX_PLACES};
use crate::number::words::Words;

const DELIMITERS: [u8; 4] = *b"\t;,|";
/// A table's layout is judged on this much of its start.
const SAMPLE_BYTES: usize = 200_000;
/// No export is wider, and one endless line must not become millions of strings.
const MAX_CELLS: usize = 2_000;
const SAMPLE_ROWS: usize = 40;

static SUMMARY: Words = Words::new("total totals average sum");

/// `None` if the text is not a table.
pub fn read(text: &str) -> Option<Result<Reading, Problem>> {
    let start = &text.as_bytes()[..text.len().min(SAMPLE_BYTES)];
    let samples = DELIMITERS.map(|delimiter| (delimiter, rows(start, delimiter).take(SAMPLE_ROWS).collect::<Vec<_>>()));
    let (delimiter, layout) = samples
        .iter()
        .find_map(|(delimiter, sample)| Some((*delimiter, heading::layout(sample)?)))
        .or_else(|| {
            samples.iter().find_map(|(delimiter, sample)| Some((*delimiter, headless::layout(sample, *delimiter)?)))
        })
        .or_else(|| Some((b'\t', heading::names_only(&samples[0].1)?)))?;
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

fn read_rows(text: &str, delimiter: u8, layout: &Layout) -> Result<Reading, Problem> {
    let is_own = layout.has(Column::RuledOut);
    let mut reading = Reading { is_table: true, ..Reading::default() };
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
            Some(_) if reading.leftovers.len() == MAX_PLACES => return Err(Limit::Places.into()),
            Some(problem) => reading.leftovers.push(Leftover { row: None, text: row.join(", "), problem }),
            None => Record { cells, is_own, guess: layout.guess }.add_to(&mut reading)?,
        }
    }
    if is_own { Ok(reading) } else { record::check_scale(reading) }
}
