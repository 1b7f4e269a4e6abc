//! What the runner-up would need to become the Safe pick. Found by asking the verdict itself.

use crate::list::limits::MAX_REVIEWS;
use crate::list::rating::{Rating, Stars};
use crate::scoring::models::{Model, Mood, Score};
use crate::scoring::results::Results;
use crate::scoring::verdict::{FEW_REVIEWS, Rival, TOSS_UP_STARS, Verdict, candidates};

/// Over a stretch of reviews this short, as a share of its start, the Safe score moves one way only.
const STRETCH: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WhatIf {
    pub runner_up: usize,
    /// The fewest stars that would do it at the same number of reviews.
    pub stars: Option<Stars>,
    /// The fewest reviews that would do it at the same stars.
    pub reviews: Option<u32>,
}

pub fn what_if(results: &Results) -> Option<WhatIf> {
    let verdict = results.verdict.as_ref()?;
    let order = &results.ranking(Model::Forecast, Mood::Safe).order;
    let runner_up = *order.iter().find(|&&place| place != verdict.safe.place)?;
    let others: Vec<usize> = verdict.by_stars.iter().copied().filter(|&place| place != runner_up).collect();
    let mut trial = Rerun {
        results,
        runner_up,
        leaders: candidates(&results.places, &others),
        places: results.places.clone(),
        forecasts: results.scores(Model::Forecast).to_vec(),
    };
    let rating = results.places[runner_up].rating;
    let stars = (10..=50).filter_map(|tenths| Stars::new(f64::from(tenths) / 10.0)).find(|&stars| {
        stars > rating.stars() && trial.wins(Rating::new(stars, rating.reviews()).map(|new| new.on(rating.site())))
    });
    Some(WhatIf { runner_up, stars, reviews: trial.fewest_reviews(rating) })
}

/// The list with another rating for the runner-up.
struct Rerun<'a> {
    results: &'a Results,
    runner_up: usize,
    /// The other places that could lead.
    leaders: Vec<usize>,
    places: Vec<Rival>,
    forecasts: Vec<Score>,
}

impl Rerun<'_> {
    fn wins(&mut self, rating: Option<Rating>) -> bool {
        let Some(rating) = rating else { return false };
        let (old, context) = (&self.places[self.runner_up], &self.results.context);
        let (new, score) = (
            Rival::new(old.row, old.place.clone(), rating, old.nearness, context),
            Model::Forecast.score(&rating, context),
        );
        // Most trials fall short of even a toss-up, which spares a long list from being judged again.
        let is_ahead = |&other: &usize| {
            !new.outclasses(&self.places[other]) && self.forecasts[other].safe - score.safe > TOSS_UP_STARS
        };
        if self.leaders.iter().any(is_ahead) {
            return false;
        }
        (self.places[self.runner_up], self.forecasts[self.runner_up]) = (new, score);
        Verdict::new(&self.places, &self.forecasts).is_some_and(|verdict| verdict.safe.place == self.runner_up)
    }

    /// More reviews can win and then lose again, so this tries every count at which the verdict could change: where
    /// the count passes another's, and where the score passes another's or the edge of a toss-up with it.
    fn fewest_reviews(&mut self, rating: Rating) -> Option<u32> {
        let results = self.results;
        let counts = self.leaders.iter().map(|&other| results.places[other].rating.reviews());
        let counts: Vec<u32> = counts.flat_map(|count| [count, count + 1]).chain([FEW_REVIEWS]).collect();
        let order = &results.ranking(Model::Forecast, Mood::Safe).order;
        let scores: Vec<f64> =
            order.iter().filter(|&&place| place != self.runner_up).map(|&place| results.forecast(place).safe).collect();
        let standing = |reviews: u32| {
            let score =
                rating.with_reviews(reviews).map(|rating| Model::Forecast.score(&rating, &results.context).safe);
            let above = |margin: f64| scores.partition_point(|&other| Some(other + margin) > score);
            let passed = counts.iter().filter(|&&count| count <= reviews).count();
            (passed, [-TOSS_UP_STARS, 0.0, TOSS_UP_STARS].map(above))
        };
        let mut reviews = rating.reviews() + 1;
        while reviews <= MAX_REVIEWS {
            if self.wins(rating.with_reviews(reviews)) {
                return Some(reviews);
            }
            reviews = next_change(reviews, &standing);
        }
        None
    }
}

/// The first count after `from` with another standing, or one past the limit.
fn next_change<T: PartialEq>(from: u32, standing: &dyn Fn(u32) -> T) -> u32 {
    let (now, mut same) = (standing(from), from);
    let mut changed = loop {
        let next = (same + 1 + same / STRETCH).min(MAX_REVIEWS + 1);
        if next > MAX_REVIEWS || standing(next) != now {
            break next;
        }
        same = next;
    };
    while changed - same > 1 {
        let middle = same.midpoint(changed);
        *(if standing(middle) == now { &mut same } else { &mut changed }) = middle;
    }
    changed
}
