//! Finding the number of reviews that goes with a rating.

use super::hours;
use super::rating::{is_decimal_rating, scale};
use super::span::{Kind, Span};
use super::words::*;
use crate::list::field::{REVIEW_WORDS, STAR_WORDS};
use crate::number::{Count, Numeral};
use crate::read::Problem;

/// How many tokens, and how many line breaks, may stand between a rating and its count.
const MAX_GAP: usize = 24;
const MAX_BREAKS: usize = 3;
/// Stars in a screenshot come out as up to this many letters of junk.
const MAX_JUNK: usize = 8;
/// A count that says it is one may follow this many letters of unknown words, as in `4,8 bodu z 114 hodnotení`.
const MAX_WORDING: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// In brackets, or beside a word for reviews.
    Marked,
    Bare,
    /// With something about it that could be read another way.
    Doubtful,
}

#[derive(Clone, Copy)]
pub struct Counted<'a> {
    /// `Ok(None)` was cut off.
    pub reviews: Result<Option<u64>, Problem>,
    pub evidence: Evidence,
    /// Grouped by an ordinary space, so that it could also be two numbers.
    pub is_spaced: bool,
    pub rest: Span<'a>,
}

/// Any number, read as a count.
pub fn number(span: Span) -> Option<Counted> {
    let next = span.after(Kind::Number)?;
    let after_comma = next.after_text(",").or(next.after_text(".")).filter(|_| next.is_glued());
    let text = if after_comma.is_some() { span.first() } else { span.take(MAX_GAP).as_str() };
    let count = Count::split(text)?;
    // `1, 204` is a count with a stray space in it, or two numbers; either way it is not 1.
    let is_split = count.value < Some(1000) && after_comma.is_some_and(|group| has_digits(group, 3));
    Some(Counted {
        reviews: count.value.filter(|_| !is_split).map(Some).ok_or(Problem::BadCount),
        evidence: Evidence::Bare,
        is_spaced: count.is_spaced(),
        rest: span.skip_bytes(text.len() - count.rest.len()),
    })
}

fn has_digits(span: Span, digits: usize) -> bool {
    span.numeral().is_some_and(|numeral| numeral.shape() == (digits, 0))
}

/// What follows `reviews` or `Google reviews`.
pub fn after_review_word(span: Span) -> Option<Span> {
    [Some(span), span.after_word(&LINKING)]
        .into_iter()
        .flatten()
        .find_map(|span| span.after_word(&REVIEW_WORDS).or(span.after_word(&MORE_REVIEW_WORDS)))
}

/// `230 reviews` or `reviews: 230`.
pub fn worded(span: Span) -> Option<Counted> {
    let counted = match span.after_word(&REVIEW_WORDS).filter(|_| !span.first().eq_ignore_ascii_case("rating")) {
        Some(next) => number(next.after_text(":").unwrap_or(next))?,
        None => number(span).and_then(|counted| Some(Counted { rest: after_review_word(counted.rest)?, ..counted }))?,
    };
    Some(Counted { evidence: Evidence::Marked, ..counted })
}

/// `(1,234)` or `(1.2k reviews)`.
pub fn bracketed(span: Span) -> Option<Counted> {
    let inside = span.after(Kind::Open)?;
    let unsigned = inside.after(Kind::Dash);
    let start = unsigned.or(inside.after_text("~")).unwrap_or(inside);
    let Counted { reviews, evidence, rest, .. } = worded(start).or(number(start))?;
    let reviews = if unsigned.is_some() && inside.first() != "~" { Err(Problem::BadCount) } else { reviews };
    let (reviews, rest) = match rest.kind() {
        Some(Kind::Close) if is_phone_number(rest.rest()) => return None,
        Some(Kind::Close) => (reviews, rest.rest()),
        _ if evidence == Evidence::Marked || (rest.first() == "," && !rest.ends_line() && !rest.rest().is_glued()) => {
            (reviews, rest)
        }
        // A letter among the digits: `(3l8)`.
        Some(Kind::Word) if rest.is_glued() => (Err(Problem::BadCount), rest),
        Some(Kind::Word | Kind::Star | Kind::Dash) => return None,
        _ if matches!(rest.first(), "%" | "/") => return None,
        // With no closing bracket, digits may be missing too.
        _ => (Ok(None), rest),
    };
    Some(Counted { reviews, evidence: Evidence::Marked, is_spaced: false, rest })
}

