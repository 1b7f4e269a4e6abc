//! Percentiles of a Beta posterior, with the stars read as a share of thumbs up.
//! "A Mathematician Walks into a Restaurant" closes by wishing for it.

use super::{Belief, BetaCurve, Context, Definition, Mood, Scale, Score, bound};
use crate::number::format::fixed;
use crate::list::rating::{Rating, share_of_scale, stars_at_share};

pub const MODEL: Definition = Definition {
    name: "Beta",
    belief: "Each review is a coin toss between one star and five; judge by the 5th or 95th percentile.",
    weakness: "It is too sure of busy places, and takes a new place to be as likely terrible as great.",
    scale: Scale::Stars,
    uses_list: false,
    dials: &[],
    score,
    working,
};

fn posterior(rating: &Rating) -> BetaCurve {
    let (r, p) = (rating.r(), share_of_scale(rating.r()));
    // Ratings that agree more closely than coin tosses are worth more tosses.
    let agreement = rating.counts().map_or(1.0, |_| (r - 1.0) * (5.0 - r) / bound::spread(rating).powi(2));
    let n = rating.n() * agreement.max(1.0);
    BetaCurve::new(p * n + 1.0, (1.0 - p) * n + 1.0)
}

fn score(rating: &Rating, _: &Context) -> Score {
    let curve = posterior(rating);
    let [safe, lucky] = [0.05, 0.95].map(|chance| stars_at_share(curve.quantile(chance)));
    Score { safe, lucky, expected: Some(stars_at_share(curve.normal().mean)), belief: Some(Belief::Beta(curve)) }
}

fn working(rating: &Rating, _: &Context, mood: Mood) -> String {
    let curve = posterior(rating);
    let (percentile, a, b) = (mood.choose("5th", "95th"), fixed(curve.a, 1), fixed(curve.b, 1));
    format!(
        "p = (R − 1)/4\n1 + 4 · {percentile} percentile of Beta(pn + 1, (1 − p)n + 1)\n\
         = 1 + 4 · {percentile} percentile of Beta({a}, {b})"
    )
}
