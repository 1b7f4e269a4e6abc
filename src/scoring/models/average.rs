//! The stars as shown. From "How to Rank (Restaurants)".

use super::{Context, Definition, Mood, Scale, Score};
use crate::list::rating::Rating;

pub const MODEL: Definition = Definition {
    name: "Average",
    scale: Scale::Stars,
    uses_list: false,
    dials: &[],
    score: |rating, _| Score::point(rating.r()),
};

pub(super) fn working(_: &Rating, _: &Context, _: Mood) -> String {
    "R".to_owned()
}
