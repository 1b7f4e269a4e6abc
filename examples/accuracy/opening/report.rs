//! The tables about opening hours on the accuracy page.

use forkcast::list::opening::LEAST_CHANCE;
use forkcast::number::format::grouped;

use super::backtest::{Backtest, Drawn, PLANS, THRESHOLDS, Trial};
use crate::fit::mean;
use crate::report::percent;

/// Where each band of stated chance starts, and where the last ends.
const BANDS: [u8; 9] = [0, 10, 30, 50, 65, 75, 85, 95, 101];

/// The cells for the share of picks that were open, and the stars given up.
fn outcome(lists: &[&Drawn], threshold: usize) -> String {
    let picks = || lists.iter().map(|list| list.picks[threshold]);
    let open = mean(picks().map(|(is_open, _)| f64::from(is_open)));
    format!("{} | {:.3}", percent(open), mean(picks().map(|(_, given_up)| given_up)))
}

pub fn picks_table(by_town: &Backtest, by_set: &Backtest, by_place: &Backtest, sets: &[&str]) -> String {
    let chosen = THRESHOLDS.iter().position(|&threshold| threshold == LEAST_CHANCE).unwrap_or_default();
    let row = |name: &str, backtest: &Backtest, keep: &dyn Fn(&Drawn) -> bool| {
        let lists: Vec<&Drawn> = backtest.lists.iter().filter(|list| keep(list)).collect();
        format!("| {name} | {} | {} |\n", grouped(lists.len() as u64), outcome(&lists, chosen))
    };
    let mut table = "| | Lists | Pick open | Stars given up |\n|---|--:|--:|--:|\n".to_owned();
    table += &row("**All**", by_town, &|_| true);
    for plan in &PLANS {
        table += &row(&format!("Seen at {}", plan.name), by_town, &|list| list.plan == plan.name);
    }
    for set in sets {
        table += &row(&format!("`{set}`, fitted to the other sets alone"), by_set, &|list| list.set == *set);
        table += &row(&format!("`{set}`, fitted to half of every set"), by_place, &|list| list.set == *set);
    }
    table
}

pub fn thresholds_table(backtest: &Backtest) -> String {
    let lists: Vec<&Drawn> = backtest.lists.iter().collect();
    let mut table = "| Passed over under | Pick open | Stars given up |\n|---|--:|--:|\n".to_owned();
    for (index, threshold) in THRESHOLDS.iter().enumerate() {
        let name = if threshold.0 == 0 { "Hours ignored".to_owned() } else { format!("{}%", threshold.0) };
        table += &format!("| {name} | {} |\n", outcome(&lists, index));
    }
    table
}

pub fn calibration_table(by_town: &Backtest, by_place: &Backtest) -> String {
    let cells = |trials: &[&Trial]| {
        if trials.is_empty() {
            return "0 | – | –".to_owned();
        }
        let stated = mean(trials.iter().map(|trial| trial.chance));
        let open = mean(trials.iter().map(|trial| f64::from(trial.is_open)));
        format!("{} | {} | {}", grouped(trials.len() as u64), percent(stated), percent(open))
    };
    let mut table = "| Chance | Arrivals | Stated | Open | With split days: arrivals | Stated | Open |\n\
                     |---|--:|--:|--:|--:|--:|--:|\n"
        .to_owned();
    let mut add_row = |name: &str, keep: &dyn Fn(&Trial) -> bool| {
        let all: Vec<&Trial> = by_town.trials.iter().filter(|trial| keep(trial)).collect();
        let split: Vec<&Trial> = by_place.trials.iter().filter(|trial| trial.has_split_day && keep(trial)).collect();
        table += &format!("| {name} | {} | {} |\n", cells(&all), cells(&split));
    };
    add_row("Certainly closed", &|trial| !trial.is_in_doubt && trial.chance == 0.0);
    for band in BANDS.windows(2) {
        let shares = f64::from(band[0]) / 100.0..f64::from(band[1]) / 100.0;
        add_row(&format!("{} to {}%", band[0], band[1] - 1), &|trial| {
            trial.is_in_doubt && shares.contains(&trial.chance)
        });
    }
    add_row("Certainly open", &|trial| !trial.is_in_doubt && trial.chance == 1.0);
    table
}
