//! Finding Forecast's constants.

use argmin::core::{CostFunction, Error, Executor};
use argmin::solver::neldermead::NelderMead;
use forkcast::scoring::models::forecast::{Constants, SiteShift, probit, stars_per_probit};

use crate::Outcome;
use crate::data::{Case, Listing};

/// The range is set for a year of at least this many ratings. A quieter year's average is mostly chance.
const BUSY_YEAR: f64 = 40.0;
/// Listings with fewer reviews say more about chance than about their site.
const SETTLED_REVIEWS: u32 = 30;

pub fn constants(cases: &[&Case]) -> Outcome<Constants> {
    Ok(with_calibrated_range(most_likely(cases)?, cases))
}

/// The constants that best predict each place's true average, with the luck of who happened to rate it set apart.
fn most_likely(cases: &[&Case]) -> Outcome<Constants> {
    let start = [4.0, 0.7, 10_f64.ln(), 0.05_f64.ln(), 0.1_f64.ln()];
    let corner = |moved| start.iter().enumerate().map(|(i, x)| x + if i == moved { 0.2 } else { 0.0 }).collect();
    let solver = NelderMead::new((0..=start.len()).map(corner).collect()).with_sd_tolerance(1e-11)?;
    let likelihood = Likelihood { cases, dispersion: dispersion(cases) };
    let run = Executor::new(likelihood, solver).configure(|state| state.max_iters(3000)).run()?;
    Ok(from_point(&run.state.best_param.ok_or("the fit found nothing")?))
}

/// The last three must be positive, so the search works on their logarithms.
fn from_point(point: &[f64]) -> Constants {
    let [prior_reviews, drift, unknown] = [2, 3, 4].map(|i| point[i].exp());
    Constants { level: point[0], persistence: point[1], prior_reviews, drift, unknown }
}

/// The most that single ratings with this mean can vary.
fn widest_variance(mean: f64) -> f64 {
    (mean - 1.0) * (5.0 - mean)
}

/// How much single ratings vary, as a share of the most that they could.
fn dispersion(cases: &[&Case]) -> f64 {
    let busy = || cases.iter().filter(|case| case.later.total() >= BUSY_YEAR);
    busy().map(|case| case.later.variance()).sum::<f64>()
        / busy().map(|case| widest_variance(case.outcome())).sum::<f64>()
}

/// A belief's variance on the scale of stars, by the first two terms of the tetrachoric series.
fn variance_in_stars(expected: f64, sd: f64) -> f64 {
    let (centre, correlation) = (probit(expected), sd.powi(2) / (1.0 + sd.powi(2)));
    stars_per_probit(centre).powi(2) * (correlation + (centre * correlation).powi(2) / 2.0)
}

struct Likelihood<'a> {
    cases: &'a [&'a Case],
    dispersion: f64,
}

impl CostFunction for Likelihood<'_> {
    type Param = Vec<f64>;
    type Output = f64;

    fn cost(&self, point: &Vec<f64>) -> Result<f64, Error> {
        let constants = from_point(point);
        if !(1.0..5.0).contains(&constants.level) || !(0.0..=1.0).contains(&constants.persistence) {
            return Ok(f64::MAX);
        }
        let surprise = |case: &&Case| {
            let (expected, belief) = constants.predict(&case.shown);
            let doubt = variance_in_stars(expected, belief.sd);
            let variance = doubt + self.dispersion * (widest_variance(expected) - doubt) / case.later.total();
            variance.ln() + (case.outcome() - expected).powi(2) / variance
        };
        Ok(self.cases.iter().map(surprise).sum::<f64>() / self.cases.len() as f64)
    }
}

fn share_outside_range(constants: &Constants, cases: &[&Case]) -> f64 {
    let outside = |case: &&Case| {
        let score = constants.score(&case.shown);
        f64::from(!(score.safe..=score.lucky).contains(&case.outcome()))
    };
    mean(cases.iter().filter(|case| case.later.total() >= BUSY_YEAR).map(outside))
}

