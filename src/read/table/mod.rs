//! CSV, TSV, Markdown tables and a spreadsheet's cells. Every row of data ends as a place or a leftover.

mod cells;
mod export;
mod fit;
mod heading;
mod layout;
mod rows;
mod sections;
mod split;

use self::export::Export;
use self::heading::Start;
use self::layout::Layout;
use self::rows::TableRow;
use self::sections::Sections;
use super::columns::{self, Column};
use super::data_row::{self, DataRow};
use super::markdown::Cell;
use super::question::{Answers, SAMPLES, Stop};
use super::text::words::site_of_word;
use super::{Found, Problem, Reading, text};
use crate::list::entry::Field;
use crate::list::limits::{Limit, MAX_PLACES};
use crate::number::words::words;

const DELIMITERS: [u8; 4] = *b"\t;,|";
/// A table's layout is judged on this much of its start.
const SAMPLE_ROWS: usize = 60;
const SAMPLE_BYTES: usize = 200_000;
/// A table with more rows than this has too many places or too many leftovers.
const MAX_ROWS: usize = 2 * MAX_PLACES + SAMPLE_ROWS;

pub struct Table {
    rows: Vec<TableRow>,
    /// `None` if the rows do not look like places.
    start: Option<Start>,
    /// `None` for a sheet.
    delimiter: Option<u8>,
}

impl Table {
    /// `None` if the text is not a table of places.
    pub fn of_text(text: &str) -> Option<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let samples = DELIMITERS.map(|delimiter| sample(&mut rows::of_text(&text, delimiter)));
        let samples: Vec<_> =
            samples.iter().zip(DELIMITERS).map(|(rows, delimiter)| (&rows[..], delimiter == b',')).collect();
        let (index, start) = heading::find(&samples)?;
        let rows = rows::of_text(&text, DELIMITERS[index]).take(MAX_ROWS + 1).collect();
        Some(Self { rows, start: Some(start), delimiter: Some(DELIMITERS[index]) })
    }

    /// `None` if the sheet is not a table of places.
    pub fn of_cells(cells: &[Vec<String>]) -> Option<Self> {
        Some(Self::new(&mut rows::of_cells(cells), None)).filter(|table| table.start.is_some())
    }

    pub fn of_markdown(cells: &[Vec<Cell>]) -> Self {
        Self::new(&mut rows::of_markdown(cells), Some(b'|'))
    }

    fn new(rows: &mut dyn Iterator<Item = TableRow>, delimiter: Option<u8>) -> Self {
        let rows: Vec<TableRow> = rows.take(MAX_ROWS + 1).collect();
        let start = heading::find(&[(&sample(&mut rows.iter().cloned()), false)]).map(|(_, start)| start);
        let mut table = Self { rows, start, delimiter };
        // The rows are known to be a table, so a first row of words is its heading.
        let is_heading = |row: &TableRow| row.filled().count() > 1 && !row.filled().any(cells::is_whole_rating);
        if start.is_none() && table.rows.first().is_some_and(is_heading) && table.is_rated() {
            table.start = Some(Start { data: 1, has_heading: true });
        }
        table
    }

    /// Whether a heading or a cell says outright that the table holds ratings.
    pub fn is_rated(&self) -> bool {
        let top = self.rows.iter().take(self.start.map_or(1, |start| start.data) + SAMPLES);
        top.flat_map(TableRow::filled).any(|cell| cells::is_whole_rating(cell) || is_rating_heading(cell))
    }

    /// Every row as a leftover.
    pub fn hand_back(&self, problem: Problem) -> Reading {
        Reading { leftovers: self.rows.iter().map(|row| row.leftover(problem)).collect(), ..Reading::default() }
    }

    pub fn read(&self, answers: &mut Answers) -> Result<Reading, Stop> {
        if self.rows.len() > MAX_ROWS {
            return Err(Limit::Places.into());
        }
        let Some(start) = self.start else { return Ok(self.hand_back(Problem::NoRating)) };
        let (above, data) = self.rows.split_at(start.data);
        let heading = above.last().filter(|_| start.has_heading);
        let rows = data.iter().filter(|row| heading.is_none_or(|heading| !row.filled().eq(heading.filled())));
        if let Some(export) = Export::new(heading, data.first()) {
            return Ok(export.read(&mut rows.cloned())?);
        }
        let sound = sample(&mut rows.clone().filter(|row| !row.has_open_quote).cloned());
        let layout = Layout::new(heading, &sound, self.delimiter == Some(b','), answers)?;

        let mut reading = Reading { is_table: true, ..Reading::default() };
        // Only a heading shows that the lines above it are a title.
        if heading.is_none() {
            reading.leftovers.extend(above.iter().map(|row| row.leftover(Problem::NoRating)));
        }
        let mut sections = Sections::new(&data[..data.len().min(SAMPLE_ROWS)]);
        let may_shift = matches!(self.delimiter, Some(b',' | b'|'));
        for row in rows {
            let has_extra_cells = may_shift && heading.is_some_and(|heading| has_extra_cells(row, heading, &layout));
            let place = if has_extra_cells { Err(Problem::ExtraCells) } else { place(row, &layout) };
            let is_section = sections.as_mut().is_some_and(|sections| sections.is_heading(row));
            let place = place.and_then(|found| if is_section { Err(Problem::SectionRow) } else { Ok(found) });
            reading.add(place.map_err(|problem| row.leftover(problem)))?;
        }
        let has = |field| reading.found.iter().any(|found| !found.entry.get(field).is_empty());
        let is_complete = [Field::Name, Field::Stars, Field::Reviews].into_iter().all(has);
        if let Some(heading) = heading.filter(|_| !is_complete) {
            let is_unused = |index: &usize| layout.columns.iter().all(|(used, _)| used != index);
            let unused = (0..heading.cells.len()).filter(is_unused).map(|index| heading.cell(index));
            reading.unused_columns = unused.filter(|text| !text.is_empty()).map(str::to_owned).collect();
        }
        Ok(data_row::check_scale(reading)?)
    }

    /// The tables that stand side by side or one under another in these rows. Most rows are just one.
    pub fn split(self) -> Vec<Self> {
        let pieces = self.start.filter(|start| start.has_heading).map(|start| split::pieces(&self.rows, start.data));
        match pieces.filter(|pieces| pieces.len() > 1 && self.rows.len() <= MAX_ROWS) {
            Some(pieces) => pieces.into_iter().map(|rows| Self::new(&mut rows.into_iter(), self.delimiter)).collect(),
            None => vec![self],
        }
    }
}

