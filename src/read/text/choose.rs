//! The one place that chooses among the recognisers, for each rating and link in turn.

use super::count::Evidence;
use super::lines::{Line, RatingLine, Role};
use super::rating::Rated;
use super::span::Kind;
use super::{card, facts, names, note, page, share, typed};
use crate::list::entry::Field;
use crate::list::limits::{Limit, MAX_PLACES, check_length};
use crate::read::map_link::MapLink;
use crate::read::{Found, Problem};

/// The rule that found a place's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// `joes 4.8 23`
    NameBefore,
    /// `4.8 (23) joes`
    NameAfter,
    /// The name is on a line above.
    Card,
    /// The name is a heading over labelled lines.
    Note,
    /// The name came with a link, or in it.
    Share,
    /// The rating is right under a place's link, or is `Yelp: 3.9 (410)` under another site's.
    SamePlace,
    Nameless,
}

pub struct Draft {
    pub place: Result<Found, Problem>,
    pub rule: Rule,
    /// It is from a copied page, so the unknown lines around it are furniture.
    pub is_copied: bool,
    /// The indices of the lines with its name and its rating.
    pub first: usize,
    pub last: usize,
    has_link: bool,
}

pub struct Chooser<'a> {
    lines: &'a [Line<'a>],
    is_copied: bool,
    pub drafts: Vec<Draft>,
    /// For each line, whether it was taken in by a place that it is not the name or rating of.
    pub is_used: Vec<bool>,
    /// The first line that can hold the next name.
    floor: usize,
    /// The last place's page has reached other people's reviews.
    in_reviews: bool,
}

