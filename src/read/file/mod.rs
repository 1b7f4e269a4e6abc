//! A file's bytes as text or sheets, going by its content and never its name.

mod hidden;
mod size;
mod workbook;

use std::io::{Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use zip::ZipArchive;

use self::size::damaged;
use super::clean::without_stray_bytes;
use super::{Problem, Source};
use crate::list::limits::{Limit, MAX_INPUT_BYTES};

/// How an .xls file starts.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";
/// How a zip archive starts, as .xlsx, .ods and .kmz files do.
const ZIP: &[u8] = b"PK\x03\x04";
/// The detector is slow, and has made up its mind this far past the first byte that is not ASCII.
const DETECTED_BYTES: usize = 50_000;

pub fn open(bytes: &[u8]) -> Result<Source, Problem> {
    if bytes.len() > MAX_INPUT_BYTES {
        Err(Limit::InputSize.into())
    } else if bytes.starts_with(ZIP) {
        open_archive(bytes)
    } else if bytes.starts_with(COMPOUND_FILE) {
        workbook::read_xls(bytes).map(Source::Sheets)
    } else {
        decode(bytes).map(Source::Text)
    }
}

fn open_archive(bytes: &[u8]) -> Result<Source, Problem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    size::check_unpacked(&mut archive)?;
    if archive.index_for_name("xl/workbook.xml").is_some() {
        workbook::read_xlsx(bytes, &mut archive).map(Source::Sheets)
    } else if archive.index_for_name("content.xml").is_some() {
        workbook::read_ods(bytes, &mut archive).map(Source::Sheets)
    } else {
        let mut map = Vec::new();
        let part = archive.by_name("doc.kml").map_err(|_| Problem::UnknownFile)?;
        part.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut map).map_err(damaged)?;
        if map.len() > MAX_INPUT_BYTES { Err(Limit::InputSize.into()) } else { decode(&map).map(Source::Text) }
    }
}

fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    // A byte-order mark overrides the guess.
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    without_stray_bytes(&text).ok_or(Problem::UnknownFile)
}
