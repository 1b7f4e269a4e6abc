//! Forecasts from constants that never saw the place, grouped by city and year.

use std::collections::{BTreeMap, BTreeSet};

use forkcast::scoring::models::Score;
use forkcast::scoring::models::forecast::Constants;

use crate::Outcome;
use crate::data::Case;

pub const FOLDS: usize = 5;

/// A case, with its forecast from constants that never saw it.
#[derive(Clone, Copy)]
pub struct Tested<'a> {
    pub case: &'a Case,
    pub forecast: Score,
}

/// One city in one year.
pub type Group<'a> = Vec<Tested<'a>>;

pub fn cross_validated<'a>(
    cases: &[&'a Case],
    fit: &dyn Fn(&[&Case]) -> Outcome<Constants>,
) -> Outcome<Vec<Tested<'a>>> {
    let units: BTreeSet<&str> = cases.iter().map(|case| case.unit.as_str()).collect();
    let mut all = Vec::new();
    for fold in 0..FOLDS {
        let held_out: BTreeSet<&str> = units.iter().copied().skip(fold).step_by(FOLDS).collect();
        let (tested, training): (Vec<_>, Vec<_>) = cases.iter().partition(|case| held_out.contains(case.unit.as_str()));
        all.extend(forecast(&tested, fit(&training)?));
    }
    Ok(all)
}

pub fn forecast<'a>(cases: &[&'a Case], constants: Constants) -> Vec<Tested<'a>> {
    cases.iter().map(|&case| Tested { case, forecast: constants.score(&case.shown) }).collect()
}

pub fn groups<'a>(tested: impl IntoIterator<Item = Tested<'a>>) -> Vec<Group<'a>> {
    let mut by_city_and_year: BTreeMap<_, Group> = BTreeMap::new();
    for tested in tested {
        by_city_and_year.entry((&tested.case.city, tested.case.year)).or_default().push(tested);
    }
    by_city_and_year.into_values().collect()
}
