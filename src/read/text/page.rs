//! A copied page, where stray numbers abound and a place's own are printed twice.

use super::count::Evidence;
use super::hours;
use super::lines::{Line, RatingLine, Role};
use super::rating::Rated;
use super::span::{Kind, Span};
use super::words::*;
use crate::list::entry::{Entry, Field};
use crate::list::field::{self, REVIEW_WORDS};
use crate::list::rating::rounding;
use crate::number::is_digit;

/// In tokens. A longer line about reviews is a sentence and not a heading.
const LONGEST_HEADING: usize = 12;
/// More words than this before a rating make a sentence.
const MAX_NAME_WORDS: usize = 5;
/// One button's word may be a line of a note.
const MIN_FURNITURE: usize = 3;

/// Whether the text has marks that nobody types.
pub fn is_copied(lines: &[Line]) -> bool {
    let has_dots = |span: Span| span.rest().positions().any(|span| matches!(span.first(), "·" | "⋅" | "•"));
    let is_typed = |rating: &RatingLine| !rating.is_first && rating.mention.evidence == Some(Evidence::Bare);
    let has_typed_line = lines.iter().filter_map(Line::rating).any(is_typed);
    let is_mark = |line: &Line| match &line.role {
        Role::Rating(rating) => {
            // `4.6(1,284)`, or the count on a line of its own.
            let is_laid_out =
                |span: Span| span.is(Kind::Open) && span.text_before().ends_with(|c| is_digit(c) || c == '\n');
            has_dots(line.span)
                || (rating.is_first && !has_typed_line && line.span.rest().positions().any(is_laid_out))
                || line.span.words().any(|word| word == "bubbles")
        }
        Role::StarCounts(_) => true,
        Role::Detail => has_dots(line.span) || line.span.first() == "“" || is_opening_hours(line.span),
        _ => false,
    };
    let is_button =
        |line: &&Line| matches!(line.role, Role::Furniture) && line.span.first().starts_with(char::is_uppercase);
    lines.iter().any(is_mark) || lines.iter().filter(is_button).count() >= MIN_FURNITURE
}

/// `Open until 10:00 PM`, as a site words it.
fn is_opening_hours(line: Span) -> bool {
    hours::starts_status(line) && line.first().starts_with(char::is_uppercase) && line.len() > 2
}

/// From here on, a place's page is mostly other people's reviews.
pub fn starts_reviews(line: &Line) -> bool {
    let span = line.span;
    let is_about_reviews = || span.has_word(&REVIEW_WORDS) || span.as_str().contains("contribution");
    matches!(line.role, Role::StarCounts(_))
        || (span.len() <= LONGEST_HEADING && span.has_word(&REVIEW_SECTION) && is_about_reviews())
}

/// A tab or heading that shows that the same place's page goes on.
pub fn mentions_reviews(line: &Line) -> bool {
    line.span.len() <= LONGEST_HEADING && line.span.has_word(&REVIEW_WORDS)
}

/// One reviewer's stars, a mark for the food alone, or a number in a sentence.
pub fn is_noise(rating: &RatingLine, name: &str, in_reviews: bool) -> bool {
    let is_counted = rating.mention.is_firm() && rating.mention.evidence != Some(Evidence::Doubtful);
    let is_aspect = ASPECTS.has(name) || rating.tail.is_word(&ASPECTS);
    let goes_on = rating.tail.skip_marks().first().starts_with(char::is_lowercase);
    let is_sentence = !rating.is_first && (goes_on || rating.lead.words().nth(MAX_NAME_WORDS).is_some());
    let is_reviewer = rating.mention.is_whole && rating.is_first;
    let is_stray_number = !rating.is_first && rating.mention.is_whole && rating.mention.evidence.is_none();
    is_stray_number || (is_aspect && !is_counted) || (in_reviews && (!is_counted || is_sentence || is_reviewer))
}

/// Takes in the numbers if they are the entry's own again, at times more exactly, and says whether they were.
pub fn repeats(entry: &mut Entry, rated: Rated) -> bool {
    let earlier = field::reviews(entry.get(Field::Reviews)).ok().flatten();
    let is_same_count = earlier.zip(rated.reviews).is_none_or(|(earlier, again)| {
        // `1.2K` may be rounded down.
        again.abs_diff(earlier.into()) <= 2 * u64::from(rounding(earlier))
    });
    let is_same = is_same_count && field::stars(entry.get(Field::Stars)) == Ok(rated.stars);
    if is_same && let Some(reviews) = rated.reviews {
        entry.set(Field::Reviews, reviews.to_string());
    }
    is_same
}
