//! A place while its block is being read, with the steps that all shapes share.

use super::block::{Block, Extra};
use crate::list::entry::{Entry, Field};
use crate::list::hours::Status;
use crate::read::text::facts::{self, Facts};
use crate::read::text::labels::{self, Topic};
use crate::read::text::lines::{Line, Role};
use crate::read::text::rating::{Rated, count};
use crate::read::text::span::{Kind, Span};
use crate::read::text::words::LINKING;
use crate::read::text::{address, description, names};
use crate::read::{Found, Problem};

/// `Chinese · 2.0 mi` beside a rating is details. With more words than this it may hold a remark.
const MAX_DETAIL_WORDS: usize = 5;

pub struct Draft<'a, 'b> {
    pub block: &'b Block<'a>,
    pub entry: Entry,
    /// For each line of the block.
    pub is_used: Vec<bool>,
}

impl<'a, 'b> Draft<'a, 'b> {
    /// With the block's name, numbers, star counts and link.
    pub fn new(block: &'b Block<'a>) -> Self {
        let mut entry = Entry { is_ad: block.is_ad, ..Entry::default() };
        entry.set(Field::Name, block.name.clone());
        if let Ok(Some(rated)) = block.rated {
            set_rating(&mut entry, rated);
        }
        let is_read = |line: &Line| (line.is_key() && line.rating().is_none()) || names::is_ad_label(line.span);
        let mut is_used: Vec<bool> = block.lines.iter().map(is_read).collect();
        is_used[0] = true;
        is_used[block.key] = true;
        for line in block.lines {
            match &line.role {
                Role::Shared(link) => link.clone().fill(&mut entry),
                Role::StarCounts(counts) => {
                    for (field, count) in Field::STAR_COUNTS.into_iter().zip(counts.into_iter().flatten()) {
                        entry.set(field, count.to_string());
                    }
                }
                _ => {}
            }
        }
        for &(index, extra) in &block.extras {
            is_used[index] = !matches!(extra, Extra::StrayStarCount);
            if let Extra::Own(rated) = extra {
                set_rating(&mut entry, rated);
            }
        }
        Self { block, entry, is_used }
    }

    /// The lines that are still to be read, other than ratings, with their indices.
    pub fn unread(&self) -> Vec<(usize, &'a Line<'a>)> {
        self.block.lines.iter().enumerate().filter(|(index, line)| !self.is_used[*index] && !line.is_key()).collect()
    }

    /// Reads the site and the facts that stand beside the name and the rating on `line`.
    pub fn read_rating_line(&mut self, line: &Line) {
        let Some(rating) = line.rating() else { return };
        let lead = if rating.is_first { rating.lead } else { names::split(rating.lead, true).1 };
        let after_name = line.span.skip(rating.lead.len() - lead.len());
        let heading = if self.block.key > 0 { self.block.lines[0].span } else { lead.take(0) };
        let title_suffix = heading.skip_while(|span| !span.is(Kind::Dash));
        self.entry.site = facts::site(after_name).or(facts::site(title_suffix)).or(self.entry.site);
        let between = after_name.skip(lead.len()).before(rating.tail);
        for span in [names::split(heading, false).1, lead, between] {
            Facts::of(span).with_kind_if(|facts| facts.is_food).fill(&mut self.entry);
        }
        // The name may be what follows the rating: `4.5 (90) pizza`.
        let is_name = |facts: &Facts| facts.entry.get(Field::Kind) == self.block.name;
        let is_kind = |facts: &Facts| (facts.is_food || rating.tail.has(Kind::Dot)) && !is_name(facts);
        Facts::of(rating.tail).with_kind_if(is_kind).fill(&mut self.entry);
    }

