//! What the backtest compares: the app's own models and verdict, and formulas from elsewhere.

use forkcast::list::place::{Place, PlaceId, Record};
use forkcast::list::rating::{share_of_scale, stars_at_share};
use forkcast::list::settings::{Dial, Settings};
use forkcast::scoring::compare::{Ranking, head_to_head};
use forkcast::scoring::models::{Context, Model, Mood, Score, Totals};
use forkcast::scoring::verdict::{Rival, Verdict};

use crate::folds::Tested;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contender {
    /// Forecast's scores under the verdict's rules.
    Verdict,
    Model(Model),
    /// Bayes with C = 4.2 and m = 40.
    FixedBayes,
    Laplace,
    Wilson,
    SteamDb,
    /// The most stars among places with 50 or more reviews, or among all if none has that many.
    FiftyReviews,
}

pub fn all() -> Vec<Contender> {
    let outside =
        [Contender::FixedBayes, Contender::Laplace, Contender::Wilson, Contender::SteamDb, Contender::FiftyReviews];
    [Contender::Verdict].into_iter().chain(Model::ALL.map(Contender::Model)).chain(outside).collect()
}

impl Contender {
    pub fn name(self) -> &'static str {
        match self {
            Self::Verdict => "The verdict",
            Self::Model(model) => model.name(),
            Self::FixedBayes => "Bayes (4.2, 40)",
            Self::Laplace => "Laplace",
            Self::Wilson => "Wilson",
            Self::SteamDb => "SteamDB",
            Self::FiftyReviews => "50-review rule",
        }
    }

    pub fn scores(self, list: &[Tested]) -> Vec<Score> {
        let mut settings = Settings::default();
        if self == Self::FixedBayes {
            settings.dials[Dial::BayesMean as usize] = "4.2".into();
            settings.dials[Dial::BayesWeight as usize] = "40".into();
        }
        let context = Context::new(Totals::of(list.iter().map(|tested| &tested.case.shown)), &settings);
        let score = |tested: &Tested| {
            let rating = &tested.case.shown;
            let (p, n) = (share_of_scale(rating.r()), rating.n());
            match self {
                Self::Verdict | Self::Model(Model::Forecast) => tested.forecast,
                Self::Model(model) => model.score(rating, &context),
                Self::FixedBayes => Model::Bayes.score(rating, &context),
                Self::Laplace => around((p * n + 1.0) / (n + 2.0), 0.0),
                Self::Wilson => wilson(p, n),
                Self::SteamDb => around(p - (p - 0.5) * (-(n + 1.0).log10()).exp2(), 0.0),
                Self::FiftyReviews => Score { expected: None, ..around(if n >= 50.0 { p } else { p - 2.0 }, 0.0) },
            }
        };
        list.iter().map(score).collect()
    }

    /// The indices that share first place.
    pub fn picks(self, list: &[Tested], mood: Mood) -> Vec<usize> {
        let (nameless, context) =
            (Place::new(PlaceId::default(), Record::default()), Context::new(Totals::default(), &Settings::default()));
        let places: Vec<Rival> =
            list.iter().map(|tested| Rival::new(0, nameless.clone(), tested.case.shown, None, &context)).collect();
        let scores = self.scores(list);
        match self {
            Self::Verdict => Verdict::new(&places, &scores).iter().map(|verdict| verdict.pick(mood).place).collect(),
            _ => Ranking::new(&places, &scores, mood).winners().to_vec(),
        }
    }

    /// The odds that the app would show for a list of these two places. `alone` holds their scores in any other list.
    pub fn chance(self, pair: [Tested; 2], alone: [Score; 2]) -> Option<f64> {
        let Self::Model(model) = self else { return None };
        let definition = model.definition();
        let scores = if definition.uses_list { self.scores(&pair) } else { alone.to_vec() };
        Some(head_to_head(definition.scale, Mood::Safe, &scores[0], &scores[1]))
    }
}

fn around(share: f64, margin: f64) -> Score {
    let [safe, expected, lucky] = [share - margin, share, share + margin].map(stars_at_share);
    Score { safe, lucky, expected: Some(expected), belief: None }
}

/// Wilson's 95% score interval.
fn wilson(p: f64, n: f64) -> Score {
    let z2 = 1.96_f64.powi(2);
    around((p * n + z2 / 2.0) / (n + z2), (z2 * (p * (1.0 - p) * n + z2 / 4.0)).sqrt() / (n + z2))
}

#[cfg(test)]
mod tests {
    use forkcast::list::rating::{Rating, Stars};

    use super::*;
    use crate::{folds, simulation};

    #[test]
    fn the_fifty_review_rule_passes_over_thin_counts_unless_there_is_nothing_else() {
        let picks = |ratings: &[(f64, u32)]| {
            let mut cases = simulation::cases(ratings.len(), 1);
            for (case, &(stars, reviews)) in cases.iter_mut().zip(ratings) {
                case.shown = Rating::new(Stars::new(stars).unwrap(), reviews).unwrap();
            }
            let list = folds::forecast(&cases.iter().collect::<Vec<_>>(), simulation::TRUTH);
            Contender::FiftyReviews.picks(&list, Mood::Safe)
        };
        assert_eq!(picks(&[(5.0, 49), (4.5, 50), (4.4, 900)]), [1]);
        assert_eq!(picks(&[(4.5, 49), (4.8, 3)]), [1]);
        assert_eq!(picks(&[(4.5, 60), (4.5, 70)]), [1, 0]);
    }

    #[test]
    fn wilson_matches_newcombes_worked_example() {
        let score = wilson(81.0 / 263.0, 263.0);
        assert!((share_of_scale(score.safe) - 0.2553).abs() < 5e-5);
        assert!((share_of_scale(score.lucky) - 0.3662).abs() < 5e-5);
    }
}
