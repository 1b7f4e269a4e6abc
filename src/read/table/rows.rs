//! A table's rows, from delimited text or from a sheet.

use std::ops::Range;

use super::cells::is_decimal_stars;
use crate::formats::spreadsheet::unguard;
use crate::read::markdown::Cell;
use crate::read::{Leftover, Problem};

/// No export is wider, and one endless line must not become millions of strings.
const MAX_CELLS: usize = 2_000;

#[derive(Clone)]
pub struct TableRow {
    /// From 1, as a spreadsheet shows it.
    pub number: u32,
    /// As written, without the empty ones at the end.
    pub cells: Vec<String>,
    /// With those.
    pub width: usize,
    pub has_open_quote: bool,
    /// In a Markdown table, each cell's emphasis and link.
    pub markdown: Vec<Cell>,
}

impl TableRow {
    fn new<'a>(number: u32, cells: impl Iterator<Item = &'a str>) -> Self {
        let mut cells: Vec<String> = cells.take(MAX_CELLS).map(str::to_owned).collect();
        let width = cells.len();
        cells.truncate(cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1));
        Self { number, cells, width, has_open_quote: false, markdown: Vec::new() }
    }

    /// Trimmed, and without the quotes that the CSV reader leaves on a cell that follows a space.
    pub fn cell(&self, index: usize) -> &str {
        let written = self.cells.get(index).map_or("", String::as_str);
        let quoted = written.strip_prefix(" \"").and_then(|inner| inner.trim_end().strip_suffix('"'));
        unguard(quoted.unwrap_or(written).trim())
    }

    /// Only the cells in `columns`.
    pub fn slice(&self, columns: Range<usize>) -> Self {
        let cells = (columns.start..columns.end.min(self.width)).map(|index| self.cell(index));
        let markdown = self.markdown.iter().take(columns.end).skip(columns.start).cloned().collect();
        Self { has_open_quote: self.has_open_quote, markdown, ..Self::new(self.number, cells) }
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.cells.len()).map(|index| self.cell(index)).filter(|cell| !cell.is_empty())
    }

    pub fn leftover(&self, problem: Problem) -> Leftover {
        Leftover { text: self.filled().collect::<Vec<_>>().join(", "), problem, row: Some(self.number) }
    }
}

/// The rows that hold anything.
pub fn of_cells(rows: &[Vec<String>]) -> impl Iterator<Item = TableRow> {
    let row = |(number, cells): (u32, &Vec<String>)| TableRow::new(number, cells.iter().map(String::as_str));
    (1..).zip(rows).map(row).filter(|row| !row.cells.is_empty())
}

/// The rows that hold anything.
pub fn of_markdown(rows: &[Vec<Cell>]) -> impl Iterator<Item = TableRow> {
    let row = |(number, cells): (u32, &Vec<Cell>)| TableRow {
        markdown: cells.clone(),
        ..TableRow::new(number, cells.iter().map(|cell| &*cell.text))
    };
    (1..).zip(rows).map(row).filter(|row| !row.cells.is_empty())
}

/// The rows that hold anything, of text whose lines end in `\n`. A rule of dashes holds nothing.
pub fn of_text(text: &str, delimiter: u8) -> impl Iterator<Item = TableRow> {
    let open = move |text| {
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(delimiter).from_reader(str::as_bytes(text))
    };
    let mut rest = text;
    let mut reader = open(text);
    let mut record = csv::StringRecord::new();
    let mut number = 0;
    let rows = std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        reader.read_record(&mut record).ok().filter(|&is_read| is_read)?;
        let raw = rest.get(start..reader.position().byte() as usize)?;
        let written = raw.trim_start_matches('\n');
        number += 1 + (raw.len() - written.len()) as u32;
        if !(written.contains('"') && has_stray_quote(&record, written, char::from(delimiter))) {
            return Some(TableRow::new(number, record.iter()));
        }
        // Start afresh on the next line, so that the quote spoils only its own.
        let line = written.split_inclusive('\n').next()?;
        rest = &rest[start + raw.len() - written.len() + line.len()..];
        reader = open(rest);
        Some(TableRow { has_open_quote: true, ..TableRow::new(number, line.split(char::from(delimiter))) })
    });
    let is_rule = move |cell: &str| delimiter == b'|' && cell.chars().all(|c| "-:".contains(c));
    rows.filter(move |row| !row.filled().all(is_rule))
}

/// Whether a quote was never closed, or was closed only by a stray one in a later row.
fn has_stray_quote(record: &csv::StringRecord, written: &str, delimiter: char) -> bool {
    let is_row = |line: &str| {
        line.contains(delimiter)
            && line.split(delimiter).any(|piece| !piece.starts_with(' ') && is_decimal_stars(piece))
    };
    let is_quoted = |cell: &str| written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    let with_breaks: Vec<&str> = record.iter().filter(|cell| cell.contains('\n')).collect();
    // On the last line, the quote runs to the end with no line break in it.
    let last = record.iter().next_back().filter(|cell| cell.contains(delimiter));
    with_breaks.iter().any(|cell| cell.lines().any(is_row))
        || with_breaks.first().copied().or(last).is_some_and(|cell| !is_quoted(cell))
}
