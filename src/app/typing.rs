//! The rows of the form, and what typing in them means.

use crate::list::field;
use crate::list::place::PlaceId;
use crate::number::{digit, is_digit};

/// A row of the form. A blank one keeps its slot when it becomes a place, so the caret's row is never replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Place(PlaceId),
    /// The row that is, or will be, at this index of the places that began as blank rows.
    Typed(usize),
}

/// Stars have no third digit unless they have a decimal mark, so in `46312` the reviews have begun. No count starts
/// with a zero, so `500` is a count in the wrong field.
pub(super) fn split_stars_and_reviews(text: &str) -> Option<(String, &str)> {
    let (third, _) = text.char_indices().nth(2).filter(|_| text.chars().all(is_digit))?;
    let (stars, reviews) = text.split_at(third);
    let starts_with_zero = reviews.chars().next().and_then(digit) == Some(0);
    if starts_with_zero { None } else { Some((field::stars(stars).ok()??.to_string(), reviews)) }
}
