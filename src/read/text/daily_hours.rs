//! A day's hours written as a range: `Open 5–10 PM`, `abierto de 20:00 a 23:30`.

use super::hours::{WrittenTime, is_day, spelled_plainly, split_at_clock};
use super::span::{Kind, Span};
use super::words::*;
use crate::list::hours::{CardTime, Hours, Status};
use crate::list::time::TimeOfDay;
use crate::number::words::words;

/// `None` if the line has no such range. A range that is in doubt, or that has days or a second range after it, gives
/// unknown hours, since its `Open` does not mean that the place is open now.
pub fn read(line: Span) -> Option<Hours> {
    let range = line.positions().find(|span| span.is_word(&OPEN))?.rest();
    let text = spelled_plainly(range.take_while(|span| !span.is(Kind::Dot))).replace(['-', '–'], " to ");
    let (before, opens, rest) = split_at_clock(&text)?;
    let (between, closes, after) = split_at_clock(rest)?;
    let is_joining = |word: &str| AROUND_RANGE.has(word) || AM.has(word) || PM.has(word);
    let has_from = words(before).all(|word| AROUND_RANGE.has(word));
    let has_to = words(between).all(|word| is_joining(word) || UNTIL.has(word)) && !between.contains([',', ';']);
    let (opens, closes) = opens.zip(closes).filter(|_| has_from && has_to)?;

    let is_qualified = words(after).any(|word| word == "to" || (word.len() > 2 && is_day(word)));
    let times = times_of(&opens, is_pm(between), &closes, is_pm(after)).filter(|_| !is_qualified);
    Some(times.map_or(Hours::default(), |times| {
        let [opens, closes] = times.map(|time| Some(CardTime { time, day: None }));
        Hours { opens, closes, ..Hours::of(Status::Open) }
    }))
}

/// `None` unless the text starts with AM or PM.
fn is_pm(text: &str) -> Option<bool> {
    words(text).next().filter(|word| AM.has(word) || PM.has(word)).map(|word| PM.has(word))
}

fn times_of(
    opens: &WrittenTime,
    opens_pm: Option<bool>,
    closes: &WrittenTime,
    closes_pm: Option<bool>,
) -> Option<[TimeOfDay; 2]> {
    // `11–9` could be either half of the day.
    if closes_pm.is_none() && closes.hour <= 12 && !closes.is_padded {
        return None;
    }
    // `5–10 PM` opens in the half of the day in which it closes, and `11–9 PM` in the other.
    let opens_pm = opens_pm.or(closes_pm.map(|is_pm| is_pm == (opens.hour % 12 <= closes.hour % 12)));
    let time = |written: &WrittenTime, is_pm: Option<bool>| {
        let hour = is_pm.map_or(written.hour, |is_pm| written.hour % 12 + 12 * u32::from(is_pm));
        TimeOfDay::new(hour, written.minute.unwrap_or(0))
    };
    Some([time(opens, opens_pm)?, time(closes, closes_pm)?])
}
