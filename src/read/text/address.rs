//! Where a line says that a place is.

use super::hours;
use super::span::{Kind, Span};
use super::words::*;
use crate::list::hours::Status;

/// More words than this are a description.
const MAX_LOCATION_WORDS: usize = 8;
/// In tokens.
const MAX_ADDRESS: usize = 60;
/// In tokens: how far after its house number a street's `St` or `Ave` may come.
const STREET_REACH: usize = 6;

/// The start of `418 Quarry Rd`, `14 rue des Lilas` or `Amselweg 8` in one part of a line.
pub fn street(part: Span) -> Option<Span> {
    let number = part.find(|span| span.is(Kind::Number))?;
    let is_house_number = number.rest().is(Kind::Word) && number.numeral()?.is_plain();
    if is_house_number && number.take(STREET_REACH).has_word(&STREETS) {
        Some(number)
    } else {
        is_foreign_street(part).then_some(part)
    }
}

fn is_foreign_street(part: Span) -> bool {
    part.words().take(2).any(|word| FOREIGN_STREETS.has(word))
}

/// `Concourse A`, `Suite 200` or `#12`, which tell two branches at one street address apart.
fn is_inner_location(part: Span) -> bool {
    (part.has_word(&LANDMARKS) || part.has_word(&UNITS) || part.first().starts_with('#')) && is_plain(part)
}

/// It holds no other fact, such as a price, a distance or the hours.
fn is_plain(part: Span) -> bool {
    !part.any(is_other_fact) && !part.has_more_words_than(MAX_LOCATION_WORDS) && !part.has_word(&FOODS)
}

fn is_other_fact(span: Span) -> bool {
    matches!(span.kind(), Some(Kind::Price | Kind::Measure | Kind::Url | Kind::Quote | Kind::Open | Kind::Close))
        || hours::starts_status(span)
}

fn is_separator(span: Span) -> bool {
    matches!(span.kind(), Some(Kind::Dot | Kind::Break)) || matches!(span.first(), "," | ";")
}

/// The address that `span` starts with, up to its town: `12 Elm St, Suite 4`, `Calle de Alcalá, 20`.
pub fn without_town(span: Span) -> Span {
    let span = span.take(MAX_ADDRESS);
    let mut parts = span.split(is_separator);
    let first = parts.next().unwrap_or(span);
    let mut address = first;
    for part in parts.filter(|part| !part.is_empty()) {
        // A house number has fewer digits than a postcode.
        let is_house_number = part.first().starts_with(char::is_numeric) && part.as_str().len() <= 4;
        let is_first_number = !address.has(Kind::Number) && is_house_number && !part.any(is_other_fact);
        if !(is_first_number || is_inner_location(part) || (is_inner_location(address) && street(part).is_some())) {
            break;
        }
        address = span.between(first, part);
    }
    address
}

/// The address that one `part` of `line` belongs to, if that part holds a street.
pub fn around<'a>(line: Span<'a>, part: Span<'a>) -> Option<Span<'a>> {
    let street = street(part).or(Some(part).filter(|&part| is_foreign_street(part)))?;
    let earlier = line.before(line.starting_at(street)).split(is_separator).last();
    let start = earlier.filter(|&earlier| is_inner_location(earlier)).unwrap_or(street);
    // Text from a screenshot has lost the dots between its facts.
    let is_end = |span: Span| is_other_fact(span) || (span.is(Kind::Dash) && !span.is_glued());
    let address = without_town(line.starting_at(start).take_while(|span| !is_end(span)));
    Some(address).filter(|address| address.has(Kind::Number))
}

/// Google ends the line that starts with the kind of food with whatever it has for an address:
/// `Burgers · Westfield Mall`. After a rating there is no kind to go by, so there it must be a known kind of landmark.
pub fn after_kind<'a>(line: Span<'a>, is_kind: fn(Span) -> bool) -> Option<Span<'a>> {
    let clauses: Vec<Span> =
        line.split(|span| span.is(Kind::Dot)).map(Span::skip_marks).filter(|clause| !clause.is_empty()).collect();
    let last = *clauses.last()?;
    let follows_kind = clauses.len() > 1 && is_kind(clauses[0]);
    let is_landmark = last.has_word(&LANDMARKS) && last.text_before().trim_end().ends_with(['·', '⋅']);
    // What a place offers has only its first word capitalised: `Outdoor seating`.
    let is_proper_name = last.has_more_words_than(1)
        && last.words().next_back().is_some_and(|word| word.starts_with(char::is_uppercase));
    let is_numbered = last.has(Kind::Number) && last.words().any(|word| !word.starts_with(char::is_lowercase));
    let is_location = (is_proper_name || is_numbered)
        && is_plain(last)
        && !last.has_word(&REVIEW_WORDS)
        && !last.has_only(&[&BOILERPLATE, &AD_LABELS])
        && hours::status(last) == Status::Unknown;
    ((follows_kind || is_landmark) && is_location).then_some(last)
}
