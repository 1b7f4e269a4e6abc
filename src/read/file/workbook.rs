//! The cells of an .xlsx or .ods workbook.

use std::io::Cursor;

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::size::{self, Budget};
use crate::read::{Problem, Sheet};

type Bytes<'a> = Cursor<&'a [u8]>;

pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, Problem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    size::check_unpacked(&mut archive)?;
    let has = |name| archive.index_for_name(name).is_some();
    if has("xl/workbook.xml") {
        read_xlsx(Xlsx::new(Cursor::new(bytes)).map_err(damaged)?)
    } else if has("content.xml") {
        size::check_ods(archive.by_name("content.xml").map_err(damaged)?)?;
        read_ods(Ods::new(Cursor::new(bytes)).map_err(damaged)?)
    } else {
        Err(Problem::UnknownFile)
    }
}

pub fn damaged<E>(_: E) -> Problem {
    Problem::DamagedWorkbook
}

/// The sheets that its owner sees, without the charts.
fn names(sheets: &[calamine::Sheet]) -> Vec<String> {
    let is_shown =
        |sheet: &&calamine::Sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible;
    sheets.iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

/// Cell by cell, since a whole range would be as large as its furthest cell makes it.
fn read_xlsx(mut workbook: Xlsx<Bytes>) -> Result<Vec<Sheet>, Problem> {
    let (mut sheets, mut budget) = (Vec::new(), Budget::default());
    for name in names(workbook.sheets_metadata()) {
        budget.next_sheet()?;
        let mut rows = Vec::new();
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let text = text(&cell.get_value().clone().into());
            if !text.is_empty() {
                budget.cell(u64::from(row) + 1, u64::from(column) + 1, text.len() as u64)?;
                put(&mut rows, row as usize, column as usize, text);
            }
        }
        sheets.push(Sheet { name, rows });
    }
    Ok(sheets)
}

fn read_ods(mut workbook: Ods<Bytes>) -> Result<Vec<Sheet>, Problem> {
    let sheet_names = names(workbook.sheets_metadata());
    let read_sheet = |name: String| {
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut rows = Vec::new();
        for (row, column, value) in range.used_cells() {
            put(&mut rows, top as usize + row, left as usize + column, text(value));
        }
        Ok(Sheet { name, rows })
    };
    sheet_names.into_iter().map(read_sheet).collect()
}

fn put(rows: &mut Vec<Vec<String>>, row: usize, column: usize, text: String) {
    rows.resize_with(rows.len().max(row + 1), Vec::new);
    let cells = &mut rows[row];
    cells.resize_with(cells.len().max(column + 1), String::new);
    cells[column] = text;
}

fn text(value: &Data) -> String {
    match value {
        // A date's serial number must not pass for a count.
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    }
}
