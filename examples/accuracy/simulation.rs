//! Made-up restaurants whose constants are known, for the tests.

use forkcast::list::rating::{Rating, StarCounts, Stars};
use forkcast::scoring::models::dirichlet::estimated_shares;
use forkcast::scoring::models::forecast::{Constants, stars_at_probit};
use rand::distr::weighted::WeightedIndex;
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use rand_distr::StandardNormal;

use crate::data::Case;

pub const TRUTH: Constants =
    Constants { level: 4.1, popularity: 0.06, early_reviews: 12.0, late_reviews: 200.0, drift: 0.03, unknown: 0.12 };

pub fn cases(count: usize, seed: u64) -> Vec<Case> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let case = |index| {
        let stars = Stars::new(f64::from(rng.random_range(30..=50)) / 10.0).unwrap();
        let shown = Rating::new(stars, 900_f64.powf(rng.random()) as u32).unwrap();
        let truth = stars_at_probit(TRUTH.predict(&shown).1.at(rng.sample(StandardNormal)));
        let diner = WeightedIndex::new(estimated_shares(truth).0).unwrap();
        let mut later = StarCounts([0.0; 5]);
        for _ in 0..rng.random_range(10..150) {
            later.0[diner.sample(&mut rng)] += 1.0;
        }
        let city = format!("Town {}", index % 40);
        Case { unit: city.clone(), city, year: 2020, shown, later }
    };
    (0..count).map(case).collect()
}
