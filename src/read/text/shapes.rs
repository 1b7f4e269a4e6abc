//! Small tests of what a stretch of text begins with.

use super::vocabulary::{LINKING, OUT_OF};
use crate::list::field::REVIEW_WORDS;
use crate::number::measure::starts_with_unit;
use crate::number::words::skip_spaces;
use crate::number::{Numeral, is_digit};

/// A line that goes on with only symbols for this long has ended, as far as a rating is concerned.
const LOOKAHEAD: usize = 24;

/// A longer run of digits and commas is passed over whole, or it would be read again from each of its numbers.
const LONGEST_NUMERAL: usize = 48;

pub fn at_line_end(text: &str) -> bool {
    text.chars().take_while(|&c| c != '\n').take(LOOKAHEAD).all(|c| !c.is_alphanumeric())
}

/// From the next letter, digit or line break.
pub fn skip_symbols(text: &str) -> &str {
    let skipped = text.char_indices().take(LOOKAHEAD).find(|&(_, c)| c.is_alphanumeric() || c == '\n');
    skipped.map_or("", |(at, _)| &text[at..])
}

/// Whether one of `marks` and then a digit come next, as in a time, a range or a date.
pub fn continues_with(text: &str, marks: fn(char) -> bool) -> bool {
    text.strip_prefix(marks).is_some_and(|next| next.starts_with(is_digit))
}

/// What follows a numeral of exactly this many digits.
pub fn after_digits(text: &str, count: usize) -> Option<&str> {
    Numeral::split(text).filter(|(numeral, _)| numeral.shape() == (count, 0)).map(|(_, rest)| rest)
}

/// The numeral that `text` starts with, if it has a rating's shape. In `4.8,23` the comma ends it.
pub fn rating_numeral(text: &str) -> Option<(Numeral<'_>, &str)> {
    let written = Some(Numeral::split(text)?.0.as_str()).filter(|written| written.len() <= LONGEST_NUMERAL)?;
    let end = written.find('.').and_then(|point| Some(point + written[point..].find(',')?)).unwrap_or(written.len());
    let (numeral, _) = Numeral::split(&written[..end])?;
    let (whole, decimals) = numeral.shape();
    (whole <= 3 && decimals != 3 && numeral.decimal().is_some()).then(|| (numeral, &text[end..]))
}

/// `4.6` or `4,6`, not followed by a unit.
pub fn starts_with_decimal_rating(text: &str) -> bool {
    rating_numeral(text).is_some_and(|(numeral, rest)| numeral.shape() == (1, 1) && !starts_with_unit(rest))
}

/// The top of the scale in `/5`, `out of 10` or `%`, and what follows it.
pub fn scale(text: &str) -> Option<(f64, &str)> {
    let text = skip_spaces(text);
    if let Some(rest) = text.strip_prefix(['%', '％']) {
        return Some((100.0, rest));
    }
    let worded = || OUT_OF.strip(text).map(|rest| OUT_OF.strip(rest).unwrap_or(rest));
    let (top, rest) = rating_numeral(skip_spaces(text.strip_prefix('/').or_else(worded)?))?;
    // `4.6 / 100 reviews` is a count.
    let is_scale = |top: &f64| [5.0, 10.0, 100.0].contains(top) && after_review_word(rest).is_none();
    Some((top.decimal().filter(is_scale)?, rest))
}

pub fn skip_scale(text: &str) -> &str {
    scale(text).map_or(text, |(_, rest)| rest)
}

/// What follows `reviews` or `Google reviews`.
pub fn after_review_word(text: &str) -> Option<&str> {
    REVIEW_WORDS.strip(text).or_else(|| REVIEW_WORDS.strip(LINKING.strip(text)?))
}
