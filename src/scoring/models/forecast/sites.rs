//! Putting one site's stars on another's scale, by matching their levels and spreads.

use super::fitted;
use crate::list::rating::Site;
use crate::scoring::models::Totals;

/// How a site rates the same places as Google.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conversion {
    /// The site's mean stars.
    pub mean: f64,
    pub googles_mean: f64,
    /// Google's standard deviation over the site's.
    pub ratio: f64,
}

pub fn on_googles_scale(site: Site, stars: f64, totals: &Totals) -> f64 {
    let Conversion { mean, googles_mean, ratio } = match site {
        Site::Google => return stars,
        Site::Other => guessed_from_list(totals),
        Site::Yelp => fitted::YELP,
        Site::Tripadvisor => fitted::TRIPADVISOR,
    };
    // Short of the ends, which have no probit.
    (googles_mean + ratio * (stars - mean)).clamp(1.001, 4.999)
}

/// All that shows how an unknown site rates is its places in this list, which are taken to be ordinary ones. One place
/// says as much about itself as about its site, so it is moved half of the way, two by two thirds, and so on.
fn guessed_from_list(totals: &Totals) -> Conversion {
    let (ordinary, other) = (fitted::YELP.googles_mean, totals.other_site());
    let (mean, places) = (other.mean_stars().unwrap_or(ordinary), f64::from(other.places));
    Conversion { mean, googles_mean: mean + (ordinary - mean) * places / (places + 1.0), ratio: 1.0 }
}
