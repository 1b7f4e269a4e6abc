//! Where a line says that a place is.

use super::hours;
use super::span::{Kind, Span};
use super::words::*;
use crate::list::hours::Status;
use crate::number::words::lower_case;

/// More words than this are a description.
const MAX_LOCATION_WORDS: usize = 8;

/// `418 Quarry Rd`, `14 rue des Lilas`, `Amselweg 8`.
pub fn street(part: Span) -> Option<Span> {
    let start = part.find(&|span| span.is(Kind::Number))?;
    let street = start.positions().take(6).find(|span| span.is_word(&STREETS));
    match street.filter(|_| start.rest().is(Kind::Word) && start.numeral().is_some_and(|number| number.is_plain())) {
        // A highway's number follows it.
        Some(street) => Some(start.before(street.rest().after(Kind::Number).unwrap_or(street.rest()))),
        None => Some(part).filter(|part| part.words().take(2).any(is_foreign_street)),
    }
}

fn is_foreign_street(word: &str) -> bool {
    let word = lower_case(word);
    FOREIGN_STREETS.has(&word) || STREET_ENDINGS.iter().any(|ending| word.ends_with(ending))
}

/// True at the comma of `Calle de Alcalá, 20`, which is inside the address and does not end it.
pub fn is_before_house_number(comma: Span) -> bool {
    let number = comma.rest();
    let street = comma.text_before().rsplit([',', '·', '⋅', '\n']).next().unwrap_or_default();
    number.numeral().is_some_and(|numeral| numeral.is_plain())
        && (number.rest().is_empty() || number.rest().is(Kind::Dot) || number.rest().first() == ",")
        && street.split_whitespace().take(2).any(|word| is_foreign_street(word.trim_end_matches('.')))
}

/// Google ends the line that starts with the kind of food with whatever it has for an address: `Burgers · Westfield Mall`.
/// After a rating there is no kind to go by, so there it must be a known kind of landmark.
pub fn after_kind<'a>(line: Span<'a>, is_kind: fn(Span) -> bool) -> Option<Span<'a>> {
    let mut clauses = line.split(|span| span.is(Kind::Dot)).map(Span::skip_marks).filter(|clause| !clause.is_empty());
    let first = clauses.next()?;
    let (last, follows_kind) = clauses.last().map_or((first, false), |last| (last, is_kind(first)));
    let is_landmark = last.has_word(&LANDMARKS) && last.text_before().trim_end().ends_with(['·', '⋅']);
    let is_plain =
        |span: Span| !matches!(span.kind(), Some(Kind::Price | Kind::Measure | Kind::Url | Kind::Quote | Kind::Open));
    // What a place offers has only its first word capitalised: `Outdoor seating`.
    let is_proper_name = last.has_more_words_than(1)
        && last.words().next_back().is_some_and(|word| word.starts_with(char::is_uppercase));
    let is_numbered = last.has(Kind::Number) && last.words().any(|word| word.starts_with(char::is_uppercase));
    let is_location = (is_proper_name || is_numbered)
        && last.all(is_plain)
        && !last.has_more_words_than(MAX_LOCATION_WORDS)
        && !last.has_word(&FOODS)
        && !last.has_word(&REVIEW_WORDS)
        && !last.has_only(&[&BOILERPLATE, &AD_LABELS])
        && hours::status(last) == Status::Unknown;
    ((follows_kind || is_landmark) && is_location).then_some(last)
}