/// What follows an area code: `555-0177` or `555 0177`.
fn is_phone_number(span: Span) -> bool {
    let is_joined = span.first().split_once('-').is_some_and(|(front, back)| front.len() >= 3 && back.len() == 4);
    (span.is(Kind::Code) && is_joined) || (has_digits(span, 3) && has_digits(span.rest(), 4))
}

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
pub fn after_rating<'a>(mut span: Span<'a>, rating: Numeral, is_first: bool) -> Option<Counted<'a>> {
    let (mut breaks, mut junk, mut is_repeated) = (0, 0, false);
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
            Kind::Word if span.is_word(&SITES) => next,
            Kind::Word if breaks == 0 && (span.is_word(&LINKING) || span.is_word(&REVIEW_WORDS)) => next,
            Kind::Word if breaks == 0 => {
                junk += span.first().chars().count();
                (junk <= if is_whole { is_first.into() } else { MAX_WORDING }).then_some(next)?
            }
            Kind::Dash if breaks == 0 && span.first() != "~" && !span.is_glued() && next.is_glued() => {
                match number(next) {
                    Some(counted) => return Some(Counted { reviews: Err(Problem::BadCount), ..counted }),
                    None => next,
                }
            }
            Kind::Open if next.is(Kind::Number) => return None,
            Kind::Symbol if span.first() == ";" && !next.is(Kind::Number) => return None,
            Kind::Measure | Kind::Price if breaks == 0 => next,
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
        return Some(Counted { reviews, evidence: Evidence::Doubtful, ..bracketed });
    }
    let is_known_word = next.is_word(&LINKING) || next.is_word(&BETWEEN_PLACES) || hours::starts_status(next);
    let ends = is_known_word || !matches!(next.kind(), Some(Kind::Word | Kind::Number | Kind::Code));
    Some(Counted { evidence: if ends && !counted.is_spaced { Evidence::Bare } else { Evidence::Doubtful }, ..counted })
}

/// `4,8 punkti no 114 balsīm`: small-letter words that are in no table, on both sides of a number that ends the line.
fn in_unknown_words(span: Span) -> Option<Counted> {
    let counted = number(span).filter(|counted| counted.reviews.is_ok() && !is_something_else(span, counted))?;
    let is_worded = span.text_before().trim_end().rsplit(' ').next()?.chars().all(char::is_lowercase)
        && counted.rest.first().starts_with(char::is_lowercase);
    let rest = counted.rest.rest();
    (is_worded && rest.ends_line()).then_some(Counted { evidence: Evidence::Doubtful, rest, ..counted })
}

/// A number on a later line counts if it is alone there, and is not the name of the next place.
fn alone_on_line(span: Span) -> Option<Counted> {
    let counted = number(span).filter(|counted| counted.reviews.is_ok() && counted.rest.ends_line())?;
    let is_name = is_decimal_rating(counted.rest.skip_marks().rest());
    (!is_name && !is_something_else(span, &counted)).then_some(Counted { evidence: Evidence::Doubtful, ..counted })
}

/// A time, street number, share or rating, or the end of the name that a rating follows.
fn is_something_else(span: Span, counted: &Counted) -> bool {
    let next = counted.rest;
    let goes_on = next.is_glued() && (next.is(Kind::Word) || matches!(next.first(), "/" | "%"));
    let is_amount = next.is_word(&OTHER_UNITS) || span.text_before().ends_with(" at ");
    let is_address = next.is(Kind::Word) && next.take(3).line().has_word(&STREETS);
    let is_rating = (counted.reviews.is_err() && is_decimal_rating(span))
        || next.is_word(&STAR_WORDS)
        || span.numeral().is_some_and(|numeral| scale(next, numeral).is_some());
    goes_on || is_amount || is_address || is_rating || is_decimal_rating(next)
}
