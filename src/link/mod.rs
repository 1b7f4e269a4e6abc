//! A list as a URL fragment that survives messengers, and back. docs/formats.md describes the format.

mod records;

use std::sync::LazyLock;

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc};

use crate::limits::MAX_INPUT_BYTES;
use crate::list::List;
use crate::models::{Model, Mood};
use crate::results::Results;

/// The longest link that messengers can be trusted with.
pub const MAX_LINK_CHARACTERS: usize = 2_000;

const VERSION: u32 = 1;
/// Messengers split longer unbroken runs.
const RUN: usize = 96;
const CHECKSUM_DIGITS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This link is damaged: it was cut short or changed on the way. Ask for it again.")]
    Damaged,
    #[error("This link is from a newer Forkcast. Update the app, then open it again.")]
    Newer,
}

fn checksum(version: &str, payload: &str) -> String {
    // Its table would be a kilobyte of the download if it were a constant.
    static CRC: LazyLock<Crc<u32>> = LazyLock::new(|| Crc::<u32>::new(&CRC_32_ISO_HDLC));
    format!("{:08x}", CRC.checksum([version, "-", payload].concat().as_bytes()))
}

/// The fragment, without its `#`.
pub fn encode(list: &List) -> String {
    let mut fragment = format!("v{VERSION}");
    let mut body = Base64UrlUnpadded::encode_string(&records::write(list));
    body += &checksum(&fragment, &body);
    for start in (0..body.len()).step_by(RUN) {
        fragment.push('-');
        fragment += &body[start..body.len().min(start + RUN)];
    }
    fragment
}

/// Reads a fragment, ignoring whatever a messenger has added after it.
pub fn decode(fragment: &str) -> Result<List, LinkError> {
    let is_link_character = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let fragment = fragment.split(|c| !is_link_character(c)).next().unwrap_or_default().trim_end_matches(['-', '_']);
    let (version, payload) = open_envelope(fragment).ok_or(LinkError::Damaged)?;
    match version {
        VERSION => Base64UrlUnpadded::decode_vec(&payload)
            .ok()
            .and_then(|bytes| records::read(&bytes))
            .ok_or(LinkError::Damaged),
        0 => Err(LinkError::Damaged),
        _ => Err(LinkError::Newer),
    }
}

/// The version and payload of an ASCII fragment whose checksum holds. Every version has this envelope.
fn open_envelope(fragment: &str) -> Option<(u32, String)> {
    let (version, runs) = fragment.split_at(fragment.find('-').filter(|_| fragment.len() <= MAX_INPUT_BYTES)?);
    let mut payload = String::new();
    for start in (0..runs.len()).step_by(RUN + 1) {
        payload += runs[start..runs.len().min(start + RUN + 1)].strip_prefix('-')?;
    }
    let sum = payload.split_off(payload.len().checked_sub(CHECKSUM_DIGITS)?);
    (sum == checksum(version, &payload)).then_some((version.strip_prefix('v')?.parse().ok()?, payload))
}

/// The fragment of the Forkcast link in a pasted message, if it has one.
pub fn find(text: &str) -> Option<&str> {
    let is_fragment = |text: &&str| {
        let after_version = text.strip_prefix('v').filter(|number| number.starts_with(|c: char| c.is_ascii_digit()));
        after_version.is_some_and(|number| number.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('-'))
    };
    let after = |mark: char| text.match_indices(mark).map(|(at, _)| &text[at + 1..]);
    let after_escaped_hash = after('%').filter_map(|rest| rest.strip_prefix("23"));
    let alone = || Some(text.trim()).filter(is_fragment).filter(|text| !text.contains(char::is_whitespace));
    after('#').chain(after_escaped_hash).find(is_fragment).or_else(alone)
}

/// The longest list of top places, picks first, whose fragment fits in `room` characters.
pub fn top_places(list: &List, results: &Results, room: usize) -> List {
    let picks = results.verdict.iter().flat_map(|verdict| Mood::BOTH.map(|mood| verdict.pick(mood).place));
    let mut top = List { title: list.title.clone(), settings: list.settings.clone(), rows: Vec::new() };
    for place in picks.chain(results.ranking(Model::Forecast, Mood::Safe).order.iter().copied()) {
        let row = &list.rows[results.places[place].position];
        if let Err(index) = top.rows.binary_search_by_key(&row.id, |row| row.id) {
            top.rows.insert(index, row.clone());
            if encode(&top).len() > room {
                top.rows.remove(index);
                break;
            }
        }
    }
    top
}
