//! Numbers as people write them. The form's fields and the reader of pasted text share this.
//!
//! Separators are judged number by number, never by language: English labels come with `4,6 (1.234)`.

pub mod format;
pub mod measure;
pub mod words;

use crate::number::words::{REVIEW_WORDS, Words, is_space, skip_spaces};

/// In bytes. It is past any allowed count, and keeps a line of three-digit numbers from being read as one.
const LONGEST_SPACED: usize = 48;

static THOUSAND: Words = Words::new("k thousand mil mila b bin rb ribu тыс тис tys tis tsd tn ألف الف آلاف هزار हज़ार");

/// The value of an ASCII, full-width, Arabic-Indic, Persian, Devanagari or Bengali digit.
pub fn digit(c: char) -> Option<u32> {
    let zero = match c {
        '0'..='9' => '0',
        '０'..='９' => '０',
        '٠'..='٩' => '٠',
        '۰'..='۹' => '۰',
        '०'..='९' => '०',
        '০'..='৯' => '০',
        _ => return None,
    };
    Some(c as u32 - zero as u32)
}

pub fn is_digit(c: char) -> bool {
    digit(c).is_some()
}

/// Direction marks and other characters that take no room and carry no meaning.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' | '\u{fffc}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

pub fn is_decimal_mark(c: char) -> bool {
    matches!(c, '.' | ',' | '٫' | '．' | '，')
}

fn is_separator(c: char) -> bool {
    is_decimal_mark(c) || matches!(c, '\'' | '’' | '٬')
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c| !is_digit(c)).unwrap_or(text.len()))
}

/// Saturates, so that an absurdly long number is still only too large.
fn digits_value(digits: &str) -> u64 {
    digits.chars().filter_map(digit).fold(0, |sum: u64, d| sum.saturating_mul(10).saturating_add(d.into()))
}

fn length(text: &str) -> usize {
    text.chars().count()
}

/// Digits with separators between them, not yet read as a whole number or a decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numeral<'a>(&'a str);

impl<'a> Numeral<'a> {
    /// The numeral that `text` starts with, and what follows it.
    pub fn split(text: &'a str) -> Option<(Self, &'a str)> {
        let mut rest = Some(split_digits(text)).filter(|(digits, _)| !digits.is_empty())?.1;
        while let Some(next) = rest.strip_prefix(is_separator).filter(|next| next.starts_with(is_digit)) {
            rest = split_digits(next).1;
        }
        Some((Self(&text[..text.len() - rest.len()]), rest))
    }

    /// Like [`Self::split`], but a space before exactly three digits also groups thousands,
    /// unless those digits have a unit of their own: `23 800 ft`.
    fn split_spaced(text: &'a str) -> Option<(Self, &'a str)> {
        let (first, mut rest) = Self::split(text)?;
        if first.is_plain() && length(first.0) <= 3 {
            while text.len() - rest.len() < LONGEST_SPACED
                && let Some(next) = rest.strip_prefix(is_space)
                && let Some((group, after)) = Self::split(next)
                && group.is_plain()
                && length(group.0) == 3
                && !measure::starts_with_unit(after)
            {
                rest = after;
            }
        }
        Some((Self(&text[..text.len() - rest.len()]), rest))
    }

