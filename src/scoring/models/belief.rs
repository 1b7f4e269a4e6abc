//! The distributions in which a model says how unsure it is of a place.

use std::f64::consts::SQRT_2;

use special::{Beta, Error};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Belief {
    /// Over stars, or over any scale that rises with them.
    Normal(Normal),
    Beta(BetaCurve),
}

impl Belief {
    /// The chance that a draw from this belief is above one from `other`, which comes from the same model.
    pub fn chance_above(self, other: Self) -> f64 {
        match (self, other) {
            (Self::Beta(mine), Self::Beta(theirs)) => mine.chance_above(theirs),
            _ => self.normal().chance_above(other.normal()),
        }
    }

    /// The normal distribution with the same mean and spread.
    pub fn normal(self) -> Normal {
        match self {
            Self::Normal(normal) => normal,
            Self::Beta(curve) => curve.normal(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Normal {
    pub mean: f64,
    pub sd: f64,
}

impl Normal {
    pub const STANDARD: Self = Self { mean: 0.0, sd: 1.0 };

    /// The value `z` standard deviations from the mean.
    pub fn at(self, z: f64) -> f64 {
        self.mean + z * self.sd
    }

    pub fn cdf(self, x: f64) -> f64 {
        0.5 * ((self.mean - x) / (self.sd * SQRT_2)).compl_error()
    }

    pub fn quantile(self, chance: f64) -> f64 {
        self.at(SQRT_2 * (2.0 * chance - 1.0).inv_error())
    }

    fn chance_above(self, other: Self) -> f64 {
        Self { mean: other.mean, sd: (self.sd.powi(2) + other.sd.powi(2)).sqrt() }.cdf(self.mean)
    }
}

/// Beta(a, b), with both at least 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BetaCurve {
    pub a: f64,
    pub b: f64,
    ln_beta: f64,
}

impl BetaCurve {
    pub fn new(a: f64, b: f64) -> Self {
        Self { a, b, ln_beta: a.ln_beta(b) }
    }

    pub fn normal(self) -> Normal {
        let sum = self.a + self.b;
        Normal { mean: self.a / sum, sd: (self.a * self.b / (sum + 1.0)).sqrt() / sum }
    }

    /// Past this the exact series is slow and loses digits, and the normal curve is within 0.00001 stars of it.
    fn is_nearly_normal(self) -> bool {
        self.a.min(self.b) > 1e5 || self.a + self.b > 2e8
    }

    fn cdf(self, x: f64) -> f64 {
        if self.is_nearly_normal() { self.normal().cdf(x) } else { x.inc_beta(self.a, self.b, self.ln_beta) }
    }

    fn density(self, x: f64) -> f64 {
        if self.is_nearly_normal() {
            let Normal { mean, sd } = self.normal();
            return (-0.5 * ((x - mean) / sd).powi(2)).exp() / (sd * std::f64::consts::TAU.sqrt());
        }
        ((self.a - 1.0) * x.ln() + (self.b - 1.0) * (1.0 - x).ln() - self.ln_beta).exp()
    }

    /// Newton's method, kept inside a shrinking bracket. The library's own inverse starts no closer to 1 than 0.9999,
    /// which is hopelessly far for a 5.0 with many reviews.
    pub fn quantile(self, chance: f64) -> f64 {
        let normal = self.normal();
        let (mut low, mut high) = self.span();
        let mut x = normal.quantile(chance);
        for _ in 0..60 {
            if !(low < x && x < high) {
                x = low.midpoint(high);
            }
            let excess = self.cdf(x) - chance;
            *(if excess > 0.0 { &mut high } else { &mut low }) = x;
            let step = excess / self.density(x);
            x -= step;
            if step.abs() < 1e-5 * normal.sd {
                break;
            }
        }
        x.clamp(0.0, 1.0)
    }

    /// Holds all but about a ten-thousandth of the distribution.
    fn span(self) -> (f64, f64) {
        let normal = self.normal();
        (normal.at(-8.0).max(0.0), normal.at(8.0).min(1.0))
    }

    fn chance_above(self, other: Self) -> f64 {
        // Always integrating over the narrower curve keeps the steps fine enough, and the two chances summing to 1.
        let width = |curve: Self| (curve.normal().sd, curve.a, curve.b);
        if self == other {
            return 0.5;
        } else if width(other) < width(self) {
            return 1.0 - other.chance_above(self);
        }
        const STEPS: u32 = 64;
        let (low, high) = self.span();
        let (mut above, mut mass) = (0.0, 0.0);
        for step in 0..=STEPS {
            let simpson = if step % STEPS == 0 { 1.0 } else { f64::from(2 + 2 * (step % 2)) };
            let x = (low + (high - low) * f64::from(step) / f64::from(STEPS)).clamp(1e-15, 1.0 - 1e-15);
            let weight = simpson * self.density(x);
            above += weight * other.cdf(x);
            mass += weight;
        }
        above / mass
    }
}
