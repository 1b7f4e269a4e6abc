//! What the runner-up would need to become the Safe pick. Found by asking the verdict itself.

use crate::list::limits::MAX_REVIEWS;
use crate::scoring::models::{Model, Mood, Score};
use crate::list::rating::{Place, Rating, Stars};
use crate::scoring::results::Results;
use crate::scoring::verdict::{TOSS_UP_STARS, Verdict, candidates};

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
    let pick = verdict.safe.place;
    let runner_up = *results.ranking(Model::Forecast, Mood::Safe).order.iter().find(|&&place| place != pick)?;
    let rating = results.places[runner_up].rating;

    // A stronger runner-up cannot bring the rest into play, so a long list need not be judged again and again.
    let floor = results.forecast(pick).safe - 2.0 * TOSS_UP_STARS;
    let candidates = candidates(&results.places, &verdict.by_stars);
    let matters = |&i: &usize| i != runner_up && (results.forecast(i).safe >= floor || candidates.contains(&i));
    let (mut places, mut forecasts): (Vec<Place>, Vec<Score>) = (0..results.places.len())
        .filter(matters)
        .chain([runner_up])
        .map(|place| (results.places[place].clone(), *results.forecast(place)))
        .unzip();
    let last = places.len() - 1;
    let mut wins = |changed: Option<Rating>| {
        changed.is_some_and(|changed| {
            places[last].rating = changed;
            forecasts[last] = Model::Forecast.score(&changed, &results.context);
            Verdict::new(&places, &forecasts).is_some_and(|verdict| verdict.safe.place == last)
        })
    };

    let stars = (10..=50)
        .filter_map(|tenths| Stars::new(f64::from(tenths) / 10.0))
        .find(|&stars| stars > rating.stars() && wins(Rating::new(stars, rating.reviews())));
    let reviews = fewest_above(rating.reviews(), &mut |reviews| wins(rating.with_reviews(reviews)));
    Some(WhatIf { runner_up, stars, reviews })
}

/// Doubles until there are enough reviews, then halves the gap.
fn fewest_above(mut too_few: u32, is_enough: &mut dyn FnMut(u32) -> bool) -> Option<u32> {
    let mut enough = loop {
        let doubled = (too_few * 2).min(MAX_REVIEWS);
        if doubled == too_few {
            return None;
        } else if is_enough(doubled) {
            break doubled;
        }
        too_few = doubled;
    };
    while enough - too_few > 1 {
        let middle = too_few.midpoint(enough);
        *(if is_enough(middle) { &mut enough } else { &mut too_few }) = middle;
    }
    Some(enough)
}