    pub fn as_str(self) -> &'a str {
        self.0
    }

    /// Digits only.
    pub fn is_plain(self) -> bool {
        self.0.chars().all(is_digit)
    }

    /// How many digits stand before the first separator, and how many characters after it.
    pub fn shape(self) -> (usize, usize) {
        let (whole, rest) = split_digits(self.0);
        (length(whole), length(rest).saturating_sub(1))
    }

    /// Reads every separator as grouping: `1.234`, `12 345` or the Indian `1,23,456`.
    pub fn whole(self) -> Option<u64> {
        let (first, rest) = split_digits(self.0);
        if let Some(separator) = rest.chars().next() {
            let mut groups = rest[separator.len_utf8()..].rsplit(separator);
            let is_group = |group: &str, size| length(group) == size && group.chars().all(is_digit);
            let ends_well = is_group(groups.next()?, 3);
            let middle_fits = [3, 2].iter().any(|&size| groups.clone().all(|group| is_group(group, size)));
            if !(ends_well && middle_fits && length(first) <= 3 && digit(first.chars().next()?) != Some(0)) {
                return None;
            }
        }
        Some(digits_value(self.0))
    }

    /// Reads the one separator, if any, as the decimal mark.
    pub fn decimal(self) -> Option<f64> {
        let (whole, rest) = split_digits(self.0);
        let fraction = if rest.is_empty() { rest } else { rest.strip_prefix(is_decimal_mark)? };
        let mut value = digits_value(whole) as f64;
        let mut scale = 1.0;
        for (place, c) in fraction.chars().enumerate() {
            let next = f64::from(digit(c)?);
            if place < 12 {
                value = value * 10.0 + next;
                scale *= 10.0;
            }
        }
        Some(value / scale)
    }
}

/// A number of reviews as written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Count<'a> {
    /// `None` when the digits make no whole number, as in `1,2`.
    pub value: Option<u64>,
    pub numeral: Numeral<'a>,
    /// Written with a suffix, as in `1.2K`.
    pub is_rounded: bool,
    pub rest: &'a str,
}

impl<'a> Count<'a> {
    /// The count that `text` starts with.
    pub fn split(text: &'a str) -> Option<Self> {
        let (numeral, rest) = Numeral::split_spaced(text)?;
        let suffix = multiplier(rest).filter(|&(_, after)| !numeral.is_plain() || !starts_other_words(rest, after));
        let value = match suffix {
            Some((_, after)) if after.starts_with(is_digit) => None,
            Some((factor, _)) => numeral.decimal().map(|value| (value * factor).round() as u64),
            None => numeral.whole(),
        };
        let rest = suffix.map_or(rest, |(_, after)| after);
        Some(Self { value, numeral, is_rounded: suffix.is_some(), rest: rest.strip_prefix('+').unwrap_or(rest) })
    }

    /// Grouped by an ordinary space, so that it could also be two numbers.
    pub fn is_spaced(&self) -> bool {
        self.numeral.0.contains([' ', '\t'])
    }
}

/// Whether what looks like a whole number's suffix starts something else: `120 B&B`, `23 K-town`, `500 B 4.7`.
fn starts_other_words(suffix: &str, after: &str) -> bool {
    let is_joined = after.strip_prefix(['&', '-', '\'', '’']).is_some_and(|next| next.starts_with(char::is_alphabetic));
    let next = skip_spaces(after);
    let is_measure = Numeral::split(next).is_some_and(|(_, unit)| measure::starts_with_unit(unit));
    let goes_on = next.starts_with(|c: char| c.is_alphanumeric() || c == '&')
        && REVIEW_WORDS.strip(next).is_none()
        && !is_measure;
    // `23k` can only be a count, and sites join a suffix with a no-break space.
    let is_loose = suffix.strip_prefix(' ').is_some_and(|suffix| suffix.starts_with(|c: char| c.is_ascii()));
    is_joined || (is_loose && goes_on)
}

fn multiplier(text: &str) -> Option<(f64, &str)> {
    let spaced = skip_spaces(text);
    if let Some(rest) = THOUSAND.strip(text) {
        return Some((1e3, rest.strip_prefix('.').unwrap_or(rest)));
    }
    // Only a capital, attached M is millions; `m` is metres.
    let millions = text.strip_prefix('M').filter(|rest| !rest.starts_with(char::is_alphabetic));
    [(1e3, spaced.strip_prefix(['천', '千'])), (1e4, spaced.strip_prefix(['万', '萬', '만'])), (1e6, millions)]
        .into_iter()
        .find_map(|(factor, rest)| Some((factor, rest?)))
}
