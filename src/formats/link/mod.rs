//! Lists as a URL fragment that survives messengers, and back. docs/formats.md describes the format.

mod cell;
mod codec;
mod envelope;
mod find;
mod sent;
mod shorten;
mod v1;
mod v2;
mod v3;
mod v4;

pub use codec::{decode, decode_own, encode, encode_all};
pub use envelope::{checksum_of, seal};
pub use find::*;
pub use sent::{LeftOut, LinkError, Sent, check_counters};
pub use shorten::shorten;

/// The longest link to one list that messengers can be trusted with, and the most that a QR code scans well with.
pub const MAX_LINK_CHARACTERS: usize = 2_000;
pub const MAX_TRIP_CHARACTERS: usize = 4_000;
