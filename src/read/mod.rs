//! The one reader behind the quick box, pastes, files and shared text.
//!
//! Input is a Forkcast link, JSON, a table or free text, tried in that order. A number in doubt is never passed on
//! as certain: it is left out with its cause, or marked as a guess.

mod columns;
mod json;
mod map_link;
mod record;
mod table;
mod text;

pub use json::Json;

use crate::entry::{Entry, Field, Guess};
use crate::limits::{Limit, MAX_INPUT_BYTES, MAX_PLACES, check_length};
use crate::link::{self, LinkError};
use crate::list::List;
use crate::number::format::fixed;
use crate::place::Mismatch;
use crate::settings::Site;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// One of Forkcast's own links.
    List(List),
    Places(Reading),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub found: Vec<Found>,
    pub skipped: Vec<Skipped>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    pub entry: Entry,
    pub site: Option<Site>,
    /// Set when star counts were left out for disagreeing with the rating.
    pub mismatch: Option<Mismatch>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Skipped {
    pub text: String,
    pub problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("No rating found. Write a name, stars and reviews, like joes 4.8 23.")]
    NoRating,
    #[error("The rating is outside 1 to 5 stars.")]
    OutOfRange,
    #[error("Percentages and marks out of 10 are not ratings of 1 to 5 stars.")]
    NotStars,
    #[error("The number of reviews is not a whole number like 1,234 or 1.2K.")]
    BadCount,
    #[error("Cannot tell the stars from the reviews. Write the stars with a decimal point, like 4.0 5.")]
    Ambiguous,
    #[error("Names, ratings and counts came in separate columns, so pairing them is not safe. Copy one at a time.")]
    SeparateColumns,
    #[error("Star counts need all five lines, under their place.")]
    StrayStarCounts,
    #[error("That link holds no name or rating, and a web page cannot open a short link. Type the name and numbers.")]
    ShortLink,
    #[error("Cannot tell which column is which. Use one heading each: name, stars, reviews.")]
    UnclearColumns,
    #[error("This row has more cells than there are headings. Put quotes around any cell with a comma in it.")]
    ExtraCells,
    #[error("A quotation mark is never closed, so the rows after it run together.")]
    OpenQuote,
    #[error("This row sums up the others.")]
    SummaryRow,
    #[error("That looks like JSON, but it is broken or cut short.")]
    BrokenJson,
    #[error("That file is not UTF-8 text. Save it as “CSV UTF-8”, or paste its cells.")]
    NotText,
    #[error("{0}")]
    Limit(#[from] Limit),
    #[error("{0}")]
    Link(#[from] LinkError),
}

/// The browser has a JSON parser already, so the caller brings one and the download goes without.
pub type JsonParser = fn(&str) -> Option<Json>;

pub fn read_bytes(bytes: &[u8], parse_json: JsonParser) -> Result<Input, Problem> {
    read(std::str::from_utf8(bytes).map_err(|_| Problem::NotText)?, parse_json)
}

/// An error refuses the whole input. Otherwise there is a list, or at least one place found or skipped.
pub fn read(text: &str, parse_json: JsonParser) -> Result<Input, Problem> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(Limit::InputSize.into());
    } else if text.contains('\0') {
        return Err(Problem::NotText);
    }
    let text = unfenced(text.trim_start_matches('\u{feff}'));
    let own_link = link::find(text).map(link::decode);
    if let Some(Ok(list)) = own_link {
        return Ok(Input::List(list));
    }
    let reading = json::read(text, parse_json).or_else(|| table::read(text)).unwrap_or_else(|| text::read(text));
    // Something that only resembles our link, inside a table or page, does not spoil the rest.
    if let Some(Err(error)) = own_link
        && !reading.as_ref().is_ok_and(|reading| !reading.found.is_empty())
    {
        return Err(error.into());
    }
    let reading = reading?;
    if reading.found.len() > MAX_PLACES {
        return Err(Limit::Places.into());
    } else if reading == Reading::default() {
        return Err(Problem::NoRating);
    }
    reading.found.iter().flat_map(|found| &found.entry.texts).try_for_each(|text| check_length(text))?;
    Ok(Input::Places(reading))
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
