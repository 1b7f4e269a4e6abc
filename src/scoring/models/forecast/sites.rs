//! Putting one site's stars on another's scale, by matching their levels and spreads.

use super::fitted;
use crate::list::rating::Site;

/// How a site rates the same places as Google.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conversion {
    /// The site's mean stars.
    pub mean: f64,
    pub googles_mean: f64,
    /// Google's standard deviation over the site's.
    pub ratio: f64,
}

pub fn on_googles_scale(site: Site, stars: f64) -> f64 {
    let Conversion { mean, googles_mean, ratio } = match site {
        Site::Google | Site::Other => return stars,
        Site::Yelp => fitted::YELP,
        Site::Tripadvisor => fitted::TRIPADVISOR,
    };
    // Short of the ends, which have no probit.
    (googles_mean + ratio * (stars - mean)).clamp(1.001, 4.999)
}
