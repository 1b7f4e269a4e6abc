//! Free text: typed notes, copied pages and the text of screenshots.
//!
//! Clean the characters, find the anchors, then look back from each for a name and ahead for a distance.
//! Every step looks a bounded way ahead, or at each stretch of text once, so time is linear in the input.

mod anchors;
mod away;
mod cards;
mod count;
mod names;
mod rating;
mod shapes;
mod star_counts;
mod vocabulary;

pub use vocabulary::says_no_reviews;

use self::anchors::{Anchor, Kind};
use self::cards::{Card, Cards};
use super::{Leftover, Problem, Reading};
use crate::list::limits::MAX_PLACES;
use crate::list::rating::Stars;
use crate::number::is_invisible;
use crate::number::words::is_space;

pub fn read(text: &str) -> Result<Reading, Problem> {
    let text = &clean(text);
    let mut anchors = anchors::find(text)?;
    let is_page = is_page(text, &anchors);
    anchors.retain(|anchor| !(is_page && anchor.is_weak));
    let cards = Cards::gather(text, &anchors)?;

    let mut reading = Reading::default();
    let is_note = !is_page && !cards.is_empty() && anchors.iter().all(|anchor| matches!(anchor.kind, Kind::Rating(_)));
    let mut at = 0;
    for Card { place, span, .. } in cards {
        let lines = cards::line_start(text, at, span.start)..span.end;
        if is_note {
            skip_lines(&text[at..lines.start], at > 0, &mut reading);
        }
        match place {
            Ok(found) => reading.found.push(found),
            Err(problem) => {
                let tail =
                    text[span.end..text.floor_char_boundary(span.end + 40)].split('\n').next().unwrap_or_default();
                reading.leftovers.push(Leftover {
                    row: None,
                    text: [&text[lines.clone()], tail].concat().trim().to_owned(),
                    problem,
                });
            }
        }
        at = lines.end;
    }
    if is_note {
        skip_lines(&text[at..], true, &mut reading);
    }
    Ok(reading)
}

/// The stars and reviews that `text` starts with.
pub fn rating_and_count(text: &str) -> Option<(Stars, u64)> {
    let rated = rating::sight("", text, true)?.rated.ok().filter(|rated| rated.guess.is_none())?;
    Some((rated.stars, rated.reviews?))
}

pub fn has_rating(line: &str) -> bool {
    let is_firm_rating = |anchor: &Anchor| matches!(anchor.kind, Kind::Rating(_)) && !anchor.is_weak;
    anchors::find(line).is_ok_and(|anchors| anchors.iter().any(is_firm_rating))
}

/// One kind of line break, no invisible characters or icons, and no runs of spaces or of blank lines.
fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    let mut after_return = false;
    let unescaped = text.contains('&').then(|| text.replace("&nbsp;", " ").replace("&amp;", "&"));
    for c in unescaped.as_deref().unwrap_or(text).chars().filter(|&c| c.is_ascii() || !is_invisible(c)) {
        let is_icon = matches!(c, '\u{e000}'..='\u{f8ff}');
        match c {
            '!'..='~' => cleaned.push(c),
            '\n' if after_return => {}
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
                cleaned.truncate(cleaned.trim_end_matches(is_space).len());
                if !cleaned.is_empty() && !cleaned.ends_with("\n\n") {
                    cleaned.push('\n');
                }
            }
            _ if is_icon || c.is_whitespace() || c.is_control() => {
                if !cleaned.is_empty() && !cleaned.ends_with(char::is_whitespace) {
                    cleaned.push(if c.is_whitespace() && c != '\t' { c } else { ' ' });
                }
            }
            _ => cleaned.push(c),
        }
        after_return = c == '\r';
    }
    cleaned
}

/// In a copied page, ratings stand under their names and stray numbers abound. A typed note has a place to a line.
fn is_page(text: &str, anchors: &[Anchor]) -> bool {
    let mut from = 0;
    anchors.iter().filter(|anchor| !anchor.is_weak).any(|anchor| {
        let is_rating = matches!(anchor.kind, Kind::Rating(_) | Kind::NoReviews);
        let is_under_name = is_rating && anchor.is_first && cards::name(text, from, anchor).is_some();
        from = anchor.end;
        is_under_name
    })
}

/// Every line of a typed note was meant, so one without a rating is reported.
fn skip_lines(text: &str, starts_mid_line: bool, reading: &mut Reading) {
    let lines = text.split('\n').skip(starts_mid_line.into()).filter(|line| line.contains(char::is_alphanumeric));
    for line in lines.take(MAX_PLACES.saturating_sub(reading.leftovers.len())) {
        reading.leftovers.push(Leftover { row: None, text: line.to_owned(), problem: Problem::NoRating });
    }
}
