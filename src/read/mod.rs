//! The one reader behind the quick box, pastes, files and shared text.
//!
//! Forkcast's own links are taken out of a text, and the rest is JSON, a map file, a table or free text, tried in that
//! order. A number in doubt is never passed on
//! as certain: it is left out with its cause, or marked as a guess.

mod chat;
mod columns;
#[cfg(feature = "files")]
pub mod file;
mod json;
mod map_link;
mod own_link;
pub mod phrases;
pub mod pictured;
mod pins;
mod question;
mod reading;
mod record;
mod sheets;
mod table;
mod text;

pub use json::Json;
pub use reading::*;
pub use text::Shape;

use self::question::{Answers, Stop};
use crate::list::entry::{Field, Guess};
use crate::list::limits::{Limit, MAX_INPUT_BYTES, MAX_PLACES};
use crate::number::format::fixed;

/// The browser has a JSON parser already, so the caller brings one and the download goes without.
pub type JsonParser = fn(&str) -> Option<Json>;

/// `choices` answers the questions that reading this source has raised so far.
pub fn read(source: &Source, choices: &[usize], parse_json: JsonParser) -> Outcome {
    let answers = &mut Answers::new(choices);
    let reading = match source {
        Source::Text(text) => read_text(text, answers, parse_json),
        Source::Sheets(sheets) => sheets::read(sheets, answers),
    };
    match reading {
        Ok(reading) if reading.found.len() > MAX_PLACES => Outcome::Refused(Limit::Places.into()),
        Ok(reading) if reading.found.is_empty() && reading.leftovers.is_empty() && reading.links.is_empty() => {
            Outcome::Refused(Problem::NoRating)
        }
        Ok(reading) => Outcome::Places(reading),
        Err(Stop::Question(question)) => Outcome::Question(question),
        Err(Stop::Refused(problem)) => Outcome::Refused(problem),
    }
}

/// The shape of each place's block, when `text` is read as free text.
pub fn shapes(text: &str) -> Vec<Shape> {
    text::read(text).map(|(_, shapes)| shapes).unwrap_or_default()
}

fn read_text(text: &str, answers: &mut Answers, parse_json: JsonParser) -> Result<Reading, Stop> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(Limit::InputSize.into());
    } else if text.contains('\0') {
        return Err(Problem::UnknownFile.into());
    }
    let text = text.trim_start_matches('\u{feff}');
    if own_link::is_in_cell(text)
        && let Some(reading) = read_structured(text, answers, parse_json)
    {
        return reading;
    }
    let (mut linked, rest) = own_link::split(text);
    let read_free = || {
        let (reading, _) = text::read(&chat::without_markup(&rest))?;
        let stump = own_link::stump(&rest).filter(|_| reading.found.is_empty());
        Ok(stump.map_or(reading, |stump| Reading { links: vec![stump], ..Reading::default() }))
    };
    match read_structured(&rest, answers, parse_json).unwrap_or_else(read_free) {
        Ok(mut reading) => {
            reading.links.splice(..0, linked.links);
            reading.leftovers.append(&mut linked.leftovers);
            Ok(reading)
        }
        Err(Stop::Refused(problem)) if !linked.links.is_empty() => {
            linked.leftovers.push(Leftover { text: rest.trim().to_owned(), problem, row: None });
            Ok(linked)
        }
        Err(stop) => Err(stop),
    }
}

/// `None` for free text.
fn read_structured(text: &str, answers: &mut Answers, parse_json: JsonParser) -> Option<Result<Reading, Stop>> {
    let (inside, outside) = code_block(text).unwrap_or((text, String::new()));
    let parsed = json::read(inside, parse_json).or_else(|| pins::read(inside)).map(|reading| Ok(reading?));
    let reading = parsed.or_else(|| table::read_text(inside, answers))?;
    Some(reading.and_then(|mut reading| {
        let (around, _) = text::read(&outside)?;
        reading.found.extend(around.found);
        reading.leftovers.extend(around.leftovers);
        Ok(reading)
    }))
}

/// What is inside and outside it, if the text has one Markdown code block, as a chat assistant's answer does.
fn code_block(text: &str) -> Option<(&str, String)> {
    let mut parts = text.split("```");
    let (before, block, after) = (parts.next()?, parts.next()?, parts.next()?);
    let (_language, inside) = block.split_once('\n')?;
    let is_fence = before.is_empty() || before.ends_with('\n');
    (is_fence && parts.next().is_none()).then(|| (inside, [before, after].join("\n")))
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
