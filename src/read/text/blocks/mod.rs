//! Cutting lines into blocks, one for each place. Each rating, link or set of star counts either belongs to the block
//! above it or starts another, whose shape is decided then.

mod head;
mod last;
mod nesting;

use self::head::{Head, Origin};
use self::last::Last;
use super::lines::{Line, RatingLine, Role};
use super::names;
use super::rating::Rated;
use super::shapes::{Block, Shape, page, share, typed};
use super::span::{Kind, Span};
use super::words::{RESULTS, SUMMARY};
use crate::list::limits::check_length;
use crate::read::Problem;
use crate::read::map_link::MapLink;

/// How many lines from a card its `Sponsored` may be.
const AD_REACH: usize = 2;

/// The blocks run on from one to the next, and to the end of the text. Lines above the first are in none.
pub fn cut<'a>(lines: &'a [Line<'a>]) -> Result<Vec<Block<'a>>, Problem> {
    let origin = Origin::of(lines);
    let is_ragged = lines.iter().skip(1).all(|line| line.indent > 0);
    let mut cutter = Cutter { lines, origin, is_ragged, blocks: Vec::new(), last: None, floor: 0, in_ads: false };
    for (index, line) in lines.iter().enumerate() {
        if let Some(last) = &mut cutter.last {
            last.has_ended |= nesting::ends_place(&last.block, line);
        }
        match &line.role {
            Role::Rating(rating) if nesting::precedes_own_rating(lines, cutter.floor, index, rating) => continue,
            Role::Rating(rating) => cutter.rating(index, rating)?,
            Role::Shared(link) => cutter.link(index, link),
            Role::StarCounts(counts) if counts.is_some() => cutter.star_counts(index),
            // Yelp's ads run from `Sponsored Results` to `All Results`, or to the first numbered place.
            Role::Boilerplate if line.span.has_word(&RESULTS) => cutter.in_ads = names::is_ad_label(line.span),
            _ => {}
        }
        if line.is_key() {
            cutter.floor = index + 1;
        }
        if let Some(last) = cutter.last.as_mut().filter(|last| last.block.shape == Shape::Page) {
            last.in_reviews |= index > last.first + last.block.key && page::starts_reviews(line);
        }
    }
    cutter.blocks.extend(cutter.last.map(|last| last.block));
    Ok(cutter.blocks)
}

struct Cutter<'a> {
    lines: &'a [Line<'a>],
    origin: Origin,
    /// Only the first line has no indent, as when a selection starts at its first word.
    is_ragged: bool,
    /// All but the last.
    blocks: Vec<Block<'a>>,
    last: Option<Last<'a>>,
    /// The first line that can hold the next name.
    floor: usize,
    in_ads: bool,
}

impl Cutter<'_> {
    fn start(&mut self, Head { shape, first, name }: Head, key: usize, rated: Result<Option<Rated>, Problem>) {
        if let Some(last) = self.last.take() {
            self.blocks.push(Block { lines: &self.lines[last.first..first], ..last.block });
        }
        let lines = &self.lines[first..];
        self.in_ads &= names::after_rank(lines[0].span).is_none();
        let is_ad = self.in_ads || self.has_ad_label(first, key);
        let rated = rated.and_then(|rated| Ok(check_length(&name).map(|()| rated)?));
        self.last =
            Some(Last::new(Block { shape, name, rated, is_ad, lines, key: key - first, extras: Vec::new() }, first));
    }

    /// Above the name, between the name and the rating, or among the details under the rating.
    fn has_ad_label(&self, first: usize, key: usize) -> bool {
        let above = self.lines[self.floor..first]
            .iter()
            .rev()
            .take(AD_REACH)
            .take_while(|line| matches!(line.role, Role::Boilerplate));
        let below = self.lines[key + 1..].iter().take(AD_REACH).take_while(|line| matches!(line.role, Role::Detail));
        let is_separator = |span: Span| span.is(Kind::Dot) || span.is(Kind::Open);
        above
            .chain(&self.lines[first..=key])
            .chain(below)
            .any(|line| line.span.split(is_separator).any(names::is_ad_label))
    }

    fn rating(&mut self, index: usize, rating: &RatingLine) -> Result<(), Problem> {
        let above = &self.lines[self.floor..index];
        let line = &self.lines[index];
        let mention = rating.mention;
        if mention.rated == Err(Problem::SeparateColumns) {
            return Err(Problem::SeparateColumns);
        }
        let has_name_after = |last: &Last| {
            last.block.shape == Shape::Typed && last.block.key_line().rating().is_some_and(|key| key.is_first)
        };
        let is_in_run = self.last.as_ref().is_some_and(has_name_after);
        let head = head::find(self.lines, self.floor, index, rating, &self.origin, is_in_run);
        if let Some(last) = &mut self.last {
            let is_under_place = head.first == index && !last.has_ended;
            let is_detail = is_under_place && nesting::is_detail(&last.block, line, rating, self.is_ragged);
            if let Some(extra) = last.extra(above, line, rating, &head) {
                last.block.extras.push((index - last.first, extra));
                return Ok(());
            } else if head.name.is_empty() && above.is_empty() && last.heads_column(self.lines) {
                return Err(Problem::SeparateColumns);
            } else if is_detail {
                return Ok(());
            }
        }
        let is_empty = head.name.is_empty() && mention.rated.is_ok_and(|rated| rated.stars.is_none());
        let rated = if is_empty || typed::is_sentence(line, rating) { Err(Problem::NoRating) } else { mention.rated };
        let rated = if SUMMARY.has(&head.name) { Err(Problem::SummaryRow) } else { rated };
        self.start(head, index, rated.map(Some));
        Ok(())
    }

    /// They are the last place's, unless it has some and these are under another name.
    fn star_counts(&mut self, index: usize) {
        let named = (self.floor..index).rfind(|&at| self.lines[at].is_text());
        if self.last.as_ref().is_none_or(|last| named.is_some() && last.has_star_counts) {
            let name = named.map(|at| names::of_line(self.lines[at].span)).unwrap_or_default();
            self.start(Head { shape: Shape::Page, first: named.unwrap_or(index), name }, index, Ok(None));
        }
        if let Some(last) = &mut self.last {
            last.has_star_counts = true;
        }
    }

    /// A link or a link preview: more about the last place, or else a place to fill in.
    fn link(&mut self, index: usize, link: &MapLink) {
        let above = &self.lines[self.floor..index];
        let line = &self.lines[index];
        let is_link = line.span.has(Kind::Url);
        if let Some(last) = self.last.as_mut().filter(|last| last.owns(above, line, link)) {
            last.has_link |= is_link;
            return;
        }
        let (first, name) = share::name(above, line, link);
        let problem = if is_link { Problem::ShortLink } else { Problem::NoRating };
        let rated = if name.is_empty() && link.coordinates.is_none() { Err(problem) } else { Ok(None) };
        self.start(Head { shape: Shape::Share, first: self.floor + first, name }, index, rated);
    }
}
