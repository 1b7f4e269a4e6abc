//! Deciding whether the number at one point in the text is a rating.

use super::count::{self, Counted, Evidence};
use super::shapes::*;
use super::vocabulary::*;
use crate::list::entry::Guess;
use crate::list::field::{REVIEW_WORDS, STAR_WORDS, is_star_glyph, numeral_stars};
use crate::list::rating::Stars;
use crate::number::measure::{Measure, starts_with_unit};
use crate::number::words::{first_word, is_space, skip_spaces};
use crate::number::{Count, Numeral, is_digit};
use crate::read::Problem;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub stars: Stars,
    pub reviews: Option<u64>,
    pub guess: Option<Guess>,
    /// Written as one digit, like the label of a star count.
    pub is_one_digit: bool,
}

pub struct Sighting<'a> {
    pub rated: Result<Rated, Problem>,
    /// Believable in a typed note, but likelier a street number or part of a name in a copied page.
    pub is_weak: bool,
    pub rest: &'a str,
}

/// How a rating is written.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// `4`
    OneDigit,
    /// `46`, which has lost its point.
    TwoDigits,
    /// `4.6`
    Tenths,
    /// `4.65`, or `100`
    Longer,
}

/// A number that might be a rating, with what surrounds it.
struct Candidate<'a> {
    numeral: Numeral<'a>,
    form: Form,
    /// Its line up to it.
    before: &'a str,
    /// What follows it and its scale.
    after: &'a str,
    /// The top of its scale, if that is given.
    top: Option<f64>,
    /// It has a star, a word for stars or a scale beside it.
    is_labelled: bool,
    /// No name stands before it on its line.
    is_first: bool,
}

/// The rating that `text` starts with. `before` is its line up to there, and `is_first` says that no name is on it.
pub fn sight<'a>(before: &'a str, text: &'a str, is_first: bool) -> Option<Sighting<'a>> {
    if is_first && let Some(sighting) = run_together(text) {
        return Some(sighting);
    }
    let candidate = Candidate::new(before, text, is_first)?;
    let counted = count::after_rating(candidate.after, candidate.numeral, is_first);
    let evidence = counted.as_ref().map(|counted| counted.evidence);
    let rest = counted.as_ref().map_or(candidate.after, |counted| counted.rest);
    if candidate.top.is_some_and(|top| top != 5.0) {
        return Some(Sighting { rated: Err(Problem::NotStars), is_weak: evidence != Some(Evidence::Marked), rest });
    }
    let rated = candidate.is_plausible(evidence).then(|| candidate.read(counted))??;
    Some(Sighting { rated, is_weak: candidate.is_weak(evidence), rest })
}

/// Google's search page loses the stars between its two numbers when copied: `4.61,284 Google reviews`.
fn run_together(text: &str) -> Option<Sighting<'_>> {
    let (whole, after) = Numeral::split(text).filter(|(numeral, _)| matches!(numeral.shape(), (1, 2..)))?;
    let rest = after_review_word(after).filter(|_| whole.whole().is_none() || after.starts_with(" Google"))?;
    let (stars, count) = whole.as_str().split_at_checked("4.6".len())?;
    let (stars, reviews) = (numeral_stars(Numeral::split(stars)?.0)?, Some(Count::split(count)?.value?));
    let rated = Rated { stars, reviews, guess: Some(Guess::Reviews), is_one_digit: false };
    Some(Sighting { rated: Ok(rated), is_weak: false, rest })
}

impl<'a> Candidate<'a> {
    /// `None` for a price, a time, a distance, a count or a piece of something longer.
    fn new(before: &'a str, text: &'a str, is_first: bool) -> Option<Self> {
        let (numeral, after) = rating_numeral(text)?;
        let form = match numeral.shape() {
            (1, 0) => Form::OneDigit,
            (2, 0) => Form::TwoDigits,
            (_, 1) => Form::Tenths,
            _ => Form::Longer,
        };
        let is_price = before.strip_suffix(is_currency).is_some_and(|before| !before.ends_with(is_currency));
        if is_price || before.ends_with('#') || after.starts_with('+') || starts_with_unit(after) {
            return None;
        }
        let starred = STAR_WORDS.strip(after);
        // A screenshot's star can come out as a percent sign.
        let scaled = scale(starred.unwrap_or(after)).filter(|_| !(form == Form::Tenths && after.starts_with(" % (")));
        if form != Form::Tenths && scaled.is_none() && starred.is_none() {
            let is_joiner: fn(char) -> bool = |c| c == ':' || c == '/' || is_dash(c);
            let is_joined = before.strip_suffix(is_joiner).is_some_and(|before| before.ends_with(is_digit));
            let is_count = REVIEW_WORDS.strip(after).is_some() && !after.starts_with(" rating ");
            if is_joined || is_count || continues_with(after, |c| c == ':' || is_dash(c)) || numeral.shape() == (3, 0) {
                return None;
            }
        }
        let has_glyph = skip_spaces(after).starts_with(is_star_glyph) || before.trim_end().ends_with(is_star_glyph);
        let is_labelled = starred.is_some() || scaled.is_some() || has_glyph;
        let (top, after) = scaled.map_or((None, after), |(top, rest)| (Some(top), rest));
        Some(Self { numeral, form, before, after, top, is_labelled, is_first })
    }