impl<'a> Chooser<'a> {
    pub fn run(lines: &'a [Line<'a>]) -> Result<Self, Problem> {
        let (is_copied, is_used) = (page::is_copied(lines), vec![false; lines.len()]);
        let mut chooser = Self { lines, is_copied, drafts: Vec::new(), is_used, floor: 0, in_reviews: false };
        let mut places = 0;
        for (index, line) in lines.iter().enumerate() {
            let before = chooser.drafts.len();
            match &line.role {
                Role::Rating(rating) => chooser.rating(index, rating)?,
                Role::Shared(link) => chooser.shared(index, link),
                Role::StarCounts(counts) => chooser.star_counts(index, **counts),
                Role::Detail | Role::Furniture | Role::Text => {}
            }
            if matches!(line.role, Role::Rating(_) | Role::Shared(_) | Role::StarCounts(_)) {
                chooser.floor = index + 1;
            }
            let is_on_page = chooser.drafts.last().is_some_and(|draft| draft.is_copied && draft.last < index);
            chooser.in_reviews = is_on_page && (chooser.in_reviews || page::starts_reviews(line));
            places += chooser.drafts[before..].iter().filter(|draft| draft.place.is_ok()).count();
            if places > MAX_PLACES {
                return Err(Limit::Places.into());
            }
        }
        Ok(chooser)
    }

    fn push(&mut self, place: Result<Found, Problem>, rule: Rule, first: usize, last: usize) {
        let place = place.and_then(|found| Ok(check_length(found.entry.name()).map(|()| found)?));
        let line = &self.lines[last];
        let is_typed = match rule {
            Rule::NameBefore | Rule::NameAfter => !line.span.rest().has(Kind::Dot),
            Rule::Note => line.rating().is_some_and(|rating| !rating.lead.is_empty()),
            Rule::Card | Rule::Nameless => {
                line.rating().is_some_and(|rating| rating.mention.evidence == Some(Evidence::Bare))
            }
            Rule::Share | Rule::SamePlace => true,
        };
        let has_link = line.span.has(Kind::Url);
        self.drafts.push(Draft { place, rule, is_copied: self.is_copied && !is_typed, first, last, has_link });
    }

    /// The first candidate that fits, with the index of its line.
    fn name(&self, index: usize, rating: &RatingLine) -> (Rule, usize, String) {
        let (line, above) = (&self.lines[index], &self.lines[self.floor..index]);
        let beside = |rule, name: Option<String>| Some((rule, index, name?));
        let over = |rule, name: Option<(usize, String)>| name.map(|(at, name)| (rule, self.floor + at, name));
        let is_apple_card = card::is_apple_card(line);
        let after = typed::name_after(line, self.is_copied);
        let last_name = self.drafts.last().and_then(|last| Some(last.place.as_ref().ok()?.entry.name().to_owned()));
        let is_under_link = !line.follows_blank && self.drafts.last().is_some_and(|last| last.rule == Rule::Share);
        let is_same_place = is_under_link || facts::site(line.span).is_some();
        // In a run of such lines, the one above the first is a title.
        let is_in_run = self.drafts.last().is_some_and(|draft| draft.rule == Rule::NameAfter)
            || self.lines.get(index + 1).and_then(|next| typed::name_after(next, self.is_copied)).is_some();
        let before = typed::name_before(rating).filter(|_| !is_apple_card);
        let heading = || note::name(above, line, rating).filter(|_| !(self.is_copied && is_apple_card));
        beside(Rule::NameBefore, before)
            .or_else(|| beside(Rule::NameAfter, after.clone().filter(|_| is_in_run)))
            .or_else(|| over(Rule::Note, heading()))
            .or_else(|| over(Rule::Card, card::name(above, line, rating, self.drafts.is_empty())))
            .or_else(|| beside(Rule::NameAfter, after))
            .or_else(|| beside(Rule::SamePlace, last_name.filter(|_| above.is_empty() && is_same_place)))
            .unwrap_or((Rule::Nameless, index, String::new()))
    }

    fn rating(&mut self, index: usize, rating: &RatingLine) -> Result<(), Problem> {
        let mention = rating.mention;
        let (rule, first, name) = self.name(index, rating);
        let is_on_page = self.drafts.last().is_some_and(|draft| draft.is_copied);
        if mention.rated == Err(Problem::SeparateColumns) {
            return Err(Problem::SeparateColumns);
        } else if mention.rated.is_ok_and(|rated| self.repeats(index, rated, rule))
            || (is_on_page && page::is_noise(rating, &name, self.in_reviews))
        {
            self.is_used[index] = true;
            return Ok(());
        }
        let is_under_card = rule == Rule::Nameless && self.floor == index && !self.drafts.is_empty();
        let last = self.drafts.last().filter(|_| is_under_card);
        let is_stray = last.is_some_and(|last| last.rule == Rule::Card || last.place == Err(Problem::StrayStarCounts));
        let place = if is_stray && mention.is_whole && mention.evidence != Some(Evidence::Bare) {
            Err(Problem::StrayStarCounts)
        } else if last.is_some_and(|last| self.heads_column(last)) {
            return Err(Problem::SeparateColumns);
        } else if is_on_page && rule == Rule::NameBefore && mention.is_whole && !mention.is_firm() {
            // Likelier a street number than a rating.
            Err(Problem::Ambiguous)
        } else if typed::is_threshold(rating)
            || (rule == Rule::Nameless && mention.rated.is_ok_and(|rated| rated.stars.is_none()))
        {
            Err(Problem::NoRating)
        } else {
            mention.rated.map(|rated| found(name, rated))
        };
        self.push(place, rule, first, index);
        Ok(())
    }

    /// Its name has another right above it, so that the names may be one column and the ratings the next.
    fn heads_column(&self, draft: &Draft) -> bool {
        let is_under_name =
            draft.first > 0 && self.lines[draft.first - 1].is_text() && !self.lines[draft.first].follows_blank;
        draft.rule == Rule::Card && (is_under_name || draft.last - draft.first > 1)
    }

    /// A place's page prints its numbers again further down.
    fn repeats(&mut self, index: usize, rated: Rated, rule: Rule) -> bool {
        // The cards of a list are all worded alike, and a page's summary is worded unlike its head.
        let is_reworded = |last: &Draft| {
            page::mentions_reviews(&self.lines[index]) && !page::mentions_reviews(&self.lines[last.last])
        };
        let is_same_page = self.in_reviews
            || self.lines[self.floor..index].iter().any(page::mentions_reviews)
            || self.drafts.last().is_some_and(is_reworded);
        let Some(Draft { place: Ok(found), rule: last_rule, is_copied, .. }) = self.drafts.last_mut() else {
            return false;
        };
        let fits = match rule {
            Rule::Nameless => *last_rule == Rule::Card || (*is_copied && is_same_page),
            Rule::Card => *is_copied && is_same_page && (rated.reviews.is_some() || self.in_reviews),
            _ => false,
        };
        fits && page::repeats(&mut found.entry, rated)
    }

    fn star_counts(&mut self, index: usize, counts: Option<[u64; 5]>) {
        let Some(counts) = counts else { return };
        let is_taken = |draft: &Draft| draft.place.as_ref().is_ok_and(|found| found.entry.star_counts().is_some());
        let name = (self.floor..index).rfind(|&at| self.lines[at].is_text());
        if self.drafts.last().is_none_or(|last| name.is_some() && is_taken(last)) {
            let text = name.map(|at| names::of_line(self.lines[at].span)).unwrap_or_default();
            self.push(Ok(Found::named(text)), Rule::Card, name.unwrap_or(index), index);
        }
        if let Some(Draft { place: Ok(found), .. }) = self.drafts.last_mut() {
            for (field, count) in Field::STAR_COUNTS.into_iter().zip(counts) {
                found.entry.set(field, count.to_string());
            }
            self.is_used[index] = true;
        }
    }

    /// A link or a link preview: more about the last place if it closes that one's card, or else a place to fill in.
    fn shared(&mut self, index: usize, link: &MapLink) {
        let (line, above) = (&self.lines[index], &self.lines[self.floor..index]);
        let is_link = line.span.has(Kind::Url);
        if let Some(Draft { place: Ok(found), has_link, is_copied, .. }) = self.drafts.last_mut() {
            let is_its_link =
                is_link && !*has_link && share::closes_card(found.entry.name(), *is_copied, above, line, link);
            // On a page, a row of whole stars is the place's own or a reviewer's.
            let is_its_stars = !is_link && (self.in_reviews || (above.is_empty() && !*has_link));
            if is_its_link || is_its_stars {
                *has_link |= is_link;
                link.clone().fill(&mut found.entry);
                self.is_used[index] = true;
                return;
            }
        }
        let (first, name) = share::name(above, line, link);
        let mut found = Found::named(name);
        link.clone().fill(&mut found.entry);
        let problem = if is_link { Problem::ShortLink } else { Problem::NoRating };
        let place = if found.entry.is_blank() { Err(problem) } else { Ok(found) };
        self.push(place, Rule::Share, self.floor + first, index);
    }
}

fn found(name: String, rated: Rated) -> Found {
    let mut found = Found::named(name);
    found.entry.set(Field::Stars, rated.stars.map(|stars| stars.to_string()).unwrap_or_default());
    found.entry.set(Field::Reviews, rated.reviews.map(|reviews| reviews.to_string()).unwrap_or_default());
    found.entry.guess = rated.guess;
    found
}
