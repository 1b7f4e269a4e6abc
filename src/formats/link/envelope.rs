//! What every version's payload travels in, so that an old app can tell a newer link from a damaged one.

use std::sync::LazyLock;

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc};

use crate::list::limits::MAX_INPUT_BYTES;

/// Messengers split longer unbroken runs.
const RUN: usize = 96;
const CHECKSUM_DIGITS: usize = 8;

pub static CRC: LazyLock<Crc<u32>> = LazyLock::new(|| Crc::<u32>::new(&CRC_32_ISO_HDLC));

fn checksum(version: &str, payload: &str) -> String {
    format!("{:08x}", CRC.checksum([version, "-", payload].concat().as_bytes()))
}

pub fn seal(version: u32, payload: &[u8]) -> String {
    let mut fragment = format!("v{version}");
    let mut body = Base64UrlUnpadded::encode_string(payload);
    body += &checksum(&fragment, &body);
    for start in (0..body.len()).step_by(RUN) {
        fragment.push('-');
        fragment += &body[start..body.len().min(start + RUN)];
    }
    fragment
}

/// The version and payload of a fragment whose checksum holds.
pub fn open(fragment: &str) -> Option<(u32, Vec<u8>)> {
    let is_link_character = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let fragment = Some(fragment).filter(|fragment| fragment.len() <= MAX_INPUT_BYTES)?;
    let fragment = fragment.split(|c| !is_link_character(c)).next()?.trim_end_matches(['-', '_']);
    let (version, runs) = fragment.split_at(fragment.find('-')?);
    let mut payload = String::new();
    for start in (0..runs.len()).step_by(RUN + 1) {
        payload += runs[start..runs.len().min(start + RUN + 1)].strip_prefix('-')?;
    }
    let sum = payload.split_off(payload.len().checked_sub(CHECKSUM_DIGITS)?);
    let number = version.strip_prefix('v')?.parse().ok().filter(|_| sum == checksum(version, &payload))?;
    Some((number, Base64UrlUnpadded::decode_vec(&payload).ok()?))
}

/// The end of a fragment that this device wrote, which holds its checksum and so tells it from other versions of the list.
pub fn checksum_of(fragment: &str) -> &str {
    // A run may end inside the checksum, which adds a hyphen.
    fragment.get(fragment.len().saturating_sub(CHECKSUM_DIGITS + 1)..).unwrap_or_default()
}
