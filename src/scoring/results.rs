//! Every model's view of a list.

use std::cell::OnceCell;

use crate::scoring::compare::{Ranking, chances_of_being_best, head_to_head};
use crate::list::List;
use crate::scoring::models::{Context, Model, Mood, Normal, Score, Totals};
use crate::list::rating::Place;
use crate::scoring::verdict::Verdict;

/// Places are referred to by their index in `places`.
#[derive(Debug)]
pub struct Results {
    pub places: Vec<Place>,
    pub context: Context,
    /// `None` until a place is ranked.
    pub verdict: Option<Verdict>,
    /// Under Forecast.
    pub chance_best: Vec<f64>,
    scores: [Vec<Score>; Model::ALL.len()],
    rankings: [[OnceCell<Ranking>; 2]; Model::ALL.len()],
}

impl Results {
    /// Scores that cannot have changed since `previous` are copied from it.
    pub fn new(list: &List, previous: Option<&Self>) -> Self {
        let places = list.places();
        let context = Context::new(Totals::of(places.iter().map(|place| &place.rating)), &list.settings);
        let previous = previous.filter(|previous| previous.context.site == context.site);
        let unchanged: Vec<_> = places.iter().map(|place| previous?.index_if_rated_the_same(place)).collect();
        let scores = Model::ALL.map(|model| {
            let reusable = previous.filter(|_| !model.definition().uses_list);
            let score = |(place, unchanged): (&Place, &Option<usize>)| match reusable.zip(*unchanged) {
                Some((previous, index)) => previous.scores(model)[index],
                None => model.score(&place.rating, &context),
            };
            places.iter().zip(&unchanged).map(score).collect()
        });
        let mut results =
            Self { places, context, verdict: None, chance_best: Vec::new(), scores, rankings: Default::default() };
        results.verdict = Verdict::new(&results.places, results.scores(Model::Forecast));
        results.chance_best = results.chances_of_being_best();
        results
    }

    pub fn index_of(&self, id: u32) -> Option<usize> {
        self.places.binary_search_by_key(&id, |place| place.id).ok()
    }

    fn index_if_rated_the_same(&self, place: &Place) -> Option<usize> {
        self.index_of(place.id).filter(|&index| self.places[index].rating == place.rating)
    }

    fn chances_of_being_best(&self) -> Vec<f64> {
        // Summing in ranked order makes even the last digit independent of entry order.
        let order = &self.ranking(Model::Forecast, Mood::Safe).order;
        let belief = |&place: &usize| Some(self.forecast(place).belief?.normal());
        let beliefs: Vec<Normal> = order.iter().filter_map(belief).collect();
        let mut chances = vec![0.0; order.len()];
        for (&place, chance) in order.iter().zip(chances_of_being_best(&beliefs)) {
            chances[place] = chance;
        }
        chances
    }

    pub fn scores(&self, model: Model) -> &[Score] {
        &self.scores[model as usize]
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
