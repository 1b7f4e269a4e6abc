//! A labelled note, as a chat assistant writes: a heading with the name, then `Label: value` lines.

use super::facts::Facts;
use super::lines::{Line, RatingLine};
use super::span::{Kind, Span};
use super::words::{ASPECTS, LINKING, OPTIONS};
use super::{count, names};
use crate::list::entry::Field;
use crate::list::hours::Status;
use crate::number::words::Words;

const MAX_LABEL_WORDS: usize = 3;
/// How many lines above its rating a heading can be.
const REACH: usize = 12;
/// A line of more words than this describes a place, and does not name it.
const MAX_NAME_WORDS: usize = 7;

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Field(Field),
    /// The value speaks for itself.
    Facts,
    Hours,
    Other,
}

static TOPICS: [(Topic, Words); 8] = [
    (Topic::Field(Field::Reviews), Words::new("reviews review ratings votes bewertungen rezensionen avis reseñas")),
    (
        Topic::Field(Field::Price),
        Words::new("price prices cost budget preis prix precio preço prezzo цена 価格 予算 가격"),
    ),
    (Topic::Field(Field::Kind), Words::new("cuisine type kind category küche cocina cozinha cucina кухня ジャンル")),
    (Topic::Field(Field::Address), Words::new("address adresse dirección endereço indirizzo адрес 住所 地址 주소")),
    (Topic::Field(Field::Name), Words::new("name restaurant place nom nombre nome название 店名 이름")),
    (Topic::Facts, Words::new("distance drive detour status location entfernung distancia map link")),
    (Topic::Hours, Words::new("hours open öffnungszeiten horaires horario horário")),
    (
        Topic::Other,
        Words::new("area neighborhood neighbourhood phone tel website try why vibe note notes tip best known"),
    ),
];

/// The label and the value of `- **Price:** $35`.
pub fn label(line: Span) -> Option<(Span, Span)> {
    let start = line.skip_while(|span| span.kind().is_some_and(Kind::is_mark));
    let colon = start.positions().take(4 * MAX_LABEL_WORDS).find(|span| matches!(span.first(), ":" | "："))?;
    let (label, value) = (start.before(colon), colon.rest().skip_while(|span| matches!(span.first(), "*" | "_")));
    let is_label = label.is(Kind::Word) && label.words().nth(MAX_LABEL_WORDS).is_none();
    (is_label && !value.is_empty()).then_some((label, value))
}

fn topic(label: Span) -> Option<Topic> {
    TOPICS.iter().find(|(_, words)| label.has_word(words)).map(|(topic, _)| *topic)
}

pub fn has_known_label(line: Span) -> bool {
    label(line).is_some_and(|(label, _)| topic(label).is_some())
}

/// `Food: 4.5/5` and `Price: 4.5` are not places.
pub fn is_about_detail(rating: &RatingLine) -> bool {
    let is_detail = |word: &str| {
        let is_other = |(topic, words): &(Topic, Words)| {
            words.has(word) && !matches!(topic, Topic::Field(Field::Name | Field::Reviews))
        };
        ASPECTS.has(word) || TOPICS.iter().any(is_other)
    };
    let mut words = rating.lead.words();
    !rating.is_first
        && rating.lead.as_str().contains(':')
        && words.next().is_some_and(is_detail)
        && words.next().is_none()
        && !rating.lead.has(Kind::Number)
}

/// A Markdown heading, a numbered line, or one that starts in bold and is no `**Label:** value`.
pub fn is_heading(line: Span) -> bool {
    let start = names::after_bullets(line);
    let is_marked = line.first() == "#" || names::after_rank(start.skip_marks()).is_some();
    line.has(Kind::Word) && (is_marked || (names::emphasised(start).is_some() && label(line).is_none()))
}

/// The heading in `above`, the lines since the last place, and its index.
pub fn name(above: &[Line], line: &Line, rating: &RatingLine) -> Option<(usize, String)> {
    let is_item = |line: &Line| label(line.span).is_some() || names::after_bullets(line.span).len() < line.span.len();
    let is_prose = |line: &Line| line.span.words().nth(MAX_NAME_WORDS).is_some() || line.span.last().first() == ".";

    let mut plain = None;
    for (index, upper) in above.iter().enumerate().rev().take(REACH).filter(|_| rating.is_first) {
        let labelled = label(upper.span);
        if let Some((_, value)) =
            labelled.filter(|(label, _)| label.len() <= 2 && topic(*label) == Some(Topic::Field(Field::Name)))
        {
            return Some((index, names::of_line(value)));
        } else if is_heading(upper.span) || (upper.is_text() && upper.indent < line.indent && !is_prose(upper)) {
            // `Quince: a cosy bistro`, but not `Option 1: Quince`.
            let heading = labelled.filter(|(label, _)| !label.is_word(&OPTIONS)).map_or(upper.span, |(label, _)| label);
            return Some((index, names::of_line(heading)));
        } else if !upper.is_text() || (is_item(line) && labelled.is_some()) || has_known_label(upper.span) {
            continue;
        } else if !(is_item(upper) && is_item(line) || is_prose(upper)) {
            // An ordinary line heads the items under it. With none, this is a card.
            return (is_item(line) && index + 1 < above.len()).then(|| (index, names::of_line(upper.span)));
        } else if !is_prose(upper) {
            // The topmost of a run of bullets.
            plain = Some((index, names::of_line(upper.span)));
        }
        if upper.follows_blank && plain.is_some() {
            break;
        }
    }
    plain
}

/// What a labelled line says, if its label is known.
pub fn facts(line: Span) -> Option<Facts> {
    let (label, value) = label(line)?;
    let mut facts = Facts::of(value);
    facts.forget(Field::Kind);
    match topic(label)? {
        Topic::Field(Field::Reviews) => {
            let start = value.skip_while(|span| span.is_word(&LINKING) || span.first() == "~");
            let counted = count::worded(start).or(count::number(start)).filter(|counted| counted.rest.ends_line())?;
            facts.entry.set(Field::Reviews, counted.reviews.ok()??.to_string());
        }
        Topic::Field(Field::Price) if !facts.entry.get(Field::Price).is_empty() => {}
        Topic::Field(Field::Address) => {
            facts.entry.set(Field::Address, value.split(|span| span.first() == ",").next()?.as_str().to_owned());
        }
        Topic::Field(field) => facts.entry.set(field, value.as_str().to_owned()),
        Topic::Facts => {}
        // `Hours: open 11–9` says nothing about now.
        Topic::Hours if !value.as_str().contains(char::is_numeric) || facts.entry.hours.status == Status::Gone => {}
        Topic::Hours | Topic::Other => return None,
    }
    Some(facts)
}
