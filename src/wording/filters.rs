//! The filters' chips and choices.

use crate::list::filters::{Filter, Filters, KindRule};
use crate::say;
use crate::scoring::choices::FamilyChoice;

/// The filter's name while it is off, and what it does while it is on. `kinds` is asked only if a kind has a rule.
pub fn chip(filters: &Filters, filter: Filter, kinds: &dyn Fn() -> Vec<FamilyChoice>) -> String {
    match (filter, filters.is_on(filter)) {
        (Filter::Occasion, _) => say!("filter-occasion"),
        (Filter::Detour, false) => say!("filter-detour"),
        (Filter::Detour, true) => within(&filters.longest_detour),
        (Filter::Price, false) => say!("filter-price"),
        (Filter::Price, true) => up_to(&filters.highest_price),
        (Filter::Distance, false) => say!("filter-distance"),
        (Filter::Distance, true) => within(&filters.furthest),
        (Filter::Kind, false) => say!("filter-food"),
        (Filter::Kind, true) => chosen_food(filters, &kinds()),
    }
}

fn chosen_food(filters: &Filters, kinds: &[FamilyChoice]) -> String {
    let name = |key: &str| {
        kinds
            .iter()
            .find(|family| family.key == key && !family.kind.is_empty())
            .map_or(key, |family| &family.kind)
            .to_owned()
    };
    let with_rule = |rule| filters.kinds.iter().filter(|kind| kind.rule == rule).collect::<Vec<_>>();
    match (&with_rule(KindRule::Only)[..], &with_rule(KindRule::LeftOut)[..]) {
        ([chosen], _) => name(&chosen.key),
        ([], [left_out]) => say!("filter-not", kind = name(&left_out.key)),
        ([], left_out) => say!("filter-kinds-left-out", count = left_out.len()),
        (chosen, _) => say!("filter-kinds-chosen", count = chosen.len()),
    }
}

pub fn question(filter: Filter) -> String {
    match filter {
        Filter::Price => say!("filter-price-question"),
        Filter::Distance | Filter::Detour => say!("filter-distance-question"),
        Filter::Kind | Filter::Occasion => say!("filter-food-question"),
    }
}

pub fn up_to(price: &str) -> String {
    say!("filter-up-to", price)
}

pub fn within(limit: &str) -> String {
    say!("filter-within", limit)
}

/// Why this filter leaves a place out.
pub fn reason(filter: Filter) -> String {
    match filter {
        Filter::Price => say!("over-price"),
        Filter::Distance | Filter::Detour => say!("too-far"),
        Filter::Kind | Filter::Occasion => say!("other-food"),
    }
}
