//! The photos and other pieces cut from pictures. The browser stores them.

use crate::formats::saved::id_text;
use crate::list::ListId;
use crate::list::place::PlaceId;

/// The record that a set of clippings was cut for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClippingKey {
    pub list: ListId,
    pub place: PlaceId,
}

impl ClippingKey {
    /// It starts with the list's id and a space.
    pub fn to_text(self) -> String {
        format!("{} {} {}", id_text(self.list), self.place.number, self.place.nonce)
    }
}
