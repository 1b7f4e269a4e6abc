//! The "true Bayesian average": every place starts with m reviews of C stars. From "How to Rank (Restaurants)".

use super::{Context, Definition, Mood, Scale, Score, Totals};
use crate::list::rating::Rating;
use crate::list::settings::Dial;
use crate::number::format::{fixed, trimmed};

pub const MODEL: Definition = Definition {
    name: "Bayes",
    scale: Scale::Stars,
    uses_list: true,
    dials: &[(Dial::BayesMean, Totals::mean_stars), (Dial::BayesWeight, Totals::mean_reviews)],
    score,
};

/// C and m.
fn prior(context: &Context) -> [f64; 2] {
    [0, 1].map(|dial| context.dial(MODEL.dials[dial]))
}

fn score(rating: &Rating, context: &Context) -> Score {
    let [c, m] = prior(context);
    Score::point(c + rating.n() / (rating.n() + m) * (rating.r() - c))
}

pub(super) fn working(rating: &Rating, context: &Context, _: Mood) -> String {
    let [n, r] = [rating.n(), rating.r()].map(trimmed);
    let [c, m] = prior(context);
    let (c, m) = (fixed(c, 3), fixed(m, 3));
    format!("(n · R + m · C)/(n + m)\n= ({n} · {r} + {m} · {c})/({n} + {m})")
}

/// How many places have stars within one, two and three standard deviations of the list's mean.
/// The model assumes a bell curve, which takes 30 places or more to check.
pub fn within_deviations(places: &[Rating]) -> Option<[usize; 3]> {
    if places.len() < 30 {
        return None;
    }
    let each_once = places.iter().fold(Totals::default(), |totals, place| totals.with_more(place.stars(), 1));
    let (mean, sd) = (each_once.mean_stars(), each_once.variance().sqrt());
    Some([1.0, 2.0, 3.0].map(|k| places.iter().filter(|place| (place.r() - mean).abs() <= k * sd + 1e-9).count()))
}
