//! Which rows of a sheet are hidden or filtered out. calamine does not say.

use std::io::{BufReader, Read, Seek};
use std::ops::Range;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

/// Runs of rows, counted from 0.
pub type Hidden = Vec<Range<usize>>;

/// Calls `visit` with each opening tag. calamine reads the same part, and reports any damage.
fn each_tag(part: Option<impl Read>, mut visit: impl FnMut(&str, &BytesStart)) {
    let Some(part) = part else { return };
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(part));
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(tag) | Event::Empty(tag)) => visit(tag.local_name().as_ref(), &tag),
            Ok(Event::Eof) | Err(_) => return,
            Ok(_) => {}
        }
        buffer.clear();
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let attribute = tag.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

pub fn in_xlsx(archive: &mut ZipArchive<impl Read + Seek>, sheet: &str) -> Hidden {
    let mut look_up = |part, key, value: &str, wanted| {
        let mut found = None;
        each_tag(archive.by_name(part).ok(), |_, tag| {
            if found.is_none() && attribute(tag, key).as_deref() == Some(value) {
                found = attribute(tag, wanted);
            }
        });
        found.unwrap_or_default()
    };
    let id = look_up("xl/workbook.xml", "name", sheet, "id");
    let target = look_up("xl/_rels/workbook.xml.rels", "Id", &id, "Target");
    let path = target.strip_prefix('/').map_or(format!("xl/{target}"), str::to_owned);
    let mut hidden = Hidden::new();
    let mut number = 0_usize;
    each_tag(archive.by_name(&path).ok(), |name, tag| {
        if name == "row" {
            number = attribute(tag, "r").and_then(|number| number.parse().ok()).unwrap_or(number.saturating_add(1));
            if matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true")) {
                hidden.push(number.saturating_sub(1)..number);
            }
        }
    });
    hidden
}

/// For each sheet in order.
pub fn in_ods(content: impl Read) -> Vec<Hidden> {
    let mut sheets = Vec::new();
    let mut end = 0_usize;
    each_tag(Some(content), |name, tag| match (name, sheets.last_mut()) {
        ("table", _) => {
            sheets.push(Hidden::new());
            end = 0;
        }
        ("table-row", Some(hidden)) => {
            let start = end;
            end = end.saturating_add(
                attribute(tag, "number-rows-repeated").and_then(|count| count.parse().ok()).unwrap_or(1),
            );
            if matches!(attribute(tag, "visibility").as_deref(), Some("collapse" | "filter")) {
                hidden.push(start..end);
            }
        }
        _ => {}
    });
    sheets
}

/// The records of an .xls file's stream, up to the end of the part that it starts with. See [MS-XLS] 2.1.4.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    const END: u16 = 0x000a;
    std::iter::from_fn(move || {
        let (&[kind_low, kind_high, low, high], rest) = stream.split_first_chunk()?;
        let (data, after) = rest.split_at_checked(u16::from_le_bytes([low, high]).into())?;
        stream = after;
        Some((u16::from_le_bytes([kind_low, kind_high]), data)).filter(|&(kind, _)| kind != END)
    })
}

/// For each sheet in order.
pub fn in_xls(stream: &[u8]) -> impl Iterator<Item = Hidden> {
    const SHEET: u16 = 0x0085;
    const ROW: u16 = 0x0208;
    /// A row record's byte of flags, and the flag for a height of zero.
    const FLAGS: usize = 12;
    const HIDDEN: u8 = 0x20;
    let hidden_row = |(kind, data): (u16, &[u8])| {
        let row = usize::from(u16::from_le_bytes(*data.first_chunk()?));
        (kind == ROW && data.get(FLAGS)? & HIDDEN != 0).then_some(row..row + 1)
    };
    records(stream).filter(|&(kind, _)| kind == SHEET).map(move |(_, data)| {
        let sheet = data.first_chunk().and_then(|offset| stream.get(u32::from_le_bytes(*offset) as usize..));
        records(sheet.unwrap_or_default()).filter_map(hidden_row).collect()
    })
}
