//! Free text: typed notes, copied pages and the text of screenshots.
//!
//! 1. `tokens` cuts the text, once.
//! 2. `lines` says what each line is, with the help of `rating`, `facts` and `labels`.
//! 3. `blocks` cuts the lines into one block for each place, and decides its shape.
//! 4. `shapes` has a parser for each shape, which gives the place and the lines that are left over.
//!
//! The words that they know are all in `words`. Every step looks a bounded way ahead, or at each stretch of text a
//! fixed number of times, so time is linear.

pub(super) mod address;
mod blocks;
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

use self::lines::{Line, Role};
use self::rating::Rated;
use self::span::{Kind, Span};
use super::{Leftover, Problem, Reading};
use crate::list::entry::Entry;
use crate::list::limits::{Limit, MAX_PLACES};

/// With the shape of each place's block.
pub fn read(text: &str) -> Result<(Reading, Vec<Shape>), Problem> {
    let text = tokens::clean(text);
    let tokens = tokens::cut(&text);
    let lines = lines::classify(Span::new(&tokens))?;
    let blocks = blocks::cut(&lines)?;

    let (mut reading, mut shapes) = (Reading::default(), Vec::new());
    let above = &lines[..lines.len() - blocks.iter().map(|block| block.lines.len()).sum::<usize>()];
    let is_left = |line: &&Line| match blocks.first() {
        Some(first) if first.shape == Shape::Page => shapes::page::is_typed(line),
        first => first.is_none() || !names::is_ad_label(line.span),
    };
    above.iter().filter(is_left).for_each(|line| leave(line.span.as_str(), Problem::NoRating, &mut reading));
    for block in &blocks {
        let (places, left) = shapes::read(block);
        for mut found in places {
            found.reconcile_star_counts();
            reading.found.push(found);
            shapes.push(block.shape);
        }
        left.into_iter().for_each(|(text, problem)| leave(text, problem, &mut reading));
        if reading.found.len() > MAX_PLACES {
            return Err(Limit::Places.into());
        }
    }
    Ok((reading, shapes))
}

/// Past as many leftovers as a list has places, the last one takes the rest.
fn leave(text: &str, problem: Problem, reading: &mut Reading) {
    match reading.leftovers.get_mut(MAX_PLACES - 1) {
        Some(last) => last.text.extend(["\n", text]),
        None => reading.leftovers.push(Leftover { text: text.to_owned(), problem, row: None }),
    }
}

pub fn with_tokens<T>(text: &str, read: impl FnOnce(Span) -> T) -> T {
    read(Span::new(&tokens::cut(text)))
}

/// The rating that a table's cell starts with: `4.6 (500)` or `No reviews`.
pub fn rating_in_cell(cell: &str) -> Option<Rated> {
    let is_sure = |rated: &Rated| rated.guess.is_none() && rated.reviews.is_some();
    with_tokens(cell, |span| rating::at(span.skip_marks(), true)?.rated.ok().filter(is_sure))
}

pub fn facts_in(cell: &str) -> Entry {
    with_tokens(cell, |span| facts::Facts::of(span).entry)
}

/// Whether the line has both stars and a count, in words that are no table's cells.
pub fn has_rating(line: &str) -> bool {
    let is_counted = |line: &Line| line.rating().is_some_and(|rating| rating.mention.evidence.is_some());
    with_tokens(line, |span| lines::classify(span).is_ok_and(|lines| lines.iter().any(is_counted)))
}

/// Whether the line has a rating, a link or a detail of a place.
pub fn has_place(line: &str) -> bool {
    let is_telling = |line: &Line| line.is_key() || matches!(line.role, Role::Detail) || line.span.has(Kind::Url);
    with_tokens(line, |span| lines::classify(span).map_or(true, |lines| lines.iter().any(is_telling)))
}

/// Whether a cell alone in its row heads the rows below: `Day 1 - Denver`, `Saturday` or `Denver:`.
pub fn is_section_title(cell: &str) -> bool {
    with_tokens(cell, |span| {
        let is_heading_word = span.is_word(&words::SECTIONS) || (span.first().len() > 2 && hours::is_day(span.first()));
        (is_heading_word && !span.rest().is(Kind::Word) && !matches!(span.rest().first(), "'" | "’" | "&"))
            || span.last().first() == ":"
    })
}
