//! Turning anchors into places: each takes the name before it and the details after it.

use std::ops::Range;

use super::anchors::{Anchor, Kind};
use super::away;
use super::names::{self, Name};
use super::rating::Rated;
use super::vocabulary::*;
use crate::list::entry::Field;
use crate::list::field::{self, REVIEW_WORDS, is_star_glyph};
use crate::list::limits::{Limit, MAX_REVIEWS};
use crate::number::words::{lower_case, words};
use crate::read::map_link::MapLink;
use crate::read::{Found, Problem};

/// How much text after a rating is searched for the name of a site.
const SITE_REACH: usize = 200;

pub struct Card {
    pub place: Result<Found, Problem>,
    /// From its name to the end of its last anchor.
    pub span: Range<usize>,
    name_end: usize,
    /// The end of its first anchor.
    anchor_end: usize,
    is_under_name: bool,
    has_link: bool,
}

pub struct Cards<'a> {
    text: &'a str,
    pub cards: Vec<Card>,
    /// The end of the last anchor.
    at: usize,
    /// The last card's page has reached other people's reviews.
    in_reviews: bool,
}

/// Where the line that holds `at` starts, looking no further back than `from`.
pub fn line_start(text: &str, from: usize, at: usize) -> usize {
    text[from..at].rfind('\n').map_or(from, |found| from + found + 1)
}

/// The name of the place that `anchor` belongs to, between `from` and the anchor.
pub fn name(text: &str, from: usize, anchor: &Anchor) -> Option<Name> {
    let shifted = |name: Name, by: usize| Name { span: name.span.start + by..name.span.end + by, ..name };
    let line = line_start(text, from, anchor.start);
    let lead = &text[line..anchor.start];
    let is_apple_card = lead.trim_end().ends_with(is_star_glyph) || SITES.any_in(lead);
    let above = || {
        let below = if from == 0 { 0 } else { text[from..line].find('\n').map_or(line, |found| from + found + 1) };
        names::above(&text[below..line], is_apple_card, from > 0).map(|name| shifted(name, below))
    };
    if anchor.is_first {
        return above();
    }
    // Apple also writes `Open · ★ 4.4 (92)` under the name.
    let is_under_name = is_apple_card && lead.contains(is_dot);
    let inline = || names::inline(lead, line == from && from > 0).map(|name| shifted(name, line));
    is_under_name.then(above).flatten().or_else(inline)
}

impl<'a> Cards<'a> {
    pub fn gather(text: &'a str, anchors: &[Anchor]) -> Result<Vec<Card>, Problem> {
        let mut cards = Self { text, cards: Vec::new(), at: 0, in_reviews: false };
        for anchor in anchors {
            cards.in_reviews |= text[cards.at..anchor.start].lines().any(starts_reviews) && !cards.cards.is_empty();
            match &anchor.kind {
                Kind::Rating(rated) => cards.rating(anchor, *rated)?,
                Kind::NoReviews => cards.no_reviews(anchor),
                Kind::Glyphs => cards.shared(anchor, MapLink::default()),
                Kind::Link(link) => cards.shared(anchor, link.clone()),
                Kind::StarCounts(counts) => cards.star_counts(anchor, *counts),
            }
            cards.at = anchor.end;
        }
        let mut cards = cards.cards;
        let mut next_start = text.len();
        for card in cards.iter_mut().rev() {
            card.add_details(text, next_start);
            next_start = card.span.start;
        }
        Ok(cards)
    }

    fn push(&mut self, anchor: &Anchor, name: Option<Name>, fill: impl FnOnce(Found) -> Result<Found, Problem>) {
        let has_link = matches!(anchor.kind, Kind::Link(_));
        let is_under_name = anchor.is_first && name.is_some();
        let Name { text, span } = name.unwrap_or(Name { text: String::new(), span: anchor.start..anchor.start });
        let (place, name_end, anchor_end) = (fill(Found::named(text)), span.end, anchor.end);
        self.cards.push(Card { place, span: span.start..anchor.end, name_end, anchor_end, is_under_name, has_link });
        self.in_reviews = false;
    }

