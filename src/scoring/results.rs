//! Every model's view of the places being ranked. Each is worked out when it is first asked for.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::compare::{Ranking, chances_of_being_best, head_to_head};
use super::models::{Context, Model, Mood, Normal, Score, Totals};
use super::pick_map::{self, Axes, Contest, Polyline};
use super::running::Prospect;
use super::verdict::{Rival, Verdict};
use crate::list::rating::Rating;
use crate::list::rows::Row;
use crate::list::settings::{Dial, Settings};

/// Places are referred to by their index in `places`.
#[derive(Debug)]
pub struct Results {
    pub places: Vec<Rival>,
    pub context: Context,
    /// `None` until a place is ranked.
    pub verdict: Option<Verdict>,
    /// Shared with other results for as long as nothing that the model looks at has changed.
    workings: [Rc<Workings>; Model::ALL.len()],
    chances_best: OnceCell<Vec<f64>>,
}

/// What has been worked out under one model. Each pair is Safe, then Feeling Lucky.
#[derive(Debug, Default)]
struct Workings {
    /// Scores from before the last edit that it cannot have changed.
    kept: Vec<Option<Score>>,
    scores: OnceCell<Vec<Score>>,
    rankings: [OnceCell<Ranking>; 2],
    contests: [OnceCell<Contest>; 2],
    lines: [RefCell<Option<MapLines>>; 2],
}

/// A model's lines on the map of picks, and the axes that they were traced for.
type MapLines = (Axes, Rc<Vec<Polyline>>);

impl Results {
    /// Ranks the rows that have a rating and that `is_included` allows.
    pub fn new(
        rows: &[Row],
        prospects: &[Prospect],
        is_included: &dyn Fn(usize) -> bool,
        settings: &Settings,
        previous: Option<&Self>,
    ) -> Self {
        let rated = |(index, row): (usize, &Row)| Some((index, row.rating().filter(|_| is_included(index))?));
        let rated: Vec<(usize, Rating)> = rows.iter().enumerate().filter_map(rated).collect();
        let mut context = Context::new(Totals::of(rated.iter().map(|(_, rating)| rating)), settings);
        context.mixes_sites = rated.windows(2).any(|pair| pair[0].1.site() != pair[1].1.site());
        let rival = |&(row, rating): &(usize, Rating)| {
            Rival::new(row, rows[row].place.clone(), rating, prospects[row].leg.nearness(), &context)
        };
        let places: Vec<Rival> = rated.iter().map(rival).collect();
        let previous = previous.filter(|previous| previous.context.treats_sites_like(&context));
        let unchanged = previous.filter(|previous| previous.ranks_alike(&places));
        let workings = Model::ALL.map(|model| {
            unchanged.and_then(|old| old.shared(model, &context)).unwrap_or_else(|| {
                let kept = previous.and_then(|old| old.still_valid(model, &places)).unwrap_or_default();
                Rc::new(Workings { kept, ..Workings::default() })
            })
        });
        let mut results = Self { places, context, verdict: None, workings, chances_best: OnceCell::new() };
        results.verdict = Verdict::new(&results.places, results.scores(Model::Forecast));
        results
    }

    /// The same places with one dial turned, which never changes the verdict.
    pub fn with_dial(&self, dial: Dial, value: Option<f64>) -> Self {
        let context = self.context.with_dial(dial, value);
        let workings = Model::ALL.map(|model| self.shared(model, &context).unwrap_or_default());
        let (places, verdict) = (self.places.clone(), self.verdict.clone());
        Self { places, context, verdict, workings, chances_best: OnceCell::new() }
    }

    /// Whether `places` has the same ratings and names, in the same order.
    fn ranks_alike(&self, places: &[Rival]) -> bool {
        let is_alike = |(old, new): (&Rival, &Rival)| old.rating == new.rating && old.name() == new.name();
        self.places.len() == places.len() && self.places.iter().zip(places).all(is_alike)
    }

    fn shared(&self, model: Model, context: &Context) -> Option<Rc<Workings>> {
        self.context.agrees_with(context, model.definition().dials).then(|| self.workings[model as usize].clone())
    }

    fn still_valid(&self, model: Model, places: &[Rival]) -> Option<Vec<Option<Score>>> {
        let scores = self.workings[model as usize].scores.get().filter(|_| !model.definition().uses_list)?;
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
        let workings = &self.workings[model as usize];
        workings.scores.get_or_init(|| {
            let kept = |index: usize| workings.kept.get(index).copied().flatten();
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
        self.workings[model as usize].rankings[mood as usize]
            .get_or_init(|| Ranking::new(&self.places, self.scores(model), mood))
    }

    /// The highest score. There must be a place.
    pub fn top_score(&self, model: Model, mood: Mood) -> f64 {
        self.scores(model)[self.ranking(model, mood).order[0]].get(mood)
    }

    pub fn chance_to_beat(&self, model: Model, mood: Mood, first: usize, second: usize) -> f64 {
        let scores = self.scores(model);
        head_to_head(model.definition().scale, mood, &scores[first], &scores[second])
    }

    /// What a place would score with the same stars from another number of reviews, the rest of the list as it is.
    pub fn score_with_reviews(&self, model: Model, place: usize, reviews: u32) -> Option<Score> {
        let rating = self.places[place].rating;
        let totals = self.context.totals.with_more(rating.stars(), i64::from(reviews) - i64::from(rating.reviews()));
        Some(model.score(&rating.with_reviews(reviews)?, &self.context.with_totals(totals)))
    }

    /// What one more place would have to beat. There must be a place.
    pub fn contest(&self, model: Model, mood: Mood) -> &Contest {
        self.workings[model as usize].contests[mood as usize].get_or_init(|| {
            let ranked =
                |by: Model| self.ranking(by, mood).order.iter().map(|&place| self.places[place].rating).collect();
            Contest::new(model, mood, self.context, &ranked)
        })
    }

    /// The models in which one more place with this rating would be first on its own. There must be a place.
    pub fn picked_by(&self, mood: Mood, stars: f64, reviews: u32) -> Vec<Model> {
        Model::ALL.into_iter().filter(|&model| self.contest(model, mood).lead(stars, reviews) > 0.0).collect()
    }

    /// A model's lines on the map of picks. There must be a place.
    pub fn lines(&self, model: Model, mood: Mood, axes: Axes) -> Rc<Vec<Polyline>> {
        let mut cached = self.workings[model as usize].lines[mood as usize].borrow_mut();
        match &*cached {
            Some((traced_for, lines)) if *traced_for == axes => lines.clone(),
            _ => cached.insert((axes, Rc::new(pick_map::lines(self.contest(model, mood), axes)))).1.clone(),
        }
    }
}
