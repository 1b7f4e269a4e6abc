//! Free text: typed notes, copied pages and the text of screenshots.
//!
//! 1. `tokens` cuts the text, once.
//! 2. `lines` says what each line is, with the help of `rating` and `star_counts`.
//! 3. `typed`, `card`, `note`, `page` and `share` each recognise one shape.
//! 4. `choose` decides among them, and `details` accounts for the lines that are left.
//!
//! Every step looks a bounded way ahead, or at each stretch of text a fixed number of times, so time is linear.

mod candidate;
mod card;
mod choose;
pub(super) mod count;
mod details;
pub(super) mod facts;
mod hours;
mod lines;
pub(super) mod names;
mod note;
mod page;
pub mod picture;
pub(super) mod rating;
mod share;
pub(super) mod span;
mod star_counts;
pub(super) mod tokens;
mod typed;
pub(super) mod words;

pub use choose::Rule;
pub use words::{DAY_NAMES, NONE, OTHER_TIMES};

use self::choose::Chooser;
use self::lines::Line;
use self::rating::Rated;
use self::span::Span;
use super::{Leftover, Problem, Reading};
use crate::list::hours::Status;
use crate::list::limits::MAX_PLACES;

/// With the rule that found each place.
pub fn read(text: &str) -> Result<(Reading, Vec<Rule>), Problem> {
    let text = tokens::clean(text);
    let tokens = tokens::cut(&text);
    let lines = lines::classify(Span::new(&tokens))?;
    let Chooser { drafts, mut is_used, .. } = Chooser::run(&lines)?;

    let (mut reading, mut rules) = (Reading::default(), Vec::new());
    if drafts.first().is_none_or(|first| !first.is_copied) {
        let end = drafts.first().map_or(lines.len(), |first| first.first);
        leave_unused(&lines[..end], &is_used, &mut reading);
    }
    for (index, draft) in drafts.iter().enumerate() {
        let range = draft.first..drafts.get(index + 1).map_or(lines.len(), |next| next.first);
        let (own, is_used) = (&lines[range.clone()], &mut is_used[range]);
        match draft.place.clone() {
            Ok(mut found) => {
                details::fill(&mut found.entry, draft, own, is_used);
                found.reconcile_star_counts();
                reading.found.push(found);
                rules.push(draft.rule);
            }
            Err(problem) => {
                is_used[..=draft.last - draft.first].fill(true);
                leave(own[0].span.through(lines[draft.last].span), problem, &mut reading);
            }
        }
        if !draft.is_copied {
            leave_unused(own, is_used, &mut reading);
        }
    }
    Ok((reading, rules))
}

fn leave_unused(lines: &[Line], is_used: &[bool], reading: &mut Reading) {
    for (line, _) in lines.iter().zip(is_used).filter(|(_, is_used)| !**is_used) {
        leave(line.span.as_str(), Problem::NoRating, reading);
    }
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

pub fn status_in_cell(cell: &str) -> Status {
    with_tokens(cell, |span| facts::Facts::of(span).entry.hours.status)
}

/// Whether the line has both stars and a count, in words that are no table's cells.
pub fn has_rating(line: &str) -> bool {
    let is_counted = |line: &Line| line.rating().is_some_and(|rating| rating.mention.evidence.is_some());
    with_tokens(line, |span| lines::classify(span).is_ok_and(|lines| lines.iter().any(is_counted)))
}