    fn last_place(&mut self) -> Option<&mut Found> {
        self.cards.last_mut()?.place.as_mut().ok()
    }

    /// Whether only a line break lies between the last anchor's line and this one.
    fn is_directly_below(&self, anchor: &Anchor) -> bool {
        let mut lines = self.text[self.at..anchor.start].split('\n').skip(1);
        anchor.is_first && !self.cards.is_empty() && lines.all(|line| !line.contains(char::is_alphanumeric))
    }

    fn rating(&mut self, anchor: &Anchor, rated: Result<Rated, Problem>) -> Result<(), Problem> {
        let name = name(self.text, self.at, anchor);
        if rated == Err(Problem::SeparateColumns) {
            return Err(Problem::SeparateColumns);
        } else if self.is_noise(anchor, rated, name.as_ref())
            || rated.is_ok_and(|rated| self.repeats(anchor, rated, name.as_ref()))
        {
            return Ok(());
        }
        let is_in_column = self.is_directly_below(anchor) && self.cards.last().is_some_and(|card| card.is_under_name);
        let follows_stray = self.cards.last().is_some_and(|card| card.place == Err(Problem::StrayStarCounts));
        let is_label = name.is_none() && rated.is_ok_and(|rated| rated.is_one_digit);
        let is_stray = is_label && (is_in_column || follows_stray || self.in_reviews);
        if is_in_column && !is_stray {
            return Err(Problem::SeparateColumns);
        } else if rated.is_ok_and(|rated| rated.reviews > Some(MAX_REVIEWS.into())) {
            return Err(Limit::Reviews.into());
        }
        self.push(anchor, name, |mut found| {
            let rated = rated.and_then(|rated| if is_stray { Err(Problem::StrayStarCounts) } else { Ok(rated) })?;
            found.entry.set(Field::Stars, rated.stars.to_string());
            // A rated place has reviews, so a count of 0 is one that the source did not have.
            found
                .entry
                .set(Field::Reviews, rated.reviews.filter(|&n| n > 0).map(|n| n.to_string()).unwrap_or_default());
            found.entry.guess = rated.guess;
            Ok(found)
        });
        Ok(())
    }

    /// One reviewer's stars, a mark for the food alone, or a number in a sentence.
    fn is_noise(&self, anchor: &Anchor, rated: Result<Rated, Problem>, name: Option<&Name>) -> bool {
        let is_counted = rated.is_ok_and(|rated| rated.reviews.is_some() && rated.guess.is_none());
        let is_aspect = name.is_some_and(|name| ASPECTS.has(&name.text))
            || ASPECTS.strip(self.text[anchor.end..].trim_start()).is_some();
        let goes_on = self.text[anchor.end..].trim_start_matches([' ', ',']).starts_with(char::is_lowercase);
        let is_sentence = !anchor.is_first && (goes_on || name.is_some_and(|name| words(&name.text).nth(5).is_some()));
        (!is_counted && (is_aspect || self.in_reviews) && !self.cards.is_empty()) || (is_sentence && self.in_reviews)
    }

    /// A place's page prints its numbers again further down, at times more exactly.
    fn repeats(&mut self, anchor: &Anchor, rated: Rated, name: Option<&Name>) -> bool {
        let is_same_page = self.in_reviews
            || self.text[self.at..anchor.start].lines().any(|line| line.len() < 40 && REVIEW_WORDS.any_in(line));
        let has_own_name = name.is_some() && !(is_same_page && anchor.is_first);
        let is_typed_twin =
            name.is_none() && !is_same_page && self.cards.last().is_some_and(|card| card.name_end == card.span.start);
        let Some(entry) = self.last_place().map(|found| &mut found.entry) else { return false };
        let earlier = field::reviews(entry.get(Field::Reviews)).ok().flatten().map(u64::from);
        let is_same_count = match earlier.zip(rated.reviews) {
            Some((rounded, exact)) if rounded >= 1000 && rounded % 100 == 0 => rounded.abs_diff(exact) <= rounded / 10,
            Some((earlier, again)) => earlier == again,
            None => name.is_none(),
        };
        let repeats =
            !has_own_name && !is_typed_twin && is_same_count && entry.get(Field::Stars) == rated.stars.to_string();
        if repeats && let Some(reviews) = rated.reviews {
            entry.set(Field::Reviews, reviews.to_string());
        }
        repeats
    }

