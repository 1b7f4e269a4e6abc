//! Any bytes open and are read, or are refused, within the fuzzer's limits on time and memory.

#![no_main]

use std::io::{Cursor, Write};

use forkcast::read::{file, read};
use zip::CompressionMethod::Stored;
use zip::ZipArchive;
use zip::write::{SimpleFileOptions, ZipWriter};

const WORKBOOKS: [(&[u8], &str); 2] = [
    (include_bytes!("../../tests/fixtures/files/places.xlsx"), "xl/worksheets/sheet1.xml"),
    (include_bytes!("../../tests/fixtures/files/places.ods"), "content.xml"),
];

/// A changed archive fails its checksum, so the bytes are also tried as the cells of a sound one.
fn with_part(workbook: &[u8], part: &str, bytes: &[u8]) -> Vec<u8> {
    let mut old = ZipArchive::new(Cursor::new(workbook)).unwrap();
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let swapped = old.index_for_name(part);
    for index in (0..old.len()).filter(|&index| Some(index) != swapped) {
        writer.raw_copy_file(old.by_index(index).unwrap()).unwrap();
    }
    writer.start_file(part, SimpleFileOptions::default().compression_method(Stored)).unwrap();
    writer.write_all(bytes).unwrap();
    writer.finish().unwrap().into_inner()
}

/// An .xls file has no checksum, so the bytes overwrite a part of one. The first two say where.
fn overwritten(bytes: &[u8]) -> Vec<u8> {
    let mut workbook = include_bytes!("../../tests/fixtures/files/trip.xls").to_vec();
    if let Some((start, bytes)) = bytes.split_first_chunk() {
        let start = usize::from(u16::from_le_bytes(*start)) % workbook.len();
        workbook[start..].iter_mut().zip(bytes).for_each(|(old, new)| *old = *new);
    }
    workbook
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [xlsx, ods] = WORKBOOKS.map(|(workbook, part)| with_part(workbook, part, bytes));
    for source in [bytes, &xlsx, &ods, &overwritten(bytes)].into_iter().flat_map(file::open) {
        read(&source, &[0, 1], |json| serde_json::from_str(json).ok());
    }
});
