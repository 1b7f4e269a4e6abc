//! Fits and backtests the chance that a place is open.

mod backtest;
mod data;
mod fit;
mod report;
mod week;

use std::collections::BTreeSet;
use std::path::Path;

use self::backtest::Backtest;
use self::data::Business;
use self::fit::{Fitted, Tally};
use crate::Outcome;
use crate::folds::FOLDS;

/// The text of `src/list/opening/fitted.rs`.
pub fn fitted_source(folder: &Path) -> Outcome<String> {
    Ok(Fitted::to(&Tally::of(&data::read(folder)?)).source())
}

/// The accuracy page's tables, each with its name.
pub fn tables(folder: &Path) -> Outcome<[(&'static str, String); 3]> {
    let businesses = data::read(folder)?;
    let distinct = |name: fn(&Business) -> &str| Vec::from_iter(businesses.iter().map(name).collect::<BTreeSet<_>>());
    let (towns, sets) = (distinct(|business| &business.town), distinct(|business| &business.set));
    let position = |names: &[&str], name: &str| names.partition_point(|other| *other < name);
    let by_town = cross_validated(&businesses, FOLDS, |index| position(&towns, &businesses[index].town) % FOLDS);
    let by_set = cross_validated(&businesses, sets.len(), |index| position(&sets, &businesses[index].set));
    // Only one town's records have split days, so nothing can be learnt of them while all of it is held out.
    let by_place = cross_validated(&businesses, 2, |index| index % 2);
    Ok([
        ("open", report::picks_table(&by_town, &by_set, &by_place, &sets)),
        ("thresholds", report::thresholds_table(&by_town)),
        ("chances", report::calibration_table(&by_town, &by_place)),
    ])
}

/// `fold_of` takes an index into `businesses`.
fn cross_validated(businesses: &[Business], count: usize, fold_of: impl Fn(usize) -> usize) -> Backtest<'_> {
    let mut folds = vec![Vec::new(); count];
    for (index, business) in businesses.iter().enumerate() {
        folds[fold_of(index)].push(business);
    }
    let tallies: Vec<Tally> = folds.iter().map(|fold| Tally::of(fold.iter().copied())).collect();
    let mut backtest = Backtest::default();
    for (held_out, fold) in folds.iter().enumerate() {
        let others = tallies.iter().enumerate().filter(|(index, _)| *index != held_out).map(|(_, tally)| tally);
        backtest.add(fold, &Fitted::to(&Tally::sum(others)));
    }
    backtest
}
