//! Finding the number of reviews that goes with a rating.

use super::shapes::*;
use super::vocabulary::*;
use crate::list::field::{REVIEW_WORDS, STAR_WORDS};
use crate::number::measure::{Measure, starts_with_unit};
use crate::number::words::{first_word, is_space, skip_spaces, words};
use crate::number::{Count, Numeral, is_digit};
use crate::read::Problem;

/// How many words and symbols, and how many line breaks, may stand between a rating and its count.
const MAX_GAP: usize = 24;
const MAX_LINE_BREAKS: usize = 4;
/// Stars in a screenshot come out as up to this many letters of junk.
const MAX_JUNK: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Evidence {
    /// In brackets, or beside a word for reviews.
    Marked,
    Bare,
    /// Bare, and with something about it that could be read another way.
    Doubtful,
}

pub struct Counted<'a> {
    /// `Ok(None)` was cut off.
    pub reviews: Result<Option<u64>, Problem>,
    pub evidence: Evidence,
    pub rest: &'a str,
}

/// What has been stepped over on the way from a rating to its count.
struct Gap<'a> {
    rating: Numeral<'a>,
    /// No name stands before the rating on its line.
    is_first: bool,
    line_breaks: usize,
    junk: usize,
    /// Tripadvisor prints the rating twice.
    is_repeated: bool,
}

enum Step<'a> {
    Skip(&'a str),
    Found(Counted<'a>),
}

/// The count in `text`, which follows `rating`.
pub fn after_rating<'a>(mut text: &'a str, rating: Numeral<'a>, is_first: bool) -> Option<Counted<'a>> {
    let mut gap = Gap { rating, is_first, line_breaks: 0, junk: 0, is_repeated: false };
    for _ in 0..MAX_GAP {
        match gap.step(text)? {
            Step::Skip(rest) => text = rest,
            Step::Found(counted) => return Some(counted),
        }
    }
    None
}

impl Gap<'_> {
    /// `None` when what comes next shows that there is no count.
    fn step<'a>(&mut self, spaced: &'a str) -> Option<Step<'a>> {
        let text = skip_spaces(spaced);
        let c = text.chars().next()?;
        let next = &text[c.len_utf8()..];
        let is_same_line = self.line_breaks == 0;
        if c == '\n' {
            self.line_breaks += 1;
            let may_wrap = self.is_first || !self.rating.is_plain();
            (may_wrap && self.line_breaks <= MAX_LINE_BREAKS).then_some(Step::Skip(next))
        } else if is_opening(c) {
            // Go on into `(from 200 reviews)` or `(12 min)`, but not into a phone number or a price.
            let goes_on = || is_same_line && (!next.starts_with(is_digit) || Measure::split(next, None).is_some());
            bracketed(next).map(Step::Found).or_else(|| goes_on().then_some(Step::Skip(next)))
        } else if is_digit(c) {
            self.number(text)
        } else if let Some((word, rest)) = first_word(text) {
            self.word(word, rest)
        } else if is_same_line && spaced.starts_with(is_space) && continues_with(text, is_dash) {
            Some(Step::Found(Counted { reviews: Err(Problem::BadCount), ..self.bare(Count::split(next)?)? }))
        } else {
            let is_price = is_currency(c) && skip_spaces(next).starts_with(is_digit);
            (!(is_price || is_quote(c) || c == ';')).then_some(Step::Skip(next))
        }
    }

    fn number<'a>(&mut self, text: &'a str) -> Option<Step<'a>> {
        let count = Count::split(text)?;
        let is_rating_again = !count.numeral.is_plain() && count.numeral.decimal() == self.rating.decimal();
        if is_rating_again && !self.is_repeated && !count.is_rounded && (self.is_first || self.line_breaks == 0) {
            (self.is_repeated, self.line_breaks) = (true, self.line_breaks.min(1));
            Some(Step::Skip(skip_scale(count.rest)))
        } else if let Some((_, rest)) = Measure::split(text, None).filter(|_| !count.is_rounded) {
            (self.line_breaks == 0).then_some(Step::Skip(rest))
        } else if let Some(rest) = after_review_word(count.rest) {
            Some(Step::Found(Counted { reviews: checked(&count), evidence: Evidence::Marked, rest }))
        } else {
            self.bare(count).filter(|_| self.junk == 0).map(Step::Found)
        }
    }

    fn word<'a>(&mut self, word: &str, rest: &'a str) -> Option<Step<'a>> {
        let is_same_line = self.line_breaks == 0;
        if STAR_WORDS.has(word) {
            Some(Step::Skip(skip_scale(rest)))
        } else if REVIEW_WORDS.has(word) {
            // `reviews: 230` labels its count, but `4.5 rating 120` is no surer than `4.5 120`.
            let count =
                Count::split(rest.trim_start_matches([' ', ':'])).filter(|_| !word.eq_ignore_ascii_case("rating"));
            Some(count.map_or(Step::Skip(rest), |count| {
                Step::Found(Counted { reviews: checked(&count), evidence: Evidence::Marked, rest: count.rest })
            }))
        } else if LINKING.has(word) || word == "away" {
            (is_same_line || SITES.has(word)).then_some(Step::Skip(rest))
        } else {
            self.junk += word.chars().count();
            let allowed = if self.rating.is_plain() { self.is_first.into() } else { MAX_JUNK };
            (is_same_line && self.junk <= allowed).then_some(Step::Skip(rest))
        }
    }

    /// A number with neither brackets nor a label.
    fn bare<'a>(&self, count: Count<'a>) -> Option<Counted<'a>> {
        if is_something_else(&count) {
            return None;
        }
        let (rest, next) = (count.rest, skip_spaces(count.rest));
        let doubtful = Counted { reviews: checked(&count), evidence: Evidence::Doubtful, rest };
        if self.line_breaks > 0 {
            // Alone on the next line, and not the name of the next place.
            let stands_alone = at_line_end(rest) && !starts_with_decimal_rating(rest.trim_start());
            return (stands_alone && count.value.is_some() && !self.rating.is_plain()).then_some(doubtful);
        } else if let Some(bracketed) = next.strip_prefix(is_opening).and_then(bracketed) {
            // One digit before the bracket is a star that was misread.
            let reviews = if count.numeral.shape() == (1, 0) { bracketed.reviews } else { Err(Problem::Ambiguous) };
            return Some(Counted { reviews, evidence: Evidence::Doubtful, ..bracketed });
        }
        let joins_next_place = LINKING.strip(rest).is_some() || next.starts_with("vs") || next.starts_with("or ");
        let ends = joins_next_place || !next.starts_with(char::is_alphanumeric) || Measure::split(next, None).is_some();
        if ends && !count.is_spaced() {
            Some(Counted { evidence: Evidence::Bare, ..doubtful })
        } else {
            // With no name before it and words after it, this is a sentence.
            (!(self.is_first && next.starts_with(char::is_alphabetic))).then_some(doubtful)
        }
    }
}

