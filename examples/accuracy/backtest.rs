//! The measures of docs/accuracy.md.

use std::collections::{BTreeMap, BTreeSet};

use forkcast::list::rating::Rating;
use forkcast::scoring::models::forecast::Constants;
use forkcast::scoring::models::{Mood, Score};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::Outcome;
use crate::contenders::Contender;
use crate::data::Case;
use crate::fit::{self, mean};

const FOLDS: usize = 5;
/// Lists of four drawn for each eligible place.
const LISTS_PER_PLACE: usize = 20;

/// One city in one year, with constants fitted on other cities.
pub struct Group<'a> {
    cases: Vec<&'a Case>,
    constants: Constants,
}

pub fn cross_validated_groups(cases: &[Case]) -> Outcome<Vec<Group<'_>>> {
    let cities: BTreeSet<&str> = cases.iter().map(|case| case.city.as_str()).collect();
    let mut groups = Vec::new();
    for fold in 0..FOLDS {
        let held_out: BTreeSet<&str> = cities.iter().copied().skip(fold).step_by(FOLDS).collect();
        let (tested, training): (Vec<_>, Vec<_>) = cases.iter().partition(|case| held_out.contains(case.city.as_str()));
        let constants = fit::constants(&training)?;
        let mut by_city_and_year: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for case in tested {
            by_city_and_year.entry((&case.city, case.year)).or_default().push(case);
        }
        groups.extend(by_city_and_year.into_values().map(|cases| Group { cases, constants }));
    }
    Ok(groups)
}

pub struct Record {
    pub contender: Contender,
    pub calibration: Option<Calibration>,
    pub thin_error: Option<f64>,
    pub safe: Picks,
    pub lucky: Picks,
    /// The shares below the Safe score and above the Lucky score.
    pub outside: Option<(f64, f64)>,
}

pub fn run(contender: Contender, groups: &[Group]) -> Record {
    let scored: Vec<Vec<(&Case, Score)>> = groups
        .iter()
        .map(|group| {
            group.cases.iter().copied().zip(contender.scores(&shown(&group.cases), &group.constants)).collect()
        })
        .collect();
    let all = scored.concat();
    let [safe, lucky] = Mood::BOTH.map(|mood| picks(contender, groups, mood));
    let calibration = calibration(contender, groups, &scored);
    Record { contender, calibration, thin_error: thin_error(&all), safe, lucky, outside: outside(contender, &all) }
}

fn shown(cases: &[&Case]) -> Vec<Rating> {
    cases.iter().map(|case| case.shown).collect()
}

/// Weighted sums over the pairs whose favourite was given about the same chance.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bin {
    pub weight: f64,
    pub stated: f64,
    pub won: f64,
}

/// Ten bins, from 50% to 100%.
#[derive(Debug, Default)]
pub struct Calibration {
    pub bins: [Bin; 10],
    squared_error: f64,
}

impl Calibration {
    fn add(&mut self, chance: f64, happened: bool, weight: f64) {
        let stated = chance.max(1.0 - chance);
        let won = if chance == 0.5 { 0.5 } else { f64::from(happened == (chance > 0.5)) };
        let bin = &mut self.bins[((stated * 20.0) as usize).clamp(10, 19) - 10];
        *bin = Bin { weight: bin.weight + weight, stated: bin.stated + weight * stated, won: bin.won + weight * won };
        self.squared_error += weight * (chance - f64::from(happened)).powi(2);
    }

    pub fn weight(&self) -> f64 {
        self.bins.iter().map(|bin| bin.weight).sum()
    }

    pub fn gap(&self) -> f64 {
        self.bins.iter().map(|bin| (bin.stated - bin.won).abs()).sum::<f64>() / self.weight()
    }

    pub fn brier(&self) -> f64 {
        self.squared_error / self.weight()
    }

    /// How often the favourite won when given 90% or more, if that was for at least one pair in a hundred.
    pub fn right_when_sure(&self) -> Option<f64> {
        let [.., a, b] = self.bins;
        (a.weight + b.weight >= 0.01 * self.weight()).then(|| (a.won + b.won) / (a.weight + b.weight))
    }
}

