//! A line as one of the networks read it: its characters, where they are, and how sure it is of any part.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::ctc::Steps;
use super::pixels::Rect;

/// Stands for letters that the network does not know, or for text that is cut through.
pub const UNREADABLE: char = '\u{fffd}';
pub const ICON: char = '\u{fffc}';
/// A line that the first network reads with this certainty is in no other script.
const PLAINLY_LATIN: f32 = 0.9;

#[derive(Default)]
pub struct RecognisedText {
    /// The likeliest reading. From the first network, an accent follows its letter as a character of its own.
    pub string: String,
    /// Where the line is in the picture.
    pub area: Rect,
    /// One for each character of the string.
    glyphs: Vec<Glyph>,
    /// Only from the first network.
    steps: Option<Steps>,
}

pub struct Glyph {
    pub character: char,
    /// Where the network saw it, from the start of the line. This is somewhere within the character.
    pub columns: Range<f32>,
    pub probability: f32,
}

impl RecognisedText {
    pub fn from_glyphs(glyphs: Vec<Glyph>, area: Rect) -> Self {
        Self { string: glyphs.iter().map(|glyph| glyph.character).collect(), area, glyphs, steps: None }
    }

    /// `column_of` gives where a step starts.
    pub fn from_steps(steps: Steps, area: Rect, column_of: impl Fn(usize) -> f32) -> Self {
        let glyphs = steps.runs.iter().map(|run| Glyph {
            character: run.character,
            columns: column_of(run.steps.start)..column_of(run.steps.end),
            probability: run.probability,
        });
        let text = Self::from_glyphs(glyphs.collect(), area);
        Self { steps: Some(steps), ..text }
    }

    pub fn all(&self) -> Range<usize> {
        0..self.string.len()
    }

    /// The picture's column at which each character but the spaces was seen.
    pub fn centres(&self) -> impl Iterator<Item = i32> {
        let letters = self.glyphs.iter().filter(|glyph| glyph.character != ' ');
        letters.map(|glyph| self.area.left + glyph.columns.start.midpoint(glyph.columns.end) as i32)
    }

    /// The indices of the glyphs in a part of the string.
    fn glyphs_of(&self, part: Range<usize>) -> Range<usize> {
        let index_at = |offset: usize| self.string[..offset].chars().count();
        index_at(part.start)..index_at(part.end)
    }

    /// The columns at which the network saw this part of the string.
    pub fn area_of(&self, part: Range<usize>) -> Rect {
        let glyphs = &self.glyphs[self.glyphs_of(part)];
        let left = glyphs.first().map_or(0.0, |glyph| glyph.columns.start);
        let right = glyphs.last().map_or(0.0, |glyph| glyph.columns.end);
        Rect { left: self.area.left + left as i32, right: self.area.left + right as i32 + 1, ..self.area }
    }

    /// The probability that this part of the string is right, but for its spaces.
    pub fn certainty(&self, part: Range<usize>) -> f32 {
        let indices = self.glyphs_of(part);
        match &self.steps {
            Some(steps) => steps.certainty(indices),
            None => self.glyphs[indices].iter().map(|glyph| glyph.probability).product(),
        }
    }

    /// The mean probability of the characters: low for a photo or a cut line, whatever its length.
    pub fn legibility(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.probability).sum::<f32>() / self.glyphs.len().max(1) as f32
    }

    /// For a reading by the first network, which can take Greek or Cyrillic for unclear Latin.
    pub fn may_be_other_script(&self) -> bool {
        self.has_unreadable() || self.certainty(self.all()) < PLAINLY_LATIN
    }

    pub fn has_unreadable(&self) -> bool {
        self.string.contains(UNREADABLE)
    }

    /// The pieces of a part of the string between separators, none of them empty.
    pub fn split(&self, part: Range<usize>, separator: char) -> impl Iterator<Item = Range<usize>> {
        let mut next = part.start;
        let pieces = self.string[part].split(separator).map(move |piece| {
            let start = next + piece.len() - piece.trim_start().len();
            next += piece.len() + separator.len_utf8();
            start..start + piece.trim().len()
        });
        pieces.filter(|piece| !piece.is_empty())
    }
}

/// Whether it is a letter of a script other than Latin, or stands for one.
pub fn is_other_script(character: char) -> bool {
    let is_latin = character < '\u{370}' || ('\u{1e00}'..'\u{1f00}').contains(&character);
    character == UNREADABLE || (character.is_alphabetic() && !is_latin)
}

/// Whether it is a letter that only the second network can have read.
pub fn is_multiscript(character: char) -> bool {
    character != UNREADABLE && is_other_script(character)
}

/// Whether it is Chinese, Japanese or Korean, and so fills a square.
pub fn is_square(character: char) -> bool {
    ('\u{3000}'..='\u{d7a3}').contains(&character)
}

/// Without icons and unreadable letters, and with the accents on their letters.
pub fn readable_part(text: &str) -> String {
    // Many Greek and Cyrillic letters look Latin, so a short piece of a foreign word is not to be trusted.
    let pieces = text.split([' ', ICON, '★']).flat_map(|word| {
        let shortest = if word.contains(UNREADABLE) { 4 } else { 1 };
        word.split(UNREADABLE).filter(move |piece| piece.chars().count() >= shortest)
    });
    pieces.collect::<Vec<_>>().join(" ").nfc().collect()
}

#[cfg(test)]
pub mod tests {
    use super::super::ctc::ALPHABET;
    use super::*;

    /// Each step lists the characters that share its probability equally. `_` is the blank.
    pub fn from_steps(steps: &[&str]) -> RecognisedText {
        let score = |character: char, step: &str| if step.replace('_', "\0").contains(character) { 0.0 } else { -30.0 };
        let scores: Vec<f32> = ALPHABET.iter().flat_map(|&c| steps.iter().map(move |step| score(c, step))).collect();
        RecognisedText::from_steps(Steps::new(&scores, steps.len()), Rect::default(), |step| step as f32)
    }

    pub fn certain(string: &str) -> RecognisedText {
        let steps: Vec<String> = string.chars().flat_map(|character| [character.into(), "_".into()]).collect();
        from_steps(&steps.iter().map(String::as_str).collect::<Vec<_>>())
    }

    fn certainty_of(steps: &[&str]) -> f32 {
        let text = from_steps(steps);
        (text.certainty(0..text.string.len()) * 100.0).round() / 100.0
    }

    #[test]
    fn only_a_blank_parts_repeated_characters() {
        assert_eq!(from_steps(&["1", "1", "_", "1", "7"]).string, "117");
    }

    #[test]
    fn certainty_falls_for_another_reading_but_not_for_another_spelling() {
        assert_eq!(certainty_of(&["4", "4_", ".,", "_ ", "3"]), 1.0);
        assert_eq!(certainty_of(&["4", ".", "38"]), 0.5);
        assert_eq!(certainty_of(&["1", "1_", "1"]), 0.5);
        assert_eq!(certainty_of(&["2", "7_", "5"]), 0.5);
    }

    #[test]
    fn the_readable_part_keeps_accents_and_loses_unknown_letters() {
        assert_eq!(readable_part("Pho\u{31b}\u{309} \u{fffd} Ka\u{fffd}e Garden\u{fffd} \u{fffc}"), "Phở Garden");
    }
}