    fn no_reviews(&mut self, anchor: &Anchor) {
        if let Some(name) = name(self.text, self.at, anchor) {
            self.push(anchor, Some(name), |mut found| {
                found.entry.set(Field::Reviews, "0".to_owned());
                Ok(found)
            });
        }
    }

    fn star_counts(&mut self, anchor: &Anchor, counts: Option<[u64; 5]>) {
        if let Some(counts) = counts {
            let is_taken = |found: &mut Found| found.entry.star_counts().is_some();
            let name = name(self.text, self.at, anchor);
            if self.cards.is_empty() || (name.is_some() && self.last_place().is_some_and(is_taken)) {
                self.push(anchor, name, Ok);
            }
            if let Some(found) = self.last_place() {
                for (field, count) in Field::STAR_COUNTS.into_iter().zip(counts) {
                    found.entry.set(field, count.to_string());
                }
            }
            self.cards.last_mut().into_iter().for_each(|card| card.span.end = anchor.end);
        }
        self.in_reviews = !self.cards.is_empty();
    }

    /// A link or a link preview: more about the last place if it closes that one's card, or else a place to fill in.
    fn shared(&mut self, anchor: &Anchor, link: MapLink) {
        let between = &self.text[self.at..anchor.start];
        let below = if self.cards.is_empty() { 0 } else { between.find('\n').unwrap_or(between.len()) };
        let message = names::shared(&between[below..]);
        let closes_card = anchor.kind != Kind::Glyphs && !between.contains("\n\n");
        let link_name = link.name.as_deref().filter(|_| !link.is_slug);
        let is_same_line = below == between.len();
        let text = self.text;
        // A card has one link, and a link that names another place is not it.
        let names_it = |card: &Card, name| lower_case(&text[card.span.clone()]).contains(&lower_case(name));
        let fits = |card: &Card| !card.has_link && (is_same_line || link_name.is_none_or(|name| names_it(card, name)));
        if let Some(card) = self.cards.last_mut().filter(|card| closes_card && fits(card))
            && let Ok(found) = &mut card.place
        {
            card.has_link = true;
            found.entry.site = found.entry.site.or(link.site);
            link.fill(&mut found.entry);
            card.span.end = anchor.end;
            return;
        }
        let start = self.at + below;
        let name = message.map(|name| Name { span: name.span.start + start..name.span.end + start, ..name });
        self.push(anchor, name, |mut found| {
            // A chat message around a link is not a name, when the link has one of its own.
            if link.name.is_some() && !link.is_slug {
                found.entry.set(Field::Name, String::new());
            }
            found.entry.site = link.site;
            link.fill(&mut found.entry);
            if found.entry.is_blank() { Err(Problem::ShortLink) } else { Ok(found) }
        });
    }
}

fn starts_reviews(line: &str) -> bool {
    line.len() < 60 && REVIEW_SECTION.any_in(line) && (REVIEW_WORDS.any_in(line) || line.contains("contribution"))
}

impl Card {
    fn add_details(&mut self, text: &str, next_start: usize) {
        let Ok(found) = &mut self.place else { return };
        let details = &text[self.name_end..next_start.max(self.anchor_end)];
        away::fill(&mut found.entry, details);
        let nearby = lower_case(&details[..details.floor_char_boundary(SITE_REACH)]);
        found.entry.site =
            found.entry.site.or(SITE_MARKS.iter().find(|(mark, _)| nearby.contains(mark)).map(|(_, site)| *site));
        found.reconcile_star_counts();
    }
}