fn calibration(contender: Contender, groups: &[Group], scored: &[Vec<(&Case, Score)>]) -> Option<Calibration> {
    let mut calibration = Calibration::default();
    for (group, scored) in groups.iter().zip(scored) {
        let busy: Vec<_> = scored.iter().filter(|(case, _)| case.later.total() >= 30.0).collect();
        for (index, (a, a_score)) in busy.iter().enumerate() {
            for (b, b_score) in busy[..index].iter().filter(|(b, _)| b.outcome() != a.outcome()) {
                let chance = contender.chance([a.shown, b.shown], [*a_score, *b_score], &group.constants)?;
                calibration.add(chance, a.outcome() > b.outcome(), 1.0 / (busy.len() - 1) as f64);
            }
        }
    }
    Some(calibration)
}

fn thin_error(scored: &[(&Case, Score)]) -> Option<f64> {
    let error = |(case, score): &(&Case, Score)| {
        let sampling_variance = case.later.variance() / (case.later.total() - 1.0);
        Some((score.expected? - case.outcome()).powi(2) - sampling_variance)
    };
    let thin = scored.iter().filter(|(case, _)| case.shown.reviews() <= 40 && case.later.total() >= 10.0);
    Some(mean(thin.map(error).collect::<Option<Vec<_>>>()?.into_iter()))
}

fn outside(contender: Contender, scored: &[(&Case, Score)]) -> Option<(f64, f64)> {
    let has_range = contender == Contender::Wilson || scored.iter().all(|(_, score)| score.belief.is_some());
    let busy = || scored.iter().filter(|(case, _)| case.later.total() >= 50.0);
    has_range.then(|| {
        let below = mean(busy().map(|(case, score)| f64::from(case.outcome() < score.safe)));
        (below, mean(busy().map(|(case, score)| f64::from(case.outcome() > score.lucky))))
    })
}

#[derive(Clone, Copy, Debug)]
pub struct Picks {
    pub gain: f64,
    pub duds: f64,
    pub gems: f64,
}

/// Every contender gets the same lists. Places that share first rank share the credit.
fn picks(contender: Contender, groups: &[Group], mood: Mood) -> Picks {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut results = Vec::new();
    for group in groups {
        let good: Vec<&Case> = group.cases.iter().copied().filter(|case| case.shown.r() >= 4.4).collect();
        for _ in 0..if good.len() >= 4 { good.len() * LISTS_PER_PLACE } else { 0 } {
            let list: Vec<&Case> = good.choose_multiple(&mut rng, 4).copied().collect();
            let blind = mean(list.iter().map(|case| case.outcome()));
            let picks = contender.picks(&shown(&list), &group.constants, mood);
            let outcomes = || picks.iter().map(|&pick| list[pick].outcome());
            results.push([
                mean(outcomes()) - blind,
                mean(outcomes().map(|outcome| f64::from(outcome < 4.2))),
                mean(outcomes().map(|outcome| f64::from(outcome >= 4.75))),
            ]);
        }
    }
    let [gain, duds, gems] = [0, 1, 2].map(|measure| mean(results.iter().map(|result| result[measure])));
    Picks { gain, duds, gems }
}

#[cfg(test)]
mod tests {
    use forkcast::scoring::models::Model;

    use super::*;
    use crate::simulation;

    #[test]
    fn the_gap_is_the_distance_between_stated_and_observed() {
        let mut calibration = Calibration::default();
        for (chance, happened) in [(0.92, true), (0.08, false), (0.92, true), (0.92, false)] {
            calibration.add(chance, happened, 1.0);
        }
        assert!((calibration.gap() - 0.17).abs() < 1e-12);
        assert!((calibration.brier() - (3.0 * 0.0064 + 0.8464) / 4.0).abs() < 1e-12);
        assert_eq!(calibration.right_when_sure(), Some(0.75));
    }

    #[test]
    fn the_model_that_made_the_restaurants_wins_on_them() {
        let cases = simulation::cases(3_000, 5);
        let groups = cross_validated_groups(&cases).unwrap();
        assert_eq!(groups.iter().map(|group| group.cases.len()).sum::<usize>(), cases.len());
        let [forecast, average] = [Model::Forecast, Model::Average].map(|model| run(Contender::Model(model), &groups));
        assert!(forecast.calibration.unwrap().gap() < 0.02);
        assert!(average.calibration.unwrap().gap() > 0.1);
        assert!(forecast.thin_error.unwrap() < 0.4 * average.thin_error.unwrap());
        assert!(forecast.safe.gain > 1.5 * average.safe.gain);
    }
}
