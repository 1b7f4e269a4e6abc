//! Reading the rating histories and listings.

use std::path::Path;

use forkcast::list::rating::{Rating, StarCounts, Stars};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::Outcome;

/// A place as Maps showed it on one day, and the ratings that it got in the following year.
#[derive(Clone, Debug)]
pub struct Case {
    pub city: String,
    pub year: u32,
    pub shown: Rating,
    pub later: StarCounts,
}

impl Case {
    /// `None` for a place that nobody rated before, or nobody after.
    pub fn new(city: String, year: u32, before: StarCounts, later: StarCounts) -> Option<Self> {
        let shown = Rating::new(Stars::new((before.mean() * 10.0).round() / 10.0)?, before.total() as u32)?;
        (later.total() > 0.0).then_some(Self { city, year, shown, later })
    }

    pub fn outcome(&self) -> f64 {
        self.later.mean()
    }
}

#[derive(Debug, Deserialize)]
pub struct Listing {
    pub site: String,
    pub stars: f64,
    pub reviews: u32,
}

/// Place, city, year, and the star counts before and after.
type HistoryRow = (String, String, u32, [f64; 5], [f64; 5]);

fn rows<T: DeserializeOwned>(path: &Path) -> Outcome<Vec<T>> {
    let read = || csv::Reader::from_path(path)?.deserialize().collect::<csv::Result<_>>();
    Ok(read().map_err(|error| format!("{}: {error}", path.display()))?)
}

pub fn history(path: &Path) -> Outcome<Vec<Case>> {
    let rows: Vec<HistoryRow> = rows(path)?;
    let case = |(_place, city, year, before, later)| Case::new(city, year, StarCounts(before), StarCounts(later));
    Ok(rows.into_iter().filter_map(case).collect())
}

pub fn listings(path: &Path) -> Outcome<Vec<Listing>> {
    rows(path)
}
