//! A file's bytes as text or sheets, going by its content and never its name.

mod size;
mod workbook;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::{Problem, Source};
use crate::list::limits::{Limit, MAX_INPUT_BYTES};

/// How a zip archive starts. Workbooks are zip archives.
const ZIP: &[u8] = b"PK\x03\x04";
/// The detector is slow, and has made up its mind this far past the first byte that is not ASCII.
const DETECTED_BYTES: usize = 50_000;

pub fn open(bytes: &[u8]) -> Result<Source, Problem> {
    if bytes.len() > MAX_INPUT_BYTES {
        Err(Limit::InputSize.into())
    } else if bytes.starts_with(ZIP) {
        workbook::read(bytes).map(Source::Sheets)
    } else {
        decode(bytes).map(Source::Text)
    }
}

fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    // A byte-order mark overrides the guess.
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    // Any bytes decode to something, but no text has these control characters.
    let is_binary = text.bytes().any(|byte| matches!(byte, 0x00..=0x08 | 0x0e..=0x19));
    if is_binary { Err(Problem::UnknownFile) } else { Ok(text.into_owned()) }
}
