//! Chooses between letters that look alike, such as the Latin, Cyrillic and Greek `A`, by the script of those around.
//!
//! A line is taken for a hidden Markov chain whose states are scripts, and solved by the forward-backward algorithm.

use super::network::{CharacterSighting, Class};
use crate::picture::text::{Glyph, UNREADABLE};

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Latin,
    Cyrillic,
    Greek,
    Hiragana,
    Katakana,
    Kanji,
    Simplified,
    Traditional,
    Hangul,
}

use Script::*;

const SCRIPTS: [Script; 9] = [Latin, Cyrillic, Greek, Hiragana, Katakana, Kanji, Simplified, Traditional, Hangul];

/// A weight for each of [`SCRIPTS`].
type ScriptWeights = [f32; SCRIPTS.len()];

impl Script {
    /// How well a character of this class suits the script. Digits and punctuation suit every script.
    fn weight_of(self, character: char, class: &Class) -> f32 {
        let is_own = match character {
            _ if !character.is_alphabetic() => true,
            '\u{370}'..='\u{3ff}' => self == Greek,
            '\u{400}'..='\u{52f}' => self == Cyrillic,
            'ー' => self == Hiragana || self == Katakana,
            '\u{3040}'..='\u{309f}' => self == Hiragana,
            '\u{30a0}'..='\u{30ff}' => self == Katakana,
            '가'..='힣' => self == Hangul,
            '\u{3000}'.. => {
                let language = [Kanji, Simplified, Traditional].iter().position(|&script| script == self);
                return language.map_or(0.0, |language| class.priors[language]);
            }
            _ => self == Latin,
        };
        f32::from(is_own)
    }

    /// How readily `next` follows this script, from 0 to 1.
    fn leads_to(self, next: Self, is_new_word: bool) -> f32 {
        match (self, next) {
            _ if self == next => 1.0,
            (Latin | Cyrillic | Greek, Latin | Cyrillic | Greek) if !is_new_word => 0.0005,
            (Latin, Cyrillic | Greek) | (Cyrillic | Greek, Latin) => 0.1,
            (Cyrillic | Greek, _) | (_, Cyrillic | Greek) => 0.002,
            (Latin, _) | (_, Latin) => 0.2,
            (Hiragana | Katakana | Kanji, Hiragana | Katakana | Kanji) => 0.4,
            _ => 0.005,
        }
    }
}

fn starts_word(sighting: &CharacterSighting) -> bool {
    sighting.space > 0.5
}

/// The characters of a line, with the spaces between them.
pub fn spell(line: &[CharacterSighting]) -> Vec<Glyph> {
    let fits: Vec<ScriptWeights> = line.iter().map(|sighting| SCRIPTS.map(|script| fit(sighting, script))).collect();
    // A line whose letters could all be Latin is.
    let at_start = SCRIPTS.map(|script| if matches!(script, Cyrillic | Greek) { 0.3 } else { 1.0 });
    let mut from_left = vec![at_start; line.len()];
    let mut from_right = vec![[1.0; SCRIPTS.len()]; line.len()];
    for index in 1..line.len() {
        from_left[index] = passed_on(from_left[index - 1], fits[index - 1], starts_word(&line[index]));
    }
    for index in (1..line.len()).rev() {
        from_right[index - 1] = passed_on(from_right[index], fits[index], starts_word(&line[index]));
    }

    let mut glyphs: Vec<Glyph> = Vec::new();
    for (index, sighting) in line.iter().enumerate() {
        let columns = sighting.column - 2.0..sighting.column + 2.0;
        if index > 0 && starts_word(sighting) {
            glyphs.push(Glyph { character: ' ', columns: columns.clone(), probability: 1.0 });
        }
        let previous = glyphs.last().map(|glyph| glyph.character);
        let (character, probability) = likeliest(sighting, product(from_left[index], from_right[index]), previous);
        glyphs.push(Glyph { character, columns, probability: probability * sighting.presence });
    }
    glyphs
}

/// The probability that the network gives to the characters of a script.
fn fit(sighting: &CharacterSighting, script: Script) -> f32 {
    let weight = |class: &Class| class.characters.iter().map(|&each| script.weight_of(each, class)).fold(0.0, f32::max);
    sighting.choices.iter().map(|choice| choice.probability * weight(&choice.class)).sum::<f32>() + 1e-6
}