    fn is_plausible(&self, evidence: Option<Evidence>) -> bool {
        let is_whole = self.numeral.is_plain();
        // Only a copied page glues a rating to its name: `Joe's4.8(23)`.
        let is_glued = self.before.ends_with(char::is_alphabetic);
        match evidence {
            Some(Evidence::Marked) => !(is_glued && is_whole),
            Some(Evidence::Bare) => !is_glued,
            Some(Evidence::Doubtful) => !is_glued && (!is_whole || self.is_labelled),
            None => !is_glued && self.stands_alone(),
        }
    }

    /// Whether it looks like a rating even with no count.
    fn stands_alone(&self) -> bool {
        let next = skip_spaces(STAR_WORDS.strip(self.after).unwrap_or(self.after));
        let ends = at_line_end(next) && !next.starts_with(is_currency);
        let next_part = next.trim_start_matches(|c| is_star_glyph(c) || is_space(c));
        let has_more_parts = next_part.starts_with(|c| is_dot(c) || is_opening(c) || c == ',');
        let has_junk_star =
            || first_word(next).is_some_and(|(junk, rest)| junk.chars().count() == 1 && at_line_end(rest));
        let has_distance = || Measure::split(skip_symbols(next), None).is_some();
        match self.form {
            Form::Tenths => {
                ends || has_more_parts || has_distance() || (self.is_first && (self.is_labelled || has_junk_star()))
            }
            Form::OneDigit | Form::TwoDigits => ends && self.is_labelled && !self.is_first,
            Form::Longer => ends && self.is_labelled,
        }
    }

    fn is_weak(&self, evidence: Option<Evidence>) -> bool {
        match evidence {
            Some(Evidence::Marked) => self.form == Form::TwoDigits && !self.is_first,
            Some(_) => self.form != Form::Tenths,
            None => self.numeral.is_plain() || !self.is_first,
        }
    }

    /// `None` for a number outside 1 to 5 that was probably never meant as a rating.
    fn read(&self, counted: Option<Counted>) -> Option<Result<Rated, Problem>> {
        let evidence = counted.as_ref().map(|counted| counted.evidence);
        let is_marked = evidence == Some(Evidence::Marked);
        let Some(stars) = numeral_stars(self.numeral) else {
            let was_meant = match self.form {
                Form::OneDigit => evidence.is_some(),
                Form::TwoDigits => is_marked && self.is_first,
                Form::Tenths | Form::Longer => evidence.is_some() || self.is_labelled,
            };
            return was_meant.then_some(Err(Problem::OutOfRange));
        };
        let guess = match (self.form, evidence) {
            (Form::TwoDigits, _) => Some(Guess::DecimalPoint),
            (_, Some(Evidence::Doubtful)) => Some(Guess::Reviews),
            _ => None,
        };
        Some(counted.map_or(Ok(None), |counted| counted.reviews).and_then(|reviews| {
            let rated = Rated { stars, reviews, guess, is_one_digit: self.form == Form::OneDigit };
            if self.is_ambiguous(reviews.filter(|_| !is_marked)) { Err(Problem::Ambiguous) } else { Ok(rated) }
        }))
    }

    /// `4 5 (139)` may be 4.5 without its point, and `4 5` or `23 4` may be anything.
    fn is_ambiguous(&self, bare_count: Option<u64>) -> bool {
        let is_at_most = |limit| !self.is_labelled && bare_count.is_some_and(|count| count <= limit);
        let before_units =
            self.before.strip_suffix(|_| true).and_then(|before| before.strip_suffix(['1', '2', '3', '4']));
        match self.form {
            Form::OneDigit => is_at_most(9) || before_units.is_some_and(|before| !before.ends_with(is_digit)),
            Form::TwoDigits => is_at_most(5),
            Form::Tenths | Form::Longer => false,
        }
    }
}
