//! What the car asks of a place: an occasion, a highest price, how far, how long a detour, and families of food.

use serde::{Deserialize, Serialize};

use super::drive::{Drive, Leg};
use super::entry::Field;
use super::kinds::Occasion;
use super::place::Place;
use super::price;
use super::text::Text;
use crate::number::measure::{Measure, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Occasion,
    Price,
    Distance,
    Detour,
    Kind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum KindRule {
    #[default]
    Allowed,
    LeftOut,
    /// While any family has this rule, the families without it are left out.
    Only,
}

impl KindRule {
    /// Links store a rule by its index here.
    pub const ALL: [Self; 3] = [Self::Allowed, Self::LeftOut, Self::Only];
}

/// The rule for one family of food. Each merges by itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KindFilter {
    /// As [`super::kinds::family_key`] gives it.
    pub key: Text,
    pub rule: KindRule,
    /// The list's clock when the rule was last set.
    pub counter: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filters {
    /// `None` is the one that most of the list's places serve.
    pub occasion: Option<Occasion>,
    /// A price such as `$20` or `$$`, or empty.
    pub highest_price: Text,
    /// The longest drive, such as `10 min`, or empty. A distance stands for the drive that it takes.
    pub furthest: Text,
    /// Such as `5 min`, or empty.
    pub longest_detour: Text,
    /// In order of key.
    pub kinds: Vec<KindFilter>,
}

fn minutes_in(limit: &str) -> Option<f64> {
    Measure::split(limit, Some(Unit::Minutes)).map(|(measure, _)| Drive::of(measure).minutes)
}

impl Filters {
    pub fn is_on(&self, filter: Filter) -> bool {
        match filter {
            Filter::Occasion => self.occasion.is_some(),
            Filter::Price => !self.highest_price.is_empty(),
            Filter::Distance => !self.furthest.is_empty(),
            Filter::Detour => !self.longest_detour.is_empty(),
            Filter::Kind => self.kinds.iter().any(|kind| kind.rule != KindRule::Allowed),
        }
    }

    pub fn clear(&mut self, filter: Filter) {
        match filter {
            Filter::Occasion => self.occasion = None,
            Filter::Price => self.highest_price = Text::default(),
            Filter::Distance => self.furthest = Text::default(),
            Filter::Detour => self.longest_detour = Text::default(),
            Filter::Kind => self.kinds.clear(),
        }
    }

    pub fn longest_drive(&self) -> Option<f64> {
        minutes_in(&self.furthest)
    }

    pub fn longest_detour(&self) -> Option<f64> {
        minutes_in(&self.longest_detour)
    }

    pub fn rule(&self, key: &str) -> KindRule {
        self.kinds.iter().find(|kind| kind.key == key).map(|kind| kind.rule).unwrap_or_default()
    }

    /// The filter for the family with this key, which is added if need be.
    pub fn kind_mut(&mut self, key: &str) -> &mut KindFilter {
        let key = Text::from(key);
        let index = self.kinds.partition_point(|kind| kind.key < key);
        if self.kinds.get(index).is_none_or(|kind| kind.key != key) {
            self.kinds.insert(index, KindFilter { key, ..KindFilter::default() });
        }
        &mut self.kinds[index]
    }

    /// Keeps the later of a family's two rules.
    pub fn merge_kind(&mut self, theirs: &KindFilter) {
        let ours = self.kind_mut(&theirs.key);
        if (theirs.counter, theirs.rule) > (ours.counter, ours.rule) {
            ours.clone_from(theirs);
        }
    }

    /// Gives a function that says which filter, if any, leaves a place out. A place whose value is unknown stays. The
    /// occasion is not tested here, because it never empties a list.
    pub fn test(&self) -> impl Fn(&Place, &Leg) -> Option<Filter> {
        let highest_price = price::highest(&self.highest_price);
        let (longest_drive, longest_detour) = (self.longest_drive(), self.longest_detour());
        let has_rules = self.is_on(Filter::Kind);
        let has_chosen = self.kinds.iter().any(|kind| kind.rule == KindRule::Only);
        let is_unwanted = move |place: &Place| {
            let has = |rule| place.families().iter().any(|family| self.rule(family) == rule);
            let is_known = !place.entry().get(Field::Kind).is_empty() && !place.families().is_empty();
            has(KindRule::LeftOut) || (has_chosen && is_known && !has(KindRule::Only))
        };
        move |place, leg| {
            let exceeds = |value: Option<f64>, limit: Option<f64>| limit.is_some() && value > limit;
            if highest_price.is_some() && price::highest(place.entry().get(Field::Price)) > highest_price {
                Some(Filter::Price)
            } else if has_rules && is_unwanted(place) {
                Some(Filter::Kind)
            } else if exceeds(leg.detour, longest_detour) {
                Some(Filter::Detour)
            } else if exceeds(leg.drive.map(|drive| drive.minutes), longest_drive) {
                Some(Filter::Distance)
            } else {
                None
            }
        }
    }
}
