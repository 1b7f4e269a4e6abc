//! Checked values: what the models may assume about a place.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::limits::MAX_REVIEWS;
use crate::number::format;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Site {
    #[default]
    Google,
    Yelp,
    Tripadvisor,
    /// Any site that Forecast has no history for, such as Tabelog, Naver or Kakao.
    Other,
}

impl Site {
    /// Links store a site by its index here.
    pub const ALL: [Self; 4] = [Self::Google, Self::Yelp, Self::Tripadvisor, Self::Other];

    pub fn name(self) -> &'static str {
        ["Google", "Yelp", "Tripadvisor", "Other"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|site| site.name().eq_ignore_ascii_case(name))
    }
}

/// An average from 1 to 5. Held in millionths, so that sums over a list are exact in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stars(u32);

impl Stars {
    pub const UNIT: f64 = 1e6;

    pub fn new(value: f64) -> Option<Self> {
        (1.0..=5.0).contains(&value).then(|| Self((value * Self::UNIT).round() as u32))
    }

    pub fn value(self) -> f64 {
        f64::from(self.0) / Self::UNIT
    }

    pub fn millionths(self) -> u32 {
        self.0
    }
}

impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = format::trimmed(self.value());
        if text.contains('.') { f.write_str(&text) } else { write!(f, "{text}.0") }
    }
}

/// Stars as a share of the way from 1 to 5.
pub fn share_of_scale(stars: f64) -> f64 {
    (stars - 1.0) / 4.0
}

pub fn stars_at_share(share: f64) -> f64 {
    1.0 + 4.0 * share
}

/// How many ratings gave one star, two stars and so on. Estimated counts need not be whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StarCounts(pub [f64; 5]);

impl StarCounts {
    pub fn total(&self) -> f64 {
        self.0.iter().sum()
    }

    pub fn mean(&self) -> f64 {
        self.average_of(|star| star)
    }

    pub fn variance(&self) -> f64 {
        let mean = self.mean();
        self.average_of(|star| (star - mean).powi(2))
    }

    pub fn scaled_to(&self, total: f64) -> Self {
        let factor = total / self.total();
        Self(self.0.map(|count| count * factor))
    }

    fn average_of(&self, value: impl Fn(f64) -> f64) -> f64 {
        self.0.iter().zip(1..).map(|(count, star)| count * value(f64::from(star))).sum::<f64>() / self.total()
    }
}

/// Why star counts cannot belong to a rating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mismatch {
    /// What they add up to.
    Total(u64),
    /// What they average.
    Mean(f64),
}

/// Stars from at least one review, with star counts only if they agree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    stars: Stars,
    reviews: u32,
    counts: Option<StarCounts>,
    site: Site,
}

impl Rating {
    pub fn new(stars: Stars, reviews: u32) -> Option<Self> {
        (1..=MAX_REVIEWS).contains(&reviews).then_some(Self { stars, reviews, counts: None, site: Site::default() })
    }

    pub fn on(self, site: Site) -> Self {
        Self { site, ..self }
    }

    pub fn with_counts(self, counts: StarCounts) -> Result<Self, Mismatch> {
        // The slack keeps a difference of exactly the tolerance inside it.
        let exceeds = |difference: f64, tolerance: f64| difference.abs() > tolerance + 1e-9;
        if exceeds(counts.total() / self.n() - 1.0, 0.05) {
            Err(Mismatch::Total(counts.total() as u64))
        } else if exceeds(counts.mean() - self.r(), 0.25) {
            Err(Mismatch::Mean(counts.mean()))
        } else {
            Ok(Self { counts: Some(counts), ..self })
        }
    }

    /// The same stars, in the same proportions, from another number of reviews.
    pub fn with_reviews(self, reviews: u32) -> Option<Self> {
        let counts = self.counts.map(|counts| counts.scaled_to(counts.total() * f64::from(reviews) / self.n()));
        Some(Self { counts, site: self.site, ..Self::new(self.stars, reviews)? })
    }

    pub fn stars(&self) -> Stars {
        self.stars
    }

    pub fn reviews(&self) -> u32 {
        self.reviews
    }

    pub fn counts(&self) -> Option<StarCounts> {
        self.counts
    }

    pub fn site(&self) -> Site {
        self.site
    }

    /// The stars, under the name that the formulas give them.
    pub fn r(&self) -> f64 {
        self.stars.value()
    }

    /// The number of reviews, likewise.
    pub fn n(&self) -> f64 {
        self.reviews.into()
    }
}

/// How far the true count may be from one that could have been written as `1.3K` or `12K`. Zero for an exact count.
pub fn rounding(reviews: u32) -> u32 {
    let step = 10_u32.pow(reviews.max(10).ilog10() - 1);
    if reviews >= 1000 && reviews.is_multiple_of(step) { step / 2 } else { 0 }
}
