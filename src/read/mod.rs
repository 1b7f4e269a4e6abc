//! The one reader behind the quick box, pastes, files and shared text.
//!
//! Forkcast's own links are taken out of a text, and `parts` reads the rest as JSON, a map file, tables or free text.
//! A number in doubt is never passed on as certain: it is left out with its cause, or marked as a guess.

mod clean;
mod columns;
mod data_row;
#[cfg(feature = "files")]
pub mod file;
mod json;
mod map_link;
mod markdown;
mod other_site;
mod own_link;
mod parts;
pub mod phrases;
pub mod pictured;
mod pins;
mod question;
mod reading;
mod sheets;
mod table;
mod text;

pub use json::Json;
pub use reading::*;
pub use text::Shape;

use self::question::{Answers, Stop};
use crate::formats::link;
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
    let document = markdown::Document::parse(&clean::clean(text));
    text::read_range(&document, 0..document.text.len()).map(|(_, shapes)| shapes).unwrap_or_default()
}

fn read_text(text: &str, answers: &mut Answers, parse_json: JsonParser) -> Result<Reading, Stop> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(Limit::InputSize.into());
    }
    let text = &clean::without_stray_bytes(text).ok_or(Problem::UnknownFile)?;
    if own_link::is_in_cell(text) {
        match parts::read_text(text, answers, parse_json) {
            Ok(reading) if !reading.is_table => {}
            table => return table,
        }
    }
    let (mut linked, rest) = own_link::split(text);
    match parts::read_text(&rest, answers, parse_json) {
        Ok(mut reading) => {
            // A link may be cut too short to look like one. The user should hear that it is damaged.
            if let Some(stump) = link::find(&rest).filter(|_| reading.found.is_empty()) {
                reading = Reading { links: vec![stump.to_owned()], ..Reading::default() };
            }
            reading.links.splice(..0, linked.links);
            reading.leftovers.append(&mut linked.leftovers);
            other_site::mark(&mut reading, &rest);
            reading.found.iter_mut().for_each(Found::rule_out_if_crossed_out);
            Ok(reading)
        }
        Err(Stop::Refused(problem)) if !linked.links.is_empty() => {
            linked.leftovers.push(Leftover { text: rest.trim().to_owned(), problem, row: None });
            Ok(linked)
        }
        Err(stop) => Err(stop),
    }
}

impl Found {
    fn named(name: String) -> Self {
        let mut found = Self::default();
        found.entry.set(Field::Name, name);
        found
    }

    /// Markdown's `~~Oat Hall~~` is a place that the writer has ruled out. Its closing marks may come after the rating.
    fn rule_out_if_crossed_out(&mut self) {
        if self.entry.name().starts_with("~~") {
            self.entry.set(Field::Name, self.entry.name().replace("~~", ""));
            self.is_ruled_out = true;
        }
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
