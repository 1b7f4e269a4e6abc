//! Reading the rating histories and snapshots.

use std::path::Path;

use forkcast::list::rating::{Rating, Site, StarCounts, Stars, share_of_scale};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::Outcome;

/// A place as Maps showed it on one day, and the ratings that it got in the following year.
#[derive(Clone, Debug)]
pub struct Case {
    /// What must not be split between fitting and testing: its city or, in a set with few cities, the place itself.
    pub unit: String,
    pub city: String,
    pub year: u32,
    pub shown: Rating,
    pub later: StarCounts,
}

impl Case {
    pub fn outcome(&self) -> f64 {
        self.later.mean()
    }

    /// The squared error of a forecast, less the outcome's own sampling variance.
    pub fn error(&self, forecast: f64) -> f64 {
        (forecast - self.outcome()).powi(2) - self.later.variance() / (self.later.total() - 1.0)
    }
}

/// A place's stars and count at two dates and, in Seattle, on the other sites.
#[derive(Debug, Default, Deserialize)]
pub struct Snapshot {
    pub stars: f64,
    pub reviews: u32,
    pub stars_later: f64,
    pub reviews_later: u32,
    pub yelp_2024: Option<f64>,
    pub yelp_reviews: Option<u32>,
    pub tripadvisor_2024: Option<f64>,
    pub tripadvisor_reviews: Option<u32>,
}

impl Snapshot {
    /// The later ratings are inferred from rounded figures, which is fair only if the count grew by half.
    pub fn case(&self) -> Option<Case> {
        let (before, after) = (f64::from(self.reviews), f64::from(self.reviews_later));
        let mean = ((self.stars_later * after - self.stars * before) / (after - before)).clamp(1.0, 5.0);
        let fives = (after - before) * share_of_scale(mean);
        let later = StarCounts([after - before - fives, 0.0, 0.0, 0.0, fives]);
        let shown = Rating::new(Stars::new(self.stars)?, self.reviews)?;
        (after >= 1.5 * before).then(|| Case { unit: String::new(), city: String::new(), year: 0, shown, later })
    }
}

/// Place, city, year, and the star counts before and after.
type HistoryRow = (String, String, u32, [f64; 5], [f64; 5]);

pub fn rows<T: DeserializeOwned>(path: &Path) -> Outcome<Vec<T>> {
    let read = || csv::Reader::from_path(path)?.deserialize().collect::<csv::Result<_>>();
    Ok(read().map_err(|error| format!("{}: {error}", path.display()))?)
}

/// Leaves out places that nobody rated before, or nobody after.
pub fn history(path: &Path, site: Site) -> Outcome<Vec<Case>> {
    let case = |(place, city, year, before, later): HistoryRow| {
        let (before, later) = (StarCounts(before), StarCounts(later));
        let shown = Rating::new(Stars::new((before.mean() * 10.0).round() / 10.0)?, before.total() as u32)?.on(site);
        let unit = if site == Site::Google { city.clone() } else { format!("{city} {place}") };
        (later.total() > 0.0).then_some(Case { unit, city, year, shown, later })
    };
    Ok(rows(path)?.into_iter().filter_map(case).collect())
}

pub fn snapshots(path: &Path) -> Outcome<Vec<Snapshot>> {
    rows(path)
}
