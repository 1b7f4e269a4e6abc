//! How a contender's picks turned out, on lists drawn at random from one city and year.

use std::collections::BTreeMap;

use forkcast::scoring::models::Mood;
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::contenders::Contender;
use crate::fit::mean;
use crate::folds::Group;

/// Which lists are drawn.
#[derive(Clone, Copy)]
pub struct Draw {
    length: usize,
    least_stars: f64,
    least_later_ratings: f64,
    /// A city and year with fewer eligible places is left out.
    least_places: usize,
    lists_per_place: usize,
}

/// Four well-rated places, among which the stars say little.
pub const CLOSE_CALLS: Draw =
    Draw { length: 4, least_stars: 4.4, least_later_ratings: 1.0, least_places: 4, lists_per_place: 20 };
pub const SHORT: Draw =
    Draw { length: 4, least_stars: 4.0, least_later_ratings: 10.0, least_places: 60, lists_per_place: 20 };
/// From the same places as [`SHORT`], so that the two can be compared.
pub const LONG: Draw = Draw { length: 30, lists_per_place: 4, ..SHORT };

#[derive(Clone, Debug)]
pub struct Picks {
    /// The pick's later rating.
    pub outcome: f64,
    /// The same, less the list's mean.
    pub gain: f64,
    pub duds: f64,
    pub gems: f64,
    /// Each list's outcome, by city.
    outcomes: BTreeMap<String, Vec<f64>>,
}

impl Picks {
    pub fn lists(&self) -> usize {
        self.outcomes.values().map(Vec::len).sum()
    }

    pub fn cities(&self) -> usize {
        self.outcomes.len()
    }

    /// The standard error of the gap between two contenders' outcomes on the same lists. A city's lists share their
    /// places, so cities are the independent samples.
    pub fn standard_error(&self, other: &Self) -> f64 {
        let gap = self.outcome - other.outcome;
        let residual = |(ours, theirs): (&Vec<f64>, &Vec<f64>)| {
            ours.iter().zip(theirs).map(|(ours, theirs)| ours - theirs - gap).sum::<f64>()
        };
        let squares: f64 = self.outcomes.values().zip(other.outcomes.values()).map(|city| residual(city).powi(2)).sum();
        let cities = self.cities() as f64;
        (squares * cities / (cities - 1.0)).sqrt() / self.lists() as f64
    }
}

/// Every contender gets the same lists. Places that share first rank share the credit.
pub fn run(contender: Contender, groups: &[Group], mood: Mood, draw: Draw) -> Picks {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut results = Vec::new();
    let mut outcomes: BTreeMap<String, Vec<f64>> = BTreeMap::new();
    for group in groups {
        let mut eligible = group.clone();
        eligible.retain(|tested| {
            tested.case.shown.r() >= draw.least_stars && tested.case.later.total() >= draw.least_later_ratings
        });
        if eligible.len() < draw.least_places {
            continue;
        }
        for _ in 0..eligible.len() * draw.lists_per_place {
            let list: Group = eligible.choose_multiple(&mut rng, draw.length).copied().collect();
            let blind = mean(list.iter().map(|tested| tested.case.outcome()));
            let picks = contender.picks(&list, mood);
            let later = || picks.iter().map(|&pick| list[pick].case.outcome());
            let outcome = mean(later());
            outcomes.entry(list[0].case.city.clone()).or_default().push(outcome);
            results.push([
                outcome,
                outcome - blind,
                mean(later().map(|outcome| f64::from(outcome < 4.2))),
                mean(later().map(|outcome| f64::from(outcome >= 4.75))),
            ]);
        }
    }
    let [outcome, gain, duds, gems] = [0, 1, 2, 3].map(|measure| mean(results.iter().map(|result| result[measure])));
    Picks { outcome, gain, duds, gems, outcomes }
}

#[cfg(test)]
mod tests {
    use forkcast::scoring::models::Model;

    use super::*;
    use crate::{folds, simulation};

    #[test]
    fn the_standard_error_counts_cities_and_not_lists() {
        let picks = |outcome, cities: [[f64; 2]; 2]| {
            let outcomes = ["a", "b"].map(str::to_owned).into_iter().zip(cities.map(Vec::from)).collect();
            Picks { outcome, gain: 0.0, duds: 0.0, gems: 0.0, outcomes }
        };
        // The cities' gaps are 0.1 and 0.3, whose mean has a standard error of 0.1.
        let error = picks(4.2, [[4.1; 2], [4.3; 2]]).standard_error(&picks(4.0, [[4.0; 2]; 2]));
        assert!((error - 0.1).abs() < 1e-12);
    }

    #[test]
    fn a_longer_list_gives_a_better_pick_and_a_small_town_gives_no_list() {
        let mut cases = simulation::cases(400, 5);
        cases[..300].iter_mut().for_each(|case| case.city = "City".to_owned());
        let groups = folds::groups(folds::forecast(&cases.iter().collect::<Vec<_>>(), simulation::TRUTH));
        let [short, long] = [SHORT, LONG].map(|draw| run(Contender::Model(Model::Forecast), &groups, Mood::Safe, draw));
        assert_eq!((short.cities(), long.cities()), (1, 1));
        assert!(long.outcome > short.outcome + 0.1);
    }
}
