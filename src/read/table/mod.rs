//! CSV, TSV, Markdown tables and a spreadsheet's cells. Every row of data ends as a place or a leftover.

mod cells;
mod export;
mod fit;
mod heading;
mod layout;
mod rows;
mod sections;

use self::export::Export;
use self::heading::Start;
use self::layout::Layout;
use self::rows::Row;
use self::sections::Sections;
use super::columns::Column;
use super::question::{Answers, Stop};
use super::record::{self, Record};
use super::{Found, Problem, Reading, text};
use crate::number::words::Words;

const DELIMITERS: [u8; 4] = *b"\t;,|";
/// A table's layout is judged on this much of its start.
const SAMPLE_ROWS: usize = 60;
const SAMPLE_BYTES: usize = 200_000;

static SUMMARY: Words = Words::new("total totals average sum");

/// `None` if the text is not a table.
pub fn read_text(text: &str, answers: &mut Answers) -> Option<Result<Reading, Stop>> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let samples = DELIMITERS.map(|delimiter| (delimiter, sample(&mut rows::of_text(&text, delimiter))));
    let first = |find: &dyn Fn(&[Row], u8) -> Option<Start>| {
        samples.iter().find_map(|(delimiter, sample)| Some((*delimiter, sample, find(sample, *delimiter)?)))
    };
    let (delimiter, sample, start) = first(&|sample, _| heading::known(sample))
        .or_else(|| first(&|sample, delimiter| heading::unknown(sample, delimiter == b',')))
        .or_else(|| first(&|sample, _| heading::names_only(sample)))?;
    Some(read(sample, start, &mut rows::of_text(&text, delimiter), delimiter == b',', answers))
}

/// `None` if the sheet is not a table.
pub fn read_cells(cells: &[Vec<String>], answers: &mut Answers) -> Option<Result<Reading, Stop>> {
    let sample = sample(&mut rows::of_cells(cells));
    let start =
        heading::known(&sample).or_else(|| heading::unknown(&sample, false)).or(heading::names_only(&sample))?;
    Some(read(&sample, start, &mut rows::of_cells(cells), false, answers))
}

fn sample(rows: &mut dyn Iterator<Item = Row>) -> Vec<Row> {
    let mut bytes = 0;
    let fits = |row: &Row| {
        let has_room = bytes < SAMPLE_BYTES;
        bytes += row.cells.iter().map(String::len).sum::<usize>();
        has_room
    };
    rows.take(SAMPLE_ROWS).take_while(fits).collect()
}

fn read(
    sample: &[Row],
    start: Start,
    rows: &mut dyn Iterator<Item = Row>,
    is_comma_separated: bool,
    answers: &mut Answers,
) -> Result<Reading, Stop> {
    let (above, data) = sample.split_at(start.data);
    let heading = above.last().filter(|_| start.has_heading);
    let is_data = |row: &Row| heading.is_none_or(|heading| !row.filled().eq(heading.filled()));
    let mut rows = rows.skip(start.data).filter(is_data);
    if let Some(export) = Export::new(heading, data.first()) {
        return Ok(export.read(&mut rows)?);
    }
    let is_sound = |row: &&Row| is_data(row) && !row.has_open_quote;
    let layout =
        Layout::new(heading, &data.iter().filter(is_sound).cloned().collect::<Vec<_>>(), is_comma_separated, answers)?;

    let mut reading = Reading { is_table: true, ..Reading::default() };
    // Only a heading shows that the lines above it are a title.
    reading.leftovers.extend(above.iter().filter(|_| heading.is_none()).map(|row| row.leftover(Problem::NoRating)));
    let mut sections = Sections::new(data);
    for row in rows {
        let has_extra_cells =
            is_comma_separated && heading.is_some_and(|heading| has_extra_cells(&row, heading, &layout));
        let place = if has_extra_cells { Err(Problem::ExtraCells) } else { place(&row, &layout) };
        let is_section = sections.as_mut().is_some_and(|sections| sections.is_heading(&row));
        let place = place.and_then(|found| if is_section { Err(Problem::SectionRow) } else { Ok(found) });
        reading.add(place.map_err(|problem| row.leftover(problem)))?;
    }
    let is_complete =
        [Column::Name, Column::Stars, Column::Reviews].iter().all(|&column| layout.index_of(column).is_some());
    if let Some(heading) = heading.filter(|_| !is_complete) {
        let is_unused = |index: &usize| layout.columns.iter().all(|(used, _)| used != index);
        let unused = (0..heading.cells.len()).filter(is_unused).map(|index| heading.cell(index));
        reading.unused_columns = unused.filter(|text| !text.is_empty()).map(str::to_owned).collect();
    }
    Ok(record::check_scale(reading)?)
}

/// An unquoted comma, as in `1,200`, moves every later cell one column on.
fn has_extra_cells(row: &Row, heading: &Row, layout: &Layout) -> bool {
    let after_count = layout.index_of(Column::Reviews).map_or("", |index| row.cell(index + 1));
    let is_split_count = after_count.len() == 3 && after_count.bytes().all(|byte| byte.is_ascii_digit());
    !row.has_open_quote && (row.cells.len() > heading.width || (row.width > heading.width && is_split_count))
}

fn place(row: &Row, layout: &Layout) -> Result<Found, Problem> {
    let name = layout.index_of(Column::Name).map_or("", |index| row.cell(index));
    let lacks = |column| layout.index_of(column).is_none_or(|index| row.cell(index).is_empty());
    if row.has_open_quote {
        Err(Problem::OpenQuote)
    } else if SUMMARY.has(name) || (name.is_empty() && row.filled().any(|cell| SUMMARY.has(cell))) {
        Err(Problem::SummaryRow)
    } else if lacks(Column::Stars) && lacks(Column::Reviews) && text::has_rating(name) {
        // A line typed under the table, or with another delimiter.
        Err(Problem::UnclearColumns)
    } else {
        let cells = layout.columns.iter().map(|&(index, column)| (column, row.cell(index))).collect();
        Record { cells, site: layout.site, guess: layout.guess }.place()
    }
}
