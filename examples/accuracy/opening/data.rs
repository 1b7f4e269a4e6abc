//! Reading the weeks of hours, and how busy each kind of place is.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use forkcast::list::kinds::HoursGroup;
use forkcast::list::rating::{Rating, Site, Stars};
use forkcast::list::time::{DAY, HOUR};
use forkcast::scoring::models::forecast::Constants;
use serde::Deserialize;

use super::week::{MONDAY, Week};
use crate::Outcome;
use crate::data::rows;

#[derive(Deserialize)]
struct WeekRow {
    set: String,
    town: String,
    country: String,
    kind: String,
    stars: Option<f64>,
    reviews: Option<u32>,
    mon: String,
    tue: String,
    wed: String,
    thu: String,
    fri: String,
    sat: String,
    sun: String,
}

#[derive(Deserialize)]
struct BusyRow {
    kind: String,
    places: f64,
    /// The share of places that had customers then.
    #[serde(rename = "6 PM")]
    at_six: f64,
}

#[derive(Clone)]
pub struct Business {
    pub set: String,
    pub town: String,
    pub kind: String,
    pub group: HoursGroup,
    /// Forecast's Safe score, if it has a rating.
    pub safe: Option<f64>,
    pub week: Week,
    /// Its record keeps only each day's first range.
    is_cut_short: bool,
    /// The chance that its days of lunch alone have lost an evening.
    pub chance_of_lost_dinner: f64,
}

pub fn read(folder: &Path) -> Outcome<Vec<Business>> {
    let business = |row: WeekRow| {
        let rating =
            row.stars.and_then(Stars::new).zip(row.reviews).and_then(|(stars, count)| Rating::new(stars, count));
        Ok(Business {
            week: Week::parse([&row.mon, &row.tue, &row.wed, &row.thu, &row.fri, &row.sat, &row.sun])?,
            safe: rating.map(|rating| Constants::of(Site::Google).score(&rating).safe),
            group: HoursGroup::of(&row.kind),
            is_cut_short: row.country == "US",
            chance_of_lost_dinner: 0.0,
            set: row.set,
            town: row.town,
            kind: row.kind,
        })
    };
    let mut all: Vec<Business> = rows(&folder.join("weeks.csv"))?.into_iter().map(business).collect::<Outcome<_>>()?;
    let chances = chances_of_lost_dinner(&all, &rows(&folder.join("busy.csv"))?);
    for business in all.iter_mut().filter(|business| business.is_cut_short) {
        business.chance_of_lost_dinner = chances.get(&business.group).copied().unwrap_or_default();
    }
    Ok(all)
}

/// For each group, the share of its lunch-only days that must have an evening for as many of its places to be open at
/// 6 PM as had customers then.
fn chances_of_lost_dinner(all: &[Business], busy: &[BusyRow]) -> BTreeMap<HoursGroup, f64> {
    let evenings = |week: &Week| (0..7).filter(|day| week.serves(MONDAY.plus(day * DAY + 18 * HOUR))).count() as f64;
    let working_days = |week: &Week| {
        let is_open = |day: &i32| (6..24).any(|hour| week.serves(MONDAY.plus(day * DAY + hour * HOUR)));
        (0..7).filter(is_open).count() as f64
    };
    let chance = |group: HoursGroup| {
        let kinds = || busy.iter().filter(|row| HoursGroup::of(&row.kind) == group);
        let wanted =
            kinds().map(|row| row.places * row.at_six).sum::<f64>() / kinds().map(|row| row.places).sum::<f64>();
        let weeks = || all.iter().filter(|one| one.is_cut_short && one.group == group).map(|one| &one.week);
        let missing: f64 = weeks().map(|week| wanted * working_days(week) - evenings(week)).sum();
        let to_gain: f64 = weeks().filter_map(|week| Some(evenings(&week.with_dinner()?) - evenings(week))).sum();
        if to_gain > 0.0 { (missing / to_gain).clamp(0.0, 1.0) } else { 0.0 }
    };
    let groups: BTreeSet<_> = busy.iter().map(|row| HoursGroup::of(&row.kind)).collect();
    groups.into_iter().map(|group| (group, chance(group))).collect()
}
