//! Written by `make fit`. Do not edit.

use super::Constants;
use super::sites::Conversion;

/// Google's, Yelp's and Tripadvisor's.
pub const CONSTANTS: [Constants; 3] = [
    Constants {
        level: 4.224,
        popularity: 0.066,
        early_reviews: 4.24,
        late_reviews: 162.5,
        drift: 0.0286,
        unknown: 0.269,
    },
    Constants {
        level: 3.749,
        popularity: 0.066,
        early_reviews: 4.24,
        late_reviews: 17.4,
        drift: 0.0430,
        unknown: 0.269,
    },
    Constants {
        level: 4.066,
        popularity: 0.066,
        early_reviews: 4.24,
        late_reviews: 104.6,
        drift: 0.0209,
        unknown: 0.269,
    },
];

pub const YELP: Conversion = Conversion { mean: 3.885, googles_mean: 4.359, ratio: 0.580 };

pub const TRIPADVISOR: Conversion = Conversion { mean: 4.219, googles_mean: 4.376, ratio: 0.652 };
