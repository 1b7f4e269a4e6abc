//! Files as spreadsheets save them, and files that are far larger than they look.

mod reading;

use std::io::{Cursor, Write};

use forkcast::list::entry::Field;
use forkcast::list::limits::Limit;
use forkcast::read::{Outcome, Problem, Source, Subject, file};
use reading::*;
use zip::write::{SimpleFileOptions, ZipWriter};

const LUNCH: [&str; 3] = ["Café Wren|4.6|1284", "Nell’s Pie Hut|4.8|97", "Maple Axle|4.0|310"];

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/fixtures/files/{name}")).unwrap()
}

fn open(bytes: &[u8], choices: &[usize]) -> Outcome {
    file::open(bytes).map_or_else(Outcome::Refused, |source| outcome_of(&source, choices))
}

fn archive(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// The fixture with one part swapped.
fn with_part(name: &str, part: &str, content: &str) -> Vec<u8> {
    let mut old = zip::ZipArchive::new(Cursor::new(fixture(name))).unwrap();
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let swapped = old.index_for_name(part);
    for index in (0..old.len()).filter(|&index| Some(index) != swapped) {
        writer.raw_copy_file(old.by_index(index).unwrap()).unwrap();
    }
    writer.start_file(part, SimpleFileOptions::default()).unwrap();
    writer.write_all(content.as_bytes()).unwrap();
    writer.finish().unwrap().into_inner()
}

fn xlsx(rows: &str) -> Vec<u8> {
    with_part(
        "places.xlsx",
        "xl/worksheets/sheet1.xml",
        &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
    )
}

fn ods(rows: &str) -> Vec<u8> {
    with_part("places.ods", "content.xml", &format!("<table:table table:name=\"Lunch\">{rows}</table:table>"))
}

#[test]
fn a_workbook_gives_its_one_sheet_of_places() {
    for name in ["places.xlsx", "places.ods", "places.xls"] {
        let read = places(open(&fixture(name), &[]));
        assert_eq!(briefs(&read), LUNCH, "{name}");
        assert_eq!(read.found[0].entry.plain(Field::Distance), "1.810512");
        assert!(read.is_table && read.leftovers.is_empty());
    }
}

#[test]
fn hidden_rows_and_sections_are_no_places_and_a_time_is_minutes() {
    for name in ["trip.xlsx", "trip.ods", "trip.xls"] {
        let read = places(open(&fixture(name), &[]));
        assert_eq!(briefs(&read), ["Oat Hall|4.3|520", "Low Tide|4.5|88"], "{name}");
        let minutes: Vec<&str> = read.found.iter().map(|found| found.entry.get(Field::Minutes)).collect();
        assert_eq!(minutes, ["25", "65"], "{name}");
        let left: Vec<_> = read.leftovers.iter().map(|leftover| (leftover.row.unwrap(), leftover.problem)).collect();
        assert_eq!(left, [(2, Problem::SectionRow), (5, Problem::SectionRow), (4, Problem::HiddenRow)], "{name}");
    }
}

#[test]
fn a_zipped_map_is_read_like_its_kml() {
    let kml = b"<kml><Placemark><name>Oat Hall</name><description>4.3 (520)</description></Placemark></kml>";
    assert_eq!(briefs(&places(open(&archive(&[("doc.kml", kml)]), &[]))), ["Oat Hall|4.3|520"]);
    assert_eq!(open(&kml[..60], &[]), Outcome::Refused(Problem::BrokenMap));
}

#[test]
fn several_sheets_of_places_ask_which() {
    let bytes = fixture("two-sheets.xlsx");
    let Outcome::Question(question) = open(&bytes, &[]) else { panic!("no question") };
    assert_eq!(question.about, Subject::Sheet);
    let options: Vec<_> = question.options.iter().map(|option| (&*option.label, &*option.samples[0])).collect();
    assert_eq!(options, [("Lunch", "Café Wren"), ("Dinner", "Quay Nine")]);
    assert_eq!(briefs(&places(open(&bytes, &[0]))), LUNCH);
    assert_eq!(briefs(&places(open(&bytes, &[1]))), ["Quay Nine|4.4|640", "Two Moons|4.9|31"]);
}

#[test]
fn text_is_read_in_the_encodings_that_excel_writes() {
    let text = "Name,Rating,Reviews\r\nCafé Wren,4.6,1284\r\nNell’s Pie Hut,4.8,97\r\nMaple Axle,4,310\r\n";
    let marked = format!("\u{feff}{text}");
    for bytes in [
        encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.clone().into_bytes(),
        text.into(),
    ] {
        assert_eq!(briefs(&places(open(&bytes, &[]))), LUNCH);
    }
    for (encoding, name) in [(encoding_rs::SHIFT_JIS, "食堂 こだま坂"), (encoding_rs::WINDOWS_1251, "Пельменная Сова")]
    {
        let bytes = encoding.encode(&format!("name,stars,reviews\n{name},4.4,12")).0.into_owned();
        assert_eq!(briefs(&places(open(&bytes, &[]))), [format!("{name}|4.4|12")]);
    }
}

#[test]
fn an_accent_far_down_a_file_is_still_decoded() {
    let text = format!("{}Café", "plain text\n".repeat(100_000));
    assert_eq!(file::open(&encoding_rs::WINDOWS_1252.encode(&text).0), Ok(Source::Text(text)));
}

#[test]
fn other_files_are_refused_with_their_cause() {
    let workbook = fixture("places.xlsx");
    for (bytes, problem) in [
        (b"\x7fELF\x02\x01\x01\0\0".to_vec(), Problem::UnknownFile),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0".to_vec(), Problem::DamagedWorkbook),
        (archive(&[("word/document.xml", b"<document/>")]), Problem::UnknownFile),
        (workbook[..workbook.len() / 2].to_vec(), Problem::DamagedWorkbook),
        (xlsx("<row><c r=\"A1\"><v>1</row"), Problem::DamagedWorkbook),
        (vec![b'a'; 10_000_001], Limit::InputSize.into()),
    ] {
        assert_eq!(file::open(&bytes), Err(problem));
    }
}

#[test]
fn an_archive_past_the_limit_is_refused_whatever_size_it_declares() {
    let (size, empty_sheet) = (100_000_001_u32, "<worksheet><sheetData></sheetData></worksheet>");
    assert!(file::open(&xlsx("  ")).is_ok());
    let honest = xlsx(&" ".repeat(size as usize - empty_sheet.len()));
    assert_eq!(file::open(&honest), Err(Limit::UnpackedSize.into()));

    let mut lying = honest.clone();
    let declarations: Vec<usize> =
        (0..honest.len()).filter(|&at| honest[at..].starts_with(&size.to_le_bytes())).collect();
    assert_eq!(declarations.len(), 2);
    declarations.into_iter().for_each(|at| lying[at..at + 4].copy_from_slice(&100_u32.to_le_bytes()));
    assert_eq!(file::open(&lying), Err(Problem::DamagedWorkbook));
}

#[test]
fn a_small_workbook_that_would_fill_the_memory_is_refused() {
    let cell = |repeats: u32, text: &str| {
        format!(
            "<table:table-cell table:number-columns-repeated=\"{repeats}\" office:value-type=\"string\">\
             <text:p>{text}</text:p></table:table-cell>"
        )
    };
    let row = |repeats: u32, cells: &str| {
        format!("<table:table-row table:number-rows-repeated=\"{repeats}\">{cells}</table:table-row>")
    };
    let empty = "<table:table-cell table:number-columns-repeated=\"9000\"/>";
    for bytes in [
        xlsx("<row><c r=\"A1\"><v>1</v></c></row><row><c r=\"XFD1048576\"><v>1</v></c></row>"),
        ods(&[row(1, &cell(1, "a")), row(9000, empty), row(1, &[empty, &cell(1, "b")].concat())].concat()),
        ods(&row(9000, &cell(9000, "a"))),
        ods(&row(1000, &cell(1000, &"a".repeat(1000)))),
        ods(&row(1000, &cell(1000, "<text:s text:c=\"30000\"/>"))),
    ] {
        assert!(bytes.len() < 10_000);
        assert_eq!(file::open(&bytes), Err(Limit::UnpackedSize.into()));
    }
}
