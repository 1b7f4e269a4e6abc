//! A whole field or cell read as one number, or the reason that it is not one.

use std::borrow::Cow;

use crate::list::limits::MAX_REVIEWS;
use crate::list::rating::Stars;
use crate::list::time::TimeOfDay;
use crate::number::measure::{Measure, Unit};
use crate::number::words::{REVIEW_WORDS, STAR_WORDS};
use crate::number::{Count, Numeral, is_decimal_mark, is_invisible};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldError {
    Stars,
    Reviews,
    /// `1.2`, from `1.2K` on a number pad that has no K.
    DecimalReviews,
    TooManyReviews,
    Minutes,
    Distance,
}

/// `Ok(None)` is an empty field.
type Parsed<T> = Result<Option<T>, FieldError>;

fn parse<T>(text: &str, error: FieldError, read: fn(&str) -> Option<T>) -> Parsed<T> {
    let text = visible(text);
    if text.is_empty() { Ok(None) } else { read(&text).map(Some).ok_or(error) }
}

/// Trimmed, and with the zero that `.5` leaves out.
fn visible(text: &str) -> Cow<'_, str> {
    // Nearly every field is empty or plain, and a long list has tens of thousands of them.
    if text.bytes().enumerate().all(|(at, byte)| byte.is_ascii_digit() || (at > 0 && byte == b'.')) {
        return text.into();
    }
    let text: String = text.chars().filter(|&c| !is_invisible(c)).collect();
    let text = text.trim();
    [if text.starts_with(is_decimal_mark) { "0" } else { "" }, text].concat().into()
}

/// Nothing is left but the mark of a number that is still being typed.
fn is_end(rest: &str) -> bool {
    rest.strip_prefix(is_decimal_mark).unwrap_or(rest).is_empty()
}

pub fn is_star_glyph(c: char) -> bool {
    matches!(c, '★' | '☆' | '⭐' | '✩' | '✭' | '✮' | '🌟' | '\u{fe0f}' | '*')
}

/// The stars that a numeral stands for. Two bare digits have lost their point: `46` is 4.6.
pub fn numeral_stars(numeral: Numeral) -> Option<Stars> {
    let lost_point = numeral.shape() == (2, 0);
    Stars::new(numeral.decimal()? / if lost_point { 10.0 } else { 1.0 })
}

pub fn stars(text: &str) -> Parsed<Stars> {
    parse(text, FieldError::Stars, |text| {
        let (numeral, rest) = Numeral::split(text.trim_matches(|c| is_star_glyph(c) || c == ' '))?;
        let rest = STAR_WORDS.strip(rest).unwrap_or(rest);
        let is_scale = matches!(rest.replace(' ', "").as_str(), "/5" | "/5.0" | "of5" | "outof5");
        numeral_stars(numeral).filter(|_| is_end(rest) || is_scale)
    })
}

pub fn reviews(text: &str) -> Parsed<u32> {
    let count = parse(text, FieldError::Reviews, |text| {
        let count = Count::split(text.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(text))?;
        count.value.filter(|_| is_end(REVIEW_WORDS.strip(count.rest).unwrap_or(count.rest)))
    })
    .map_err(|error| if decimal(text) >= Some(1.0) { FieldError::DecimalReviews } else { error })?;
    let within_limit = |count| u32::try_from(count).ok().filter(|&count| count <= MAX_REVIEWS);
    count.map(|count| within_limit(count).ok_or(FieldError::TooManyReviews)).transpose()
}

/// The minutes in `0:25` or `1:05:00`, as a spreadsheet shows a length of time. From `5:00` on it is a time of day.
pub fn duration(text: &str) -> Option<f64> {
    let time = TimeOfDay::parse(text).filter(|_| text.trim().chars().all(|c| c.is_ascii_digit() || c == ':'))?;
    (time.hour() < 5 && !text.starts_with("24")).then(|| time.minutes().into())
}

pub fn minutes(text: &str) -> Parsed<f64> {
    if let Some(minutes) = duration(text) {
        return Ok(Some(minutes));
    }
    parse(text, FieldError::Minutes, |text| match Measure::split(text, Some(Unit::Minutes))? {
        (measure, rest) if is_end(rest) && measure.unit.is_time() => Some(measure.value()),
        // In a field of minutes, `12m` is not metres.
        (Measure { amount, unit: Unit::Metres }, "") => Some(amount),
        _ => None,
    })
}

/// A bare number is kilometres.
pub fn distance(text: &str) -> Parsed<Measure> {
    parse(text, FieldError::Distance, |text| {
        let (measure, rest) = Measure::split(text, Some(Unit::Kilometres))?;
        (is_end(rest) && !measure.unit.is_time()).then_some(measure)
    })
}

/// A plain number with either decimal mark.
pub fn decimal(text: &str) -> Option<f64> {
    let text = visible(text);
    let (numeral, rest) = Numeral::split(&text)?;
    numeral.decimal().filter(|_| is_end(rest))
}
