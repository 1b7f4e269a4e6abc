//! One more place, tried against a list under one model.

use crate::list::rating::{Rating, Site, Stars};
use crate::scoring::models::{Context, Model, Mood};

#[derive(Debug)]
pub struct Contest {
    pub model: Model,
    pub mood: Mood,
    /// Of the list without the trial place.
    pub context: Context,
    /// Where the trial place is taken to be rated.
    pub site: Site,
    pub rivals: Rivals,
}

#[derive(Debug)]
pub enum Rivals {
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
    pub fn rescored(by_stars: &[Rating]) -> Self {
        let (mut most, mut fewest, mut rivals) = (0, u32::MAX, Vec::new());
        for equals in by_stars.chunk_by(|a, b| a.stars() == b.stars()) {
            for rating in [equals[0], equals[equals.len() - 1]] {
                if !(fewest..=most).contains(&rating.reviews()) {
                    (most, fewest) = (most.max(rating.reviews()), fewest.min(rating.reviews()));
                    rivals.push(rating);
                }
            }
        }
        Self::Rescored(rivals)
    }
}

impl Contest {
    /// The trial place's score less the best of the others', once it is on the list. Above zero, it is the pick.
    pub fn lead(&self, stars: f64, reviews: u32) -> f64 {
        let Some(trial) = Stars::new(stars).and_then(|stars| Rating::new(stars, reviews)) else { return f64::MIN };
        let context = self.context.with_totals(self.context.totals.with_place(&trial));
        let score = |rating: &Rating| self.model.score(rating, &context).get(self.mood);
        let best = match &self.rivals {
            Rivals::TopScore(top) => *top,
            Rivals::Rescored(rivals) => rivals.iter().map(score).fold(f64::MIN, f64::max),
        };
        score(&trial.on(self.site)) - best
    }

    /// The fewest tenths of a star, from `tenths` up, that would lead with this many reviews.
    pub fn tenths_to_lead(&self, tenths: u32, reviews: u32) -> Option<u32> {
        (tenths..=50).find(|&tenths| self.lead(f64::from(tenths) / 10.0, reviews) > 0.0)
    }
}
