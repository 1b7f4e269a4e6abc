//! Weighing one number as the stars of a rating.

use super::count::{CountEvidence, Counted};
use super::following;
use super::scale::scale;
use crate::list::entry::Guess;
use crate::list::field::{is_star_glyph, numeral_stars};
use crate::list::rating::Stars;
use crate::number::{Numeral, is_digit};
use crate::read::Problem;
use crate::read::text::span::{Kind, Span};
use crate::read::text::words::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    /// `None` with "No reviews".
    pub stars: Option<Stars>,
    pub reviews: Option<u64>,
    pub guess: Option<Guess>,
}

/// A rating as it is written in the text.
#[derive(Clone, Copy)]
pub struct Mention<'a> {
    pub rated: Result<Rated, Problem>,
    /// For its count, if it has one.
    pub evidence: Option<CountEvidence>,
    /// Written with no decimal, like one reviewer's stars or the label of a star count.
    pub is_whole: bool,
    /// Nothing shows that it is a rating: no decimal, star, bracketed count or word. `Room 4 1208` is written so too.
    pub is_only_whole_numbers: bool,
    pub rest: Span<'a>,
}

impl Mention<'_> {
    /// Its count has neither brackets nor a word, as people type it.
    pub fn is_bare(&self) -> bool {
        self.evidence == Some(CountEvidence::Bare)
    }

    /// Too like a rating to be a street number or a part of a name.
    pub fn is_firm(&self) -> bool {
        match self.evidence {
            Some(CountEvidence::Marked) => !self.rated.is_ok_and(|rated| rated.guess == Some(Guess::DecimalPoint)),
            Some(_) => !self.is_whole,
            None => false,
        }
    }
}

/// A number that might be a rating, with what surrounds it.
pub struct StarsCandidate<'a> {
    numeral: Numeral<'a>,
    before: &'a str,
    /// What follows it and its scale.
    after: Span<'a>,
    top: Option<f64>,
    /// It has a star, a word for stars or a scale beside it.
    pub is_labelled: bool,
    /// To the end of a word.
    is_glued: bool,
    is_first: bool,
}

impl<'a> StarsCandidate<'a> {
    pub fn new(span: Span<'a>, is_first: bool) -> Option<Self> {
        let numeral = span.numeral().filter(|numeral| numeral.decimal().is_some())?;
        let before = span.text_before();
        let next = span.rest();
        let starred = next.after_word(&STAR_WORDS);
        let scaled = scale(starred.unwrap_or(next), numeral);
        let is_named = starred.is_some() || scaled.is_some();
        let is_count = next.is_word(&REVIEW_WORDS) && next.first() != "rating";
        let is_fraction = before.strip_suffix('/').is_some_and(|before| before.ends_with(is_digit));
        let is_footnote = before.ends_with('[') && next.first() == "]";
        let fits = match numeral.shape() {
            (4.., _) | (_, 3) => false,
            (_, 1) => true,
            (3, 0) => scaled.is_some(),
            _ => is_named || !(is_count || is_fraction || is_footnote),
        };
        // An asterisk before a number is a bullet.
        let follows_glyph = before.trim_end_matches(' ').ends_with(|c| is_star_glyph(c) && c != '*');
        let has_glyph = next.is(Kind::Star) || follows_glyph;
        let word_before =
            before.trim_end_matches([' ', ':']).rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let follows_word = numeral.shape() == (1, 0) && RATED.has(word_before);
        (fits && !(next.first() == "+" && next.is_glued())).then_some(Self {
            numeral,
            before,
            after: scaled.map_or(next, |(_, rest)| rest),
            top: scaled.map(|(top, _)| top),
            is_labelled: is_named || has_glyph || follows_word,
            is_glued: before.ends_with(char::is_alphabetic) && !is_first,
            is_first,
        })
    }

