//! Finding Forecast's constants.

use argmin::core::{CostFunction, Error, Executor};
use argmin::solver::neldermead::NelderMead;
use forkcast::list::rating::Site;
use forkcast::scoring::models::forecast::sites::Conversion;
use forkcast::scoring::models::forecast::{Constants, probit, stars_per_probit};

use crate::Outcome;
use crate::data::{Case, Snapshot};

/// The range is set for a year of at least this many ratings. A quieter year's average is mostly chance.
const BUSY_YEAR: f64 = 40.0;
/// Ratings from fewer reviews say more about chance than about their site.
const SETTLED_REVIEWS: u32 = 30;

/// Where the search starts.
const START: Constants =
    Constants { level: 4.0, popularity: 0.0, early_reviews: 8.0, late_reviews: 100.0, drift: 0.05, unknown: 0.1 };

pub fn google(cases: &[&Case]) -> Outcome<Constants> {
    Ok(with_calibrated_range(most_likely(cases, START, 6)?, cases))
}

/// The other sites' histories are small, so they set only the late trust and the drift. They are also old, so the
/// level is today's distance from Google's.
pub fn other_site(cases: &[&Case], google: Constants, conversion: Conversion) -> Outcome<Constants> {
    let fitted = with_calibrated_range(most_likely(cases, google, 2)?, cases);
    Ok(Constants { level: google.level + conversion.mean - conversion.googles_mean, ..fitted })
}

/// The constants that best predict each place's true average, with the luck of who happened to rate it set apart.
/// Only the first `free` of them, in the order of [`moved`], may differ from `start`.
fn most_likely(cases: &[&Case], start: Constants, free: usize) -> Outcome<Constants> {
    let corner = |axis| (0..free).map(|i| if i == axis { 0.2 } else { 0.0 }).collect();
    let solver = NelderMead::new((0..=free).map(corner).collect()).with_sd_tolerance(1e-10)?;
    let likelihood = Likelihood { cases, start, dispersion: dispersion(cases) };
    let run = Executor::new(likelihood, solver).configure(|state| state.max_iters(3000)).run()?;
    Ok(moved(start, &run.state.best_param.ok_or("the fit found nothing")?))
}

/// Those that must be positive are scaled, not shifted.
fn moved(start: Constants, steps: &[f64]) -> Constants {
    let step = |axis: usize| steps.get(axis).copied().unwrap_or(0.0);
    Constants {
        level: start.level + step(0),
        late_reviews: start.late_reviews * step(1).exp(),
        early_reviews: start.early_reviews * step(2).exp(),
        popularity: start.popularity + step(3),
        drift: start.drift * step(4).exp(),
        unknown: start.unknown * step(5).exp(),
    }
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
    start: Constants,
    dispersion: f64,
}

impl CostFunction for Likelihood<'_> {
    type Param = Vec<f64>;
    type Output = f64;

    fn cost(&self, point: &Vec<f64>) -> Result<f64, Error> {
        let constants = moved(self.start, point);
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

/// From places that have a settled rating on both Google and `site` on one day.
pub fn conversion(snapshots: &[Snapshot], site: Site) -> Outcome<Conversion> {
    let pair = |place: &Snapshot| {
        let (stars, reviews) = match site {
            Site::Yelp => (place.yelp_2024?, place.yelp_reviews?),
            _ => (place.tripadvisor_2024?, place.tripadvisor_reviews?),
        };
        (reviews.min(place.reviews_later) >= SETTLED_REVIEWS).then_some((stars, place.stars_later))
    };
    let (theirs, googles): (Vec<f64>, Vec<f64>) = snapshots.iter().filter_map(pair).unzip();
    if theirs.len() < 2 {
        return Err(format!("too few places with {SETTLED_REVIEWS} reviews or more on {}", site.name()).into());
    }
    let [(mean, spread), (googles_mean, googles_spread)] = [theirs, googles].map(|stars| level_and_spread(&stars));
    Ok(Conversion { mean, googles_mean, ratio: googles_spread / spread })
}

fn level_and_spread(stars: &[f64]) -> (f64, f64) {
    let level = mean(stars.iter().copied());
    (level, mean(stars.iter().map(|stars| (stars - level).powi(2))).sqrt())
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
        let found = most_likely(&cases.iter().collect::<Vec<_>>(), START, 6).unwrap();
        assert_within(found.level, TRUTH.level, 0.005);
        assert_within(found.popularity, TRUTH.popularity, 0.15);
        assert_within(found.early_reviews, TRUTH.early_reviews, 0.15);
        assert_within(found.late_reviews, TRUTH.late_reviews, 0.15);
        assert_within(found.drift, TRUTH.drift, 0.15);
        assert_within(found.unknown, TRUTH.unknown, 0.15);
    }

    #[test]
    fn the_range_holds_four_fifths_of_restaurants_that_it_never_saw() {
        let (seen, unseen) = (simulation::cases(4_000, 2), simulation::cases(4_000, 3));
        let seen: Vec<_> = seen.iter().collect();
        let found = google(&seen).unwrap();
        assert_within(share_outside_range(&found, &unseen.iter().collect::<Vec<_>>()), 0.2, 0.12);
        assert_eq!(found, google(&seen).unwrap());
    }

    #[test]
    fn a_conversion_matches_level_and_spread_on_settled_ratings() {
        let place = |(yelp, reviews, stars_later)| Snapshot {
            stars_later,
            reviews_later: 100,
            yelp_2024: Some(yelp),
            yelp_reviews: Some(reviews),
            ..Snapshot::default()
        };
        let places = [(3.0, 50, 4.0), (4.0, 50, 4.5), (1.0, 3, 5.0)].map(place);
        assert_eq!(conversion(&places, Site::Yelp).unwrap(), Conversion { mean: 3.5, googles_mean: 4.25, ratio: 0.5 });
        assert!(conversion(&places, Site::Tripadvisor).is_err());
    }
}
