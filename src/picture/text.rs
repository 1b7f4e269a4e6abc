//! Decodes the network's scores by connectionist temporal classification (CTC), and says how sure it is of any part.
//!
//! At each step along a line the network scores every character and a blank. A character may last for several steps,
//! and a blank parts two that are the same.

use std::ops::Range;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::pixels::Rect;

/// Stands for a word in another script, or for text that is cut through.
pub const UNREADABLE: char = '\u{fffd}';
const ICON: char = '\u{fffc}';
const BLANK: char = '\0';

static ALPHABET: LazyLock<Vec<char>> = LazyLock::new(|| {
    [BLANK].into_iter().chain(include_str!("alphabet.txt").trim_end_matches(['\r', '\n']).chars()).collect()
});

#[derive(Default)]
pub struct Text {
    /// The likeliest reading. An accent follows its letter as a character of its own.
    pub string: String,
    /// Where the line is in the picture.
    pub area: Rect,
    /// The column of the picture at which the first step starts, and the width of a step.
    pub step_columns: (f32, f32),
    /// For each character, its offset in the string and the steps that it lasts for.
    characters: Vec<(usize, Range<usize>)>,
    /// By step, then in the alphabet's order.
    probabilities: Vec<Vec<f32>>,
}

impl Text {
    /// `scores` has all the steps of one character, then of the next.
    pub fn decode(scores: &[f32], steps: usize) -> Self {
        let mut text = Self::default();
        let mut last = BLANK;
        for step in 0..steps {
            let column = || scores.iter().skip(step).step_by(steps);
            let best = column().zip(ALPHABET.iter()).max_by(|a, b| a.0.total_cmp(b.0));
            let Some((highest, &character)) = best else { break };
            let odds: Vec<f32> = column().map(|score| (score - highest).exp()).collect();
            let total: f32 = odds.iter().sum();
            text.probabilities.push(odds.iter().map(|odds| odds / total).collect());
            match text.characters.last_mut() {
                _ if character == BLANK => {}
                Some((_, steps)) if character == last => steps.end += 1,
                _ => {
                    text.characters.push((text.string.len(), step..step + 1));
                    text.string.push(character);
                }
            }
            last = character;
        }
        text
    }

    pub fn all(&self) -> Range<usize> {
        0..self.string.len()
    }

    /// The columns at which the network saw this part of the string.
    pub fn area_of(&self, part: Range<usize>) -> Rect {
        let steps = || self.characters.iter().filter(|(offset, _)| part.contains(offset)).map(|(_, steps)| steps);
        let column = |step: usize| (self.step_columns.0 + self.step_columns.1 * step as f32) as i32;
        let (first, last) = steps().next().zip(steps().next_back()).map_or((0, 0), |(a, b)| (a.start, b.end));
        Rect { left: column(first), right: column(last) + 1, ..self.area }
    }

    /// The probability that this part of the string is right, with nothing missed in it or beside it. It is summed over
    /// every way of spelling the part across its steps. Spaces, a point for a comma and `I` for `l` make no difference.
    pub fn certainty(&self, part: Range<usize>) -> f32 {
        let alike = |character: char| match character {
            ' ' => BLANK,
            ',' => '.',
            'I' => 'l',
            other => other,
        };
        let start = self.characters.iter().rfind(|(offset, _)| *offset < part.start).map_or(0, |(_, steps)| steps.end);
        let next = self.characters.iter().find(|(offset, _)| *offset >= part.end);
        let end = next.map_or(self.probabilities.len(), |(_, steps)| steps.start);
        let wanted = self.string[part].chars().filter(|&character| character != ' ').map(alike);
        let states: Vec<char> = [BLANK].into_iter().chain(wanted.flat_map(|character| [character, BLANK])).collect();

        // A neighbour may spill a step into the part without changing the reading.
        let previous = self.characters.iter().rfind(|(_, steps)| steps.end <= start);
        let [before, after] = [previous, next].map(|near| self.string[near?.0..].chars().next().map(alike));
        let indices_of = |wanted| (0..ALPHABET.len()).filter(move |&index| alike(ALPHABET[index]) == wanted);
        let spellings: Vec<Vec<usize>> = states.iter().map(|&state| indices_of(state).collect()).collect();
        let mut reached = vec![0.0; states.len()];
        reached[0] = 1.0;
        for step in start..end {
            for state in (0..states.len()).rev() {
                let skips_blank = state >= 2 && states[state] != states[state - 2];
                let from: f32 = reached[state.saturating_sub(1 + usize::from(skips_blank))..=state].iter().sum();
                let spill = match state {
                    0 if step == start => before,
                    _ if state + 1 == states.len() && step + 1 == end => after,
                    _ => None,
                };
                let spilt = spill.filter(|&spill| spill != states[state]).into_iter().flat_map(indices_of);
                let fitting = spellings[state].iter().copied().chain(spilt);
                reached[state] = from * fitting.map(|index| self.probabilities[step][index]).sum::<f32>();
            }
        }
        reached.iter().rev().take(2).sum()
    }

    /// The mean probability of the characters: low for a photo or a cut line, whatever its length.
    pub fn legibility(&self) -> f32 {
        let peak =
            |steps: &Range<usize>| self.probabilities[steps.clone()].iter().flatten().fold(0.0, |a, &b| b.max(a));
        self.characters.iter().map(|(_, steps)| peak(steps)).sum::<f32>() / self.characters.len().max(1) as f32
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

/// Without icons and other scripts, and with the accents on their letters.
pub fn latin_part(text: &str) -> String {
    // Many Greek and Cyrillic letters look Latin, so a short piece of a foreign word is not to be trusted.
    let pieces = text.split([' ', ICON, '★']).flat_map(|word| {
        let shortest = if word.contains(UNREADABLE) { 4 } else { 1 };
        word.split(UNREADABLE).filter(move |piece| piece.chars().count() >= shortest)
    });
    pieces.collect::<Vec<_>>().join(" ").nfc().collect()
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// Each step lists the characters that share its probability equally. `_` is the blank.
    pub fn from_steps(steps: &[&str]) -> Text {
        let score = |character: char, step: &str| if step.replace('_', "\0").contains(character) { 0.0 } else { -30.0 };
        let scores: Vec<f32> = ALPHABET.iter().flat_map(|&c| steps.iter().map(move |step| score(c, step))).collect();
        Text::decode(&scores, steps.len())
    }

    pub fn certain(string: &str) -> Text {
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
    fn the_latin_part_keeps_accents_and_loses_other_scripts() {
        assert_eq!(latin_part("Pho\u{31b}\u{309} \u{fffd} Ka\u{fffd}e Garden\u{fffd} \u{fffc}"), "Phở Garden");
    }
}
