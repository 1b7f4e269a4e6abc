//! One card of a picture. Its lines are known: the name, the rating, then details.

use super::facts::Facts;
use super::rating::count;
use super::span::{Kind, Span};
use super::{names, rating, tokens};
use crate::list::entry::{Field, Guess};
use crate::list::field;
use crate::list::limits::MAX_REVIEWS;
use crate::read::{Card, Found};

pub fn read(card: &Card) -> Found {
    let text = tokens::clean(&card.text);
    let (name, below) = text.split_once('\n').unwrap_or((&text, ""));
    let name_tokens = tokens::cut(name);
    let name = Span::new(&name_tokens);
    let name = names::after_rank(name).filter(|rest| !rest.is_glued()).unwrap_or(name);
    let mut found = Found { strip: Some(card.strip), ..Found::named(name.as_str().to_owned()) };

    let tokens = tokens::cut(below);
    for (index, line) in Span::new(&tokens).split(|span| span.is(Kind::Break)).enumerate() {
        let details = if index == 0 { read_rating(line, &mut found) } else { line };
        let mut facts = Facts::of(details);
        // After the opening hours come descriptions and buttons.
        if found.entry.hours.status != Default::default() && !facts.is_food {
            facts.forget(Field::Kind);
        }
        facts.fill(&mut found.entry);
    }
    found.entry.site = card.site;
    found
}

/// Returns the rest of the line. A number with a `?` in it is left out.
fn read_rating<'a>(line: Span<'a>, found: &mut Found) -> Span<'a> {
    let part = line.take_while(|span| !span.is(Kind::Dot));
    let glyph = part.skip_while(|span| !matches!(span.kind(), Some(Kind::Star | Kind::Open)));
    let (stars, after) = (part.before(glyph), glyph.skip_while(|span| span.is(Kind::Star)));
    let entry = &mut found.entry;
    if rating::at(line, true).is_some_and(|mention| mention.rated.is_ok_and(|rated| rated.stars.is_none())) {
        entry.set(Field::Reviews, "0".to_owned());
        return line.skip(part.len());
    } else if !(stars.is_empty() || stars.is(Kind::Number) || stars.first() == "?") {
        return line;
    }
    if let Ok(Some(value)) = field::stars(stars.as_str()) {
        entry.set(Field::Stars, value.to_string());
        entry.guess = stars.numeral().is_some_and(|numeral| numeral.shape() == (2, 0)).then_some(Guess::DecimalPoint);
    }
    let bare = || count::number(after).filter(|counted| counted.rest.is_empty());
    let counted = count::bracketed(after).or_else(|| count::worded(after)).or_else(bare);
    let reviews = counted.and_then(|counted| counted.reviews.ok()?);
    if let Some(reviews) = reviews.filter(|reviews| (1..=MAX_REVIEWS.into()).contains(reviews)) {
        entry.set(Field::Reviews, reviews.to_string());
    }
    line.skip(part.len() - counted.map_or(after, |counted| counted.rest).len())
}
