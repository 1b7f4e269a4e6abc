//! The scale that follows a mark: `/5`, `out of 10` or `%`.

use super::count;
use crate::number::Numeral;
use crate::read::text::span::{Kind, Span};
use crate::read::text::words::{OUT_OF, STAR_WORDS};

/// `4.6` or `4,6`.
pub fn is_decimal_rating(span: Span) -> bool {
    span.numeral().is_some_and(|numeral| numeral.shape() == (1, 1))
}

/// The top of the scale in the `/5`, `out of 10` or `%` that follows `mark`, and what follows that.
pub fn scale<'a>(span: Span<'a>, mark: Numeral) -> Option<(f64, Span<'a>)> {
    if let Some(rest) = span.after_text("%").or(span.after_text("％")) {
        // A screenshot's star can come out as a percent sign.
        return (mark.shape() != (1, 1) || span.is_glued()).then_some((100.0, rest));
    }
    let worded = || span.after_word(&OUT_OF).map(|rest| rest.after_word(&OUT_OF).unwrap_or(rest));
    // In a language that is not listed, the 5 of `4.2 จาก 5 (310)` must not be taken for the stars.
    let is_five =
        |start: &Span| start.first() == "5" && (start.rest().is(Kind::Open) || start.rest().is_word(&STAR_WORDS));
    let unlisted = || span.after(Kind::Word).filter(|start| !mark.is_plain() && is_five(start));
    let start = span.after_text("/").or_else(worded).or_else(unlisted)?;
    let top = start.numeral()?.decimal()?;
    let rest = start.rest();
    // `4.6 / 100 reviews` and `4.8 / 23` are counts, and so is `4,6 z 3 114 hodnocení`.
    let is_count = count::after_review_word(rest).is_some() || (top != 5.0 && count::number(start)?.is_spaced);
    let is_rare = mark.decimal()? <= top && (top <= 4.0 || count::bracketed(rest).is_some());
    (!is_count && ([5.0, 10.0, 100.0].contains(&top) || is_rare)).then_some((top, rest))
}
