//! Evan Miller's bound on the five star counts under a Dirichlet prior. "How to Rank (Restaurants)" points to it.

use super::{Context, Definition, Mood, Normal, Scale, Score};
use crate::list::rating::{Rating, StarCounts};
use crate::number::format::fixed;

pub const MODEL: Definition =
    Definition { name: "Dirichlet", scale: Scale::Stars, uses_list: false, dials: &[], score };

/// The shares of one to five stars among all Google restaurant ratings.
const POOLED_SHARES: [f64; 5] = [0.060, 0.032, 0.086, 0.213, 0.609];
const Z: f64 = 1.65;

/// The pooled shares, with share k multiplied by e^(λk) and λ chosen to give this mean.
pub fn estimated_shares(mean: f64) -> StarCounts {
    if mean == 1.0 || mean == 5.0 {
        return StarCounts([1.0, 2.0, 3.0, 4.0, 5.0].map(|star| f64::from(star == mean)));
    }
    let mut shares = StarCounts(POOLED_SHARES);
    // Newton's method on λ: the mean's derivative is the variance. Short steps keep it from overshooting.
    for _ in 0..60 {
        let step = ((mean - shares.mean()) / shares.variance()).clamp(-1.0, 1.0);
        if step.abs() < 1e-8 {
            break;
        }
        let (ratio, mut tilt) = (step.exp(), 1.0);
        for share in &mut shares.0 {
            *share *= tilt;
            tilt *= ratio;
        }
    }
    shares.scaled_to(1.0)
}

fn counts(rating: &Rating) -> StarCounts {
    rating.counts().unwrap_or_else(|| estimated_shares(rating.r()).scaled_to(rating.n()))
}

fn posterior(rating: &Rating) -> StarCounts {
    StarCounts(counts(rating).0.map(|count| count + 1.0))
}

fn score(rating: &Rating, _: &Context) -> Score {
    let counts = posterior(rating);
    Score::interval(Normal { mean: counts.mean(), sd: (counts.variance() / (counts.total() + 1.0)).sqrt() }, Z)
}

pub(super) fn working(rating: &Rating, _: &Context, mood: Mood) -> String {
    let posterior = posterior(rating);
    let equals = if rating.counts().is_some() { '=' } else { '≈' };
    let n = fixed(counts(rating).total(), 0);
    let counts = counts(rating).0.map(|count| fixed(count, 0)).join(", ");
    let [a, variance] = [posterior.mean(), posterior.variance()].map(|x| fixed(x, 3));
    let (sign, z, divisor) = (mood.choose('−', '+'), fixed(Z, 2), fixed(posterior.total() + 1.0, 0));
    format!(
        "c (1★ … 5★) {equals} {counts}\nn = Σ cₖ = {n}\na = Σ k(cₖ + 1)/(n + 5), q = Σ k²(cₖ + 1)/(n + 5)\n\
         a {sign} {z} · √((q − a²)/(n + 6)) ∈ [1, 5]\n= {a} {sign} {z} · √({variance}/{divisor})"
    )
}
