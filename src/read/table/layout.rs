//! What the ways of recognising a table share: its rows, and what they conclude about them.

use crate::formats::spreadsheet::unguard;
use crate::list::entry::Guess;
use crate::read::columns::Column;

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

/// Trimmed, and without the quotes that the CSV reader leaves on a cell that follows a space.
pub fn cell(row: &Row, index: usize) -> &str {
    let written = row.get(index).map_or("", String::as_str);
    let quoted = written.strip_prefix(" \"").and_then(|inner| inner.trim_end().strip_suffix('"'));
    unguard(quoted.unwrap_or(written).trim())
}
