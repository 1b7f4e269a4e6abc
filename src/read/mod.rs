//! The one reader behind the quick box, pastes, files, pictures and shared text.
//!
//! Text is JSON, a table, a Forkcast link or free text, tried in that order. A number in doubt is never passed on
//! as certain: it is left out with its cause, or marked as a guess.

mod columns;
#[cfg(feature = "files")]
pub mod file;
mod json;
mod map_link;
mod own_link;
pub mod phrases;
pub mod pictured;
mod question;
mod reading;
mod record;
mod sheets;
mod table;
mod text;

pub use json::Json;
pub use reading::*;
pub use text::Rule;

use self::question::{Answers, Stop};
use crate::list::entry::{Field, Guess};
use crate::list::limits::{Limit, MAX_INPUT_BYTES, MAX_PLACES, check_length};
use crate::number::format::fixed;
use crate::read::pictured::PictureProblem;

/// The browser has a JSON parser already, so the caller brings one and the download goes without.
pub type JsonParser = fn(&str) -> Option<Json>;

/// `choices` answers the questions that reading this source has raised so far.
pub fn read(source: &Source, choices: &[usize], parse_json: JsonParser) -> Outcome {
    let answers = &mut Answers::new(choices);
    let reading = match source {
        Source::Text(text) => read_text(text, answers, parse_json),
        Source::Sheets(sheets) => sheets::read(sheets, answers),
        Source::Cards(cards) => read_cards(cards),
    };
    match reading {
        Ok(reading) if reading.found.len() > MAX_PLACES => Outcome::Refused(Limit::Places.into()),
        Ok(reading) if reading.found.is_empty() && reading.leftovers.is_empty() => Outcome::Refused(Problem::NoRating),
        Ok(reading) => Outcome::Places(reading),
        Err(Stop::Link(fragment)) => Outcome::Link(fragment),
        Err(Stop::Question(question)) => Outcome::Question(question),
        Err(Stop::Refused(problem)) => Outcome::Refused(problem),
    }
}

/// The rule that finds each place's name, when `text` is read as free text.
pub fn rules(text: &str) -> Vec<Rule> {
    text::read(text).map(|(_, rules)| rules).unwrap_or_default()
}

fn read_text(text: &str, answers: &mut Answers, parse_json: JsonParser) -> Result<Reading, Stop> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(Limit::InputSize.into());
    } else if text.contains('\0') {
        return Err(Problem::UnknownFile.into());
    }
    let text = text.trim_start_matches('\u{feff}');
    let (inside, outside) = code_block(text).unwrap_or((text, String::new()));
    let structured =
        json::read(inside, parse_json).map(|reading| Ok(reading?)).or_else(|| table::read_text(inside, answers));
    if let Some(reading) = structured {
        let (mut reading, (around, _)) = (reading?, text::read(&outside)?);
        reading.found.extend(around.found);
        reading.leftovers.extend(around.leftovers);
        return Ok(reading);
    }
    match own_link::find(text) {
        Some(fragment) => Err(Stop::Link(fragment.to_owned())),
        None => Ok(text::read(text)?.0),
    }
}

/// What is inside and outside it, if the text has one Markdown code block, as a chat assistant's answer does.
fn code_block(text: &str) -> Option<(&str, String)> {
    let mut parts = text.split("```");
    let (before, block, after) = (parts.next()?, parts.next()?, parts.next()?);
    let (_language, inside) = block.split_once('\n')?;
    let is_fence = before.is_empty() || before.ends_with('\n');
    (is_fence && parts.next().is_none()).then(|| (inside, [before, after].join("\n")))
}

fn read_cards(cards: &[Card]) -> Result<Reading, Stop> {
    let mut reading = Reading::default();
    for card in cards {
        let found = text::picture::read(card);
        match check_length(found.entry.name()) {
            Ok(()) => reading.found.push(found),
            Err(limit) => {
                reading.leftovers.push(Leftover { text: card.text.clone(), problem: limit.into(), row: None })
            }
        }
    }
    if cards.is_empty() { Err(Problem::Picture(PictureProblem::NoRating).into()) } else { Ok(reading) }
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
