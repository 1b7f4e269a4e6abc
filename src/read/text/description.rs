//! A card's own words about its place, or else the review that it quotes.

use super::facts::Facts;
use super::lines::Line;
use super::names;
use super::span::{Kind, Span};
use super::words::*;
use crate::list::entry::{Entry, Field};

const MAX_CHARACTERS: usize = 160;
/// How many lines of text under its rating a card describes its place. Further down, a page has other notices.
const REACH: usize = 4;
/// In words. A longer line is no button, whatever word it starts with.
const LONGEST_BUTTON: usize = 4;
/// In characters, for scripts that have no capitals or no spaces.
const SHORTEST_UNCASED: usize = 10;

/// On one line, and shortened at a space if it is too long.
pub fn tidy(text: &str) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if text.chars().count() <= MAX_CHARACTERS {
        return text;
    }
    let start: String = text.chars().take(MAX_CHARACTERS - 1).collect();
    let end = start.rfind(' ').filter(|&space| space > start.len() / 2).unwrap_or(start.len());
    format!("{}…", start[..end].trim_end_matches([',', ';', '.']))
}

/// `lines` are those of a copied card, from under its rating. `entry` has the card's other facts.
pub fn of_card(lines: &[Line], entry: &Entry) -> String {
    // Google puts a lone dot between the lines that say what a place offers.
    let is_dot = |index: usize| lines.get(index).is_some_and(|line| line.span.as_str() == "·");
    let own = (0..lines.len())
        .take_while(|&index| !lines[index].follows_blank)
        .filter(|&index| lines[index].is_text())
        .take(REACH)
        .filter(|&index| !is_dot(index + 1) && !is_dot(index.saturating_sub(1)))
        .map(|index| lines[index].span)
        .filter(|&line| line.as_str() != entry.get(Field::Kind) && is_description(line));
    let own: Vec<&str> = own.take(2).map(Span::as_str).collect();
    let quoted = || lines.iter().find_map(|line| quotation(line.span)).unwrap_or_default();
    if own.is_empty() { tidy(quoted()) } else { tidy(&own.join(" · ")) }
}

/// With its quotation marks, and without the `more` that Yelp puts after it.
fn quotation(line: Span<'_>) -> Option<&str> {
    let end = line.after(Kind::Quote)?.positions().rfind(|span| span.is(Kind::Quote))?;
    line.has(Kind::Word).then(|| line.before(end.rest()).as_str())
}

/// A phrase in sentence case, and so no name, kind or address, that is not a button or a fact either.
pub fn is_description(line: Span) -> bool {
    let text = line.as_str();
    let is_uncased = !text.contains(|c: char| c.is_uppercase() || c.is_lowercase() || c.is_numeric());
    let has_small_word = names::small_words(line) > 0;
    let is_phrase = line.is_capitalised() && has_small_word && (line.has_more_words_than(2) || line.has_word(&FOODS));
    let is_button = line.is_any_word(&[&BUTTONS, &CARD_NOTICES]) && !line.has_more_words_than(LONGEST_BUTTON);
    let facts = Facts::of(line).entry;
    let has_fact = facts.hours != Default::default() || !facts.get(Field::Address).is_empty();
    (is_phrase || (is_uncased && text.chars().count() >= SHORTEST_UNCASED))
        && !is_button
        && !has_fact
        && !line.words().any(|word| word.is_ascii() && REVIEW_WORDS.has(word))
        && !line.any(|span| matches!(span.kind(), Some(Kind::Dot | Kind::Url | Kind::Measure)) || span.first() == ":")
}
