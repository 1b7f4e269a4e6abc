//! One pass over the text that finds what places hang on: ratings, star counts and links.

use super::count;
use super::rating::{self, Rated};
use super::shapes::after_review_word;
use super::star_counts;
use super::vocabulary::*;
use crate::list::field::{REVIEW_WORDS, STAR_WORDS, is_star_glyph};
use crate::list::limits::{Limit, MAX_PLACES};
use crate::number::words::{first_word, words};
use crate::number::{Count, Numeral, is_digit};
use crate::read::Problem;
use crate::read::map_link::{self, MapLink};

/// A page repeats itself, so there may be more anchors than places, but not without end.
const MAX_ANCHORS: usize = 6 * MAX_PLACES;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Rating(Result<Rated, Problem>),
    NoReviews,
    /// A link preview's whole stars, too coarse to use.
    Glyphs,
    Link(MapLink),
    /// `None` for a bare axis.
    StarCounts(Option<[u64; 5]>),
}

#[derive(Clone, Debug)]
pub struct Anchor {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
    /// No name stands before it on its line.
    pub is_first: bool,
    pub is_weak: bool,
}

/// A count seen before any rating, as in `310 reviews, 4.6 stars`.
struct EarlyCount {
    reviews: Result<Option<u64>, Problem>,
    start: usize,
    end: usize,
    is_first: bool,
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    line_start: usize,
    /// Nothing but labels and symbols so far on this line.
    is_first: bool,
    in_quotation: bool,
    early_count: Option<EarlyCount>,
    anchors: Vec<Anchor>,
}

pub fn find(text: &str) -> Result<Vec<Anchor>, Limit> {
    let mut scanner = Scanner {
        text,
        at: 0,
        line_start: 0,
        is_first: true,
        in_quotation: false,
        early_count: None,
        anchors: Vec::new(),
    };
    let mut numbers = 0;
    while let Some(c) = text[scanner.at..].chars().next() {
        numbers += usize::from(is_digit(c));
        if numbers > 200_000 {
            return Err(Limit::InputSize);
        }
        let rest = scanner.step(c);
        scanner.at = text.len() - rest.len();
        if scanner.anchors.len() > MAX_ANCHORS {
            return Err(Limit::Places);
        }
    }
    Ok(scanner.anchors)
}

impl<'a> Scanner<'a> {
    /// Reads one word, number or symbol, or a whole anchor, and returns the text after it.
    fn step(&mut self, c: char) -> &'a str {
        let text = &self.text[self.at..];
        let next = &text[c.len_utf8()..];
        if self.at == self.line_start
            && let Some(rest) = self.whole_lines(text)
        {
            return rest;
        }
        if c == '\n' {
            (self.line_start, self.is_first, self.in_quotation) = (self.at + 1, true, false);
        } else if is_quote(c) {
            self.in_quotation = self.at == self.line_start;
        } else if self.in_quotation {
            self.is_first = false;
        } else if is_digit(c)
            && let Some((_, rest)) = Numeral::split(text)
        {
            return self.number(text).unwrap_or_else(|| {
                self.is_first = false;
                rest
            });
        } else if let Some((word, rest)) = first_word(text) {
            if word.len() <= 11 && rest.starts_with([':', '.']) && map_link::starts_url(text) {
                return self.link(text);
            }
            self.is_first = self.is_first && RATING_LABELS.has(word);
            return rest;
        }
        next
    }

    fn push(&mut self, kind: Kind, is_weak: bool, rest: &'a str) -> &'a str {
        let end = self.text.len() - rest.len();
        self.anchors.push(Anchor { kind, start: self.at, end, is_first: self.is_first, is_weak });
        self.line_start = self.text[self.at..end].rfind('\n').map_or(self.line_start, |at| self.at + at + 1);
        self.is_first = false;
        rest
    }

    fn whole_lines(&mut self, text: &'a str) -> Option<&'a str> {
        if text.starts_with('\n') {
            return None;
        } else if let Some((counts, rest)) = star_counts::block(text) {
            return Some(self.push(Kind::StarCounts(counts), false, rest));
        }
        let (part, rest) = text.split_at(text.find(|c| c == '\n' || is_dot(c)).unwrap_or(text.len()));
        if part.len() < 60 && says_no_reviews(part) {
            Some(self.push(Kind::NoReviews, false, rest))
        } else if part.matches(['★', '☆']).count() == 5 && part.trim().chars().all(is_star_glyph) {
            Some(self.push(Kind::Glyphs, true, rest))
        } else {
            None
        }
    }

    fn link(&mut self, text: &'a str) -> &'a str {
        let (url, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
        // A Markdown link belongs to the name that it wraps.
        match map_link::read(url).filter(|_| !self.text[..self.at].ends_with("](")) {
            Some(link) => self.push(Kind::Link(link), false, rest),
            None => rest,
        }
    }

    fn number(&mut self, text: &'a str) -> Option<&'a str> {
        let before = &self.text[self.line_start..self.at];
        let Some(mut sighting) = rating::sight(before, text, self.is_first) else {
            return self.count_before_rating(before, text);
        };
        if let Ok(rated) = &mut sighting.rated
            && rated.reviews.is_none()
            && let Some(early) = self.early_count.take().filter(|early| self.adjoins(early))
        {
            sighting.rated = early.reviews.map(|reviews| Rated { reviews, ..*rated });
            (self.at, self.is_first, sighting.is_weak) = (early.start, early.is_first, false);
        }
        Some(self.push(Kind::Rating(sighting.rated), sighting.is_weak, sighting.rest))
    }

    /// Notes a count that is labelled or in brackets, and steps over it.
    fn count_before_rating(&mut self, before: &str, text: &'a str) -> Option<&'a str> {
        let count = Count::split(text).filter(|count| count.value.is_some())?;
        let bracket = before.strip_suffix(is_opening);
        let (reviews, rest) = match bracket {
            Some(_) => count::in_brackets(text)
                .filter(|(reviews, rest)| matches!(reviews, Ok(Some(_))) && !rest.starts_with(','))?,
            // In `Route 66 120 reviews`, the space may or may not group thousands.
            None if count.is_spaced() && !self.is_first => (Err(Problem::Ambiguous), after_review_word(count.rest)?),
            None => {
                (Ok(count.value), after_review_word(count.rest).filter(|_| STAR_WORDS.strip(count.rest).is_none())?)
            }
        };
        let start = self.line_start + bracket.unwrap_or(before).len();
        self.early_count =
            Some(EarlyCount { reviews, start, end: self.text.len() - rest.len(), is_first: self.is_first });
        Some(rest)
    }

    /// Only labels and symbols lie between the count and here. Apple's `Yelp (318)` has the line above to itself.
    fn adjoins(&self, early: &EarlyCount) -> bool {
        let gap = &self.text[early.end..self.at];
        let is_label = |word| LINKING.has(word) || STAR_WORDS.has(word) || REVIEW_WORDS.has(word) || word == "average";
        let is_after_site =
            || early.is_first && SITES.any_in(self.text[..early.start].rsplit('\n').next().unwrap_or_default());
        gap.len() < 24
            && !gap.contains(is_digit)
            && words(gap).all(is_label)
            && (!gap.contains('\n') || is_after_site())
    }
}
