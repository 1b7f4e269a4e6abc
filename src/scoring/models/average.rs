//! The stars as shown. From "How to Rank (Restaurants)".

use super::{Definition, Scale, Score};

pub const MODEL: Definition = Definition {
    name: "Average",
    belief: "The stars are the truth, however few people gave them.",
    weakness: "One five-star review beats a thousand at 4.9.",
    scale: Scale::Stars,
    uses_list: false,
    dials: &[],
    score: |rating, _| Score::point(rating.r()),
    working: |_, _, _| "R".to_owned(),
};
