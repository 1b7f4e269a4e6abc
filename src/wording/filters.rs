//! The filters' chips and choices.

use super::place::minutes;
use crate::list::filters::{Filter, KindRule};
use crate::list::kinds::{Occasion, VEGETARIAN};
use crate::say;
use crate::scoring::answer::Answer;
use crate::scoring::choices::FamilyChoice;

/// The filter's name while it is off, and what it does while it is on.
pub fn chip(answer: &Answer, filter: Filter) -> String {
    let filters = &answer.settings.filters;
    let limit = |minutes: Option<f64>| minutes_limit(filter, minutes.unwrap_or_default());
    match (filter, filters.is_on(filter)) {
        (Filter::Occasion, _) => occasion(answer.occasion),
        (Filter::Price, false) => say!("filter-price"),
        (Filter::Price, true) => up_to(&filters.highest_price),
        (Filter::Distance, false) => say!("filter-distance"),
        (Filter::Distance, true) => limit(filters.longest_drive()),
        (Filter::Detour, false) => say!("filter-detour"),
        (Filter::Detour, true) => limit(filters.longest_detour()),
        (Filter::Kind, false) => say!("filter-food"),
        (Filter::Kind, true) => chosen_food(answer),
    }
}

fn chosen_food(answer: &Answer) -> String {
    let families = answer.families();
    let named = |rule: KindRule| -> Vec<String> {
        let keys = answer.settings.filters.kinds.iter().filter(|kind| kind.rule == rule).map(|kind| &*kind.key);
        let name = |key: &str| families.iter().find(|choice| choice.key == key).and_then(|choice| family(choice, rule));
        keys.map(|key| name(key).unwrap_or(key.to_owned())).collect()
    };
    match (&named(KindRule::Only)[..], &named(KindRule::LeftOut)[..]) {
        ([chosen], _) => chosen.clone(),
        ([], [kind]) => say!("filter-not", kind),
        ([], left_out) => say!("filter-kinds-left-out", count = left_out.len()),
        (chosen, _) => say!("filter-kinds-chosen", count = chosen.len()),
    }
}

/// A family goes by its commonest kind on the list. One that has no kind there is not offered, unless it has a rule.
pub fn family(choice: &FamilyChoice, rule: KindRule) -> Option<String> {
    match choice.kind.as_str() {
        "" if choice.key == VEGETARIAN => Some(say!("vegetarian")),
        "" if rule == KindRule::Allowed => None,
        "" => Some(choice.key.clone()),
        kind => Some(kind.trim_end_matches(" restaurant").to_owned()),
    }
}

pub fn occasion(occasion: Occasion) -> String {
    match occasion {
        Occasion::Meal => say!("occasion-meal"),
        Occasion::Coffee => say!("occasion-coffee"),
        Occasion::Sweet => say!("occasion-sweet"),
        Occasion::Drinks => say!("occasion-drinks"),
    }
}

pub fn question(filter: Filter) -> String {
    match filter {
        Filter::Occasion => say!("filter-occasion-question"),
        Filter::Price => say!("filter-price-question"),
        Filter::Distance => say!("filter-distance-question"),
        Filter::Detour => say!("filter-detour-question"),
        Filter::Kind => say!("filter-food-question"),
    }
}

pub fn up_to(price: &str) -> String {
    say!("filter-up-to", price)
}

/// A longest drive, or a longest detour.
pub fn minutes_limit(filter: Filter, limit: f64) -> String {
    let time = minutes(limit);
    if filter == Filter::Detour { say!("filter-detour-up-to", time) } else { say!("filter-within", time) }
}
