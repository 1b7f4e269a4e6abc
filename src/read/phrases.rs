//! The reader's words and numbers, for one line at a time. The picture reader calls these on lines that it has
//! recognised.

pub use super::text::description::tidy as description;
pub use super::text::facts::settle_detour;

use super::text::facts::{self, Facts};
use super::text::rating::count;
use super::text::span::{Kind, Span};
use super::text::words::FOODS;
use super::text::{self, names, with_tokens};
use crate::list::entry::{Entry, Field};
use crate::list::hours::{Hours, Status};
use crate::list::limits::MAX_REVIEWS;
use crate::list::rating::Site;

/// The number of reviews that `text` starts with, and the text after it: `(1,2 tys.)`, `812 reviews`, or a bare `812`
/// that ends the text or its part. `None` if it is cut off, has a doubtful character, is 0 or is past the limit.
pub fn count(text: &str) -> Option<(u32, &str)> {
    let (reviews, end) = with_tokens(text, |span| {
        let bare = || count::number(span).filter(|counted| counted.rest.is_empty() || counted.rest.is(Kind::Dot));
        let counted = count::bracketed(span).or_else(|| count::worded(span)).or_else(bare)?;
        let end = span.text_before().len() + span.before(counted.rest).as_str().len();
        Some((u32::try_from(counted.reviews.ok()??).ok()?, end))
    })?;
    (1..=MAX_REVIEWS).contains(&reviews).then(|| (reviews, &text[end..]))
}

/// Adds the distance, minutes, detour, price, kind, address and hours in one line of a card, and keeps any that the entry has.
/// Give it the lines from the top down, with `entry.site` already set if that is known.
pub fn add_details(entry: &mut Entry, line: &str) {
    with_tokens(line, |line| {
        let mut facts = Facts::of(line);
        // Yelp puts the town on the line with the hours. Under the hours come descriptions and buttons.
        let is_beside_hours = facts.entry.hours.status != Status::Unknown && entry.site != Some(Site::Google);
        let may_be_other = is_beside_hours || entry.hours.status != Status::Unknown;
        if may_be_other && !with_tokens(facts.entry.get(Field::Kind), |kind| kind.has_word(&FOODS)) {
            facts.entry.set(Field::Kind, "");
        }
        facts.fill(entry);
    });
}

/// What a line such as `Closed · Opens 7 AM Tue` says. Any other line gives the default.
pub fn hours(line: &str) -> Hours {
    text::facts_in(line).hours
}

/// The site that the text names, in any script.
pub fn site(text: &str) -> Option<Site> {
    with_tokens(text, facts::site)
}

/// `Sponsored`, `Ad` or `Sponsored Results`, alone on the line or before a dot.
pub fn is_ad_label(line: &str) -> bool {
    with_tokens(line, names::starts_with_ad_label)
}

/// `Iza Ramen` from `1. Iza Ramen`.
pub fn without_rank(name: &str) -> &str {
    let rank_length = |name: Span| Some(names::after_rank(name).filter(|rest| !rest.is_glued())?.text_before().len());
    name[with_tokens(name, rank_length).unwrap_or(0)..].trim()
}

/// Whether the line reads as a card's description of its place, or as the start of one.
pub fn is_description(line: &str) -> bool {
    with_tokens(line, text::description::is_description)
}
