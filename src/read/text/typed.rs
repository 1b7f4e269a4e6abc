//! A typed line, which has its name beside its rating.

use super::facts::Facts;
use super::lines::{Line, RatingLine};
use super::names;
use super::span::{Kind, Span};
use super::vocabulary::LINKING;
use crate::list::field::STAR_WORDS;

/// More words than this after a rating are a sentence.
const MAX_NAME_WORDS: usize = 7;

/// `joes 4.8 23`.
pub fn name_before(rating: &RatingLine) -> Option<String> {
    let name = names::tidy(names::split(rating.lead, true).0.as_str());
    (!rating.is_first && name.contains(char::is_alphanumeric)).then_some(name)
}

/// `4.8 (23) joes`.
pub fn name_after(line: &Line) -> Option<String> {
    let rating = line.rating().filter(|rating| name_before(rating).is_none() && !rating.tail.has(Kind::Dot))?;
    let is_filler = |span: Span| {
        let is_joiner =
            span.is_word(&LINKING) || span.is_word(&STAR_WORDS) || matches!(span.first(), "for" | "or" | "vs");
        span.is(Kind::Close) || span.is(Kind::Dash) || (is_joiner && span.first().starts_with(char::is_lowercase))
    };
    let (name, _) = names::split(rating.tail.skip_while(is_filler), false);
    let is_name = name.has(Kind::Word) && name.words().nth(MAX_NAME_WORDS).is_none() && Facts::of(name).has_other_words;
    is_name.then(|| names::tidy(name.as_str()))
}
