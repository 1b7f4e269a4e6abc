//! Five lines of star counts, and the bare axis that looks like them.

use super::shapes::{after_review_word, at_line_end};
use super::vocabulary::{LABELS, TOP_LABEL};
use crate::list::field::STAR_WORDS;
use crate::number::words::first_word;
use crate::number::{Count, Numeral, digit, is_digit};

/// The block that `text` starts with, and what follows it. Counts run from one star to five; an axis has none.
pub fn block(text: &str) -> Option<(Option<[u64; 5]>, &str)> {
    let counts = |rows: Option<(Vec<Option<u64>>, _)>, is_falling| {
        let (mut counts, rest) = rows?;
        if is_falling {
            counts.reverse();
        }
        Some((counts.into_iter().collect::<Option<Vec<_>>>().and_then(|counts| counts.try_into().ok()), rest))
    };
    counts(five(text, &|row, text| numbered(5 - row, text)), true)
        .or_else(|| counts(five(text, &labelled), true))
        .or_else(|| counts(five(text, &|row, text| axis(5 - row, text)), true))
        .or_else(|| counts(five(text, &|row, text| numbered(row + 1, text)), false))
}

type RowReader = dyn Fn(u32, &str) -> Option<(Option<u64>, &str)>;

fn five<'a>(mut text: &'a str, read: &RowReader) -> Option<(Vec<Option<u64>>, &'a str)> {
    let mut counts = Vec::new();
    for row in 0..5 {
        let (count, rest) = read(row, text.trim_start())?;
        counts.push(count);
        text = rest;
    }
    Some((counts, text))
}

/// What follows the lone digit `stars`.
fn after_label(stars: u32, text: &str) -> Option<&str> {
    let (label, rest) = Numeral::split(STAR_WORDS.strip(text).unwrap_or(text).trim_start())?;
    (label.shape() == (1, 0) && digit(label.as_str().chars().next()?) == Some(stars)).then_some(rest)
}

fn axis(stars: u32, text: &str) -> Option<(Option<u64>, &str)> {
    Some((None, after_label(stars, text).filter(|rest| rest.chars().next().is_none_or(char::is_whitespace))?))
}

/// `5 stars, 1,212 reviews`, in any language: the digit, a few words, the count, a few words.
fn numbered(stars: u32, text: &str) -> Option<(Option<u64>, &str)> {
    let rest = after_label(stars, text)?;
    let gap = rest.char_indices().take(24).find(|&(_, c)| is_digit(c))?.0;
    let (count, rest) = count(&rest[gap..])?;
    let line = rest.char_indices().take(24).find(|&(_, c)| c == '\n' || is_digit(c));
    let end = match line {
        Some((end, '\n')) => end,
        None if rest.chars().nth(24).is_none() => rest.len(),
        // The five rows on one line.
        _ => rest.len() - after_review_word(rest)?.trim_start_matches([',', ';']).len(),
    };
    Some((count, &rest[end..]))
}

/// `Excellent 400`, with the count on the same line or the next.
fn labelled(row: u32, text: &str) -> Option<(Option<u64>, &str)> {
    let (word, rest) = first_word(text)?;
    let rest = Some(rest).filter(|_| if row == 0 { TOP_LABEL.has(word) } else { LABELS.has(word) })?;
    let rest = LABELS.strip(rest).unwrap_or(rest);
    let (count, rest) = count(rest.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, ':' | '(')))?;
    Some((count, if at_line_end(rest) { rest.trim_start_matches(')') } else { rest }))
}

/// A percentage takes a count's place in the block, but is not one.
fn count(text: &str) -> Option<(Option<u64>, &str)> {
    let count = Count::split(text)?;
    match count.rest.strip_prefix('%') {
        Some(rest) => Some((None, rest)),
        None => Some((Some(count.value?), count.rest)),
    }
}