/// `Rating`, `Google score` or `Yelp`.
pub fn is_rating_heading(cell: &str) -> bool {
    let is_stars = |text: &str| columns::column(text).is_some_and(|(column, _)| column == Column::Stars);
    is_stars(cell)
        || (words(cell).count() <= 3 && words(cell).any(|word| is_stars(word) || site_of_word(word).is_some()))
}

fn sample(rows: &mut dyn Iterator<Item = TableRow>) -> Vec<TableRow> {
    let mut bytes = 0;
    let fits = |row: &TableRow| {
        let has_room = bytes < SAMPLE_BYTES;
        bytes += row.cells.iter().map(String::len).sum::<usize>();
        has_room
    };
    rows.take(SAMPLE_ROWS).take_while(fits).collect()
}

/// An unquoted comma, as in `1,200`, or a bar in a name moves every later cell one column on.
fn has_extra_cells(row: &TableRow, heading: &TableRow, layout: &Layout) -> bool {
    let after_count = layout.index_of(Column::Reviews).map_or("", |index| row.cell(index + 1));
    let is_split_count = after_count.len() == 3 && after_count.bytes().all(|byte| byte.is_ascii_digit());
    !row.has_open_quote && (row.cells.len() > heading.width || (row.width > heading.width && is_split_count))
}

fn place(row: &TableRow, layout: &Layout) -> Result<Found, Problem> {
    let cell_of = |column| layout.index_of(column).map_or("", |index| row.cell(index));
    let name = cell_of(Column::Name);
    if row.has_open_quote {
        Err(Problem::OpenQuote)
    } else if name.is_empty() && row.filled().any(data_row::is_summary) {
        Err(Problem::SummaryRow)
    } else if cell_of(Column::Stars).is_empty() && cell_of(Column::Reviews).is_empty() && text::has_rating(name) {
        // A line typed under the table, or with another delimiter.
        Err(Problem::UnclearColumns)
    } else if !layout.are_stars_headed && cells::is_remark(cell_of(Column::Stars)) {
        // The ratings stand among other notes, as in a day's plan.
        Err(Problem::NoRating)
    } else {
        let cell = |&(index, column): &(usize, Column)| match row.markdown.get(index) {
            Some(cell) if column == Column::Name => (column, &*cell.name),
            _ => (column, row.cell(index)),
        };
        let links = row.markdown.iter().map(|cell| (Column::Link, &*cell.link));
        let cells = layout.columns.iter().map(cell).chain(links).collect();
        DataRow { cells, site: layout.site, guess: layout.guess }.place()
    }
}
