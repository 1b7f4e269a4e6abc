//! A text as its parts: JSON, map files, tables and running text. Each is read by itself, and the results are joined.

use std::ops::Range;

use super::clean::clean;
use super::markdown::{Cell, Document, Inset};
use super::question::{Answers, Stop};
use super::table::{self, Table};
use super::{JsonParser, Problem, Reading, json, pins, text};
use crate::list::limits::{Limit, MAX_PLACES};

enum DocumentPart<'a> {
    Text(&'a Document, Range<usize>),
    Table(Table),
    /// A block of code that is no table.
    Code(&'a str, JsonParser),
}

/// `None` unless the text is JSON or a map file.
fn read_data(text: &str, parse_json: JsonParser) -> Option<Result<Reading, Problem>> {
    json::read(text, parse_json).or_else(|| pins::read(text))
}

pub fn read_text(text: &str, answers: &mut Answers, parse_json: JsonParser) -> Result<Reading, Stop> {
    if let Some(reading) = read_data(text, parse_json) {
        return Ok(reading?);
    }
    let document = Document::parse(&clean(text));
    if document.insets.len() > MAX_PLACES {
        return Err(Limit::Places.into());
    } else if document.insets.is_empty()
        && let Some(table) = Table::of_text(text)
    {
        return read_table(table, answers);
    }
    let mut parts = Vec::new();
    let mut end = 0;
    for (range, inset) in &document.insets {
        let mut start = range.start;
        let part = match inset {
            Inset::Table(rows) if is_sideways(rows) => {
                let mut columns = turned(rows);
                // A table about one place has its name on the line above.
                if let [_labels, place] = &mut columns[..] {
                    start = end + document.text[end..start].trim_end().rfind('\n').unwrap_or(0);
                    place[0].name = text::with_tokens(document.text[start..range.start].trim(), text::names::of_line);
                }
                DocumentPart::Table(Table::of_markdown(&columns))
            }
            Inset::Table(rows) => DocumentPart::Table(Table::of_markdown(rows)),
            Inset::Code(code) if read_data(code, parse_json).is_some() => DocumentPart::Code(code, parse_json),
            Inset::Code(code) => Table::of_text(code).map_or(DocumentPart::Code(code, parse_json), DocumentPart::Table),
        };
        parts.push(DocumentPart::Text(&document, end..start));
        parts.push(part);
        end = range.end;
    }
    parts.push(DocumentPart::Text(&document, end..document.text.len()));
    read(&parts, answers)
}

pub fn read_table(table: Table, answers: &mut Answers) -> Result<Reading, Stop> {
    read(&table.split().into_iter().map(DocumentPart::Table).collect::<Vec<_>>(), answers)
}

/// A comparison has a place in each column, and `Rating` down its side.
fn is_sideways(rows: &[Vec<Cell>]) -> bool {
    let is_rating_row = |row: &Vec<Cell>| row.first().is_some_and(|label| table::is_rating_heading(&label.text));
    rows.iter().skip(1).any(is_rating_row) && !rows[0].iter().any(|heading| table::is_rating_heading(&heading.text))
}

/// With rows for columns. The first heading becomes the weakest one for a name, so that a `Name` row wins.
fn turned(rows: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
    let column = |index| rows.iter().map(|row| row.get(index).cloned().unwrap_or_default()).collect();
    let mut columns: Vec<Vec<Cell>> = (0..rows[0].len()).map(column).collect();
    columns[0][0].text = "Title".to_owned();
    columns
}

/// A table that does not say that it holds ratings may be a timetable or a budget. It is read only if nothing else
/// gives a place.
fn read(parts: &[DocumentPart], answers: &mut Answers) -> Result<Reading, Stop> {
    let is_unrated = |part: &DocumentPart| matches!(part, DocumentPart::Table(table) if !table.is_rated());
    if parts.iter().any(is_unrated) {
        let reading = join(parts, answers, Table::is_rated)?;
        if !reading.found.is_empty() {
            return Ok(reading);
        }
    }
    join(parts, answers, |_| true)
}

fn join(parts: &[DocumentPart], answers: &mut Answers, is_wanted: fn(&Table) -> bool) -> Result<Reading, Stop> {
    let mut all = Reading::default();
    for part in parts {
        let reading = match part {
            DocumentPart::Text(document, range) => text::read_range(document, range.clone())?.0,
            DocumentPart::Table(table) if is_wanted(table) => table.read(answers)?,
            DocumentPart::Table(table) => table.hand_back(Problem::NoRating),
            DocumentPart::Code(code, parse_json) => read_data(code, *parse_json).unwrap_or_else(|| text::read(code))?,
        };
        if !reading.found.is_empty() {
            // Two parts may both have a place, though two rows of one table are never the same.
            all.is_table = reading.is_table && all.found.is_empty();
            all.settings = reading.settings.filter(|_| all.found.is_empty());
        }
        all.found.extend(reading.found);
        all.leftovers.extend(reading.leftovers);
        all.unused_columns.extend(reading.unused_columns);
        if all.found.len() > MAX_PLACES {
            return Err(Limit::Places.into());
        }
    }
    Ok(all)
}
