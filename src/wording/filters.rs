//! The filters' chips and choices.

use crate::list::filters::{Filter, Filters, KindRule, kind_key};
use crate::number::format::counted;
use crate::scoring::choices::Choice;

pub const ANY: &str = "Any";
pub const ONLY: &str = "Only";
pub const CLEAR: &str = "Clear filters";
pub const ALL_KINDS: &str = "Allow every kind";

/// The filter's name while it is off, and what it does while it is on. `kinds` is asked only if a kind has a rule.
pub fn chip(filters: &Filters, filter: Filter, kinds: &dyn Fn() -> Vec<Choice>) -> String {
    if !filters.is_on(filter) {
        return ["Price", "Distance", "Food"][filter as usize].to_owned();
    }
    let with_rule = |rule| filters.kinds.iter().filter(move |kind| kind.rule == rule);
    let name = |key: &str| {
        kinds().into_iter().map(|kind| kind.text).find(|text| kind_key(text) == key).unwrap_or(key.to_owned())
    };
    let [only, left_out] = [KindRule::Only, KindRule::LeftOut].map(|rule| with_rule(rule).collect::<Vec<_>>());
    match (filter, &only[..], &left_out[..]) {
        (Filter::Price, ..) => up_to(&filters.highest_price),
        (Filter::Distance, ..) => within(&filters.furthest),
        (_, [kind], _) => format!("Only {}", name(&kind.key)),
        (_, [], [kind]) => format!("Not {}", name(&kind.key)),
        (_, [], _) => format!("{} kinds left out", left_out.len()),
        _ => format!("Only {} kinds", only.len()),
    }
}

pub fn question(filter: Filter) -> &'static str {
    ["How much for one person?", "How far will you go?", "Tap a kind of food to leave it out."][filter as usize]
}

pub fn up_to(price: &str) -> String {
    format!("Up to {price}")
}

pub fn within(measure: &str) -> String {
    format!("Within {measure}")
}

pub fn leave_out(kind: &Choice) -> String {
    format!("Leave out {}, {}", kind.text, counted(kind.places, "place"))
}

pub fn only(kind: &str) -> String {
    format!("Only {kind}")
}

/// Why this filter leaves a place out.
pub fn reason(filter: Filter) -> &'static str {
    ["Over the price", "Too far", "Left out by the food filter"][filter as usize]
}
