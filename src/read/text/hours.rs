//! Whether a place is open, and when it next opens or closes.

use super::span::{Kind, Span};
use super::words::*;
use crate::list::hours::{CardTime, Hours, NamedDay, Status};
use crate::list::time::{TimeOfDay, Weekday};
use crate::number::measure::Unit;
use crate::number::words::{Words, is_space, lower_case, words};
use crate::number::{digit, is_digit};

/// Whether `span` starts with a word for open or closed.
pub fn starts_status(span: Span) -> bool {
    span.is_any_word(&[&OPEN, &CLOSED, &LASTING])
}

/// The status that one part of a line gives. A word that is cut off is in no table, so it gives none.
pub fn status(part: Span) -> Status {
    let says = |phrase: &str| {
        part.any(|span| span.as_str().get(..phrase.len()).is_some_and(|text| text.eq_ignore_ascii_case(phrase)))
    };
    if part.has_word(&GONE) || (part.has_word(&LASTING) && part.has_word(&CLOSED)) || GONE_PHRASES.into_iter().any(says)
    {
        return Status::Gone;
    }
    if says(ALL_DAY) {
        return Status::Open;
    }
    let is_around = |span: Span| span.is_any_word(&[&AROUND_STATUS, &SOON]);
    let word = part.skip_while(|span| !span.is(Kind::Word) || is_around(span));
    let next = word.rest().skip_while(is_around);
    let is_whole = !next.is(Kind::Word) || next.is_glued() || next.is_word(&CLOSES) || next.is_word(&OPENS);
    let has_time = part.any(is_time);
    // `Open…` may be the start of `Opens`.
    let is_cut_off = word.rest().is_glued() && ["…", ".."].iter().any(|mark| word.rest().as_str().starts_with(mark));
    let is_soon = || part.has_word(&SOON);
    if word.is_word(&OPEN) && is_whole && !is_cut_off {
        if is_soon() { Status::Closed } else { Status::Open }
    } else if word.is_word(&CLOSED) && is_whole {
        if is_soon() { Status::ClosesSoon } else { Status::Closed }
    } else if word.is_word(&OPENS_SOON) {
        Status::Closed
    } else if word.is_word(&CLOSES_SOON) || (word.is_word(&CLOSES) && (is_soon() || word.rest().first() == "in")) {
        Status::ClosesSoon
    } else if word.is_word(&CLOSES) && has_time {
        Status::Open
    } else if word.is_word(&OPENS)
        && ((is_whole && is_soon()) || (has_time && (is_whole || is_day(next.first()) || next.is_word(&TOMORROW))))
    {
        Status::Closed
    } else {
        Status::Unknown
    }
}

fn is_time(span: Span) -> bool {
    let has_digits = matches!(span.kind(), Some(Kind::Number | Kind::Code | Kind::Measure));
    has_digits || span.is_any_word(&[&NOON, &MIDNIGHT])
}

fn day_in(days: &str, word: &str) -> Option<Weekday> {
    let fits = |day: &str| day == word || (word.chars().nth(1).is_some() && day.starts_with(word));
    days.split(' ').position(|day| day.split('/').any(fits)).map(|index| Weekday::ALL[index])
}

/// Whether the word is a weekday in any language, whole or cut short.
pub fn is_day(word: &str) -> bool {
    let word = lower_case(word);
    WEEKDAYS.iter().any(|(_, days)| day_in(days, &word).is_some())
}

/// `Mon`, or `Monday (New Year's Day)`, but not `Dim sum`.
pub fn is_day_heading(line: Span) -> bool {
    (!line.has_more_words_than(1) || line.rest().is(Kind::Open)) && line.is(Kind::Word) && is_day(line.first())
}

#[derive(Clone, Copy, PartialEq)]
enum Event {
    Opens,
    Closes,
}

