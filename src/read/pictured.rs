//! What only pictures and recordings bring to a reading.

use serde::{Deserialize, Serialize};

/// Pieces cut from the picture that a place was read in, each a small JPEG file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clippings {
    /// The card's first photo.
    pub photo: Option<Vec<u8>>,
    /// The card's text, for checking what was read.
    pub card: Option<Vec<u8>>,
    /// The name, when it could not be read.
    pub name: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PictureProblem {
    Damaged,
    NoRating,
}

/// How far the reading of a recording has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub places: u32,
    pub seconds_read: u32,
    pub seconds: u32,
}
