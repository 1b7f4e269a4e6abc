//! The measures of docs/accuracy.md.

use forkcast::scoring::models::{Mood, Score};

use crate::contenders::Contender;
use crate::data::Case;
use crate::fit::mean;
use crate::folds::{Group, Tested};
use crate::picks::{self, CLOSE_CALLS, Picks};

pub struct Scorecard {
    pub contender: Contender,
    pub calibration: Option<Calibration>,
    pub thin_error: Option<f64>,
    pub safe: Picks,
    pub lucky: Picks,
    /// The shares below the Safe score and above the Lucky score.
    pub outside: Option<(f64, f64)>,
}

pub fn run(contender: Contender, groups: &[Group]) -> Scorecard {
    let scored: Vec<Vec<(Tested, Score)>> =
        groups.iter().map(|group| group.iter().copied().zip(contender.scores(group)).collect()).collect();
    let all: Vec<(&Case, Score)> = scored.iter().flatten().map(|(tested, score)| (tested.case, *score)).collect();
    let [safe, lucky] = Mood::BOTH.map(|mood| picks::run(contender, groups, mood, CLOSE_CALLS));
    let calibration = calibration(contender, &scored);
    Scorecard { contender, calibration, thin_error: thin_error(&all), safe, lucky, outside: outside(contender, &all) }
}

/// Weighted sums over the pairs whose favourite was given about the same chance.
#[derive(Clone, Copy, Debug, Default)]
struct Bin {
    weight: f64,
    stated: f64,
    won: f64,
}

/// Ten bins, from 50% to 100%.
#[derive(Debug, Default)]
pub struct Calibration {
    bins: [Bin; 10],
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

    fn weight(&self) -> f64 {
        self.bins.iter().map(|bin| bin.weight).sum()
    }

    /// Each bin's stated chance and how often it came true. A bin with under one pair in 200 is mostly noise.
    pub fn points(&self) -> impl Iterator<Item = [f64; 2]> {
        let filled = self.bins.iter().filter(|bin| bin.weight >= 0.005 * self.weight());
        filled.map(|bin| [bin.stated / bin.weight, bin.won / bin.weight])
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

fn calibration(contender: Contender, groups: &[Vec<(Tested, Score)>]) -> Option<Calibration> {
    let mut calibration = Calibration::default();
    for scored in groups {
        let busy: Vec<_> = scored.iter().filter(|(tested, _)| tested.case.later.total() >= 30.0).collect();
        for (index, (a, a_score)) in busy.iter().enumerate() {
            for (b, b_score) in busy[..index].iter().filter(|(b, _)| b.case.outcome() != a.case.outcome()) {
                let chance = contender.chance([*a, *b], [*a_score, *b_score])?;
                calibration.add(chance, a.case.outcome() > b.case.outcome(), 1.0 / (busy.len() - 1) as f64);
            }
        }
    }
    Some(calibration)
}

fn thin_error(scored: &[(&Case, Score)]) -> Option<f64> {
    let error = |(case, score): &(&Case, Score)| Some(case.error(score.expected?));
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

#[cfg(test)]
mod tests {
    use forkcast::scoring::models::Model;

    use super::*;
    use crate::folds::{cross_validated, groups};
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
        let groups = groups(cross_validated(&cases.iter().collect::<Vec<_>>(), &crate::fit::google).unwrap());
        assert_eq!(groups.iter().map(Vec::len).sum::<usize>(), cases.len());
        let [forecast, average] = [Model::Forecast, Model::Average].map(|model| run(Contender::Model(model), &groups));
        assert!(forecast.calibration.unwrap().gap() < 0.02);
        assert!(average.calibration.unwrap().gap() > 0.1);
        assert!(forecast.thin_error.unwrap() < 0.4 * average.thin_error.unwrap());
        assert!(forecast.safe.gain > 1.5 * average.safe.gain);
    }
}
