//! Every model's view of the places being ranked. Each is worked out when it is first asked for.

use std::cell::OnceCell;

use super::compare::{Ranking, chances_of_being_best, head_to_head};
use super::models::{Context, Model, Mood, Normal, Score, Totals};
use super::verdict::{Rival, Verdict};
use crate::list::rating::Rating;
use crate::list::rows::Row;
use crate::list::settings::Settings;

/// Places are referred to by their index in `places`.
#[derive(Debug)]
pub struct Results {
    pub places: Vec<Rival>,
    pub context: Context,
    /// `None` until a place is ranked.
    pub verdict: Option<Verdict>,
    /// Scores from before the last edit that it cannot have changed.
    kept: [Vec<Option<Score>>; Model::ALL.len()],
    scores: [OnceCell<Vec<Score>>; Model::ALL.len()],
    rankings: [[OnceCell<Ranking>; 2]; Model::ALL.len()],
    chances_best: OnceCell<Vec<f64>>,
}

impl Results {
    /// Ranks the rows that have a rating and that `is_included` allows.
    pub fn new(rows: &[Row], is_included: &dyn Fn(&Row) -> bool, settings: &Settings, previous: Option<&Self>) -> Self {
        let rated = |(index, row): (usize, &Row)| Some((index, row.rating().filter(|_| is_included(row))?));
        let rated: Vec<(usize, Rating)> = rows.iter().enumerate().filter_map(rated).collect();
        let mut context = Context::new(Totals::of(rated.iter().map(|(_, rating)| rating)), settings);
        context.mixes_sites = rated.windows(2).any(|pair| pair[0].1.site() != pair[1].1.site());
        let rival = |&(row, rating): &(usize, Rating)| Rival::new(row, rows[row].place.clone(), rating, &context);
        let places: Vec<Rival> = rated.iter().map(rival).collect();
        let previous = previous.filter(|previous| previous.context.mixes_sites == context.mixes_sites);
        let kept = Model::ALL.map(|model| previous.and_then(|old| old.still_valid(model, &places)).unwrap_or_default());
        let (scores, rankings, chances_best) = Default::default();
        let mut results = Self { places, context, verdict: None, kept, scores, rankings, chances_best };
        results.verdict = Verdict::new(&results.places, results.scores(Model::Forecast));
        results
    }

    fn still_valid(&self, model: Model, places: &[Rival]) -> Option<Vec<Option<Score>>> {
        let scores = self.scores[model as usize].get().filter(|_| !model.definition().uses_list)?;
        let score = |new: &Rival| {
            let index = self.places.binary_search_by_key(&new.place.id, |old| old.place.id).ok()?;
            (self.places[index].rating == new.rating).then_some(scores[index])
        };
        Some(places.iter().map(score).collect())
    }

    pub fn index_of_row(&self, row: usize) -> Option<usize> {
        self.places.binary_search_by_key(&row, |place| place.row).ok()
    }

    /// Under Forecast, among all the ranked places.
    pub fn chance_best(&self, place: usize) -> f64 {
        self.chances_best.get_or_init(|| {
            // Summing in ranked order makes even the last digit independent of entry order.
            let order = &self.ranking(Model::Forecast, Mood::Safe).order;
            let belief = |&place: &usize| Some(self.forecast(place).belief?.normal());
            let beliefs: Vec<Normal> = order.iter().filter_map(belief).collect();
            let mut chances = vec![0.0; order.len()];
            for (&place, chance) in order.iter().zip(chances_of_being_best(&beliefs)) {
                chances[place] = chance;
            }
            chances
        })[place]
    }

    pub fn scores(&self, model: Model) -> &[Score] {
        self.scores[model as usize].get_or_init(|| {
            let kept = |index: usize| self.kept[model as usize].get(index).copied().flatten();
            let score = |(index, place): (usize, &Rival)| {
                kept(index).unwrap_or_else(|| model.score(&place.rating, &self.context))
            };
            self.places.iter().enumerate().map(score).collect()
        })
    }

    /// The pick's row.
    pub fn pick(&self, mood: Mood) -> Option<usize> {
        Some(self.places[self.verdict.as_ref()?.pick(mood).place].row)
    }

    pub fn forecast(&self, place: usize) -> &Score {
        &self.scores(Model::Forecast)[place]
    }

    /// The stars that Forecast expects next year.
    pub fn expected(&self, place: usize) -> f64 {
        self.forecast(place).expected.unwrap_or_default()
    }

    pub fn ranking(&self, model: Model, mood: Mood) -> &Ranking {
        self.rankings[model as usize][mood as usize]
            .get_or_init(|| Ranking::new(&self.places, self.scores(model), mood))
    }

    /// The highest score. There must be a place.
    pub fn top_score(&self, model: Model, mood: Mood) -> f64 {
        self.scores(model)[self.ranking(model, mood).order[0]].get(mood)
    }

    /// A place's score, written to suit its ranking.
    pub fn shown_score(&self, model: Model, mood: Mood, place: usize) -> String {
        model.definition().scale.show(self.scores(model)[place].get(mood), self.top_score(model, mood))
    }

    pub fn chance_to_beat(&self, model: Model, mood: Mood, first: usize, second: usize) -> f64 {
        let scores = self.scores(model);
        head_to_head(model.definition().scale, mood, &scores[first], &scores[second])
    }

    /// What a place would score with the same stars from another number of reviews, the rest of the list as it is.
    pub fn score_with_reviews(&self, model: Model, place: usize, reviews: u32) -> Option<Score> {
        let rating = self.places[place].rating;
        let mut context = self.context;
        context.totals = context.totals.with_more(rating.stars(), i64::from(reviews) - i64::from(rating.reviews()));
        Some(model.score(&rating.with_reviews(reviews)?, &context))
    }
}
