//! How a note marks its lines: headings, bullets and `Label: value`.

use super::names;
use super::span::{Kind, Span};
use super::words::*;
use crate::list::entry::Field;
use crate::number::words::Words;

const MAX_LABEL_WORDS: usize = 3;
/// In tokens. A heading is looked at again for each line under it, so only its start is.
const MARKED_START: usize = 40;

/// What a label says that its value is.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Field(Field),
    /// A distance, status or link, which is known by its own form.
    Facts,
    Hours,
    Other,
}

static TOPICS: [(Topic, &Words); 9] = [
    (Topic::Field(Field::Reviews), &COUNT_LABELS),
    (Topic::Field(Field::Price), &PRICE_LABELS),
    (Topic::Field(Field::Kind), &KIND_LABELS),
    (Topic::Field(Field::Address), &ADDRESS_LABELS),
    (Topic::Field(Field::Description), &DESCRIPTION_LABELS),
    (Topic::Field(Field::Detour), &DETOUR),
    (Topic::Facts, &FACT_LABELS),
    (Topic::Hours, &HOURS_LABELS),
    (Topic::Other, &OTHER_LABELS),
];

/// The label and the value of `- Price: $35`.
pub fn split(line: Span) -> Option<(Span, Span)> {
    let start = line.skip(line.take(MARKED_START).take_while(|span| span.kind().is_some_and(Kind::is_mark)).len());
    let colon = start.positions().take(4 * MAX_LABEL_WORDS).find(|span| matches!(span.first(), ":" | "："))?;
    let label = start.before(colon);
    let value = colon.rest();
    let is_label = label.is(Kind::Word) && !label.has_more_words_than(MAX_LABEL_WORDS);
    (is_label && !value.is_empty()).then_some((label, value))
}

pub fn topic(label: Span) -> Option<Topic> {
    // `Mesa Restaurant` is a name, and `Restaurant name` a label.
    if label.has(Kind::Word) && label.has_only(&[&NAME_LABELS]) {
        return Some(Topic::Field(Field::Name));
    }
    TOPICS.iter().find(|(_, words)| label.has_word(words)).map(|(topic, _)| *topic)
}

pub fn is_known(line: Span) -> bool {
    split(line).is_some_and(|(label, _)| topic(label).is_some())
}

/// Whether these words before a rating make it a mark for one thing, as in `Food: 4.5/5` or `Price: 4.5`.
pub fn is_aspect(lead: Span) -> bool {
    let is_other = |topic| !matches!(topic, Topic::Field(Field::Name | Field::Reviews));
    let is_one_word = lead.words().count() == 1 && !lead.has(Kind::Number);
    is_one_word && lead.as_str().contains(':') && (lead.has_word(&ASPECTS) || topic(lead).is_some_and(is_other))
}

pub fn is_bulleted(line: Span) -> bool {
    let line = line.take(MARKED_START);
    !line.is_in_heading() && names::after_bullets(line).len() < line.len()
}

/// One of the lines under a heading.
pub fn is_item(line: Span) -> bool {
    split(line).is_some() || is_bulleted(line)
}

/// A Markdown heading, a numbered line, or one that starts in bold and is no `**Label:** value`.
pub fn is_heading(line: Span) -> bool {
    let line = line.take(MARKED_START);
    let start = names::after_bullets(line);
    let is_marked = line.is_in_heading() || names::after_rank(start.skip_marks()).is_some();
    line.has(Kind::Word) && (is_marked || (start.emphasised().is_some() && split(line).is_none()))
}
