//! The one reader behind the quick box, pastes, files and shared text.
//!
//! Input is a Forkcast link, JSON, a table or free text, tried in that order. A number in doubt is never passed on
//! as certain: it is left out with its cause, or marked as a guess.

mod columns;
#[cfg(feature = "files")]
pub mod file;
mod json;
mod map_link;
mod reading;
mod record;
mod table;
mod text;

pub use json::Json;

pub use reading::*;

use crate::formats::link;
use crate::list::entry::{Field, Guess};
use crate::list::limits::{Limit, MAX_INPUT_BYTES, MAX_PLACES, check_length};
use crate::number::format::fixed;

/// The browser has a JSON parser already, so the caller brings one and the download goes without.
pub type JsonParser = fn(&str) -> Option<Json>;

/// `choices` answers the questions that reading this source has raised so far.
pub fn read(source: &Source, _choices: &[usize], parse_json: JsonParser) -> Outcome {
    let outcome = match source {
        Source::Text(text) => read_text(text, parse_json),
        Source::Sheets(_) => Err(Problem::UnknownFile),
        Source::Cards(cards) => {
            let read_card = |card: &Card| {
                let mut found = text::read(&card.text).ok()?.found.into_iter().next()?;
                (found.entry.site, found.strip) = (card.site, Some(card.strip));
                Some(found)
            };
            Ok(Outcome::Places(Reading { found: cards.iter().filter_map(read_card).collect(), ..Reading::default() }))
        }
    };
    outcome.unwrap_or_else(Outcome::Refused)
}

fn read_text(text: &str, parse_json: JsonParser) -> Result<Outcome, Problem> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(Limit::InputSize.into());
    } else if text.contains('\0') {
        return Err(Problem::UnknownFile);
    }
    let text = unfenced(text.trim_start_matches('\u{feff}'));
    if let Some(fragment) = link::find(text) {
        return Ok(Outcome::Link(fragment.to_owned()));
    }
    let reading = json::read(text, parse_json).or_else(|| table::read(text)).unwrap_or_else(|| text::read(text));
    let reading = reading?;
    if reading.found.len() > MAX_PLACES {
        return Err(Limit::Places.into());
    } else if reading == Reading::default() {
        return Err(Problem::NoRating);
    }
    reading.found.iter().flat_map(|found| &found.entry.texts).try_for_each(|text| check_length(text))?;
    Ok(Outcome::Places(reading))
}

/// What is inside, if the text has one Markdown code block, as a chat assistant's answer does.
fn unfenced(text: &str) -> &str {
    // Looking for one character is many times quicker than looking for three.
    let mut parts = text[text.find('`').unwrap_or(text.len())..].split("```");
    match [parts.next(), parts.next(), parts.next(), parts.next()] {
        [_, Some(block), Some(_), None] => block.split_once('\n').map_or(block, |(_language, inside)| inside),
        _ => text,
    }
}

impl Found {
    fn named(name: String) -> Self {
        let mut found = Self::default();
        found.entry.set(Field::Name, name);
        found
    }

    /// Fills in what the star counts imply, or leaves them out if they contradict the rating.
    fn reconcile_star_counts(&mut self) {
        let entry = &mut self.entry;
        let Some(counts) = entry.star_counts() else {
            if Field::STAR_COUNTS.iter().all(|&field| entry.error(field).is_none()) {
                entry.clear_star_counts();
            }
            return;
        };
        let implied = [(Field::Stars, counts.mean(), 1), (Field::Reviews, counts.total(), 0)];
        for (field, value, decimals) in implied {
            if entry.get(field).is_empty() {
                entry.set(field, fixed(value, decimals));
                entry.guess = Some(Guess::FromStarCounts);
            }
        }
        self.mismatch = entry.values().mismatch;
        if self.mismatch.is_some() {
            entry.clear_star_counts();
        }
    }
}
