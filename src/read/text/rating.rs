//! Recognising a rating, and the count that goes with it, at one point in the text.

use super::vocabulary::*;
use crate::entry::Guess;
use crate::number::field::{REVIEW_WORDS, STAR_WORDS, is_star_glyph, numeral_stars};
use crate::number::measure::{Measure, starts_with_unit};
use crate::number::{Count, Numeral, is_digit};
use crate::place::Stars;
use crate::read::Problem;
use crate::words::{first_word, is_space, skip_spaces, words};

/// How many words and symbols may stand between a rating and its count.
const MAX_GAP: usize = 24;
/// Stars in a screenshot come out as up to this many letters of junk.
const MAX_JUNK: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub stars: Stars,
    pub reviews: Option<u64>,
    pub guess: Option<Guess>,
    /// Written without a decimal point.
    pub is_whole: bool,
}

pub struct Sighting<'a> {
    pub rated: Result<Rated, Problem>,
    /// Believable in a typed note, but likelier a street number or part of a name in a copied page.
    pub is_weak: bool,
    pub rest: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    /// In brackets, or beside a word for reviews.
    Marked,
    Bare,
    /// Bare, and with something about it that could be read another way.
    Doubtful,
}

/// The count after a rating. `Ok(None)` was cut off.
struct Counted<'a> {
    reviews: Result<Option<u64>, Problem>,
    evidence: Evidence,
    rest: &'a str,
}

pub fn at_line_end(text: &str) -> bool {
    text.chars().take_while(|&c| c != '\n').take(MAX_GAP).all(|c| !c.is_alphanumeric())
}

/// The numeral that `text` starts with, if it has a rating's shape. In `4.8,23` the comma ends it.
fn rating_numeral(text: &str) -> Option<(Numeral<'_>, &str)> {
    let (numeral, _) = Numeral::split(text)?;
    let written = numeral.as_str();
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
fn scale(text: &str) -> Option<(f64, &str)> {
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

/// What follows `reviews` or `Google reviews`.
pub fn after_review_word(text: &str) -> Option<&str> {
    REVIEW_WORDS.strip(text).or_else(|| REVIEW_WORDS.strip(LINKING.strip(text)?))
}

/// The rating that `text` starts with. `before` is its line up to there, and `is_first` says that no name is on it.
pub fn sight<'a>(before: &str, text: &'a str, is_first: bool) -> Option<Sighting<'a>> {
    let (numeral, after) = rating_numeral(text)?;
    let (digits, decimals) = numeral.shape();
    let is_whole = decimals == 0;
    let mut behind = before.chars().rev();
    let (last, second_last) = (behind.next().unwrap_or(' '), behind.next().unwrap_or(' '));
    let continues_number = is_digit(second_last) && (matches!(last, ':' | '/') || is_dash(last)) && is_whole;
    let is_price = is_currency(last) && !is_currency(second_last);
    if continues_number || is_price || last == '#' || starts_with_unit(after) || (is_whole && last.is_alphabetic()) {
        return None;
    }

    let starred = STAR_WORDS.strip(after);
    let (top, after) = scale(starred.unwrap_or(after)).map_or((None, after), |(top, rest)| (Some(top), rest));
    let has_glyph = skip_spaces(after).starts_with(is_star_glyph) || before.trim_end().ends_with(is_star_glyph);
    let is_labelled = starred.is_some() || top.is_some() || has_glyph;
    let is_clock_or_range =
        after.strip_prefix(|c| c == ':' || is_dash(c)).is_some_and(|next| next.starts_with(is_digit));
    if is_whole && top.is_none() && (digits == 3 || is_clock_or_range) {
        return None;
    }
    let counted = count_after(after, numeral, is_first);
    let evidence = counted.as_ref().map(|counted| counted.evidence);
    let rest = counted.as_ref().map_or(after, |counted| counted.rest);
    let is_marked = evidence == Some(Evidence::Marked);
    let sighting = |rated, is_weak| Some(Sighting { rated, is_weak, rest });

    if top.is_some_and(|top| top != 5.0) {
        return sighting(Err(Problem::NotStars), !is_marked);
    }
    let is_plausible = match evidence {
        Some(Evidence::Marked) => true,
        Some(Evidence::Bare) => !last.is_alphabetic(),
        Some(Evidence::Doubtful) => !last.is_alphabetic() && (!is_whole || is_labelled),
        None => !last.is_alphabetic() && stands_alone(after, decimals, is_labelled, is_first),
    };
    if !is_plausible {
        return None;
    }
    let is_weak = match evidence {
        Some(Evidence::Marked) => digits == 2 && is_whole && !is_first,
        Some(_) => decimals != 1,
        None => is_whole || !is_first,
    };
    let Some(stars) = numeral_stars(numeral) else {
        let was_meant = evidence.is_some() && (!is_whole || digits == 1 || (is_marked && is_first));
        return if was_meant || (!is_whole && is_labelled) {
            sighting(Err(Problem::OutOfRange), is_weak)
        } else {
            None
        };
    };
    let reviews = match counted.map_or(Ok(None), |counted| counted.reviews) {
        Ok(reviews) => reviews,
        Err(problem) => return sighting(Err(problem), is_weak),
    };
    // `4 5 (139)` may be 4.5 without its point, and `4 5` may be anything.
    let has_lost_units =
        is_whole && digits == 1 && matches!(second_last, '1'..='4') && !behind.next().is_some_and(is_digit);
    let may_be_tenths =
        is_whole && !is_labelled && !is_marked && reviews.is_some_and(|n| n < if digits == 1 { 10 } else { 6 });
    if has_lost_units || may_be_tenths {
        return sighting(Err(Problem::Ambiguous), is_weak);
    }
    let guess = (digits == 2 && is_whole).then_some(Guess::DecimalPoint);
    let guess = guess.or((evidence == Some(Evidence::Doubtful)).then_some(Guess::Reviews));
    sighting(Ok(Rated { stars, reviews, guess, is_whole }), is_weak)
}

