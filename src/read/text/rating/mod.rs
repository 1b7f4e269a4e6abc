//! Finding the rating that starts at one token. `stars` reads the usual order, and this file the rarer ones.

pub mod count;
mod following;
mod scale;
pub mod star_counts;
mod stars;

pub use self::count::CountEvidence;
pub use self::stars::{Mention, Rated};

use self::scale::is_decimal_rating;
use self::stars::StarsCandidate;
use super::span::{Kind, Span};
use super::words::*;
use crate::list::entry::Guess;
use crate::list::field::numeral_stars;
use crate::list::limits::{Limit, MAX_REVIEWS};
use crate::number::{Count, Numeral};
use crate::read::Problem;

/// How many labels and marks may stand between a count or a scale and the rating that follows it.
const MAX_LEAD: usize = 6;

/// The rating that `span` starts with. `is_first` says that no name stands before it on its line.
pub fn at(span: Span, is_first: bool) -> Option<Mention> {
    let mut mention = match span.kind()? {
        Kind::Word => no_reviews(span, is_first).or_else(|| count_first(span, is_first)),
        Kind::Open => count_first(span, is_first),
        Kind::Number => run_together(span, is_first)
            .or_else(|| range(span))
            .or_else(|| scale_first(span))
            .or_else(|| count_first(span, is_first))
            .or_else(|| stars_first(span, is_first)),
        _ => None,
    }?;
    if mention.rated.is_ok_and(|rated| rated.reviews > Some(MAX_REVIEWS.into())) {
        mention.rated = Err(Limit::Reviews.into());
    }
    Some(mention)
}

fn marked(rated: Result<Rated, Problem>, rest: Span) -> Mention {
    Mention { rated, evidence: Some(CountEvidence::Marked), is_whole: false, is_only_whole_numbers: false, rest }
}

/// `No reviews`, `Noch keine Rezensionen`, `Yorum yok`.
fn no_reviews(span: Span, is_first: bool) -> Option<Mention> {
    let rest = span.after_word(&NO_REVIEWS).or_else(|| {
        let fits = |span: Span| span.is_any_word(&[&NONE, &YET, &REVIEW_WORDS]);
        let phrase = span.take(4).before(span.take(4).skip_while(fits));
        (phrase.has_word(&NONE) && phrase.has_word(&REVIEW_WORDS)).then(|| span.skip(phrase.len()))
    })?;
    // `joes, no rating` has yet to be looked up, and `no people around` is a remark.
    let is_other = span.before(rest).words().any(|word| matches!(word, "rating" | "people" | "vote"));
    let is_set_apart = !rest.is(Kind::Word) || span.is_capitalised();
    (is_set_apart && (is_first || !is_other))
        .then(|| marked(Ok(Rated { stars: None, reviews: Some(0), guess: None }), rest))
}

/// Google's search page loses the stars between its two numbers when copied: `4.61,284 Google reviews`.
fn run_together(span: Span, is_first: bool) -> Option<Mention> {
    let (whole, _) = Numeral::split(span.take(3).as_str()).filter(|(whole, _)| matches!(whole.shape(), (1, 2..)))?;
    let next = span.skip_bytes(whole.as_str().len());
    let rest = count::after_review_word(next).filter(|_| whole.whole().is_none() || next.first() == "Google")?;
    let (stars, count) = whole.as_str().split_at_checked("4.6".len()).filter(|_| is_first)?;
    let stars = numeral_stars(Numeral::split(stars)?.0)?;
    let reviews = Count::split(count)?.value?;
    Some(marked(Ok(Rated { stars: Some(stars), reviews: Some(reviews), guess: Some(Guess::Reviews) }), rest))
}

/// `4.3–4.5` is nobody's rating.
fn range(span: Span) -> Option<Mention> {
    let upper = span.rest().after(Kind::Dash).filter(|&upper| is_decimal_rating(upper) && upper.is_glued())?;
    is_decimal_rating(span).then(|| marked(Err(Problem::Ambiguous), upper.rest()))
}

/// `5 में से 4.3 स्टार`: out of five, 4.3 stars.
fn scale_first(span: Span) -> Option<Mention> {
    let top = span.numeral()?.decimal().filter(|top| [5.0, 10.0].contains(top) && !span.is_glued())?;
    let between = span.rest().take(MAX_LEAD);
    let between = between.take_while(|span| !matches!(span.kind(), Some(Kind::Number | Kind::Break)));
    let has_no_case = |word: &str| !word.contains(|c: char| c.is_lowercase() || c.is_uppercase());
    let is_worded = between.has(Kind::Word) && between.words().all(|word| has_no_case(word) || SCALE_FIRST.has(word));
    let start = Some(span.rest().skip(between.len())).filter(|&start| is_worded && is_decimal_rating(start))?;
    let mut candidate = StarsCandidate::new(start, true)?;
    candidate.is_labelled = true;
    let mention = candidate.mention()?;
    let is_sure = mention.evidence != Some(CountEvidence::Bare) || between.has_word(&SCALE_FIRST);
    is_sure.then_some(Mention { rated: if top == 5.0 { mention.rated } else { Err(Problem::NotStars) }, ..mention })
}

/// `310 reviews, 4.6 stars`, or Apple's `Yelp (318)` with the stars on the next line.
fn count_first(span: Span, is_first: bool) -> Option<Mention> {
    let after_site = span.after_word(&SITES).filter(|_| is_first);
    let counted = count::bracketed(after_site.unwrap_or(span)).or_else(|| count::worded(span))?;
    let is_label = |span: Span| match span.kind() {
        Some(Kind::Word) => span.is_any_word(&[&LINKING, &STAR_WORDS, &RATING_LABELS, &RATING_QUALIFIERS]),
        Some(Kind::Break) => after_site.is_some(),
        kind => kind.is_some_and(Kind::is_mark),
    };
    let start = counted.rest.positions().take(MAX_LEAD).find(|&span| !is_label(span))?;
    let mention = stars_first(start, is_first).filter(|mention| mention.evidence.is_none())?;
    // In `Route 66 120 reviews`, the space may or may not group thousands.
    let reviews = if counted.is_spaced && !is_first { Err(Problem::Ambiguous) } else { counted.reviews };
    let rated =
        mention.rated.and_then(|rated| Ok(Rated { reviews: Some(reviews?.ok_or(Problem::BadCount)?), ..rated }));
    // In `4.5 rating 4 stars` the first number is no count.
    (!is_decimal_rating(span) || counted.reviews.is_ok())
        .then_some(Mention { is_whole: mention.is_whole, ..marked(rated, mention.rest) })
}

fn stars_first(span: Span, is_first: bool) -> Option<Mention> {
    StarsCandidate::new(span, is_first)?.mention()
}
