//! Reads one line of a picture with either network, and measures its ink.

use super::ink::{Ink, STRIDE};
use super::latin;
use super::multiscript::{self, Care};
use super::pixels::{Colour, Pixels, Rect, luma};
use super::text::RecognisedText;

/// Reads lines on one background.
#[derive(Clone, Copy)]
pub struct Recogniser<'a> {
    pub pixels: &'a Pixels<'a>,
    pub background: Colour,
}

impl Recogniser<'_> {
    pub fn read(self, line: Rect) -> RecognisedText {
        self.read_stretched(line, 1.0)
    }

    pub fn read_stretched(self, line: Rect, stretch: f32) -> RecognisedText {
        let read = || {
            let ink = self.scaled(line, latin::HEIGHT, latin::STRETCH * stretch)?;
            let column_of = |step| ink.offset_of(((step + latin::IGNORED_STEPS) * STRIDE) as f32);
            Some(RecognisedText::from_steps(latin::run(&ink)?, line, column_of))
        };
        read().unwrap_or_else(|| RecognisedText::from_glyphs(Vec::new(), line))
    }

    /// Reads with the second network. `None` if that is not loaded.
    pub(super) fn read_multiscript(self, line: Rect, care: Care) -> Option<RecognisedText> {
        let glyphs = multiscript::read(care, |stretch| self.scaled(line, multiscript::HEIGHT, stretch))?;
        Some(RecognisedText::from_glyphs(glyphs, line))
    }

    /// Contrast with the background, which makes light and dark themes the same.
    fn contrasts(self, rect: Rect) -> impl Iterator<Item = u8> {
        self.pixels.all(rect).map(move |colour| luma(colour).abs_diff(luma(self.background)))
    }

    pub fn strongest_ink(self, rect: Rect) -> u8 {
        self.contrasts(rect).max().unwrap_or(0)
    }

    /// The most columns of ink that lie between one character of a reading and the next, or beyond the first or last.
    pub fn widest_unread_ink(self, text: &RecognisedText) -> usize {
        let least = self.strongest_ink(text.area) / 2;
        let has_ink = |&left: &i32| self.strongest_ink(Rect { left, right: left + 1, ..text.area }) > least;
        let stops: Vec<i32> = [text.area.left].into_iter().chain(text.centres()).chain([text.area.right]).collect();
        stops.windows(2).map(|ends| (ends[0]..ends[1]).filter(has_ink).count()).max().unwrap_or(0)
    }

    /// The mean colour of the strongest strokes.
    pub fn ink_colour(self, rect: Rect) -> Colour {
        let least = self.strongest_ink(rect) / 3 * 2;
        let strokes = || self.pixels.all(rect).zip(self.contrasts(rect)).filter(|(_, ink)| *ink >= least);
        let mean = |channel: usize| {
            strokes().map(|(colour, _)| usize::from(colour[channel])).sum::<usize>() / strokes().count().max(1)
        };
        [0, 1, 2].map(|channel| mean(channel) as u8)
    }

    /// Whether the ink differs from the background much more in one of red, green and blue than in another.
    pub fn is_coloured(self, rect: Rect) -> bool {
        let contrast = |channel: usize| {
            let each =
                self.pixels.all(rect).map(|colour| i64::from(colour[channel]) - i64::from(self.background[channel]));
            each.sum::<i64>().abs()
        };
        let [red, green, blue] = [0, 1, 2].map(contrast);
        5 * red.min(green).min(blue) < 3 * red.max(green).max(blue)
    }

    /// Without the rows above and below that hold only blur or JPEG's noise.
    fn trimmed(self, line: Rect) -> Option<Rect> {
        let least = self.strongest_ink(line) / 3;
        let has_ink = |&top: &i32| self.strongest_ink(Rect { top, bottom: top + 1, ..line }) > least;
        let mut rows = line.top..line.bottom;
        let top = rows.find(has_ink)?;
        Some(Rect { top, bottom: rows.rfind(has_ink)? + 1, ..line })
    }

    fn scaled(self, line: Rect, height: usize, stretch: f32) -> Option<Ink> {
        let line = self.trimmed(line.within(self.pixels.bounds))?;
        let contrasts: Vec<f32> = self.contrasts(line).map(f32::from).collect();
        Ink::new(&contrasts, line.width() as usize, height, stretch)
    }
}