/// Forecast is of the average that people will see, luck included, so `drift` is set to leave out a fifth of those.
fn with_calibrated_range(constants: Constants, cases: &[&Case]) -> Constants {
    let (mut narrow, mut wide) = (0.0_f64, 1.0);
    for _ in 0..30 {
        let drift = narrow.midpoint(wide);
        *(if share_outside_range(&Constants { drift, ..constants }, cases) > 0.2 { &mut narrow } else { &mut wide }) =
            drift;
    }
    Constants { drift: wide, ..constants }
}

pub fn site_shift(listings: &[Listing], site: &str) -> Outcome<SiteShift> {
    let ((level, spread), (google_level, google_spread)) =
        (level_and_spread(listings, site)?, level_and_spread(listings, "google")?);
    Ok(SiteShift { level: level - google_level, spread: spread / google_spread })
}

/// A site's mean stars, and its places' standard deviation on the probit scale.
fn level_and_spread(listings: &[Listing], site: &str) -> Outcome<(f64, f64)> {
    let settled = listings.iter().filter(|listing| listing.site == site && listing.reviews >= SETTLED_REVIEWS);
    let stars: Vec<f64> = settled.map(|listing| listing.stars).collect();
    if stars.len() < 2 {
        return Err(format!("too few {site} listings with {SETTLED_REVIEWS} reviews or more").into());
    }
    let level = mean(stars.iter().copied());
    // Sheppard's correction takes out the spread that rounding adds.
    let step: f64 = if stars.iter().all(|stars| (stars * 2.0).fract() == 0.0) { 0.5 } else { 0.1 };
    let variance = mean(stars.iter().map(|stars| (stars - level).powi(2))) - step.powi(2) / 12.0;
    Ok((level, variance.sqrt() / stars_per_probit(probit(level))))
}

pub fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::simulation::{self, TRUTH};

    fn assert_within(found: f64, truth: f64, share: f64) {
        assert!((found / truth - 1.0).abs() < share, "found {found}, truth {truth}");
    }

    #[test]
    fn recovers_the_constants_of_simulated_restaurants() {
        let cases = simulation::cases(12_000, 1);
        let found = most_likely(&cases.iter().collect::<Vec<_>>()).unwrap();
        assert_within(found.level, TRUTH.level, 0.005);
        assert_within(found.persistence, TRUTH.persistence, 0.03);
        assert_within(found.prior_reviews, TRUTH.prior_reviews, 0.15);
        assert_within(found.drift, TRUTH.drift, 0.15);
        assert_within(found.unknown, TRUTH.unknown, 0.15);
    }

    #[test]
    fn the_range_holds_four_fifths_of_restaurants_that_it_never_saw() {
        let (seen, unseen) = (simulation::cases(4_000, 2), simulation::cases(4_000, 3));
        let seen: Vec<_> = seen.iter().collect();
        let found = constants(&seen).unwrap();
        assert_within(share_outside_range(&found, &unseen.iter().collect::<Vec<_>>()), 0.2, 0.12);
        assert_eq!(found, constants(&seen).unwrap());
    }

    #[test]
    fn recovers_a_sites_level_and_spread_through_half_star_rounding() {
        let mut listings = simulation::listings("google", 4.2, 0.3, 0.1);
        listings.extend(simulation::listings("yelp", 3.5, 0.5, 0.5));
        let shift = site_shift(&listings, "yelp").unwrap();
        assert_within(shift.level, -0.7, 0.03);
        // φ(Φ⁻¹(0.8)) = 0.27996 and φ(Φ⁻¹(0.625)) = 0.37920, from normal tables.
        assert_within(shift.spread, (0.5 / 0.37920) / (0.3 / 0.27996), 0.03);
        assert!(site_shift(&listings, "tripadvisor").is_err());
    }
}
