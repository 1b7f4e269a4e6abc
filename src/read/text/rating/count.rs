//! A number of reviews: `230`, `(1.2K)` or `230 reviews`.

use crate::number::Count;
use crate::read::Problem;
use crate::read::text::span::{Kind, Span};
use crate::read::text::words::*;

/// In tokens, with its groups and suffix.
const LONGEST_COUNT: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountEvidence {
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
    pub evidence: CountEvidence,
    /// Grouped by an ordinary space, so that it could also be two numbers.
    pub is_spaced: bool,
    pub rest: Span<'a>,
}

/// Any number, read as a count.
pub fn number(span: Span) -> Option<Counted> {
    let next = span.after(Kind::Number)?;
    let after_comma = next.after_text(",").or(next.after_text(".")).filter(|_| next.is_glued());
    let text = if after_comma.is_some() { span.first() } else { span.take(LONGEST_COUNT).as_str() };
    let count = Count::split(text)?;
    // `1, 204` is a count with a stray space in it, or two numbers; either way it is not 1.
    let is_split = count.value < Some(1000) && after_comma.is_some_and(|group| has_digits(group, 3));
    Some(Counted {
        reviews: count.value.filter(|_| !is_split).map(Some).ok_or(Problem::BadCount),
        evidence: CountEvidence::Bare,
        is_spaced: count.is_spaced(),
        rest: span.skip_bytes(text.len() - count.rest.len()),
    })
}

pub fn has_digits(span: Span, digits: usize) -> bool {
    span.numeral().is_some_and(|numeral| numeral.shape() == (digits, 0))
}

/// What follows `reviews` or `Google reviews`.
pub fn after_review_word(span: Span) -> Option<Span> {
    [Some(span), span.after_word(&LINKING)]
        .into_iter()
        .flatten()
        .find_map(|span| span.after_word(&REVIEW_WORDS).or(span.after_word(&MORE_REVIEW_WORDS)))
}

/// `230 reviews`, `reviews: 230` or `리뷰 230건`.
pub fn worded(span: Span) -> Option<Counted> {
    let counted = match span.after_word(&REVIEW_WORDS).filter(|_| !span.first().eq_ignore_ascii_case("rating")) {
        Some(next) => {
            let counted = number(next.after_text(":").or(next.after_text("：")).unwrap_or(next))?;
            Counted { rest: counted.rest.after_word(&COUNTERS).unwrap_or(counted.rest), ..counted }
        }
        None => number(span).and_then(|counted| Some(Counted { rest: after_review_word(counted.rest)?, ..counted }))?,
    };
    Some(Counted { evidence: CountEvidence::Marked, ..counted })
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
        _ if evidence == CountEvidence::Marked
            || (rest.first() == "," && !rest.ends_line() && !rest.rest().is_glued()) =>
        {
            (reviews, rest)
        }
        // A letter among the digits: `(3l8)`.
        Some(Kind::Word) if rest.is_glued() => (Err(Problem::BadCount), rest),
        Some(Kind::Word | Kind::Star | Kind::Dash) => return None,
        _ if matches!(rest.first(), "%" | "/") => return None,
        // With no closing bracket, digits may be missing too.
        _ => (Ok(None), rest),
    };
    Some(Counted { reviews, evidence: CountEvidence::Marked, is_spaced: false, rest })
}

/// What follows an area code: `555-0177` or `555 0177`.
fn is_phone_number(span: Span) -> bool {
    let is_joined = span.first().split_once('-').is_some_and(|(front, back)| front.len() >= 3 && back.len() == 4);
    (span.is(Kind::Code) && is_joined) || (has_digits(span, 3) && has_digits(span.rest(), 4))
}
