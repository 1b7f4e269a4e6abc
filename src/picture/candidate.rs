//! A line above a rating, which may be the name, part of it, or something else.

use std::ops::Range;

use super::layout::PrintedLine;
use super::multiscript::Care;
use super::pixels::times;
use super::recognise::Recogniser;
use super::text::{RecognisedText, UNREADABLE, is_multiscript, is_other_script, is_square, readable_part};

/// Lines of one name differ less than this in size, and a name is larger by more than the line under it.
const SAME_SIZE: f32 = 1.14;
/// Below this, a line is a photo or the remains of cut letters.
const LEGIBLE: f32 = 0.7;
/// A Latin line is misread if its certainty is below the first, and below the second for each of its letters.
const GARBLED: (f32, f32) = (0.3, 0.88);
/// In heights of a capital: the most ink from one Latin letter to the next, as in `Wo`.
const WIDEST_LETTER: f32 = 1.8;
/// A line in another script must be this likely to be right, and so must each Latin word beside an unread one.
pub const LIKELY: f32 = 0.5;
/// A line at an edge may have lost what tells one letter from another, so it must be this likely to be right.
const CERTAIN_AT_EDGE: f32 = 0.9;
/// How much stronger the ink of a name is than that of the grey lines under it, at least.
const DARKER: f32 = 1.2;
/// Letters no taller than an x.
const SHORT_LETTERS: &str = "acegimnopqrsuvwxyz .,-";
/// The heights of an x and of a Chinese character, as shares of a capital's.
const X_HEIGHT: f32 = 0.73;
const SQUARE_HEIGHT: f32 = 1.27;
/// The most that the lines of one name are apart, in heights of its capitals.
const LINE_SPACING: f32 = 2.3;
/// The space between two lines of one name, in heights of its capitals.
pub const LINE_GAP: f32 = 0.8;

/// Which scripts a line is read in.
#[derive(Clone, Copy, PartialEq)]
pub enum Scripts {
    Latin,
    /// The second network reads what the first cannot.
    All,
}

pub struct NameCandidate {
    pub line: PrintedLine,
    pub text: RecognisedText,
    /// What could be read. Empty if the line is illegible, or wholly in a script that was not read.
    pub readable: String,
    /// Some of it is in a script other than Latin.
    pub is_other_script: bool,
    /// The height of its capitals, whether or not it has any.
    pub size: f32,
    ink: f32,
}

impl NameCandidate {
    pub fn read(recogniser: Recogniser, line: PrintedLine, scripts: Scripts) -> Self {
        let first = recogniser.read(line.rect);
        let drops_letters = drops_letters(recogniser, &first, line);
        let wants_second = scripts == Scripts::All && (drops_letters || first.may_be_other_script());
        let second = if wants_second { recogniser.read_multiscript(line.rect, Care::Thorough) } else { None };
        let is_latin = second.as_ref().is_some_and(|second| !second.string.contains(is_other_script));
        let (text, is_junk) = match second {
            Some(second) if second.string.contains(is_multiscript) => (second, false),
            _ => (first, drops_letters && !is_latin),
        };
        let is_other_script = is_junk || text.string.contains(is_other_script);
        let readable = if is_junk || is_misread(&text) { String::new() } else { readable_part(&text.string) };
        let size = if text.string.contains(is_square) {
            line.rect.height() as f32 / SQUARE_HEIGHT
        } else if !readable.is_empty() && readable.chars().all(|letter| SHORT_LETTERS.contains(letter)) {
            line.size as f32 / X_HEIGHT
        } else {
            line.size as f32
        };
        Self { line, text, readable, is_other_script, size, ink: f32::from(recogniser.strongest_ink(line.rect)) }
    }

    /// Without the icons and marks around its words.
    pub fn words(&self) -> &str {
        self.readable.trim_matches(|c: char| !c.is_alphabetic())
    }

    /// A doubtful name in another script is still text, unlike a piece of a photo.
    pub fn is_text(&self) -> bool {
        !self.readable.is_empty() || (self.text.string.contains(is_multiscript) && self.text.legibility() >= LEGIBLE)
    }

    /// Whether some or all of it could not be read.
    pub fn is_partial(&self) -> bool {
        self.readable.is_empty() || self.text.has_unreadable()
    }

