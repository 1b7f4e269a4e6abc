//! Refusing a workbook that is small as a file and huge once opened, before it takes the memory.

use std::io::{self, BufReader, Read, Seek};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::list::limits::{Limit, MAX_UNPACKED_BYTES};
use crate::read::Problem;

/// In all sheets, counting the empty ones above and left of any that is filled: 5,000 places of 400 columns.
pub const MAX_CELLS: u64 = 2_000_000;
/// Each sheet is unpacked when it is read, and all of them may name one large part.
const MAX_SHEETS: u32 = 200;

pub fn damaged<E>(_: E) -> Problem {
    Problem::DamagedWorkbook
}

/// Unpacks every part and counts, since the sizes that an archive declares may be false.
pub fn check_unpacked(archive: &mut ZipArchive<impl Read + Seek>) -> Result<(), Problem> {
    let mut room = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let declared = part.size();
        let size = if declared > room {
            declared
        } else {
            io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?
        };
        room = room.checked_sub(size).ok_or(Limit::UnpackedSize)?;
    }
    Ok(())
}

/// What the sheets so far would take as grids of text.
#[derive(Default)]
pub struct Budget {
    sheets: u32,
    earlier_cells: u64,
    height: u64,
    width: u64,
    bytes: u64,
}

impl Budget {
    pub fn next_sheet(&mut self) -> Result<(), Limit> {
        self.earlier_cells += self.height * self.width;
        self.sheets += 1;
        self.height = 0;
        self.width = 0;
        if self.sheets > MAX_SHEETS { Err(Limit::UnpackedSize) } else { Ok(()) }
    }

    /// A filled cell, with its row and column counted from 1.
    pub fn cell(&mut self, row: u64, column: u64, bytes: u64) -> Result<(), Limit> {
        self.height = self.height.max(row);
        self.width = self.width.max(column);
        self.bytes = self.bytes.saturating_add(bytes);
        let cells = self.height.saturating_mul(self.width).saturating_add(self.earlier_cells);
        if cells > MAX_CELLS || self.bytes > MAX_UNPACKED_BYTES { Err(Limit::UnpackedSize) } else { Ok(()) }
    }
}

/// An .ods file says how often a row, cell or space repeats, and calamine makes every copy as it opens the file.
pub fn check_ods(content: impl Read) -> Result<(), Problem> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    let mut budget = Budget::default();
    let mut row = 0_u64;
    let mut column = 0_u64;
    let mut row_repeats = 1;
    let mut repeats = 1;
    let mut is_filled = false;
    loop {
        buffer.clear();
        let event = reader.read_event_into(&mut buffer).map_err(damaged)?;
        let mut bytes = 0;
        match &event {
            Event::Eof => return Ok(()),
            Event::Start(tag) => match tag.name().as_ref() {
                "table:table" => {
                    budget.next_sheet()?;
                    row = 0;
                }
                "table:table-row" => {
                    row_repeats = number(tag, "table:number-rows-repeated");
                    row = row.saturating_add(row_repeats.max(1));
                    column = 0;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    repeats = number(tag, "table:number-columns-repeated");
                    column = column.saturating_add(repeats);
                    is_filled = tag.contains("office:") || tag.contains("table:formula") || tag.contains("calcext:");
                    bytes = tag.len() as u64;
                }
                "text:s" => bytes = number(tag, "text:c"),
                _ => {}
            },
            Event::Text(text) => bytes = text.len() as u64,
            Event::GeneralRef(_) => bytes = 1,
            _ => {}
        }
        if is_filled && bytes > 0 {
            budget.cell(row, column, bytes.saturating_mul(repeats).saturating_mul(row_repeats.max(1)))?;
        }
        is_filled &= !matches!(&event, Event::End(tag) if tag.name().as_ref() == "table:table-cell");
    }
}

/// One if it is not given, and more than any limit if it cannot be read.
fn number(tag: &BytesStart, name: &str) -> u64 {
    match tag.try_get_attribute(name) {
        Ok(None) => 1,
        Ok(Some(attribute)) => attribute.value.parse().unwrap_or(u64::MAX),
        Err(_) => u64::MAX,
    }
}