/// Whether a number with no count after it still looks like a rating.
fn stands_alone(after: &str, decimals: usize, is_labelled: bool, is_first: bool) -> bool {
    let next = skip_spaces(STAR_WORDS.strip(after).unwrap_or(after));
    let ends = at_line_end(next) && !next.starts_with(is_currency);
    let next_part = next.trim_start_matches(|c| is_star_glyph(c) || is_space(c));
    let has_parts = next_part.starts_with(|c| is_dot(c) || is_opening(c) || c == ',');
    let is_junk =
        is_first && first_word(next).is_some_and(|(junk, rest)| junk.chars().count() == 1 && at_line_end(rest));
    let has_away = Measure::split(next.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '\n'), None).is_some();
    match decimals {
        0 => is_labelled && ends && !is_first,
        1 => ends || has_parts || is_junk || has_away || (is_labelled && is_first),
        _ => ends && is_labelled,
    }
}

/// Steps over whatever may stand between a rating and its count.
fn count_after<'a>(mut text: &'a str, rating: Numeral, is_first: bool) -> Option<Counted<'a>> {
    let is_whole = rating.is_plain();
    let (mut line_breaks, mut junk, mut is_labelled) = (0, 0, false);
    for _ in 0..MAX_GAP {
        let had_space = text.starts_with(is_space);
        text = skip_spaces(text);
        let c = text.chars().next()?;
        let next = &text[c.len_utf8()..];
        text = if c == '\n' {
            line_breaks += 1;
            Some(next).filter(|_| line_breaks <= 4 && (is_first || !is_whole))?
        } else if is_opening(c) {
            match bracketed(next) {
                Some(counted) => return Some(counted),
                // `(from 200 reviews)` or `(12 min)`, but not a phone number or a price.
                None if line_breaks == 0 && (!next.starts_with(is_digit) || Measure::split(next, None).is_some()) => {
                    next
                }
                None => return None,
            }
        } else if let Some((numeral, rest)) = Numeral::split(text) {
            if !is_whole
                && numeral.decimal() == rating.decimal()
                && !numeral.is_plain()
                && (is_first || line_breaks == 0)
            {
                line_breaks = line_breaks.min(1);
                scale(rest).map_or(rest, |(_, rest)| rest)
            } else if let Some((_, rest)) = Measure::split(text, None).filter(|_| !is_millions(rest)) {
                Some(rest).filter(|_| line_breaks == 0)?
            } else {
                let counted = unbracketed(text, is_labelled, line_breaks > 0, is_first);
                return counted.filter(|counted| {
                    counted.evidence == Evidence::Marked || (junk == 0 && !(is_whole && line_breaks > 0))
                });
            }
        } else if let Some((word, rest)) = first_word(text) {
            if STAR_WORDS.has(word) {
                scale(rest).map_or(rest, |(_, rest)| rest)
            } else if REVIEW_WORDS.has(word) {
                // `4.5 rating 120` is no surer than `4.5 120`, and a tab named Reviews labels nothing.
                is_labelled = !at_line_end(rest) && !word.eq_ignore_ascii_case("rating");
                rest
            } else if LINKING.has(word) || word == "away" {
                Some(rest).filter(|_| line_breaks == 0 || SITES.has(word))?
            } else {
                junk += word.chars().count();
                Some(rest).filter(|_| junk <= MAX_JUNK && line_breaks == 0 && (!is_whole || (is_first && junk == 1)))?
            }
        } else if is_dash(c) && had_space && line_breaks == 0 && next.starts_with(is_digit) {
            return unbracketed(next, is_labelled, false, is_first)
                .map(|counted| Counted { reviews: Err(Problem::BadCount), ..counted });
        } else {
            Some(next)
                .filter(|_| !(is_currency(c) && skip_spaces(next).starts_with(is_digit)) && !is_quote(c) && c != ';')?
        };
    }
    None
}

fn is_millions(rest: &str) -> bool {
    rest.strip_prefix('M').is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
}