/// Reads the times in the clauses of one line, in order: `Closes soon`, `2:30 PM`, `Reopens 5 PM`.
pub struct TimesReader<'a> {
    line: Span<'a>,
    /// What the last clause said would happen soon, without saying when.
    pending: Option<Event>,
}

impl<'a> TimesReader<'a> {
    pub fn new(line: Span<'a>) -> Self {
        Self { line, pending: None }
    }

    /// Adds the clause's times to `hours`. Returns true if the clause gave a time and holds nothing else.
    pub fn read(&mut self, clause: Span, hours: &mut Hours) -> bool {
        let pending = self.pending.take();
        let is_verb = |span: Span| span.is_any_word(&[&OPENS, &CLOSES]);
        let is_status = |span: Span| span.is_any_word(&[&OPEN, &CLOSED]);
        if !clause.any(is_time) {
            self.pending = match status(clause) {
                Status::ClosesSoon => Some(Event::Closes),
                Status::Closed if clause.has_word(&SOON) || clause.has_word(&OPENS_SOON) => Some(Event::Opens),
                _ => None,
            };
            return false;
        } else if pending.is_none() && !clause.any(|span| is_verb(span) || is_status(span)) {
            return false;
        }
        // Text copied from a screenshot loses its dots, so each verb may start a statement of its own.
        let mut rest = clause;
        let mut is_all_read = true;
        while !rest.is_empty() {
            // A street number may come first.
            let verb = rest.skip_while(|span| !is_verb(span) && !is_status(span));
            if verb.any(is_time) && rest.before(verb).has(Kind::Number) {
                rest = verb;
                is_all_read = false;
            }
            let time = rest.skip_while(|span| !is_time(span));
            let has_verb = rest.before(time).any(|span| is_verb(span) || is_status(span));
            let ends =
                |span: Span| (has_verb && (is_verb(span) || matches!(span.first(), "," | ";"))) || span.is(Kind::Price);
            let end = time.rest().skip_while(|span| !ends(span));
            is_all_read &= self.statement(rest.before(end), pending, hours) == Some(true);
            rest = end;
        }
        is_all_read
    }

    /// Reads `Opens 7 AM Tue`, and says whether that was all of the span.
    fn statement(&self, span: Span, pending: Option<Event>, hours: &mut Hours) -> Option<bool> {
        let text = spelled_plainly(span);
        let (before, clock, after) = split_at_clock(&text)?;
        let languages = || WEEKDAYS.iter().filter(|(signs, _)| self.line.has_word(signs));
        let day = |word: &str| {
            let weekday = languages().find_map(|(_, days)| day_in(days, word)).map(NamedDay::Weekday);
            if TOMORROW.has(word) { Some(NamedDay::Tomorrow) } else { weekday }
        };
        let is_known = |word: &&str| {
            let tables = [&OPEN, &CLOSED, &OPENS, &CLOSES, &SOON, &AROUND_STATUS, &AROUND_TIME, &AM, &PM, &NOON];
            tables.iter().any(|table| table.has(word)) || MIDNIGHT.has(word) || day(word).is_some()
        };
        // The known words on either side of the clock. Others may be an address before it, or buttons after it.
        let mut said: Vec<&str> = words(before).collect();
        let start = said.iter().rposition(|word| !is_known(word)).map_or(0, |unknown| unknown + 1);
        said.drain(..start);
        said.extend(words(after).take_while(is_known));
        let has = |table: &Words| said.iter().any(|word| table.has(word));
        let is_whole = words(after).all(|word| is_known(&word)) && !after.contains(is_digit);

        // Some languages say `Open · Closed 22.00`, with the status that the place will have then.
        let is_open_before = hours.closes.is_none() && hours.status == Status::Open;
        let event = match (has(&OPENS), has(&CLOSES), has(&OPEN), has(&CLOSED)) {
            (true, ..) => Event::Opens,
            (_, true, ..) => Event::Closes,
            (.., true, _) if has(&UNTIL) => Event::Closes,
            (.., true) if has(&UNTIL) => Event::Opens,
            (.., true, _) if hours.status != Status::Unknown && !is_open_before => Event::Opens,
            (.., true) if is_open_before => Event::Closes,
            _ => pending.filter(|_| start == 0 && is_whole)?,
        };
        // An unknown word after an opening time may be its day, and so may whatever was cut off.
        let is_cut_off = after.contains('…') || after.contains("..");
        if event == Event::Opens && (!is_whole || is_cut_off) {
            return None;
        }
        let time = match clock {
            None if has(&NOON) => TimeOfDay::new(12, 0),
            None => TimeOfDay::new(0, 0).filter(|_| has(&MIDNIGHT)),
            Some(WrittenTime { hour: hour @ 1..=12, minute, .. }) if has(&AM) || has(&PM) || has(&MIDNIGHT) => {
                TimeOfDay::new(hour % 12 + if has(&PM) { 12 } else { 0 }, minute.unwrap_or(0))
            }
            Some(WrittenTime { hour, minute, is_padded }) => {
                let is_late_morning = event == Event::Opens && hour >= 10 && minute.is_some();
                let may_be_pm = (1..=12).contains(&hour) && !is_padded && !is_late_morning && !has(&NOON);
                let has_lost_pm = may_be_pm && (self.line.has_word(&ENGLISH) || !is_whole || is_cut_off);
                // `Open 24 h` is no time.
                let is_all_day = hour == 24 && minute.is_none() && event == Event::Opens;
                TimeOfDay::new(hour, minute.unwrap_or(0)).filter(|_| !has_lost_pm && !is_all_day)
            }
        }?;
        let slot = if event == Event::Opens { &mut hours.opens } else { &mut hours.closes };
        slot.get_or_insert(CardTime { time, day: said.iter().find_map(|word| day(word)) });
        Some(start == 0 && is_whole)
    }
}

