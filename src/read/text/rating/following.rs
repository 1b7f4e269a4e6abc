//! Finding the count that follows a rating, past any stars, labels and line breaks.

use super::count::{CountEvidence, Counted, bracketed, has_digits, number, worded};
use super::scale::{is_decimal_rating, scale};
use crate::number::Numeral;
use crate::read::Problem;
use crate::read::text::hours;
use crate::read::text::span::{Kind, Span};
use crate::read::text::words::*;

/// How many tokens, and how many line breaks, may stand between a rating and its count.
const MAX_GAP: usize = 24;
const MAX_BREAKS: usize = 3;
/// Stars in a screenshot come out as up to this many letters of junk.
const MAX_JUNK: usize = 8;
/// A count that says it is one may follow this many letters of unknown words, as in `4,8 bodu z 114 hodnotení`.
const MAX_WORDING: usize = 24;
/// In words. After a count, more than this before another rating may start with a remark.
const MAX_NEXT_NAME: usize = 3;

/// A page may print the count twice. Two different counts in a row are a column of them.
fn with_repeat(counted: Counted) -> Counted {
    let next = counted.rest.after(Kind::Break).unwrap_or(counted.rest);
    let Some(again) = bracketed(next).filter(|again| !again.rest.is(Kind::Word)) else { return counted };
    let counts = counted.reviews.ok().flatten().zip(again.reviews.ok().flatten());
    let agree = counts.is_some_and(|(first, second)| first.abs_diff(second) <= first / 20);
    let problem = if counted.rest.is(Kind::Break) { Problem::SeparateColumns } else { Problem::Ambiguous };
    Counted { reviews: if agree { counted.reviews } else { Err(problem) }, rest: again.rest, ..counted }
}

/// The count in `span`, which follows `rating`. `is_first` says that no name stands before the rating on its line.
pub fn count<'a>(mut span: Span<'a>, rating: Numeral, is_first: bool) -> Option<Counted<'a>> {
    let mut breaks = 0;
    let mut junk = 0;
    let mut is_repeated = false;
    let is_whole = rating.is_plain();
    for _ in 0..MAX_GAP {
        // On a later line, `(2) Blue Moose` numbers the next place.
        let fits = |counted: &Counted| junk <= MAX_JUNK && (breaks == 0 || is_first || counted.rest.ends_line());
        if let Some(counted) = bracketed(span).filter(fits) {
            return Some(with_repeat(counted));
        }
        let is_again = is_decimal_rating(span) && span.numeral()?.decimal() == rating.decimal();
        if let Some(counted) = worded(span).filter(|counted| !is_again || counted.reviews.is_ok()) {
            // `for 2 people` is a table, and `by 23 people` a count.
            let is_party = span.before(counted.rest).last().first() == "people"
                && !["by ", "from "].iter().any(|word| span.text_before().ends_with(word));
            return Some(counted).filter(|counted| !is_party && (is_first || junk == 0 || !counted.is_spaced));
        }
        let next = span.rest();
        span = match span.kind()? {
            Kind::Break if (is_first || !is_whole) && breaks < MAX_BREAKS => {
                breaks += 1;
                next
            }
            // Tripadvisor prints the rating twice.
            Kind::Number if is_again && !is_repeated && (is_first || breaks == 0) => {
                is_repeated = true;
                scale(next, rating).map_or(next, |(_, rest)| rest)
            }
            Kind::Number if junk == 0 && breaks == 0 => return bare(span),
            Kind::Number if junk == 0 && !is_whole => return alone_on_line(span),
            Kind::Number if is_first && !is_whole && breaks == 0 => return in_unknown_words(span),
            Kind::Word if span.is_word(&STAR_WORDS) => scale(next, rating).map_or(next, |(_, rest)| rest),
            Kind::Word if span.is_any_word(&[&SITES, &LOCAL_SITES]) => next,
            Kind::Word if breaks == 0 && (span.is_any_word(&[&LINKING, &REVIEW_WORDS])) => next,
            Kind::Word if breaks == 0 => {
                junk += span.first().chars().count();
                // A whole number needs its count right after it, or after one letter that was a star.
                let most = if is_whole { usize::from(is_first) } else { MAX_WORDING };
                if junk > most {
                    return None;
                }
                next
            }
            Kind::Dash if breaks == 0 && span.first() != "~" && !span.is_glued() && next.is_glued() => {
                match number(next) {
                    Some(counted) => return Some(Counted { reviews: Err(Problem::BadCount), ..counted }),
                    None => next,
                }
            }
            Kind::Open if next.is(Kind::Number) => return None,
            Kind::Symbol if span.first() == ";" && !next.is(Kind::Number) => return None,
            Kind::Measure | Kind::Price | Kind::Url if breaks == 0 => next,
            kind if kind.is_mark() && kind != Kind::Quote => next,
            _ => return None,
        };
    }
    None
}

