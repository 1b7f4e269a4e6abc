//! Written by `make fit`. Do not edit.

use super::{Constants, SiteShift};

pub const GOOGLE: Constants = Constants {
    // The stars to expect of a place about which nothing is known.
    level: 4.334,
    // The share of a well-known place's distance from that level that is still there next year.
    persistence: 0.800,
    // The number of reviews at which a place's own stars are half believed.
    prior_reviews: 12.6,
    // The variance of next year's average that no number of reviews removes, on the probit scale.
    drift: 0.0251,
    // The further variance of a place with no reviews, on the same scale.
    unknown: 0.134,
};

/// Yelp's level and spread beside Google's.
pub const YELP: SiteShift = SiteShift { level: -0.64, spread: 1.12 };

/// Tripadvisor's, likewise.
pub const TRIPADVISOR: SiteShift = SiteShift { level: -0.11, spread: 0.69 };
