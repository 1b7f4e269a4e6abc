//! How often the pick of a planned meal was open, by weights that never saw the town.

use std::collections::BTreeMap;

use forkcast::list::kinds::{Occasion, serves};
use forkcast::list::meal::Meal;
use forkcast::list::opening::{Finding, LEAST_CHANCE, Percent, finding};
use forkcast::list::time::{DAY, HOUR, Moment};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::data::Business;
use super::fit::Fitted;
use super::week::MONDAY;

const LIST_LENGTH: usize = 30;
/// For each plan and weekday, a town has one list for this many of its places.
const PLACES_PER_LIST: usize = 5;
pub const THRESHOLDS: [Percent; 6] = [Percent(0), Percent(50), Percent(60), Percent(70), LEAST_CHANCE, Percent(85)];

/// A meal that is planned ahead.
pub struct Plan {
    pub name: &'static str,
    /// When the cards are seen, in minutes after midnight.
    seen: i32,
    days_ahead: i32,
    meal: Meal,
}

pub const PLANS: [Plan; 5] = [
    Plan { name: "9:30 PM, for breakfast", seen: 21 * HOUR + 30, days_ahead: 1, meal: Meal::Breakfast },
    Plan { name: "9:30 PM, for lunch", seen: 21 * HOUR + 30, days_ahead: 1, meal: Meal::Lunch },
    Plan { name: "2 PM, for dinner", seen: 14 * HOUR, days_ahead: 0, meal: Meal::Dinner },
    Plan { name: "2 PM, for breakfast", seen: 14 * HOUR, days_ahead: 1, meal: Meal::Breakfast },
    Plan { name: "10 AM, for lunch", seen: 10 * HOUR, days_ahead: 0, meal: Meal::Lunch },
];

/// One place under one plan.
#[derive(Clone, Copy)]
pub struct Trial {
    pub chance: f64,
    pub is_in_doubt: bool,
    pub is_open: bool,
    pub has_split_day: bool,
    is_meal: bool,
    safe: f64,
}

/// One list that had an open place to eat at.
pub struct Drawn<'a> {
    pub set: &'a str,
    pub plan: &'static str,
    /// For each of [`THRESHOLDS`], whether the pick was open, and its Safe score's shortfall from the best open one.
    pub picks: [(bool, f64); THRESHOLDS.len()],
}

#[derive(Default)]
pub struct Backtest<'a> {
    pub lists: Vec<Drawn<'a>>,
    pub trials: Vec<Trial>,
}

impl<'a> Backtest<'a> {
    pub fn add(&mut self, businesses: &[&'a Business], fitted: &Fitted) {
        let mut towns: BTreeMap<&str, Vec<&Business>> = BTreeMap::new();
        for business in businesses.iter().filter(|business| business.safe.is_some()) {
            towns.entry(&business.town).or_default().push(business);
        }
        let mut rng = ChaCha8Rng::seed_from_u64(2);
        for town in towns.values() {
            for (plan, weekday) in PLANS.iter().flat_map(|plan| (0..7).map(move |weekday| (plan, weekday))) {
                let trials: Vec<Trial> = town.iter().map(|business| trial(business, plan, weekday, fitted)).collect();
                let lists = if town.len() < LIST_LENGTH { 0 } else { town.len() / PLACES_PER_LIST };
                for _ in 0..lists {
                    let list: Vec<Trial> = trials.choose_multiple(&mut rng, LIST_LENGTH).copied().collect();
                    self.lists.extend(picks(&list).map(|picks| Drawn { set: &town[0].set, plan: plan.name, picks }));
                }
                self.trials.extend(trials);
            }
        }
    }
}

fn trial(business: &Business, plan: &Plan, weekday: i32, fitted: &Fitted) -> Trial {
    let seen = MONDAY.plus(weekday * DAY + plan.seen);
    let arrival = Moment::on(seen.day() + plan.days_ahead, plan.meal.time());
    let found = finding(&business.week.card(seen), || business.group, arrival);
    Trial {
        chance: match found {
            Finding::Settled(settled) => settled.chance(),
            Finding::InDoubt(evidence) => Percent::of(evidence.chance(&fitted.weights())).share(),
        },
        is_in_doubt: matches!(found, Finding::InDoubt(_)),
        is_open: business.week.serves(arrival),
        has_split_day: business.week.has_split_day(),
        is_meal: serves(&business.kind, Occasion::Meal, plan.meal == Meal::Breakfast) != Some(false),
        safe: business.safe.unwrap_or_default(),
    }
}

/// Asks the app's questions in its order: is it open, and is it a meal? Neither may leave nothing.
fn picks(list: &[Trial]) -> Option<[(bool, f64); THRESHOLDS.len()]> {
    let possible = list.iter().filter(|trial| trial.is_open && trial.is_meal);
    let best = possible.map(|trial| trial.safe).max_by(f64::total_cmp)?;
    let likeliest = list.iter().map(|trial| trial.chance).fold(0.0, f64::max);
    Some(THRESHOLDS.map(|threshold| {
        let open = list.iter().filter(|trial| trial.chance >= threshold.share().min(likeliest));
        let pick = open.max_by(|a, b| a.is_meal.cmp(&b.is_meal).then(a.safe.total_cmp(&b.safe)));
        pick.map_or((false, 0.0), |pick| (pick.is_open, (best - pick.safe).max(0.0)))
    }))
}
