//! The ends of a 95% confidence interval. From "How to Rank (Restaurants)".

use super::{Context, Definition, Mood, Normal, Scale, Score};
use crate::list::rating::Rating;
use crate::number::format::{fixed, trimmed};

pub const MODEL: Definition = Definition { name: "Bound", scale: Scale::Stars, uses_list: false, dials: &[], score };

/// The standard deviation of one Google restaurant's ratings, when its star counts are unknown.
const USUAL_SPREAD: f64 = 1.1;
const Z: f64 = 1.96;

/// s. The usual spread counts as one more rating, so that a few identical ratings are not certainty.
pub fn spread(rating: &Rating) -> f64 {
    let Some(counts) = rating.counts() else { return USUAL_SPREAD };
    ((counts.variance() * counts.total() + USUAL_SPREAD.powi(2)) / rating.n()).sqrt()
}

fn score(rating: &Rating, _: &Context) -> Score {
    Score::interval(Normal { mean: rating.r(), sd: spread(rating) / rating.n().sqrt() }, Z)
}

pub(super) fn working(rating: &Rating, _: &Context, mood: Mood) -> String {
    let [n, r, z] = [rating.n(), rating.r(), Z].map(trimmed);
    let (sign, s) = (mood.choose('−', '+'), fixed(spread(rating), 2));
    format!("R {sign} {z} · s/√n ∈ [1, 5]\n= {r} {sign} {z} · {s}/√{n}")
}
