//! One more place, tried against a list under one model.

use crate::list::rating::{Rating, Site, Stars};
use crate::scoring::models::{Context, Model, Mood};

/// A trial place on another site moves that site's level, which can reorder only the first few of Forecast's ranking.
const FORECASTS_RIVALS: usize = 20;
/// The search for a winning count ends here. Hardly a restaurant has more.
const MOST_REVIEWS_SOUGHT: u32 = 100_000;

#[derive(Debug)]
pub struct Contest {
    model: Model,
    mood: Mood,
    /// Of the list without the trial place, which is rated on the list's site.
    context: Context,
    rivals: Rivals,
}

#[derive(Debug)]
enum Rivals {
    /// The model scores each place alone, so the score to beat is known.
    TopScore(f64),
    /// The trial place changes the others' scores. These are the places that could then come first.
    Rescored(Vec<Rating>),
}

impl Rivals {
    /// Takes every rating, most stars first and then most reviews.
    ///
    /// In the models that use the list, a score rises with the stars, and with the reviews it either only rises or only
    /// falls. So a place can come first only if it has more reviews, or fewer, than every place with more stars.
    fn rescored(by_stars: &[Rating]) -> Self {
        let (mut most, mut fewest, mut rivals) = (0, u32::MAX, Vec::new());
        for equals in by_stars.chunk_by(|a, b| a.stars() == b.stars()) {
            for rating in [equals[0], equals[equals.len() - 1]] {
                if !(fewest..=most).contains(&rating.reviews()) {
                    most = most.max(rating.reviews());
                    fewest = fewest.min(rating.reviews());
                    rivals.push(rating);
                }
            }
        }
        Self::Rescored(rivals)
    }
}

impl Contest {
    /// `ranked` gives every rating, in the order in which a model ranks them. There must be one.
    pub fn new(model: Model, mood: Mood, mut context: Context, ranked: &dyn Fn(Model) -> Vec<Rating>) -> Self {
        let uses_list = model.definition().uses_list;
        let mut ratings = ranked(if uses_list { Model::Average } else { model });
        context.mixes_sites |= ratings[0].site() != context.site;
        let rivals = if uses_list {
            Rivals::rescored(&ratings)
        } else if model == Model::Forecast && context.site == Site::Other {
            ratings.truncate(FORECASTS_RIVALS);
            Rivals::Rescored(ratings)
        } else {
            Rivals::TopScore(model.score(&ratings[0], &context).get(mood))
        };
        Self { model, mood, context, rivals }
    }

    /// The trial place's score less the best of the others', once it is on the list. Above zero, it is the pick.
    pub fn lead(&self, stars: f64, reviews: u32) -> f64 {
        let Some(trial) = Stars::new(stars).and_then(|stars| Rating::new(stars, reviews)) else { return f64::MIN };
        let trial = trial.on(self.context.site);
        let context = self.context.with_totals(self.context.totals.with_place(&trial));
        let score = |rating: &Rating| self.model.score(rating, &context).get(self.mood);
        let best = match &self.rivals {
            Rivals::TopScore(top) => *top,
            Rivals::Rescored(rivals) => rivals.iter().map(score).fold(f64::MIN, f64::max),
        };
        score(&trial) - best
    }

    /// The fewest tenths of a star, from `tenths` up, that would lead with this many reviews.
    pub fn tenths_to_lead(&self, tenths: u32, reviews: u32) -> Option<u32> {
        (tenths..=50).find(|&tenths| self.lead(f64::from(tenths) / 10.0, reviews) > 0.0)
    }

    /// The nearest count to `reviews` that would lead with these stars: a higher one if there is any, or else a lower.
    pub fn reviews_to_lead(&self, stars: f64, reviews: u32) -> Option<u32> {
        let leads = |reviews: u32| self.lead(stars, reviews) > 0.0;
        let search = |step: fn(u32) -> Option<u32>| {
            let (mut losing, mut leading) = (reviews, step(reviews)?);
            while !leads(leading) {
                losing = leading;
                leading = step(leading)?;
            }
            while losing.abs_diff(leading) > 1 {
                let middle = losing.midpoint(leading);
                if leads(middle) {
                    leading = middle;
                } else {
                    losing = middle;
                }
            }
            Some(leading)
        };
        search(|count| (count < MOST_REVIEWS_SOUGHT).then(|| (2 * count).min(MOST_REVIEWS_SOUGHT)))
            .or_else(|| search(|count| (count > 1).then_some(count / 2)))
    }
}