/// In lower case, with one word for each of [`TIME_SPELLINGS`].
pub(super) fn spelled_plainly(span: Span) -> String {
    let text = lower_case(span.as_str()).replace(is_space, " ");
    let spellings = TIME_SPELLINGS.split('|').filter_map(|pair| pair.split_once('='));
    spellings.fold(text, |text, (spelling, word)| text.replace(spelling, word))
}

pub(super) struct WrittenTime {
    pub hour: u32,
    pub minute: Option<u32>,
    /// `07:00`, which is never on a twelve-hour clock.
    pub is_padded: bool,
}

/// The text before and after its `9`, `9:30`, `21.00` or `21h30`. `None` if its number is no time of day.
pub(super) fn split_at_clock(text: &str) -> Option<(&str, Option<WrittenTime>, &str)> {
    fn number(text: &str) -> (u32, usize, &str) {
        let (digits, rest) = text.split_at(text.find(|c| !is_digit(c)).unwrap_or(text.len()));
        let value = digits.chars().take(3).filter_map(digit).fold(0, |value, digit| value * 10 + digit);
        (value, digits.chars().count(), rest)
    }
    let Some(start) = text.find(is_digit) else { return Some((text, None, "")) };
    let (hour, hour_digits, rest) = number(&text[start..]);
    let (minute, rest) = match rest.strip_prefix([':', '.', 'h', '：']).map(number) {
        Some((minute, 2, rest)) => (Some(minute), rest),
        Some((_, 1.., _)) => return None,
        _ => (None, rest),
    };
    // Not `Closes in 25 min`, or the range `11–21`.
    let is_other = Unit::split(rest).is_some_and(|_| !matches!(words(rest).next(), Some("h")))
        || rest
            .trim_start()
            .strip_prefix(['-', '–', '/'])
            .is_some_and(|upper| upper.trim_start().starts_with(is_digit))
        || words(&text[..start]).last() == Some("in");
    let clock = WrittenTime { hour, minute, is_padded: hour_digits == 2 && hour < 10 };
    (hour_digits <= 2 && !is_other).then_some((&text[..start], Some(clock), rest))
}
