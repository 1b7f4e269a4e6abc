//! Forkcast's own model: what will next year's diners rate this place, on average?
//!
//! The expected stars are the shown stars, pulled toward the level of real restaurants. Half of the trust in a place
//! comes with its first few reviews, and the other half over hundreds. The doubt is normal on the probit scale, which
//! stretches 1 to 5 stars over the whole number line. Mapped back to stars, it cannot leave that range and leans left
//! near the top.

pub mod fitted;
pub mod sites;

use std::f64::consts::TAU;

use super::{Belief, Context, Definition, Mood, Normal, Scale, Score, Totals};
use crate::list::rating::{Rating, Site, share_of_scale, stars_at_share};
use crate::number::format::{fixed, trimmed};

pub const MODEL: Definition = Definition { name: "Forecast", scale: Scale::Stars, uses_list: false, dials: &[], score };

/// The standard normal's 90th percentile.
const Z: f64 = 1.281_551_565_544_600_4;
/// Stars are shown to a tenth, so the true average is anywhere in a band that wide.
const STEP: f64 = 0.1;
/// A shown 5.0 may be 4.95, so no more than that is expected of any place.
const EXPECTED: (f64, f64) = (1.0 + STEP / 2.0, 5.0 - STEP / 2.0);

/// One site's. docs/models.md has the formulas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Constants {
    /// The stars to expect of a place about which nothing is known.
    pub level: f64,
    /// How much that level rises with each tenfold of reviews.
    pub popularity: f64,
    /// The reviews by which half of the early trust is earned.
    pub early_reviews: f64,
    /// The reviews by which half of the late trust is earned.
    pub late_reviews: f64,
    /// The variance of next year's average that no number of reviews removes, on the probit scale.
    pub drift: f64,
    /// The further variance of a place with no reviews, on the same scale.
    pub unknown: f64,
}

impl Constants {
    /// A site with no history gets Google's.
    pub fn of(site: Site) -> Self {
        *fitted::CONSTANTS.get(site as usize).unwrap_or(&fitted::CONSTANTS[0])
    }

    /// A site with no history borrows Google's trust and doubt. Its level is the mean of its places in this list.
    fn in_list(site: Site, totals: &Totals) -> Self {
        match totals.other_site().mean_stars() {
            Some(level) if site == Site::Other => Self { level, popularity: 0.0, ..Self::of(Site::Google) },
            _ => Self::of(site),
        }
    }

    /// How far the place's own stars are believed, from 0 to 1, and the level that they are pulled toward.
    fn trust_and_level(&self, rating: &Rating) -> (f64, f64) {
        let [early, late] = [self.early_reviews, self.late_reviews].map(|half| rating.n() / (rating.n() + half));
        (early.midpoint(late), self.level + self.popularity * rating.n().log10())
    }

    /// The expected stars, and the belief on the probit scale that has that mean.
    pub fn predict(&self, rating: &Rating) -> (f64, Normal) {
        let (trust, level) = self.trust_and_level(rating);
        let expected = (level + trust * (rating.r() - level)).clamp(EXPECTED.0, EXPECTED.1);
        let centre = probit(expected);
        let rounding = (trust * STEP / stars_per_probit(centre)).powi(2) / 12.0;
        let variance = self.drift + self.unknown * (1.0 - trust).powi(3) + rounding;
        (expected, Normal { mean: centre * (1.0 + variance).sqrt(), sd: variance.sqrt() })
    }

    pub fn score(&self, rating: &Rating) -> Score {
        let (expected, belief) = self.predict(rating);
        ranged(expected, belief, [-Z, Z].map(|z| stars_at_probit(belief.at(z))))
    }
}

/// No range is narrower than the step to which stars are shown. It is widened away from the nearer end of the scale.
fn ranged(expected: f64, belief: Normal, [safe, lucky]: [f64; 2]) -> Score {
    let shortfall = (STEP + 1e-6 - (lucky - safe)).max(0.0);
    let (safe, lucky) = if expected > 3.0 { (safe - shortfall, lucky) } else { (safe, lucky + shortfall) };
    Score { safe, lucky, expected: Some(expected), belief: Some(Belief::Normal(belief)) }
}

fn score(rating: &Rating, context: &Context) -> Score {
    let site = rating.site();
    let own = Constants::in_list(site, &context.totals).score(rating);
    if !context.mixes_sites || site == Site::Google {
        return own;
    }
    let convert = |stars| sites::on_googles_scale(site, stars, &context.totals);
    let range = [own.safe, own.lucky].map(convert);
    let [low, high] = range.map(probit);
    let belief = Normal { mean: low.midpoint(high), sd: (high - low) / (2.0 * Z) };
    ranged(convert(own.expected.unwrap_or_default()), belief, range)
}

pub fn probit(stars: f64) -> f64 {
    Normal::STANDARD.quantile(share_of_scale(stars))
}

pub fn stars_at_probit(probit: f64) -> f64 {
    stars_at_share(Normal::STANDARD.cdf(probit))
}

/// The slope of [`stars_at_probit`].
pub fn stars_per_probit(probit: f64) -> f64 {
    4.0 * (-0.5 * probit * probit).exp() / TAU.sqrt()
}

pub(super) fn working(rating: &Rating, context: &Context, mood: Mood) -> String {
    let constants = Constants::in_list(rating.site(), &context.totals);
    let ((trust, level), (expected, belief)) = (constants.trust_and_level(rating), constants.predict(rating));
    let [n, r, early, late] = [rating.n(), rating.r(), constants.early_reviews, constants.late_reviews].map(trimmed);
    let [w, level, expected, mean, sd, z] = [trust, level, expected, belief.mean, belief.sd, Z].map(|x| fixed(x, 3));
    let (percentile, sign) = mood.choose(("P₁₀", '−'), ("P₉₀", '+'));
    let scale = if context.mixes_sites && rating.site() != Site::Google { " → Google" } else { "" };
    format!(
        "w = ½ · {n}/({n} + {early}) + ½ · {n}/({n} + {late}) = {w}\n\
         E = {level} + {w} · ({r} − {level}) ∈ [1.05, 4.95] = {expected}\n\
         P₉₀ − P₁₀ ≥ 0.1\n{percentile} = 1 + 4 · Φ({mean} {sign} {z} · {sd}){scale}"
    )
}
