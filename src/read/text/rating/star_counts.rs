//! Five lines of star counts, and the bare axis that looks like them.

use super::count;
use crate::read::text::span::{Kind, Span};
use crate::read::text::words::{GRADES, STAR_WORDS, TOP_GRADE};

/// How many words and marks may stand on either side of a row's count.
const MAX_WORDING: usize = 6;

/// One row's count, if it has one, and what follows the row.
type CountRow<'a> = Option<(Option<u64>, Span<'a>)>;

/// The block that `span` starts with, and what follows it. Counts run from one star to five; an axis has none.
pub fn block(span: Span) -> Option<(Option<[u64; 5]>, Span)> {
    let falling = [5, 4, 3, 2, 1];
    five(span, falling, numbered)
        .or_else(|| five(span, falling, graded))
        .or_else(|| five(span, falling, axis))
        .or_else(|| five(span, [1, 2, 3, 4, 5], numbered))
}

fn five(mut span: Span, order: [u8; 5], row: fn(u8, Span) -> CountRow) -> Option<(Option<[u64; 5]>, Span)> {
    let mut counts = [0; 5];
    let mut is_counted = true;
    for stars in order {
        let (count, rest) = row(stars, span.after(Kind::Break).unwrap_or(span))?;
        counts[usize::from(stars - 1)] = count.unwrap_or(0);
        is_counted &= count.is_some();
        span = rest;
    }
    Some((is_counted.then_some(counts), span))
}

/// What follows the lone digit `stars`.
fn after_label(stars: u8, span: Span) -> Option<Span> {
    let label = span.after_word(&STAR_WORDS).unwrap_or(span);
    let numeral = label.numeral()?;
    (numeral.shape() == (1, 0) && numeral.whole() == Some(stars.into())).then(|| label.rest())
}

fn skip_wording(span: Span) -> Option<Span> {
    let is_wording = |span: Span| span.kind().is_some_and(|kind| kind == Kind::Word || kind.is_mark());
    (0..=MAX_WORDING).map(|count| span.skip(count)).find(|&span| !is_wording(span))
}

fn axis(stars: u8, span: Span) -> CountRow {
    let rest = after_label(stars, span)?;
    Some((None, rest.after_word(&STAR_WORDS).unwrap_or(rest)))
}

/// `5 stars, 1,212 reviews`, in any language: the digit, a few words, the count, a few words.
fn numbered(stars: u8, span: Span) -> CountRow {
    let start = skip_wording(after_label(stars, span)?)?;
    let (count, next) = number(start.after(Kind::Break).unwrap_or(start))?;
    let rest = skip_wording(next)?;
    // The five rows may be on one line.
    (rest.ends_line() || count::after_review_word(next).is_some()).then_some((count, rest))
}

/// `Excellent 400`, with the count on the same line or the next.
fn graded(stars: u8, span: Span) -> CountRow {
    let rest = span.after_word(if stars == 5 { &TOP_GRADE } else { &GRADES })?;
    let start = rest.after_word(&GRADES).unwrap_or(rest).skip_marks();
    let (count, rest) = number(start.after(Kind::Break).unwrap_or(start))?;
    Some((count, rest.skip_marks()))
}

/// A percentage takes a count's place in the block, but is not one.
fn number(span: Span) -> CountRow {
    let counted = count::number(span)?;
    match counted.rest.after_text("%") {
        Some(rest) => Some((None, rest)),
        None => Some((counted.reviews.ok()?, counted.rest)),
    }
}
