//! The filters that a list offers, which are made from its own places.

use std::collections::HashMap;

use super::answer::Answer;
use crate::list::entry::Field;
use crate::list::filters::{Filter, Filters, KindRule, kind_key, kinds};
use crate::list::place::Place;
use crate::list::price;
use crate::number::format::trimmed;
use crate::number::measure::{Measure, Unit};
use crate::order::sorted;

const DISTANCES: [f64; 9] = [0.5, 1.0, 2.0, 3.0, 5.0, 10.0, 20.0, 50.0, 100.0];
const MINUTES: [f64; 8] = [5.0, 10.0, 15.0, 20.0, 30.0, 45.0, 60.0, 120.0];
/// More prices or kinds than this could not be looked through.
const MOST_PRICES: usize = 8;
const MOST_KINDS: usize = 60;

/// A value that a filter can take, and how many places it stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub text: String,
    pub places: usize,
}

impl Answer {
    fn places(&self) -> impl Iterator<Item = &Place> {
        self.rows.iter().map(|row| &*row.place)
    }

    /// True if the filter has something to choose between. It stops at the first sign of that.
    pub fn offers(&self, filter: Filter) -> bool {
        fn varies<T: PartialEq>(mut values: impl Iterator<Item = T>) -> bool {
            values.next().is_some_and(|first| values.any(|other| other != first))
        }
        match filter {
            Filter::Price => varies(self.places().filter_map(|place| price::highest(place.entry().get(Field::Price)))),
            Filter::Distance => !self.distances().is_empty(),
            Filter::Kind => varies(self.places().flat_map(|place| kinds(place.entry())).map(kind_key)),
        }
    }

    /// Each price that would leave a place out, lowest first, with how many places cost at most that.
    pub fn prices(&self) -> Vec<Choice> {
        let texts = self.places().map(|place| place.entry().get(Field::Price));
        let priced: Vec<(u32, &str)> = texts.filter_map(|text| Some((price::highest(text)?, text))).collect();
        // Of equal prices the last is named, so an amount is preferred to `$$`.
        let key = |at: usize| (priced[at].0, priced[at].1.contains(char::is_numeric));
        let order = sorted((0..priced.len()).collect(), &|a, b| key(a).cmp(&key(b)));
        let steps = (1..order.len()).filter(|&count| priced[order[count - 1]].0 < priced[order[count]].0);
        steps
            .map(|places| Choice { text: price::as_limit(priced[order[places - 1]].1), places })
            .take(MOST_PRICES)
            .collect()
    }

    /// Round times and distances that each leave out more places, with how many places are within each.
    pub fn distances(&self) -> Vec<Choice> {
        let first_unit = self.places().find_map(|place| place.values.away.distance).map(|distance| distance.unit);
        let unit = if matches!(first_unit, Some(Unit::Miles | Unit::Feet)) { Unit::Miles } else { Unit::Kilometres };
        let mut choices = Vec::new();
        for (amounts, unit) in [(&MINUTES[..], Unit::Minutes), (&DISTANCES[..], unit)] {
            let known: Vec<f64> =
                self.places().filter_map(|place| place.values.away.like(Measure { amount: 0.0, unit })).collect();
            let mut last = 0;
            for &amount in amounts {
                let places = known.iter().filter(|&&away| away <= Measure { amount, unit }.value()).count();
                if std::mem::replace(&mut last, places) < places && places < known.len() {
                    choices.push(Choice { text: format!("{} {}", trimmed(amount), unit.symbol()), places });
                }
            }
        }
        choices
    }

    /// The kinds of food, commonest first, with how many places serve each. One with a rule is always among them.
    pub fn kinds(&self, filters: &Filters) -> Vec<Choice> {
        let (mut choices, mut positions) = (Vec::<Choice>::new(), HashMap::<String, usize>::new());
        for kind in self.places().flat_map(|place| kinds(place.entry())) {
            let at = *positions.entry(kind_key(kind)).or_insert(choices.len());
            match choices.get_mut(at) {
                Some(choice) => choice.places += 1,
                None => choices.push(Choice { text: kind.to_owned(), places: 1 }),
            }
        }
        let order = sorted((0..choices.len()).collect(), &|a, b| choices[b].places.cmp(&choices[a].places));
        let is_shown = |&(rank, at): &(usize, usize)| {
            rank < MOST_KINDS || filters.rule(&kind_key(&choices[at].text)) != KindRule::Allowed
        };
        order.into_iter().enumerate().filter(is_shown).map(|(_, at)| choices[at].clone()).collect()
    }
}