fn product(a: ScriptWeights, b: ScriptWeights) -> ScriptWeights {
    std::array::from_fn(|index| a[index] * b[index])
}

/// The weights at a character's neighbour, from those at the character and from how well it fits each script.
fn passed_on(weights: ScriptWeights, fits: ScriptWeights, is_new_word: bool) -> ScriptWeights {
    let here = product(weights, fits);
    let total: f32 = here.iter().sum();
    SCRIPTS.map(|next| {
        SCRIPTS.iter().zip(here).map(|(script, weight)| script.leads_to(next, is_new_word) * weight / total).sum()
    })
}

/// How readily a character comes after `previous`. In Cyrillic, `т` is only a smaller `Т`, and `б` is much like `6`.
fn follows(previous: Option<char>, character: char) -> f32 {
    let is_small = |letter: char| letter.is_lowercase() && !letter.is_ascii();
    match previous {
        None if is_small(character) => 0.05,
        Some(previous) if is_small(previous) && (character.is_uppercase() || character.is_numeric()) => 0.01,
        _ => 1.0,
    }
}

/// Doubt between characters that are drawn alike does not count against the one that is chosen.
fn likeliest(sighting: &CharacterSighting, context: ScriptWeights, previous: Option<char>) -> (char, f32) {
    let weighted = sighting.choices.iter().filter_map(|choice| {
        let support = |&character: &char| -> f32 {
            SCRIPTS
                .iter()
                .zip(context)
                .map(|(script, weight)| script.weight_of(character, &choice.class) * weight)
                .sum()
        };
        let alike = &choice.class.characters;
        let character = *alike.iter().max_by(|a, b| support(a).total_cmp(&support(b)))?;
        Some((character, choice.probability * follows(previous, character) * alike.iter().map(support).sum::<f32>()))
    });
    let weighted: Vec<(char, f32)> = weighted.collect();
    let total: f32 = weighted.iter().map(|(_, weight)| weight).sum();
    // Choices that were dropped as negligible still take their share.
    let kept: f32 = sighting.choices.iter().map(|choice| choice.probability).sum();
    let best = weighted.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
    best.map_or((UNREADABLE, 0.0), |(character, weight)| (character, kept * weight / total))
}

#[cfg(test)]
mod tests {
    use super::super::network::ClassChoice;
    use super::*;

    /// Each item is a character's choices, equally likely and parted by `|`. A space before it starts a word.
    fn spelt(items: &[&str]) -> (String, f32) {
        let sighting = |item: &&str| {
            let probability = 1.0 / item.split('|').count() as f32;
            let class = |alike: &str| Class { characters: alike.chars().collect(), priors: [1.0; 3] };
            let choices = item.trim().split('|').map(|alike| ClassChoice { class: class(alike), probability });
            CharacterSighting {
                choices: choices.collect(),
                space: f32::from(item.starts_with(' ')),
                presence: 1.0,
                column: 0.0,
            }
        };
        let glyphs = spell(&items.iter().map(sighting).collect::<Vec<_>>());
        (glyphs.iter().map(|glyph| glyph.character).collect(), glyphs.iter().map(|glyph| glyph.probability).product())
    }

    const A: &str = "A\u{410}\u{391}";
    const P: &str = "P\u{420}\u{3a1}";

    #[test]
    fn lookalikes_take_the_script_of_their_word_then_of_their_line_and_else_latin() {
        assert_eq!(spelt(&["Б", A, P, " G", A, P]).0, "БАР GAP");
        assert_eq!(spelt(&[P, A, " 1", " Σ", A]).0, "ΡΑ 1 ΣΑ");
        assert_eq!(spelt(&[P, A, " 月"]).0, "PA 月");
    }

    #[test]
    fn neighbours_settle_a_doubt_between_scripts_but_not_one_within_a_script() {
        let (text, certainty) = spelt(&["ス", "力|カ", "イ"]);
        assert!(text == "スカイ" && certainty > 0.8, "{text} {certainty}");
        assert!((spelt(&["拉", "麺|麵"]).1 - 0.5).abs() < 0.01);
    }
}
