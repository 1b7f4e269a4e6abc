//! What the car does not want: a highest price, a furthest distance or time, and kinds of food.

use serde::{Deserialize, Serialize};

use super::entry::{Entry, Field};
use super::limits::MAX_CHARACTERS;
use super::place::Place;
use super::{names, price};
use crate::number::measure::Measure;

/// A place with a distance and no minutes takes at least as long as it would on a motorway.
const FASTEST_KM_PER_MINUTE: f64 = 2.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Price,
    Distance,
    Kind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum KindRule {
    #[default]
    Allowed,
    LeftOut,
    /// While any kind has this rule, the kinds without it are left out.
    Only,
}

impl KindRule {
    /// Links store a rule by its index here.
    pub const ALL: [Self; 3] = [Self::Allowed, Self::LeftOut, Self::Only];
}

/// The rule for one kind of food. Each merges by itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KindFilter {
    /// As [`kind_key`] gives it.
    pub key: String,
    pub rule: KindRule,
    /// The list's clock when the rule was last set.
    pub counter: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filters {
    /// A price such as `$20` or `$$`, or empty.
    pub highest_price: String,
    /// A distance or time such as `2 mi` or `10 min`, or empty.
    pub furthest: String,
    /// In order of key.
    pub kinds: Vec<KindFilter>,
}

/// The kinds of food that a place serves. Yelp lists several.
pub fn kinds(entry: &Entry) -> impl Iterator<Item = &str> {
    entry.get(Field::Kind).split(',').map(str::trim).filter(|kind| !kind.is_empty())
}

/// The same for `Ramen` and `Ramen restaurant`.
pub fn kind_key(kind: &str) -> String {
    let key = names::key(kind);
    key.strip_suffix("restaurant")
        .filter(|rest| !rest.is_empty())
        .unwrap_or(&key)
        .chars()
        .take(MAX_CHARACTERS)
        .collect()
}

impl Filters {
    pub fn is_on(&self, filter: Filter) -> bool {
        match filter {
            Filter::Price => !self.highest_price.is_empty(),
            Filter::Distance => !self.furthest.is_empty(),
            Filter::Kind => self.kinds.iter().any(|kind| kind.rule != KindRule::Allowed),
        }
    }

    pub fn rule(&self, key: &str) -> KindRule {
        self.kinds.iter().find(|kind| kind.key == key).map(|kind| kind.rule).unwrap_or_default()
    }

    /// The filter for the kind with this key, which is added if need be.
    pub fn kind_mut(&mut self, key: &str) -> &mut KindFilter {
        let index = self.kinds.partition_point(|kind| kind.key.as_str() < key);
        if self.kinds.get(index).is_none_or(|kind| kind.key != key) {
            self.kinds.insert(index, KindFilter { key: key.to_owned(), ..KindFilter::default() });
        }
        &mut self.kinds[index]
    }

    /// Gives a function that says which filter, if any, leaves a place out. A place whose value is unknown stays.
    pub fn test(&self) -> impl Fn(&Place) -> Option<Filter> {
        let highest_price = price::highest(&self.highest_price);
        let furthest = Measure::split(&self.furthest, None).map(|(measure, _)| measure);
        let (has_kinds, has_only) =
            (self.is_on(Filter::Kind), self.kinds.iter().any(|kind| kind.rule == KindRule::Only));
        move |place| {
            let is_dearer = |limit| price::highest(place.entry().get(Field::Price)) > Some(limit);
            let away = place.values.away;
            let least_minutes =
                |limit: Measure| Some(away.distance.filter(|_| limit.unit.is_time())?.value() / FASTEST_KM_PER_MINUTE);
            let is_further =
                |limit: Measure| away.like(limit).or(least_minutes(limit)).is_some_and(|away| away > limit.value());
            let is_unwanted = || {
                let rules: Vec<KindRule> = kinds(place.entry()).map(|kind| self.rule(&kind_key(kind))).collect();
                rules.contains(&KindRule::LeftOut)
                    || (has_only && !rules.is_empty() && !rules.contains(&KindRule::Only))
            };
            if highest_price.is_some_and(is_dearer) {
                Some(Filter::Price)
            } else if furthest.is_some_and(is_further) {
                Some(Filter::Distance)
            } else {
                (has_kinds && is_unwanted()).then_some(Filter::Kind)
            }
        }
    }
}
