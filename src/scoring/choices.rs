//! The filters that a list offers, which are made from its own places.

use std::collections::HashMap;

use super::answer::Answer;
use crate::list::entry::Field;
use crate::list::filters::{Filter, KindRule};
use crate::list::place::Place;
use crate::list::{kinds, price};
use crate::order::sorted;

const DRIVE_MINUTES: [u32; 10] = [2, 5, 10, 15, 20, 30, 45, 60, 90, 120];
const DETOUR_MINUTES: [u32; 6] = [2, 5, 10, 15, 20, 30];
/// More prices or families than this could not be looked through.
const MOST_PRICES: usize = 8;
const MOST_FAMILIES: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PriceChoice {
    pub text: String,
    /// How many places cost at most that.
    pub places: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MinutesChoice {
    pub minutes: u32,
    /// How many places are within that.
    pub places: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FamilyChoice {
    pub key: String,
    /// The commonest of the list's kinds that are first of all in this family. Empty if the family is only a wider
    /// one, as Japanese is on a list with sushi and ramen.
    pub kind: String,
    pub places: usize,
}

impl Answer {
    fn places(&self) -> impl Iterator<Item = &Place> {
        self.rows.iter().map(|row| &*row.place)
    }

    /// True if the filter has something to choose between.
    pub fn offers(&self, filter: Filter) -> bool {
        fn varies<T: PartialEq>(mut values: impl Iterator<Item = T>) -> bool {
            values.next().is_some_and(|first| values.any(|other| other != first))
        }
        match filter {
            Filter::Occasion => {
                self.prospects.iter().any(|prospect| !prospect.serves_occasion) && self.occasions().len() > 1
            }
            Filter::Price => varies(self.places().filter_map(|place| price::highest(place.entry().get(Field::Price)))),
            Filter::Distance => !self.drives().is_empty(),
            Filter::Detour => !self.detours().is_empty(),
            Filter::Kind => varies(self.places().map(Place::families).filter(|families| !families.is_empty())),
        }
    }

    /// Each price that would leave a place out, lowest first.
    pub fn prices(&self) -> Vec<PriceChoice> {
        let texts = self.places().map(|place| place.entry().get(Field::Price));
        let priced: Vec<(u32, &str)> = texts.filter_map(|text| Some((price::highest(text)?, text))).collect();
        // Of equal prices the last is named, so an amount is preferred to `$$`.
        let key = |at: usize| (priced[at].0, priced[at].1.contains(char::is_numeric));
        let order = sorted((0..priced.len()).collect(), &|a, b| key(a).cmp(&key(b)));
        let steps = (1..order.len()).filter(|&count| priced[order[count - 1]].0 < priced[order[count]].0);
        let choice = |places: usize| PriceChoice { text: price::as_limit(priced[order[places - 1]].1), places };
        steps.map(choice).take(MOST_PRICES).collect()
    }

    pub fn drives(&self) -> Vec<MinutesChoice> {
        let drives: Vec<f64> = self.prospects.iter().filter_map(|prospect| prospect.drive_minutes()).collect();
        minutes_choices(&DRIVE_MINUTES, &drives)
    }

    pub fn detours(&self) -> Vec<MinutesChoice> {
        let detours: Vec<f64> = self.prospects.iter().filter_map(|prospect| prospect.leg.detour).collect();
        minutes_choices(&DETOUR_MINUTES, &detours)
    }

    /// The families of food, commonest first. One with a rule is always among them.
    pub fn families(&self) -> Vec<FamilyChoice> {
        let families = tally(self.places().flat_map(Place::families).map(String::as_str));
        let kinds = tally(self.places().flat_map(|place| kinds::split(place.entry().get(Field::Kind))));
        let kinds: Vec<(String, &str)> = kinds.into_iter().map(|(kind, _)| (kinds::family_key(kind), kind)).collect();
        let mut choices = Vec::new();
        for (key, places) in families {
            if choices.len() < MOST_FAMILIES || self.settings.filters.rule(key) != KindRule::Allowed {
                let kind = kinds.iter().find(|(family, _)| family == key).map_or("", |(_, kind)| kind);
                choices.push(FamilyChoice { key: key.to_owned(), kind: kind.to_owned(), places });
            }
        }
        choices
    }
}

/// The round numbers of minutes that each take in more of the `known` ones, and not all of them.
fn minutes_choices(round_numbers: &[u32], known: &[f64]) -> Vec<MinutesChoice> {
    let mut choices: Vec<MinutesChoice> = Vec::new();
    for &minutes in round_numbers {
        let places = known.iter().filter(|&&known| known <= minutes.into()).count();
        if places > choices.last().map_or(0, |last| last.places) && places < known.len() {
            choices.push(MinutesChoice { minutes, places });
        }
    }
    choices
}

/// Each text with how often it occurs, commonest first.
fn tally<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<(&'a str, usize)> {
    let (mut counts, mut positions) = (Vec::new(), HashMap::<&str, u64>::new());
    for text in texts {
        let position = *positions.entry(text).or_insert(counts.len() as u64) as usize;
        if position == counts.len() {
            counts.push((text, 0));
        }
        counts[position].1 += 1;
    }
    let order = sorted((0..counts.len()).collect(), &|a, b| counts[b].1.cmp(&counts[a].1));
    order.into_iter().map(|position| counts[position]).collect()
}
