//! The stars as shown. From "How to Rank (Restaurants)".

use super::{Definition, Scale, Score};

pub const MODEL: Definition = Definition {
    name: "Average",
    scale: Scale::Stars,
    uses_list: false,
    dials: &[],
    score: |rating, _| Score::point(rating.r()),
    working: |_, _, _| "R".to_owned(),
};