/// The count in `(1,234)` or `(1.2k reviews)`, from just inside the bracket.
pub fn bracketed_count(inside: &str) -> Option<(Result<Option<u64>, Problem>, &str)> {
    let inside = skip_spaces(inside);
    let unsigned = inside.strip_prefix(is_dash);
    let count = Count::split(unsigned.or(REVIEW_WORDS.strip(inside).map(skip_spaces)).unwrap_or(inside))?;
    let value = count.value.filter(|_| unsigned.is_none()).map(Some).ok_or(Problem::BadCount);
    let worded = after_review_word(count.rest);
    let rest = skip_spaces(worded.unwrap_or(count.rest));
    if let Some(rest) = rest.strip_prefix(is_closing) {
        let phone = Numeral::split(skip_spaces(rest)).filter(|(digits, after)| {
            digits.shape() == (3, 0)
                && after
                    .strip_prefix(['-', ' '])
                    .and_then(Numeral::split)
                    .is_some_and(|(digits, _)| digits.shape() == (4, 0))
        });
        phone.is_none().then_some((value, rest))
    } else if worded.is_some() || rest.starts_with(", ") {
        Some((value, rest))
    } else if starts_with_unit(rest) || rest.starts_with(|c| is_dash(c) || is_currency(c) || c == '%') {
        None
    } else if count.rest.starts_with(char::is_alphabetic) {
        // A letter among the digits: `(3l8)`.
        Some((Err(Problem::BadCount), rest))
    } else {
        (!rest.starts_with(char::is_alphabetic)).then_some((Ok(None), rest))
    }
}

fn bracketed(inside: &str) -> Option<Counted<'_>> {
    let (mut reviews, mut rest) = bracketed_count(inside)?;
    // A page may print the count twice. Two different counts in a row are a column of them.
    if let Some((again, after)) = rest.trim_start().strip_prefix(is_opening).and_then(bracketed_count) {
        let differs = |(a, b): (u64, u64)| a.abs_diff(b) * 20 > a;
        if reviews.ok().flatten().zip(again.ok().flatten()).is_none_or(differs) {
            reviews = Err(Problem::SeparateColumns);
        }
        rest = after;
    }
    Some(Counted { reviews, evidence: Evidence::Marked, rest })
}

fn unbracketed(text: &str, is_labelled: bool, is_below: bool, is_first: bool) -> Option<Counted<'_>> {
    let count = Count::split(text)?;
    let reviews = count.value.map(Some).ok_or(Problem::BadCount);
    if let Some(rest) = after_review_word(count.rest).or(is_labelled.then_some(count.rest)) {
        return Some(Counted { reviews, evidence: Evidence::Marked, rest });
    }
    let (rest, next) = (count.rest, skip_spaces(count.rest));
    let mut attached = rest.chars();
    let continues = attached.next().is_some_and(|c| {
        c.is_alphabetic() || c == '%' || ((is_dash(c) || c == ':' || c == '/') && attached.next().is_some_and(is_digit))
    });
    let is_price = next.starts_with(is_currency) && !next.starts_with('$');
    let is_address = next.starts_with(char::is_alphabetic)
        && words(&next[..next.floor_char_boundary(40)].lines().next()?).take(3).any(|word| STREETS.has(word));
    let is_rating = (!count.is_rounded && count.value.is_none() && count.numeral.shape() == (1, 1))
        || STAR_WORDS.strip(rest).is_some();
    if continues || is_price || is_address || is_rating || scale(rest).is_some() {
        return None;
    }
    if let Some(bracketed) = next.strip_prefix(is_opening).and_then(bracketed) {
        // One digit before the bracket is a star that was misread, unless it is the next rating.
        let reviews = if count.numeral.shape() == (1, 0) { bracketed.reviews } else { Err(Problem::Ambiguous) };
        return (!is_below).then_some(Counted { reviews, evidence: Evidence::Doubtful, ..bracketed });
    }
    let after_gap = next.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '\n');
    if is_below {
        // Alone on the next line, and not the name of the next place.
        let stands_alone = at_line_end(rest) && !starts_with_decimal_rating(rest.trim_start());
        return (stands_alone && count.value.is_some()).then_some(Counted {
            reviews,
            evidence: Evidence::Doubtful,
            rest,
        });
    } else if starts_with_decimal_rating(after_gap) && after_gap.len() + 1 >= rest.len() {
        return None;
    }
    let ends =
        at_line_end(rest) || next.starts_with(|c: char| !c.is_alphanumeric()) || Measure::split(next, None).is_some();
    let is_clear = (ends || LINKING.strip(rest).is_some() || ["vs", "or "].iter().any(|word| next.starts_with(word)))
        && !count.is_spaced();
    let is_prose = is_first && !is_clear && next.starts_with(char::is_alphabetic);
    (!is_prose).then_some(Counted {
        reviews,
        evidence: if is_clear { Evidence::Bare } else { Evidence::Doubtful },
        rest,
    })
}
