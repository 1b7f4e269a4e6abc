//! Tests the browser on a known colour and a known line. Some browsers get one or the other wrong without any error,
//! and every picture would then seem to hold no rating.

use super::pixels::{Pixels, difference};
use super::recognise::Recogniser;
use crate::read::pictured::PictureProblem;

/// The gold of a rating star.
pub const KNOWN_COLOUR: [u8; 3] = [251, 188, 4];
/// Some browsers add this much noise to a canvas against tracking, which does no harm here.
const HARMLESS_NOISE: u8 = 12;
/// A line of text as rows of pixels, from `0` for the background to `9` for full ink.
const KNOWN_LINE: (&str, &str) = (include_str!("known-line.txt"), "4.6 (1,873)");

/// `rgba` is what was read back from a canvas filled with [`KNOWN_COLOUR`].
pub fn run(rgba: &[u8]) -> Result<(), PictureProblem> {
    let is_known = |&[red, green, blue, _]: &[u8; 4]| difference([red, green, blue], KNOWN_COLOUR) <= HARMLESS_NOISE;
    if rgba.is_empty() || !rgba.as_chunks().0.iter().all(is_known) {
        Err(PictureProblem::ScrambledPixels)
    } else if read_drawing(KNOWN_LINE.0).as_deref() != Some(KNOWN_LINE.1) {
        Err(PictureProblem::FaultyArithmetic)
    } else {
        Ok(())
    }
}

fn read_drawing(drawing: &str) -> Option<String> {
    let rgba: Vec<u8> = drawing.chars().filter_map(|c| c.to_digit(10)).flat_map(|ink| [28 * ink as u8; 4]).collect();
    let rows = drawing.lines().count() as u32;
    let pixels = Pixels::new(&rgba, rgba.len() as u32 / 4 / rows, 0..rows)?;
    Some(Recogniser { pixels: &pixels, background: [0; 3] }.read(pixels.bounds).string)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slight_noise_passes_and_a_blanked_or_scrambled_canvas_does_not() {
        assert_eq!(run(&[251, 188, 4, 255, 250, 189, 5, 255]), Ok(()));
        for rgba in [&[][..], &[255; 8], &[251, 188, 4, 255, 17, 90, 203, 255]] {
            assert_eq!(run(rgba), Err(PictureProblem::ScrambledPixels));
        }
    }
}
