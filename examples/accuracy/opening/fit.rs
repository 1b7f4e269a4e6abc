//! Finding the weights of the chance of being open.

use std::collections::BTreeMap;

use forkcast::list::hours::{Hours, Status};
use forkcast::list::meal::Meal;
use forkcast::list::opening::chance::{TABLES, WEIGHT_STEP, Weights, logistic};
use forkcast::list::opening::{Finding, finding};
use forkcast::list::time::{DAY, HOUR, Moment};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::data::Business;
use super::week::MONDAY;

const DRAWS_PER_PLACE: usize = 600;
/// How many draws' worth of doubt holds each weight back. One place's draws are far from independent.
const PENALTY: f64 = 12.0;
/// Where between zero and its row's mean a weight with no data ends up.
const SHARED_BY_ROW: f64 = 0.9;
const SWEEPS: usize = 80;

type Cells = [Option<usize>; TABLES.len()];

/// For each combination of weights, how many of its arrivals found the place open, and how many there were.
#[derive(Default)]
pub struct Tally(BTreeMap<Cells, (f64, f64)>);

impl Tally {
    /// Draws sightings from morning to midnight, and arrivals up to three days later, half of them at a meal's time.
    pub fn of<'a>(businesses: impl IntoIterator<Item = &'a Business>) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut tally = Self::default();
        for business in businesses {
            let with_dinner = business.week.with_dinner();
            for _ in 0..DRAWS_PER_PLACE {
                let restored = with_dinner.as_ref().filter(|_| rng.random_bool(business.chance_of_lost_dinner));
                let week = restored.unwrap_or(&business.week);
                let seen = MONDAY.plus(rng.random_range(0..7) * DAY + 30 * rng.random_range(12..48));
                let day = seen.day() + [0, 0, 1, 1, 1, 2, 3][rng.random_range(0..7)];
                let arrival = match Meal::ALL.get(rng.random_range(0..6)) {
                    Some(meal) => Moment::on(day, meal.time()),
                    None => Moment(day * DAY + 5 * HOUR + 15 * rng.random_range(0..84)),
                };
                let mut card = week.card(seen);
                // Some sites say only that a place is closed.
                if card.status == Status::Closed && rng.random_bool(0.1) {
                    card = Hours { opens: None, ..card };
                }
                if let Finding::InDoubt(evidence) = finding(&card, || business.group, arrival.max(seen)) {
                    tally.add(evidence.cells(), (f64::from(week.serves(arrival.max(seen))), 1.0));
                }
            }
        }
        tally
    }

    fn add(&mut self, cells: Cells, (open, all): (f64, f64)) {
        let sums = self.0.entry(cells).or_default();
        sums.0 += open;
        sums.1 += all;
    }

    pub fn sum<'a>(tallies: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut sum = Self::default();
        for (cells, counts) in tallies.into_iter().flat_map(|tally| &tally.0) {
            sum.add(*cells, *counts);
        }
        sum
    }
}

pub struct Fitted([Vec<i8>; TABLES.len()]);

impl Fitted {
    /// Penalised maximum likelihood, by a Newton step for one table at a time. The penalty pulls a weight toward its
    /// row's mean, so that an hour with little data follows the other hours.
    pub fn to(tally: &Tally) -> Self {
        let counts: Vec<_> = tally.0.iter().collect();
        let mut tables = TABLES.map(|(_, rows, columns)| vec![0.0; rows * columns]);
        let mut log_odds = vec![0.0; counts.len()];
        for sweep in 0..SWEEPS * TABLES.len() {
            let index = sweep % TABLES.len();
            let table = &mut tables[index];
            let mut slopes = Vec::new();
            for row in table.chunks(TABLES[index].2) {
                let mean = row.iter().sum::<f64>() / row.len() as f64;
                slopes.extend(row.iter().map(|weight| PENALTY * (SHARED_BY_ROW * mean - weight)));
            }
            let mut curvatures = vec![PENALTY; table.len()];
            for ((cells, (open, all)), log_odds) in counts.iter().zip(&log_odds) {
                let Some(cell) = cells[index] else { continue };
                let chance = logistic(*log_odds);
                slopes[cell] += open - all * chance;
                curvatures[cell] += all * chance * (1.0 - chance);
            }
            let steps: Vec<f64> =
                slopes.iter().zip(curvatures).map(|(up, down)| (up / down).clamp(-1.0, 1.0)).collect();
            table.iter_mut().zip(&steps).for_each(|(weight, step)| *weight += step);
            for ((cells, _), log_odds) in counts.iter().zip(&mut log_odds) {
                *log_odds += cells[index].map_or(0.0, |cell| steps[cell]);
            }
        }
        Self(tables.map(|table| table.iter().map(|weight| (weight / WEIGHT_STEP).round() as i8).collect()))
    }

    pub fn weights(&self) -> Weights<'_> {
        self.0.each_ref().map(Vec::as_slice)
    }

    pub fn source(&self) -> String {
        let mut source =
            "//! Written by `make fit`. Do not edit.\n\npub const WEIGHTS: super::chance::Weights = [\n".to_owned();
        for (table, (name, _, columns)) in self.0.iter().zip(TABLES) {
            source += &format!("    // {name}.\n    &[\n");
            for row in table.chunks(columns) {
                source += &format!("       {}\n", row.iter().map(|weight| format!("{weight:4},")).collect::<String>());
            }
            source += "    ],\n";
        }
        source + "];\n"
    }
}
