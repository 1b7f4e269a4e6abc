//! Percentiles of a Beta posterior, with the stars read as a share of thumbs up.
//! "A Mathematician Walks into a Restaurant" closes by wishing for it.

use super::{Belief, BetaCurve, Context, Definition, Mood, Scale, Score, bound};
use crate::list::rating::{Rating, share_of_scale, stars_at_share};
use crate::number::format::{fixed, trimmed};

pub const MODEL: Definition = Definition { name: "Beta", scale: Scale::Stars, uses_list: false, dials: &[], score };

/// Ratings that agree more closely than coin tosses are worth more tosses.
fn tosses(rating: &Rating) -> f64 {
    let r = rating.r();
    rating.n() * rating.counts().map_or(1.0, |_| (r - 1.0) * (5.0 - r) / bound::spread(rating).powi(2)).max(1.0)
}

fn posterior(rating: &Rating) -> BetaCurve {
    let (p, n) = (share_of_scale(rating.r()), tosses(rating));
    BetaCurve::new(p * n + 1.0, (1.0 - p) * n + 1.0)
}

fn score(rating: &Rating, _: &Context) -> Score {
    let curve = posterior(rating);
    let [safe, lucky] = [0.05, 0.95].map(|chance| stars_at_share(curve.quantile(chance)));
    Score { safe, lucky, expected: Some(stars_at_share(curve.normal().mean)), belief: Some(Belief::Beta(curve)) }
}

pub(super) fn working(rating: &Rating, _: &Context, mood: Mood) -> String {
    let curve = posterior(rating);
    let (percentile, a, b) = (mood.choose("P₅", "P₉₅"), fixed(curve.a, 1), fixed(curve.b, 1));
    let [p, n] = [share_of_scale(rating.r()), (tosses(rating) * 10.0).round() / 10.0].map(trimmed);
    let source = if tosses(rating) > rating.n() {
        format!("{} · (R − 1)(5 − R)/s² = ", trimmed(rating.n()))
    } else {
        String::new()
    };
    format!(
        "p = (R − 1)/4 = {p}\nn = {source}{n}\n1 + 4 · {percentile}[Beta(pn + 1, (1 − p)n + 1)]\n\
         = 1 + 4 · {percentile}[Beta({a}, {b})]"
    )
}
