//! What the map covers. Positions are shares of its width and height, from the top left.

use crate::list::rating::Stars;

/// A map that spans more stars than this squeezes the lower ones, so that one bad place leaves the rest legible.
const MOST_EVEN_STARS: f64 = 1.5;
/// The squeeze is logarithmic. This far below 5, a star is half as tall as at the top.
const HALF_HEIGHT_STARS: f64 = 0.6;

/// Stars run up to 5, and reviews across on a logarithmic scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axes {
    /// The bottom edge, in half stars.
    pub lowest_halves: u32,
    /// The left and right edges, as powers of ten.
    pub powers: [u32; 2],
}

impl Default for Axes {
    /// 4 to 5 stars and 10 to 1,000 reviews, where most restaurants are.
    fn default() -> Self {
        Self { lowest_halves: 8, powers: [1, 3] }
    }
}

impl Axes {
    /// Widened, if need be, to take in this rating.
    pub fn including(self, stars: Stars, reviews: u32) -> Self {
        let [left, right] = self.powers;
        let power_above = (reviews - 1).checked_ilog10().map_or(0, |power| power + 1);
        Self {
            lowest_halves: self.lowest_halves.min((stars.value() * 2.0) as u32),
            powers: [left.min(reviews.ilog10()), right.max(power_above)],
        }
    }

    fn height_in_stars(self) -> f64 {
        5.0 - f64::from(self.lowest_halves) / 2.0
    }

    pub fn x(self, reviews: u32) -> f64 {
        let [left, right] = self.powers.map(f64::from);
        (f64::from(reviews).log10() - left) / (right - left)
    }

    pub fn y(self, stars: f64) -> f64 {
        let (depth, height) = (5.0 - stars, self.height_in_stars());
        if height > MOST_EVEN_STARS { squeezed(depth) / squeezed(height) } else { depth / height }
    }

    pub fn reviews_at(self, x: f64) -> u32 {
        self.unrounded_reviews_at(x).round() as u32
    }

    /// Past an edge, this and [`Self::stars_at`] give the value at that edge.
    pub(super) fn unrounded_reviews_at(self, x: f64) -> f64 {
        let [left, right] = self.powers.map(f64::from);
        ((left + x.clamp(0.0, 1.0) * (right - left)) * std::f64::consts::LN_10).exp()
    }

    pub fn stars_at(self, y: f64) -> f64 {
        let (y, height) = (y.clamp(0.0, 1.0), self.height_in_stars());
        let depth = if height > MOST_EVEN_STARS {
            HALF_HEIGHT_STARS * ((y * squeezed(height)).exp() - 1.0)
        } else {
            y * height
        };
        5.0 - depth.min(height)
    }
}

fn squeezed(stars_below_five: f64) -> f64 {
    (1.0 + stars_below_five / HALF_HEIGHT_STARS).ln()
}