    /// Whether an edge has taken enough of its letters to change them.
    pub fn is_sliced(&self, numbers: PrintedLine) -> bool {
        // A name is never smaller than its numbers. Other scripts have no baseline, so all their height counts.
        let is_tall_script = self.is_other_script && self.line.rect.height() >= times(numbers.size, 1.15);
        let is_low = self.line.size < times(numbers.size, 0.9) && !is_tall_script;
        let has_odd_capital =
            self.readable.as_bytes().windows(2).any(|two| two[0].is_ascii_lowercase() && two[1].is_ascii_uppercase());
        let is_unsure = self.is_partial() || has_odd_capital || self.text.certainty(self.text.all()) < CERTAIN_AT_EDGE;
        let has = |letters: &str| self.text.string.contains(|letter| letters.contains(letter));
        let is_shaved = self.line.is_flat_topped && has("aegmnru") && !is_tall_script;
        // Small letters beside tall ones are never as tall, unless the tops are gone. Then `i` reads as a sure `l`.
        // Letters that touch are measured as one tall mark, and so prove nothing.
        let are_apart = self.line.tall_marks >= self.text.centres().count();
        let has_lost_tops = is_shaved && are_apart && (has("bdfhkl") || self.readable.starts_with(char::is_uppercase));
        let is_stump = is_low && (self.readable.is_empty() || (self.line.is_flat_topped && is_unsure));
        self.line.is_covered || has_lost_tops || (is_shaved && is_unsure) || is_stump
    }

    /// Whether this line is the name, and the one under it only says more about the place.
    pub fn stands_over(&self, lower: &Self) -> bool {
        let is_larger = self.size > lower.size * SAME_SIZE + 0.5;
        let is_darker = self.ink > lower.ink * DARKER && self.size >= lower.size;
        let is_details = lower.text.string.contains('·') && self.size > lower.size;
        self.is_text() && (is_larger || is_darker || is_details)
    }

    /// A name stands out from the numbers under it, and a line of details does not.
    pub fn may_be_details(&self, recogniser: Recogniser, numbers: PrintedLine, upper: &Self) -> bool {
        // The name in the local language is a little larger than the numbers, but as grey.
        let is_larger = self.size > numbers.size as f32 * SAME_SIZE && upper.ink <= self.ink * DARKER;
        let is_darker = self.ink > f32::from(recogniser.strongest_ink(numbers.rect)) * DARKER;
        self.readable.is_empty() || self.text.string.contains('·') || !(is_larger || is_darker)
    }

    pub fn wraps_to(&self, lower: &Self) -> bool {
        let (small, large) = (self.size.min(lower.size), self.size.max(lower.size));
        // A piece of a photo can pass for another script, but is further away.
        let reach = if self.is_text() { LINE_SPACING * large } else { (1.0 + LINE_GAP) * lower.size * SAME_SIZE };
        let is_close = (lower.line.baseline - self.line.baseline) as f32 <= reach;
        let is_junk = self.readable.is_empty() && self.text.legibility() < LEGIBLE;
        let is_same_type = large <= small * SAME_SIZE + 1.0 && self.ink * DARKER > lower.ink;
        // The size of an unread line says little.
        is_close
            && !is_junk
            && (is_same_type || [self, lower].iter().any(|line| !line.is_text() || line.text.has_unreadable()))
    }
}

/// The first network may pass over Greek and Cyrillic letters without a sign, and read only those that look Latin.
fn drops_letters(recogniser: Recogniser, text: &RecognisedText, line: PrintedLine) -> bool {
    let unread = recogniser.widest_unread_ink(text) as f32 / line.size as f32;
    let certainty = text.certainty(text.all());
    let has_more_marks = line.tall_marks > text.centres().count();
    let is_suspect = unread > WIDEST_LETTER || (has_more_marks && certainty < 0.8) || certainty < 0.05;
    is_suspect && !text.has_unreadable()
}

fn is_misread(text: &RecognisedText) -> bool {
    let certainty = text.certainty(text.all());
    if text.string.contains(is_multiscript) {
        return text.has_unreadable() || certainty < LIKELY;
    }
    // A word that goes on in small letters after an unreadable part has lost its start.
    let is_headless = |piece: &str| piece.chars().take_while(|c| c.is_lowercase()).count() >= 4;
    let is_damaged = text.string.split(UNREADABLE).skip(1).any(is_headless) || text.legibility() < LEGIBLE;
    let least = GARBLED.0.min(GARBLED.1.powi(text.string.chars().count() as i32));
    let is_unclear =
        |word: Range<usize>| !text.string[word.clone()].contains(UNREADABLE) && text.certainty(word) < LIKELY;
    let is_garbled =
        if text.has_unreadable() { text.split(text.all(), ' ').any(is_unclear) } else { certainty < least };
    is_damaged || is_garbled || !readable_part(&text.string).contains(char::is_alphanumeric)
}
