//! What only pictures and recordings bring to a reading.

use serde::{Deserialize, Serialize};

pub const MAX_RECORDING_SECONDS: u32 = 180;
/// For each place.
pub const MAX_PHOTOS: usize = 3;
pub const MAX_RECORDING_BYTES: u64 = 1_500_000_000;

/// Pieces cut from the picture that a place was read in, each a small JPEG file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clippings {
    /// Up to three of the card's photos, the best first.
    pub photos: Vec<Vec<u8>>,
    /// The card's text, for checking what was read.
    pub card: Option<Vec<u8>>,
    /// The name, when it could not be read.
    pub name: Option<Vec<u8>>,
}

/// Why a file gave no places, or a caution about those that it gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PictureProblem {
    Damaged,
    NoRating,
    /// Ratings are printed without their counts, as Google does for a visitor who is signed out.
    NoCounts,
    Percentages,
    SmallText,
    NoRatingInRecording,
    DamagedRecording,
    /// The browser has no decoder for the recording's codec.
    Undecodable,
    RecordingTooLong,
    RecordingTooLarge,
    /// Part of the list was scrolled past without being read.
    TooFast,
    /// The recording could be decoded only part of the way.
    EndsEarly,
    /// The browser gives back other pixels than were drawn.
    ScrambledPixels,
    /// The network misreads a known line in this browser.
    FaultyArithmetic,
    /// The file's date changed after it was chosen, so the browser stopped handing it over.
    FileChanged,
}

/// How far the reading of a recording has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub places: u32,
    pub seconds_read: u32,
    pub seconds: u32,
}
