//! What a model may know besides the place that it is scoring.

use super::DialDefault;
use crate::list::rating::{Rating, Site, Stars};
use crate::list::settings::{Dial, Settings};

/// With this many reviews a place counts in full toward its site's mean, so no one busy place sets that mean.
const SETTLED_REVIEWS: u32 = 30;

/// Sums over a list. They are integers, so entry order cannot change them and equal stars give a variance of zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    places: u32,
    reviews: i128,
    stars: i128,
    squares: i128,
    other_site: OtherSite,
}

/// Sums over the places that are rated on a site with no history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OtherSite {
    pub places: u32,
    weights: u64,
    stars: u64,
}

impl OtherSite {
    /// Weighted by reviews, up to [`SETTLED_REVIEWS`].
    pub fn mean_stars(self) -> Option<f64> {
        (self.places > 0).then(|| self.stars as f64 / self.weights as f64 / Stars::UNIT)
    }
}

impl Totals {
    pub fn of<'a>(ratings: impl IntoIterator<Item = &'a Rating>) -> Self {
        ratings.into_iter().fold(Self::default(), Self::with_place)
    }

    pub fn with_place(mut self, rating: &Rating) -> Self {
        self.places += 1;
        if rating.site() == Site::Other {
            self.other_site.places += 1;
            let weight = u64::from(rating.reviews().min(SETTLED_REVIEWS));
            self.other_site.weights += weight;
            self.other_site.stars += weight * u64::from(rating.stars().millionths());
        }
        self.with_more(rating.stars(), rating.reviews().into())
    }

    /// The same list with more reviews, or fewer, at `stars`.
    pub fn with_more(self, stars: Stars, reviews: i64) -> Self {
        let (r, n) = (i128::from(stars.millionths()), i128::from(reviews));
        Self { reviews: self.reviews + n, stars: self.stars + n * r, squares: self.squares + n * r * r, ..self }
    }

    pub fn other_site(&self) -> OtherSite {
        self.other_site
    }

    /// N.
    pub fn reviews(&self) -> f64 {
        self.reviews as f64
    }

    pub fn mean_reviews(&self) -> f64 {
        self.reviews() / f64::from(self.places)
    }

    /// Weighted by reviews.
    pub fn mean_stars(&self) -> f64 {
        self.stars as f64 / self.reviews() / Stars::UNIT
    }

    /// Weighted by reviews.
    pub fn variance(&self) -> f64 {
        (self.reviews * self.squares - self.stars * self.stars) as f64 / (self.reviews() * Stars::UNIT).powi(2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Context {
    pub totals: Totals,
    /// The ratings come from more than one site, so Forecast puts them all on Google's scale.
    pub mixes_sites: bool,
    /// The list's own site, which a place that is typed in takes.
    pub site: Site,
    dials: [Option<f64>; Dial::ALL.len()],
}

impl Context {
    pub fn new(totals: Totals, settings: &Settings) -> Self {
        Self { totals, mixes_sites: false, site: settings.site, dials: Dial::ALL.map(|dial| settings.value(dial)) }
    }

    pub fn with_totals(self, totals: Totals) -> Self {
        Self { totals, ..self }
    }

    pub fn with_dial(mut self, dial: Dial, value: Option<f64>) -> Self {
        self.dials[dial as usize] = value;
        self
    }

    /// Whether the user has set the dial to something other than its default.
    pub fn is_changed(&self, (dial, default): (Dial, DialDefault)) -> bool {
        self.dials[dial as usize].is_some_and(|value| value != default(&self.totals))
    }

    /// Whether Forecast takes each site's ratings the same way in both contexts.
    pub fn treats_sites_like(&self, other: &Self) -> bool {
        (self.mixes_sites, self.totals.other_site) == (other.mixes_sites, other.totals.other_site)
    }

    /// Whether a model with these dials scores every rating the same in both contexts.
    pub fn agrees_with(&self, other: &Self, dials: &[(Dial, DialDefault)]) -> bool {
        (self.totals, self.mixes_sites, self.site) == (other.totals, other.mixes_sites, other.site)
            && dials.iter().all(|&(dial, _)| self.dials[dial as usize] == other.dials[dial as usize])
    }

    pub fn dial(&self, (dial, default): (Dial, DialDefault)) -> f64 {
        self.dials[dial as usize].unwrap_or_else(|| default(&self.totals))
    }
}