    /// Reads a labelled line, or one that holds only facts. Under a blank or an unread line, facts may be about
    /// something else, so there they are read only if `is_all_one_place`.
    pub fn read_detail(&mut self, index: usize, is_all_one_place: bool) {
        let line = &self.block.lines[index];
        let is_attached =
            is_all_one_place || index < self.block.key || (self.is_used[index - 1] && !line.follows_blank);
        let plain = || {
            let is_dotted = matches!(line.role, Role::Detail)
                && line.span.has(Kind::Dot)
                && index <= self.block.key + 1
                && !line.span.has_more_words_than(MAX_DETAIL_WORDS);
            let facts = Facts::of(line.span).with_kind_if(|facts| facts.is_food || is_dotted);
            let is_kind = index < self.block.key && facts.is_all_kind(line.span);
            (is_attached && (is_kind || is_dotted || !facts.has_other_words)).then_some(facts)
        };
        self.is_used[index] |=
            labelled_facts(line.span).or_else(plain).is_some_and(|facts| facts.fill(&mut self.entry));
    }

    pub fn finish(self) -> (Vec<Found>, Vec<(&'a str, Problem)>) {
        let Self { block, entry, mut is_used } = self;
        let mut places = Vec::new();
        let mut left = Vec::new();
        if let Err(problem) = block.rated {
            left.push((block.lines[0].span.through(block.key_line().span), problem));
            is_used[..=block.key].fill(true);
        } else {
            places.push(Found { entry, ..Found::default() });
        }
        let mut problems = vec![Problem::UnderPlace; block.lines.len()];
        for &(index, extra) in &block.extras {
            if let Extra::OtherSite(rated) = extra {
                let mut other = Found::named(block.name.clone());
                set_rating(&mut other.entry, rated);
                other.entry.site = facts::site(block.lines[index].span);
                places.push(other);
            } else if let Extra::StrayStarCount = extra {
                problems[index] = Problem::StrayStarCounts;
            }
        }
        for (index, line) in block.lines.iter().enumerate().filter(|(index, _)| !is_used[*index]) {
            left.push((line.span.as_str(), line.rating().map_or(Problem::NoRating, |_| problems[index])));
        }
        (places, left)
    }
}

/// Keeps the count that the entry has, if `rated` has none.
fn set_rating(entry: &mut Entry, rated: Rated) {
    entry.set(Field::Stars, rated.stars.map(|stars| stars.to_string()).unwrap_or_default());
    if let Some(reviews) = rated.reviews {
        entry.set(Field::Reviews, reviews.to_string());
    }
    entry.guess = entry.guess.or(rated.guess);
}

/// What a labelled line says, if its label is known.
pub fn labelled_facts(line: Span) -> Option<Facts> {
    let (label, value) = labels::split(line)?;
    let mut facts = Facts::of(value).with_kind_if(|_| false);
    match labels::topic(label)? {
        Topic::Field(Field::Reviews) => {
            let start = value.skip_while(|span| span.is_word(&LINKING) || span.first() == "~");
            let counted = count::worded(start).or(count::number(start)).filter(|counted| counted.rest.ends_line())?;
            facts.entry.set(Field::Reviews, counted.reviews.ok()??.to_string());
        }
        Topic::Field(Field::Price) if !facts.entry.get(Field::Price).is_empty() => {}
        Topic::Field(Field::Address) => facts.entry.set(Field::Address, address::without_town(value).as_str()),
        Topic::Field(Field::Description) => {
            facts = Facts::default();
            facts.entry.set(Field::Description, description::tidy(value.as_str()));
        }
        Topic::Field(Field::Detour) => facts = Facts::of(line),
        // `Type: best for a long lunch outside` is a remark.
        Topic::Field(Field::Kind) => facts.entry.set(Field::Kind, facts::kind_in(value)?),
        Topic::Field(field) => facts.entry.set(field, value.as_str().to_owned()),
        Topic::Facts => {}
        // `Hours: open 11–9` says nothing about now.
        Topic::Hours if !value.as_str().contains(char::is_numeric) || facts.entry.hours.status == Status::Gone => {}
        Topic::Hours | Topic::Other => return None,
    }
    Some(facts)
}
