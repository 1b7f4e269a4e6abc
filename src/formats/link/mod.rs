//! Lists as a URL fragment that survives messengers, and back. docs/formats.md describes the format.

mod cell;
mod envelope;
mod find;
mod shorten;
mod v1;
mod v2;

pub use envelope::seal;
pub use find::{find, find_all};
pub use shorten::shorten;

use crate::list::List;
use crate::list::limits::{Limit, MAX_LISTS_IN_LINK, MAX_PEOPLE, MAX_PLACES};

/// The longest link that messengers can be trusted with.
pub const MAX_LINK_CHARACTERS: usize = 2_000;
/// Years of typing come nowhere near this, so a counter or a place's number beyond it was made up.
const MAX_COUNTER: u32 = 10_000_000;
/// Places and records of deletion together.
const MAX_RECORDS: usize = 4 * MAX_PLACES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    Newer,
    Limit(Limit),
}

/// A list as a link carries it.
#[derive(Clone, Debug, PartialEq)]
pub struct Sent {
    pub list: List,
    /// How many places did not fit.
    pub left_out: u32,
}

/// The fragment, without its `#`.
pub fn encode(list: &List) -> String {
    encode_all(&[(list, 0)])
}

/// Each list comes with the number of its places that were left out.
pub fn encode_all(lists: &[(&List, u32)]) -> String {
    envelope::seal(2, &v2::write(lists))
}

/// Reads a fragment of any released version, ignoring whatever a messenger has added after it.
pub fn decode(fragment: &str) -> Result<Vec<Sent>, LinkError> {
    match envelope::open(fragment).ok_or(LinkError::Damaged)? {
        (0, _) => Err(LinkError::Damaged),
        (1, payload) => v1::read(&payload).map(|list| vec![Sent { list, left_out: 0 }]).ok_or(LinkError::Damaged),
        (2, payload) => v2::read(&payload),
        _ => Err(LinkError::Newer),
    }
}

/// The list in a fragment that this device wrote.
pub fn decode_own(fragment: &str) -> Option<List> {
    Some(decode(fragment).ok()?.pop()?.list)
}

/// Whether a list from outside, or its merge with one here, may be kept. Decoding leaves this to the caller, because
/// a list that two tabs have merged past a limit must still open.
pub fn check(list: &List) -> Result<(), LinkError> {
    if list.clock > MAX_COUNTER || list.places.last().is_some_and(|place| place.id.number > MAX_COUNTER) {
        Err(LinkError::Damaged)
    } else if list.live().count() > MAX_PLACES || list.places.len() > MAX_RECORDS {
        Err(LinkError::Limit(Limit::Places))
    } else if list.people.len() > MAX_PEOPLE {
        Err(LinkError::Limit(Limit::People))
    } else {
        Ok(())
    }
}

pub fn check_count(lists: usize) -> Result<(), LinkError> {
    if lists > MAX_LISTS_IN_LINK { Err(LinkError::Limit(Limit::Lists)) } else { Ok(()) }
}
