//! Finding how far away a place is, among the other numbers on its card.

use super::vocabulary::*;
use crate::list::entry::{Entry, Field};
use crate::number::format::trimmed;
use crate::number::measure::{Measure, Unit};
use crate::number::words::words;
use crate::number::{Numeral, is_digit};

/// How far into a card to look.
const CARD_LINES: usize = 10;
const LINE_BYTES: usize = 300;

/// The measures in one line that could say how far away the place is.
pub fn in_line(line: &str) -> Vec<Measure> {
    let mut found = Vec::new();
    let unquoted = line[..line.floor_char_boundary(LINE_BYTES)].split(is_quote).step_by(2);
    // More words than this make a sentence, such as somebody's review.
    let is_sentence = |part| words(part).nth(10).is_some();
    for part in unquoted.flat_map(|text| text.split(is_dot)) {
        let mut rest = part;
        while let Some(at) = rest.find(is_digit) {
            let (before, text) = (&part[..part.len() - rest.len() + at], &rest[at..]);
            let measured = Measure::split(text, None);
            rest = measured.map(|(_, rest)| rest).or(Numeral::split(text).map(|(_, rest)| rest)).unwrap_or_default();
            let Some((measure, _)) = measured else { continue };
            if is_sentence(part) {
                break;
            }
            let is_range =
                before.strip_suffix(|c| is_dash(c) || c == ':').is_some_and(|before| before.ends_with(is_digit));
            let is_other_time = measure.unit.is_time() && (OTHER_TIMES.any_in(part) || measure.value() >= 24.0 * 60.0);
            if !is_range && !is_other_time && STREETS.strip(rest).is_none() {
                found.push(measure);
            }
        }
    }
    found
}

/// Gives the entry the first time and the first distance in `card`, unless it has them.
pub fn fill(entry: &mut Entry, card: &str) {
    let mut is_after_gap = false;
    let lines = card.split('\n').take(CARD_LINES).take_while(|line| MAP_FURNITURE.strip(line).is_none());
    for (index, line) in lines.enumerate() {
        is_after_gap |= line.is_empty() && index > 0;
        for measure in in_line(line) {
            // A distance on a line of its own, after the card has ended, is the map's scale.
            if is_after_gap && words(line).count() == 1 && !measure.unit.is_time() && measure.amount.fract() == 0.0 {
                continue;
            }
            let (field, text) = match measure.unit {
                Unit::Minutes | Unit::Hours => (Field::Minutes, trimmed(measure.value())),
                unit => (Field::Distance, [&trimmed(measure.amount), unit.symbol()].join(" ")),
            };
            if entry.get(field).is_empty() {
                entry.set(field, text);
            }
        }
    }
}

/// Where the measures at the start of `text` end: in `, 12 min, blue moose`, before the second comma.
pub fn end_of_leading(text: &str) -> Option<usize> {
    let after =
        |text: &'_ str| Some(Measure::split(text.trim_start_matches(|c: char| !c.is_alphanumeric()), None)?.1.len());
    let end = text.len() - after(text)?;
    let end = after(&text[end..]).map_or(end, |left| text.len() - left);
    Some(end + if text[end..].starts_with(" away") { " away".len() } else { 0 })
}
