//! A typed line, which has its name beside its rating.

use super::draft::Draft;
use crate::read::text::facts::Facts;
use crate::read::text::lines::{Line, RatingLine};
use crate::read::text::names;
use crate::read::text::span::{Kind, Span};
use crate::read::text::words::{LINKING, SITES, STAR_WORDS, THRESHOLDS};

/// More words than this after a rating are a sentence.
const MAX_NAME_WORDS: usize = 7;
/// A name that starts with a capital has fewer words than this that do not.
const MIN_PROSE_WORDS: usize = 3;

/// `joes 4.8 23`.
pub fn name_before(rating: &RatingLine) -> Option<String> {
    let name = names::tidy(names::split(rating.lead, true).0.as_str());
    (!rating.is_first && name.contains(char::is_alphanumeric)).then_some(name)
}

/// Whether the words before the rating are prose, in which the name cannot be told from the rest:
/// `For lunch I would go to Owl, which has 4.5 stars.` or `skip anything under 4.0`, but not `down under 4.0`.
pub fn is_sentence(line: &Line, rating: &RatingLine) -> bool {
    let (name, _) = names::split(rating.lead, true);
    let is_prose = name.is_capitalised() && names::small_words(name) >= MIN_PROSE_WORDS;
    let last = rating.lead.last();
    let is_threshold = last.is_word(&THRESHOLDS) && last.is_lower_case() && rating.lead.has_more_words_than(2);
    let is_remark = rating.mention.evidence.is_none() && line.span.last().first() == ".";
    !rating.is_first && (is_threshold || is_prose || (is_remark && names::small_words(name) > 0))
}

/// `4.8 (23) joes`. On a copied card, what follows the rating is more likely its details.
pub fn name_after(line: &Line, is_copied: bool) -> Option<String> {
    let rating = line.rating().filter(|rating| name_before(rating).is_none() && !rating.tail.has(Kind::Dot))?;
    let is_filler = |span: Span| {
        let is_joiner = span.is_any_word(&[&LINKING, &STAR_WORDS]) || matches!(span.first(), "for" | "or" | "vs");
        span.is(Kind::Close)
            || span.first() == ","
            || span.is_word(&SITES)
            || span.is(Kind::Dash)
            || (is_joiner && span.is_lower_case())
    };
    let (name, _) = names::split(rating.tail.skip_while(is_filler), false);
    let facts = Facts::of(name);
    let is_details =
        is_copied && (facts.is_food || facts.is_telling() || rating.tail.kind().is_some_and(Kind::is_mark));
    let is_name =
        name.has(Kind::Word) && !name.has_more_words_than(MAX_NAME_WORDS) && facts.has_other_words && !is_details;
    is_name.then(|| names::tidy(name.as_str()))
}

pub(super) fn read(draft: &mut Draft) {
    draft.read_rating_line(draft.block.key_line());
    for (index, _) in draft.unread() {
        draft.read_detail(index, false);
    }
}
