//! What Forkcast refuses to go past.

use serde::{Deserialize, Serialize};

pub const MAX_PLACES: usize = 5_000;
/// Places, their twins and records of deletion together.
pub const MAX_RECORDS: usize = 4 * MAX_PLACES;
/// Of text, and of a workbook before it is unpacked.
pub const MAX_INPUT_BYTES: usize = 10_000_000;
pub const MAX_UNPACKED_BYTES: u64 = 100_000_000;
/// In a name, a title or any other field.
pub const MAX_CHARACTERS: usize = 200;
pub const MAX_REVIEWS: u32 = 100_000_000;
pub const MAX_JSON_DEPTH: usize = 32;
pub const MAX_LISTS_IN_LINK: usize = 12;
pub const MAX_PEOPLE: usize = 20;
pub const MAX_PICTURES: usize = 30;
pub const MAX_PICTURE_BYTES: usize = 25_000_000;
pub const MAX_PICTURE_PIXELS: u64 = 40_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Places,
    InputSize,
    UnpackedSize,
    TextLength,
    Reviews,
    JsonDepth,
    Lists,
    People,
    Pictures,
    PictureSize,
}

pub fn check_length(text: &str) -> Result<(), Limit> {
    text.chars().nth(MAX_CHARACTERS).map_or(Ok(()), |_| Err(Limit::TextLength))
}
