//! The cells of an .xlsx, .ods or .xls workbook.

use std::io::{Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};
use zip::ZipArchive;

use super::hidden::{self, Hidden};
use super::size::{self, Budget, MAX_CELLS, damaged};
use crate::list::limits::Limit;
use crate::list::time::DAY;
use crate::read::{Leftover, Problem, Sheet};

type Bytes<'a> = Cursor<&'a [u8]>;
type Rows = Vec<Vec<String>>;

/// Cell by cell, since a whole range would be as large as its furthest cell makes it.
pub fn read_xlsx(bytes: &[u8], archive: &mut ZipArchive<Bytes>) -> Result<Vec<Sheet>, Problem> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Vec::new();
    let mut budget = Budget::default();
    for calamine::Sheet { name, .. } in workbook.sheets_metadata().to_vec().into_iter().filter(is_shown) {
        budget.next_sheet()?;
        let mut rows = Vec::new();
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            put(&mut rows, (row as usize, column as usize), &cell.get_value().clone().into(), &mut budget)?;
        }
        let hidden = hidden::in_xlsx(archive, &name);
        sheets.push(sheet(name, rows, hidden));
    }
    Ok(sheets)
}

pub fn read_ods(bytes: &[u8], archive: &mut ZipArchive<Bytes>) -> Result<Vec<Sheet>, Problem> {
    size::check_ods(archive.by_name("content.xml").map_err(damaged)?)?;
    let hidden = hidden::in_ods(archive.by_name("content.xml").map_err(damaged)?);
    read_ranges(Ods::new(Cursor::new(bytes)).map_err(damaged)?, hidden.into_iter())
}

/// The same container holds Word's old files, and newer workbooks that have a password.
pub fn read_xls(bytes: &[u8]) -> Result<Vec<Sheet>, Problem> {
    let mut container = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    let Some(name) = ["Workbook", "Book"].into_iter().find(|name| container.is_stream(name)) else {
        return Err(if container.is_stream("EncryptedPackage") {
            Problem::DamagedWorkbook
        } else {
            Problem::UnknownFile
        });
    };
    let mut stream = Vec::new();
    container.open_stream(name).map_err(damaged)?.take(bytes.len() as u64).read_to_end(&mut stream).map_err(damaged)?;
    let mut budget = Budget::default();
    let hidden =
        hidden::in_xls(&stream).map(|hidden| budget.next_sheet().map(|()| hidden)).collect::<Result<Vec<_>, _>>()?;
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS as usize;
    match Xls::new_with_options(Cursor::new(bytes), options) {
        Err(XlsError::CellLimitExceeded { .. }) => Err(Limit::UnpackedSize.into()),
        workbook => read_ranges(workbook.map_err(damaged)?, hidden.into_iter()),
    }
}

/// `hidden` has the hidden rows of each sheet in order.
fn read_ranges<'a>(
    mut workbook: impl Reader<Bytes<'a>>,
    mut hidden: impl Iterator<Item = Hidden>,
) -> Result<Vec<Sheet>, Problem> {
    let mut sheets = Vec::new();
    let mut budget = Budget::default();
    let all = workbook.sheets_metadata().to_vec().into_iter().map(|about| (about, hidden.next().unwrap_or_default()));
    for (about, hidden) in all.filter(|(about, _)| is_shown(about)) {
        budget.next_sheet()?;
        let range = workbook.worksheet_range(&about.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut rows = Vec::new();
        for (row, column, value) in range.used_cells() {
            put(&mut rows, (top as usize + row, left as usize + column), value, &mut budget)?;
        }
        sheets.push(sheet(about.name, rows, hidden));
    }
    Ok(sheets)
}

/// Its owner sees it, and it is no chart.
fn is_shown(sheet: &calamine::Sheet) -> bool {
    sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
}

fn sheet(name: String, mut rows: Rows, hidden_rows: Hidden) -> Sheet {
    let mut hidden = Vec::new();
    let height = rows.len();
    for index in hidden_rows.into_iter().flat_map(|run| run.start..run.end.min(height)) {
        let cells: Vec<String> = rows[index].drain(..).filter(|cell| !cell.is_empty()).collect();
        if !cells.is_empty() {
            hidden.push(Leftover { text: cells.join(", "), problem: Problem::HiddenRow, row: Some(index as u32 + 1) });
        }
    }
    Sheet { name, rows, hidden }
}

fn put(rows: &mut Rows, (row, column): (usize, usize), value: &Data, budget: &mut Budget) -> Result<(), Limit> {
    let text = text(value);
    if !text.is_empty() {
        budget.cell(row as u64 + 1, column as u64 + 1, text.len() as u64)?;
        rows.resize_with(rows.len().max(row + 1), Vec::new);
        let cells = &mut rows[row];
        cells.resize_with(cells.len().max(column + 1), String::new);
        cells[column] = text;
    }
    Ok(())
}

fn text(value: &Data) -> String {
    match value {
        Data::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            let minutes = (time.as_f64() * f64::from(DAY)).round() as u64;
            format!("{}:{:02}", minutes / 60, minutes % 60)
        }
        // `PT00H25M00S`.
        Data::DurationIso(time) => {
            time.trim_start_matches("PT").split(['H', 'M']).take(2).collect::<Vec<_>>().join(":")
        }
        // A date's serial number must not pass for a count.
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    }
}
