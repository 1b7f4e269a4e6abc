//! The block that is being cut, and whether a later rating or link is more about its place.

use super::head::Head;
use crate::list::rating::{Site, rounding};
use crate::read::map_link::MapLink;
use crate::read::text::lines::{Line, RatingLine};
use crate::read::text::rating::Rated;
use crate::read::text::shapes::{Block, Extra, Shape, page, share};
use crate::read::text::span::Kind;
use crate::read::text::{facts, labels};

pub struct Last<'a> {
    /// It runs to the end of the text until another starts.
    pub block: Block<'a>,
    /// The index of its first line in the text.
    pub first: usize,
    /// A blank line or a heading has gone by.
    pub has_ended: bool,
    /// Its page has reached other people's reviews.
    pub in_reviews: bool,
    pub has_link: bool,
    pub has_star_counts: bool,
}

impl<'a> Last<'a> {
    pub fn new(block: Block<'a>, first: usize) -> Self {
        let has_ended = block.rated.is_err();
        let has_link = block.key_line().span.has(Kind::Url);
        Self { block, first, has_ended, in_reviews: false, has_link, has_star_counts: false }
    }

    /// What the rating on `line` adds to this place. `above` is the lines since the last key line, and `head` is
    /// what the rating would start otherwise.
    pub fn extra(&self, above: &[Line], line: &Line, rating: &RatingLine, head: &Head) -> Option<Extra> {
        let block = &self.block;
        let mention = rating.mention;
        let is_nameless = head.name.is_empty();
        let is_right_under = is_nameless && above.is_empty();
        // Under a note's heading, the line above a second site's rating is no name.
        let is_in_note = block.shape == Shape::Note && labels::is_heading(block.lines[0].span) && rating.is_first;
        let is_same_place = is_right_under || (!self.has_ended && (is_nameless || is_in_note));
        let is_other_site = facts::site(line.span)
            .is_some_and(|site| site != Site::Other && Some(site) != facts::site(block.key_line().span));
        let is_under_link =
            block.shape == Shape::Share && is_right_under && !line.follows_blank && block.extras.is_empty();
        let is_star_count =
            is_right_under && block.is_card() && mention.is_whole && !mention.is_bare() && !is_other_site;
        match mention.rated {
            Ok(rated) if self.repeats(above, line, rated, head) => Some(Extra::Own(rated)),
            _ if block.shape == Shape::Page && page::is_noise(rating, &head.name, self.in_reviews) => {
                Some(Extra::Noise)
            }
            _ if is_star_count => Some(Extra::StrayStarCount),
            _ if block.rated.is_err() => None,
            Ok(rated) if is_under_link => Some(Extra::Own(rated)),
            Ok(rated) if is_same_place && is_other_site => Some(Extra::OtherSite(rated)),
            _ => None,
        }
    }

    /// A place's page prints its numbers again further down.
    fn repeats(&self, above: &[Line], line: &Line, again: Rated, head: &Head) -> bool {
        let Ok(Some(own)) = self.block.rated else { return false };
        // The cards of a list are all worded alike, and a page's summary is worded unlike its head.
        let is_reworded = page::mentions_reviews(line) && !page::mentions_reviews(self.block.key_line());
        let goes_on = self.in_reviews || is_reworded || above.iter().any(page::mentions_reviews);
        let is_same_page = self.block.shape == Shape::Page && goes_on;
        let is_card = matches!(head.shape, Shape::Card | Shape::Page) && (again.reviews.is_some() || self.in_reviews);
        let fits = if head.name.is_empty() { self.block.is_card() || is_same_page } else { is_card && is_same_page };
        // `1.2K` may be rounded down.
        let counts_agree = own
            .reviews
            .zip(again.reviews)
            .is_none_or(|(own, again)| own.abs_diff(again) <= 2 * u64::from(rounding(own as u32)));
        fits && own.stars == again.stars && counts_agree
    }

    /// Whether a link ends this place's card, or a row of whole stars is its own or a reviewer's.
    pub fn owns(&self, above: &[Line], line: &Line, link: &MapLink) -> bool {
        let is_its = if line.span.has(Kind::Url) {
            !self.has_link && share::closes_card(&self.block.name, self.block.shape == Shape::Page, above, line, link)
        } else {
            self.in_reviews || (above.is_empty() && !self.has_link)
        };
        is_its && self.block.rated.is_ok()
    }

    /// Its name has another right above it, so that the names may be one column and the ratings the next.
    pub fn heads_column(&self, lines: &[Line]) -> bool {
        let is_under_name = lines[..self.first].last().is_some_and(Line::is_text) && !lines[self.first].follows_blank;
        self.block.is_card() && !labels::is_item(self.block.key_line().span) && (is_under_name || self.block.key > 1)
    }
}
