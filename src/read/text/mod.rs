//! Free text: typed notes, copied pages and the text of screenshots.
//!
//! 1. `tokens` cuts the text, once `markdown` has taken its marks out.
//! 2. `lines` says what each line is, with the help of `rating`, `facts` and `labels`.
//! 3. `blocks` cuts the lines into one block for each place, and decides its shape.
//! 4. `shapes` has a parser for each shape, which gives the place and the lines that are left over.
//!
//! The words that they know are all in `words`. Every step looks a bounded way ahead, or at each stretch of text a
//! fixed number of times, so time is linear.

pub(super) mod address;
mod blocks;
mod daily_hours;
pub(super) mod description;
pub(super) mod facts;
pub(super) mod hours;
mod labels;
mod lines;
pub(super) mod names;
pub(super) mod rating;
mod shapes;
pub(super) mod span;
mod tokens;
pub(super) mod words;

pub use self::shapes::Shape;

use std::ops::Range;

use self::lines::Line;
use self::rating::{CountEvidence, Rated};
use self::span::{Kind, Span};
use super::clean::clean;
use super::markdown::Document;
use super::{Leftover, Problem, Reading};
use crate::list::entry::Entry;
use crate::list::limits::{Limit, MAX_PLACES};
use crate::list::rating::Site;

/// A leftover is read again, to see whether it would be a place if it were typed alone. Nobody types a longer one.
const LONGEST_TYPED_BYTES: usize = 1_000;

pub fn read(text: &str) -> Result<Reading, Problem> {
    let document = Document::parse(&clean(text));
    Ok(read_range(&document, 0..document.text.len())?.0)
}

/// The places in one `range` of the document, with the shape of each one's block.
pub fn read_range(document: &Document, range: Range<usize>) -> Result<(Reading, Vec<Shape>), Problem> {
    let tokens = tokens::cut(document, range);
    let is_one_line = !document.text.trim().contains('\n');
    let lines = lines::classify(Span::new(&tokens), is_one_line)?;
    let blocks = blocks::cut(&lines)?;

    let mut reading = Reading::default();
    let mut shapes = Vec::new();
    let above = &lines[..lines.len() - blocks.iter().map(|block| block.lines.len()).sum::<usize>()];
    let is_left = |line: &&Line| match blocks.first() {
        Some(first) if first.shape == Shape::Page => shapes::page::is_typed(line),
        first => first.is_none() || !names::is_ad_label(line.span),
    };
    for line in above.iter().filter(is_left) {
        leave(line.span.as_str(), Problem::NoRating, &mut reading);
    }
    for block in &blocks {
        let (places, left) = shapes::read(block);
        for mut found in places {
            found.reconcile_star_counts();
            reading.found.push(found);
            shapes.push(block.shape);
        }
        for (text, problem) in left {
            leave(text, problem, &mut reading);
        }
        if reading.found.len() > MAX_PLACES {
            return Err(Limit::Places.into());
        }
    }
    Ok((reading, shapes))
}

/// Past as many leftovers as a list has places, the last one takes the rest.
fn leave(text: &str, problem: Problem, reading: &mut Reading) {
    if let Some(last) = reading.leftovers.get_mut(MAX_PLACES - 1) {
        return last.text.extend(["\n", text]);
    }
    let is_whole = |line: &Line| line.rating().is_some_and(|rating| rating.mention.is_only_whole_numbers);
    let has_whole_numbers = problem == Problem::NoRating
        && text.len() <= LONGEST_TYPED_BYTES
        && with_tokens(text, |span| lines::classify(span, true).unwrap_or_default().iter().any(is_whole));
    let problem = if has_whole_numbers { Problem::WholeNumbers } else { problem };
    reading.leftovers.push(Leftover { text: text.to_owned(), problem, row: None });
}

pub fn with_tokens<T>(text: &str, read: impl FnOnce(Span) -> T) -> T {
    read(Span::new(&tokens::cut(&Document::plain(text), 0..text.len())))
}

/// The first rating in a table's cell, and the site named with it: `4.6 (500)`, `Yelp: 4.2/5`, `No reviews`.
pub fn rating_in_cell(cell: &str) -> Option<(Rated, Option<Site>)> {
    with_tokens(cell, |span| {
        let lines = lines::classify(span, false).ok()?;
        let line = lines.iter().find(|line| line.rating().is_some())?;
        let rated = line.rating()?.mention.rated.ok().filter(|rated| rated.guess.is_none())?;
        Some((rated, facts::site(line.span)))
    })
}

pub fn facts_in(cell: &str) -> Entry {
    with_tokens(cell, |span| facts::Facts::of(span).entry)
}

/// For each rating on the line that has a count, whether it is written as Forkcast writes one: `4.6★ (812)`.
pub fn counted_ratings(line: &str) -> Vec<bool> {
    let is_starred = |line: &Line| {
        let evidence = line.rating()?.mention.evidence?;
        let has_star = line.span.any(|span| span.is(Kind::Star) && span.rest().is(Kind::Open));
        Some(has_star && evidence == CountEvidence::Marked)
    };
    with_tokens(line, |span| lines::classify(span, false).unwrap_or_default().iter().filter_map(is_starred).collect())
}

/// Whether the line has both stars and a count.
pub fn has_rating(line: &str) -> bool {
    !counted_ratings(line).is_empty()
}

/// Whether a cell alone in its row heads the rows below: `Day 1 - Denver`, `Saturday` or `Denver:`.
pub fn is_section_title(cell: &str) -> bool {
    with_tokens(cell, |span| {
        let is_heading_word = span.is_word(&words::SECTIONS) || (span.first().len() > 2 && hours::is_day(span.first()));
        (is_heading_word && !span.rest().is(Kind::Word) && !matches!(span.rest().first(), "'" | "’" | "&"))
            || span.last().first() == ":"
    })
}
