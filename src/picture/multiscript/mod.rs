//! The second network, which reads Japanese, Chinese, Korean, Cyrillic and Greek. `training/multiscript/` trains it.
//!
//! It is a download of its own. Until it is loaded, the cards that need it are only counted, so that the caller can
//! fetch it and read the picture again.

mod network;
mod scripts;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use self::network::{CharacterSighting, Network};
use super::ink::Ink;
use super::text::Glyph;

pub(super) const HEIGHT: usize = 32;
/// A line that is less certain than this is read at these further widths too, and the readings are averaged.
const CERTAIN: f32 = 0.97;
const FURTHER_STRETCHES: [f32; 2] = [0.93, 1.07];

static NETWORK: OnceLock<Network> = OnceLock::new();
static UNREAD_CARDS: AtomicU32 = AtomicU32::new(0);

/// Takes the bytes of `model.onnx` in this folder, and gives whether they could be loaded.
pub fn load(file: Vec<u8>) -> bool {
    Network::load(file).map(|network| NETWORK.get_or_init(|| network)).is_some()
}

/// How many readings of a card have needed the network while it was not loaded, since this was last called.
pub fn take_unread_cards() -> u32 {
    UNREAD_CARDS.swap(0, Ordering::Relaxed)
}

pub(super) fn note_card_in_other_script() {
    if NETWORK.get().is_none() {
        UNREAD_CARDS.fetch_add(1, Ordering::Relaxed);
    }
}

/// How much time a line is worth.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Care {
    Quick,
    /// A line in doubt is read three times.
    Thorough,
}

/// `stretched` gives the line at a multiple of its natural width.
pub(super) fn read(care: Care, stretched: impl Fn(f32) -> Option<Ink>) -> Option<Vec<Glyph>> {
    let network = NETWORK.get()?;
    let run = |stretch| network.run(&stretched(stretch)?);
    let first = run(1.0)?;
    let glyphs = scripts::spell(&first);
    if care == Care::Quick || glyphs.iter().map(|glyph| glyph.probability).product::<f32>() >= CERTAIN {
        return Some(glyphs);
    }
    let mut readings = vec![first];
    readings.extend(FURTHER_STRETCHES.into_iter().filter_map(run));
    // A reading that found more or fewer characters than the other two is outvoted.
    let as_long_as = |length: usize| readings.iter().filter(move |reading| reading.len() == length);
    let length = readings.iter().map(Vec::len).rev().max_by_key(|&length| as_long_as(length).count())?;
    let mean_at =
        |index: usize| CharacterSighting::mean(&as_long_as(length).map(|reading| &reading[index]).collect::<Vec<_>>());
    Some(scripts::spell(&(0..length).map(mean_at).collect::<Vec<_>>()))
}
