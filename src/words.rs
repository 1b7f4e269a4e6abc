//! Looking words up in vocabulary tables, whatever their letter case.

use std::sync::OnceLock;

use crate::order::sorted_indices;

/// A space-separated, lower-case vocabulary. An entry that ends in `*` matches every word that it begins.
pub struct Words {
    list: &'static str,
    sorted: OnceLock<Vec<&'static str>>,
}

impl Words {
    pub const fn new(list: &'static str) -> Self {
        Self { list, sorted: OnceLock::new() }
    }

    pub fn has(&self, word: &str) -> bool {
        let word = lower_case(word);
        let sorted = self.sorted.get_or_init(|| {
            let entries: Vec<&str> = self.list.split_whitespace().collect();
            sorted_indices(entries.len(), &|a, b| entries[a].cmp(entries[b])).iter().map(|&i| entries[i]).collect()
        });
        // `*` sorts before every letter, so a stem lies just before its words, or just after the stem itself.
        let position = sorted.partition_point(|entry| *entry < word.as_str());
        sorted[position.saturating_sub(1)..]
            .iter()
            .take(2)
            .any(|entry| entry.strip_suffix('*').map_or(*entry == word, |stem| word.starts_with(stem)))
    }

    /// What follows the first word of `text`, if that word is in this table.
    pub fn strip<'a>(&self, text: &'a str) -> Option<&'a str> {
        let (word, rest) = first_word(skip_spaces(text))?;
        self.has(word).then_some(rest)
    }

    pub fn any_in(&self, text: &str) -> bool {
        words(text).any(|word| self.has(word))
    }
}

pub fn lower_case(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { text.chars().flat_map(char::to_lowercase).collect() }
}

/// A space of any width, but not a line break.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() && c != '\n'
}

pub fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(is_space)
}

pub fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Splits off the word that `text` starts with. A capital after a small letter starts a new word,
/// because copied pages lose the breaks between their elements: `reviewsClosed`.
pub fn first_word(text: &str) -> Option<(&str, &str)> {
    let mut after_small_letter = false;
    let end = text.find(|c: char| {
        let is_mark = matches!(c, '\u{300}'..='\u{36f}' | '\u{93c}' | '\u{94d}' | '\u{e47}'..='\u{e4e}');
        let ends = !(c.is_alphabetic() || is_mark) || (after_small_letter && c.is_uppercase());
        after_small_letter = c.is_lowercase();
        ends
    });
    Some(text.split_at(end.unwrap_or(text.len()))).filter(|(word, _)| !word.is_empty())
}

pub fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (word, rest) = first_word(&text[text.find(char::is_alphabetic)?..])?;
        text = rest;
        Some(word)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stems_match_their_words_and_whole_words_match_only_themselves() {
        let table = Words::new("review* mi отзыв*");
        assert!(["review", "REVIEWS", "mi", "Отзывов"].iter().all(|word| table.has(word)));
        assert!(!["revie", "mile", "m", "zebra", "a"].iter().any(|word| table.has(word)));
    }

    #[test]
    fn glued_words_come_apart() {
        assert_eq!(words("194 reviewsClosed NOW").collect::<Vec<_>>(), ["reviews", "Closed", "NOW"]);
    }
}
