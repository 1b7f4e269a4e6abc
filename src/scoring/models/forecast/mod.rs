//! Forkcast's own model: what will next year's diners rate this place, on average?
//!
//! The expected stars are the shown stars, pulled toward the level of real restaurants. The doubt around them is
//! normal on the probit scale, which stretches 1 to 5 stars over the whole number line. Mapped back to stars, it
//! cannot leave that range and leans left near the top.

pub mod fitted;

use std::f64::consts::TAU;

use super::{Belief, Context, Definition, Mood, Normal, Scale, Score};
use crate::number::format::{fixed, trimmed};
use crate::list::rating::{Rating, share_of_scale, stars_at_share};
use crate::list::settings::Site;

pub const MODEL: Definition = Definition {
    name: "Forecast",
    belief: "Few reviews say little, extremes fade, and even a well-known place changes by next year.",
    weakness: "It was fitted on Google ratings in California, and takes a bad place with few reviews to be ordinary.",
    scale: Scale::Stars,
    uses_list: false,
    dials: &[],
    score: |rating, context| Constants::of(context.site).score(rating),
    working,
};

/// The standard normal's 90th percentile.
const Z: f64 = 1.281_551_565_544_600_4;
/// Stars are shown to a tenth, so the true average is anywhere in a band that wide.
const ROUNDING_VARIANCE: f64 = 0.1 * 0.1 / 12.0;

/// [`fitted::GOOGLE`] says what each one means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Constants {
    pub level: f64,
    pub persistence: f64,
    pub prior_reviews: f64,
    pub drift: f64,
    pub unknown: f64,
}

/// How a site's restaurants compare with Google's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SiteShift {
    /// Stars added to the level.
    pub level: f64,
    /// How widely places differ on the probit scale, as a multiple of Google's.
    pub spread: f64,
}

impl Constants {
    pub fn of(site: Site) -> Self {
        let shift = match site {
            Site::Google => return fitted::GOOGLE,
            Site::Yelp => fitted::YELP,
            Site::Tripadvisor => fitted::TRIPADVISOR,
        };
        // Where places differ more, less is known beforehand and each review counts for more.
        let (google, wider) = (fitted::GOOGLE, shift.spread.powi(2));
        Self {
            level: google.level + shift.level,
            prior_reviews: google.prior_reviews / wider,
            unknown: google.unknown * wider,
            ..google
        }
    }

    /// How far the place's own reviews are believed, from 0 to 1.
    pub fn weight(&self, rating: &Rating) -> f64 {
        rating.n() / (rating.n() + self.prior_reviews)
    }

    /// The expected stars, and the belief on the probit scale that has that mean.
    pub fn predict(&self, rating: &Rating) -> (f64, Normal) {
        let weight = self.weight(rating);
        let kept = self.persistence * weight;
        let expected = self.level + kept * (rating.r() - self.level);
        let centre = probit(expected);
        let rounding = (kept / stars_per_probit(centre)).powi(2) * ROUNDING_VARIANCE;
        let variance = self.drift + self.unknown * (1.0 - weight) + rounding;
        (expected, Normal { mean: centre * (1.0 + variance).sqrt(), sd: variance.sqrt() })
    }

    pub fn score(&self, rating: &Rating) -> Score {
        let (expected, belief) = self.predict(rating);
        let [safe, lucky] = [-Z, Z].map(|z| stars_at_probit(belief.at(z)));
        Score { safe, lucky, expected: Some(expected), belief: Some(Belief::Normal(belief)) }
    }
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

fn working(rating: &Rating, context: &Context, mood: Mood) -> String {
    let constants = Constants::of(context.site);
    let (expected, belief) = constants.predict(rating);
    let [n, r] = [rating.n(), rating.r()].map(trimmed);
    let Constants { level, persistence, prior_reviews, .. } = constants;
    let [level, persistence, prior, w, expected, mean, sd, z] =
        [level, persistence, prior_reviews, constants.weight(rating), expected, belief.mean, belief.sd, Z]
            .map(|x| fixed(x, 2));
    let (percentile, sign) = mood.choose(("10th", '−'), ("90th", '+'));
    format!(
        "w = {n}/({n} + {prior}) = {w}\nExpected = {level} + {persistence} · {w} · ({r} − {level}) = {expected}\n\
         {percentile} percentile, from the probit scale\n= 1 + 4 · Φ({mean} {sign} {z} · {sd})"
    )
}