/// A number with neither brackets nor a label, on the rating's line.
fn bare(span: Span) -> Option<Counted> {
    let counted = number(span).filter(|counted| !is_something_else(span, counted))?;
    let next = counted.rest;
    if let Some(bracketed) = bracketed(next) {
        // One digit before the bracket is a star that was misread.
        let reviews = if has_digits(span, 1) { bracketed.reviews } else { Err(Problem::Ambiguous) };
        return Some(Counted { reviews, evidence: CountEvidence::Doubtful, ..bracketed });
    }
    let is_known_word = next.is_word(&LINKING) || next.is_word(&BETWEEN_PLACES) || hours::starts_status(next);
    let ends = is_known_word
        || starts_next_place(next)
        || !matches!(next.kind(), Some(Kind::Word | Kind::Number | Kind::Code));
    // The `B` of `120 B` may be a remark.
    let has_loose_suffix = span.numeral()?.is_plain() && span.before(next).has(Kind::Word) && !span.rest().is_glued();
    let is_sure = ends && !counted.is_spaced && !has_loose_suffix;
    Some(Counted { evidence: if is_sure { CountEvidence::Bare } else { CountEvidence::Doubtful }, ..counted })
}

/// `moose 4.5 1900`, with a short name or none.
fn starts_next_place(span: Span) -> bool {
    is_counted_rating(span.skip(span.take(MAX_NEXT_NAME).take_while(|span| span.is(Kind::Word)).len()))
}

/// `4.5 61`, `4.5 (61)` or `4.5 stars`.
fn is_counted_rating(span: Span) -> bool {
    let marks =
        span.rest().take(MAX_GAP).take_while(|span| span.kind().is_some_and(Kind::is_mark) && !span.is(Kind::Open));
    let next = span.rest().skip(marks.len());
    let is_bracketed = || bracketed(next.after(Kind::Break).unwrap_or(next)).is_some();
    let is_labelled = marks.has(Kind::Star) || next.is_word(&STAR_WORDS);
    is_decimal_rating(span) && (next.is(Kind::Number) || is_labelled || is_bracketed())
}

/// `4,8 punkti no 114 balsīm`: small-letter words that are in no table, on both sides of a number that ends the line.
fn in_unknown_words(span: Span) -> Option<Counted> {
    let counted = number(span).filter(|counted| counted.reviews.is_ok() && !is_something_else(span, counted))?;
    let is_worded = span.text_before().trim_end().rsplit(' ').next()?.chars().all(char::is_lowercase)
        && counted.rest.is_lower_case();
    let rest = counted.rest.rest();
    (is_worded && rest.ends_line()).then_some(Counted { evidence: CountEvidence::Doubtful, rest, ..counted })
}

/// A number on a later line counts if it is alone there, and is not the name of the next place.
fn alone_on_line(span: Span) -> Option<Counted> {
    let counted = number(span).filter(|counted| counted.reviews.is_ok() && counted.rest.ends_line())?;
    let is_name = is_decimal_rating(counted.rest.skip_marks().rest());
    (!is_name && !is_something_else(span, &counted)).then_some(Counted { evidence: CountEvidence::Doubtful, ..counted })
}

/// A time, street number, share or rating, or the end of the name that a rating follows.
fn is_something_else(span: Span, counted: &Counted) -> bool {
    let next = counted.rest;
    let goes_on = next.is_glued() && (next.is(Kind::Word) || matches!(next.first(), "/" | "%"));
    let is_amount = next.is_word(&OTHER_UNITS) || span.text_before().ends_with(" at ");
    let is_address = next.is(Kind::Word) && next.take(3).line().has_word(&STREETS);
    // In `Cafe 4.0 4.5 61` it is the rating, and in `joes 4.6 1.2` a count that has lost its K.
    let is_rating = (counted.reviews.is_err() && is_counted_rating(span))
        || next.is_word(&STAR_WORDS)
        || span.numeral().is_some_and(|numeral| scale(next, numeral).is_some());
    goes_on || is_amount || is_address || is_rating || (is_decimal_rating(next) && !is_counted_rating(next))
}