    pub fn mention(&self) -> Option<Mention<'a>> {
        let counted = following::count(self.after, self.numeral, self.is_first);
        let evidence = counted.map(|counted| counted.evidence);
        let is_whole = self.numeral.is_plain();
        let is_plausible = match evidence {
            // Only a copied page glues a rating to its name: `Joe's4.8(23)`.
            Some(CountEvidence::Marked) => !(self.is_glued && is_whole),
            _ if self.is_glued => false,
            Some(CountEvidence::Bare) => true,
            Some(CountEvidence::Doubtful) => !is_whole || self.is_labelled,
            None => self.stands_alone(),
        };
        let rated = match self.top {
            Some(top) if top != 5.0 => Err(Problem::NotStars),
            _ if is_plausible => self.read(counted)?,
            _ => return None,
        };
        let rest = counted.map_or(self.after.after_word(&STAR_WORDS).unwrap_or(self.after), |counted| counted.rest);
        let is_only_whole_numbers = is_whole && !self.is_labelled && evidence != Some(CountEvidence::Marked);
        Some(Mention { rated, evidence, is_whole, is_only_whole_numbers, rest })
    }

    /// Whether it looks like a rating even with no count.
    fn stands_alone(&self) -> bool {
        let next = self.after.after_word(&STAR_WORDS).unwrap_or(self.after).skip_while(|span| span.is(Kind::Star));
        let has_junk_star = next.first().chars().count() == 1 && next.rest().ends_line();
        let has_more_parts = matches!(next.kind(), Some(Kind::Dot | Kind::Open))
            || matches!(next.first(), "," | ";")
            || matches!(next.skip_marks().kind(), Some(Kind::Measure | Kind::Price))
            || next.after_word(&LINKING).is_some_and(|site| site.is_word(&SITES));
        match self.numeral.shape() {
            (_, 1) => {
                next.ends_line()
                    || has_more_parts
                    || self.top.is_some()
                    || (self.is_first && (self.is_labelled || has_junk_star))
            }
            (_, 0) => next.ends_line() && self.is_labelled,
            _ => next.ends_line() && (self.is_labelled || self.is_first),
        }
    }

    /// `None` for a number outside 1 to 5 that was probably never meant as a rating.
    fn read(&self, counted: Option<Counted>) -> Option<Result<Rated, Problem>> {
        let evidence = counted.map(|counted| counted.evidence);
        let is_marked = evidence == Some(CountEvidence::Marked);
        let has_lost_point = self.numeral.shape() == (2, 0);
        let Some(stars) = numeral_stars(self.numeral) else {
            let was_meant =
                if has_lost_point { is_marked && self.is_first } else { counted.is_some() || self.is_labelled };
            return was_meant.then_some(Err(Problem::OutOfRange));
        };
        let guess = if has_lost_point {
            Some(Guess::DecimalPoint)
        } else {
            (evidence == Some(CountEvidence::Doubtful)).then_some(Guess::Reviews)
        };
        Some(counted.map_or(Ok(None), |counted| counted.reviews).and_then(|reviews| {
            // A rated place has reviews, so a count of 0 is one that the source did not have.
            let rated = Rated { stars: Some(stars), reviews: reviews.filter(|&reviews| reviews > 0), guess };
            if self.is_ambiguous(reviews.filter(|_| !is_marked)) { Err(Problem::Ambiguous) } else { Ok(rated) }
        }))
    }

    /// `4 5 (139)` may be 4.5 without its point, and `4 5` or `23 4` may be anything.
    fn is_ambiguous(&self, bare_count: Option<u64>) -> bool {
        let is_at_most = |limit| !self.is_labelled && bare_count.is_some_and(|count| count <= limit);
        let before_units =
            self.before.strip_suffix(|c| c != '\n').and_then(|text| text.strip_suffix(['1', '2', '3', '4']));
        match self.numeral.shape() {
            (1, 0) => is_at_most(9) || before_units.is_some_and(|before| !before.ends_with(is_digit)),
            (2, 0) => is_at_most(5),
            _ => false,
        }
    }
}