/// A time, range, price, street number or rating, or the end of the name that a rating follows.
fn is_something_else(count: &Count) -> bool {
    let (rest, next) = (count.rest, skip_spaces(count.rest));
    let goes_on = rest.starts_with(char::is_alphabetic) || continues_with(rest, |c| is_dash(c) || c == ':' || c == '/');
    let is_price = next.starts_with(is_currency) && !next.starts_with('$');
    let line = next[..next.floor_char_boundary(40)].split('\n').next().unwrap_or_default();
    let is_address = line.starts_with(char::is_alphabetic) && words(line).take(3).any(|word| STREETS.has(word));
    let is_decimal = count.value.is_none() && count.numeral.shape() == (1, 1);
    let is_rating = is_decimal || STAR_WORDS.strip(rest).is_some() || scale(rest).is_some();
    goes_on || is_price || is_address || is_rating || starts_with_decimal_rating(next)
}

/// `1, 204` is a count with a stray space in it, or two numbers; either way it is not 1.
fn checked(count: &Count) -> Result<Option<u64>, Problem> {
    let next_group =
        count.rest.strip_prefix(", ").or(count.rest.strip_prefix(". ")).and_then(|next| after_digits(next, 3));
    let is_split = count.value < Some(1000) && next_group.is_some_and(|rest| !starts_with_unit(rest));
    count.value.filter(|_| !is_split).map(Some).ok_or(Problem::BadCount)
}

/// The count in `(1,234)` or `(1.2k reviews)`, from just inside the bracket, and what follows it.
pub fn in_brackets(inside: &str) -> Option<(Result<Option<u64>, Problem>, &str)> {
    let inside = skip_spaces(inside);
    let unsigned = inside.strip_prefix(is_dash);
    let count = Count::split(unsigned.or(REVIEW_WORDS.strip(inside).map(skip_spaces)).unwrap_or(inside))?;
    let reviews = if unsigned.is_some() { Err(Problem::BadCount) } else { checked(&count) };
    let worded = after_review_word(count.rest);
    let rest = skip_spaces(worded.unwrap_or(count.rest));
    if let Some(rest) = rest.strip_prefix(is_closing) {
        let phone = after_digits(skip_spaces(rest), 3).and_then(|rest| after_digits(rest.strip_prefix(['-', ' '])?, 4));
        phone.is_none().then_some((reviews, rest))
    } else if worded.is_some() || rest.starts_with(", ") {
        Some((reviews, rest))
    } else if starts_with_unit(rest) || rest.starts_with(|c| is_dash(c) || is_currency(c) || c == '%') {
        None
    } else if count.rest.starts_with(char::is_alphabetic) {
        // A letter among the digits: `(3l8)`.
        Some((Err(Problem::BadCount), rest))
    } else {
        // With no closing bracket, digits may be missing too.
        (!rest.starts_with(char::is_alphabetic)).then_some((Ok(None), rest))
    }
}

fn bracketed(inside: &str) -> Option<Counted<'_>> {
    let (mut reviews, mut rest) = in_brackets(inside)?;
    // A page may print the count twice. Two different counts in a row are a column of them.
    if let Some((again, after)) = rest.trim_start().strip_prefix(is_opening).and_then(in_brackets) {
        let differs = |(a, b): (u64, u64)| a.abs_diff(b) > a / 20;
        if reviews.ok().flatten().zip(again.ok().flatten()).is_none_or(differs) {
            reviews = Err(Problem::SeparateColumns);
        }
        rest = after;
    }
    Some(Counted { reviews, evidence: Evidence::Marked, rest })
}
