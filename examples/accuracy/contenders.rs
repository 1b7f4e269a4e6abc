//! What the backtest compares: the app's own models and verdict, and formulas from elsewhere.

use forkcast::list::rating::{Away, Place, Rating, share_of_scale, stars_at_share};
use forkcast::list::settings::{Dial, Settings};
use forkcast::scoring::compare::{Ranking, head_to_head};
use forkcast::scoring::models::forecast::Constants;
use forkcast::scoring::models::{Context, Model, Mood, Score, Totals};
use forkcast::scoring::verdict::Verdict;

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
}

pub fn all() -> Vec<Contender> {
    let outside = [Contender::FixedBayes, Contender::Laplace, Contender::Wilson, Contender::SteamDb];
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
        }
    }

    /// `constants` stand in for Forecast's own, which have seen every city.
    pub fn scores(self, list: &[Rating], constants: &Constants) -> Vec<Score> {
        let mut settings = Settings::default();
        if self == Self::FixedBayes {
            settings.dials[Dial::BayesMean as usize] = "4.2".to_owned();
            settings.dials[Dial::BayesWeight as usize] = "40".to_owned();
        }
        let context = Context::new(Totals::of(list), &settings);
        let score = |rating: &Rating| {
            let (p, n) = (share_of_scale(rating.r()), rating.n());
            match self {
                Self::Verdict | Self::Model(Model::Forecast) => constants.score(rating),
                Self::Model(model) => model.score(rating, &context),
                Self::FixedBayes => Model::Bayes.score(rating, &context),
                Self::Laplace => around((p * n + 1.0) / (n + 2.0), 0.0),
                Self::Wilson => wilson(p, n),
                Self::SteamDb => around(p - (p - 0.5) * (-(n + 1.0).log10()).exp2(), 0.0),
            }
        };
        list.iter().map(score).collect()
    }

    /// The indices that share first place.
    pub fn picks(self, list: &[Rating], constants: &Constants, mood: Mood) -> Vec<usize> {
        let place = |(position, &rating)| Place { id: 0, position, name: "".into(), rating, away: Away::default() };
        let places: Vec<Place> = list.iter().enumerate().map(place).collect();
        let scores = self.scores(list, constants);
        match self {
            Self::Verdict => Verdict::new(&places, &scores).iter().map(|verdict| verdict.pick(mood).place).collect(),
            _ => Ranking::new(&places, &scores, mood).winners().to_vec(),
        }
    }

    /// The odds that the app would show for a list of these two places. `alone` holds their scores in any other list.
    pub fn chance(self, pair: [Rating; 2], alone: [Score; 2], constants: &Constants) -> Option<f64> {
        let Self::Model(model) = self else { return None };
        let definition = model.definition();
        let scores = if definition.uses_list { self.scores(&pair, constants) } else { alone.to_vec() };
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
    use super::*;

    #[test]
    fn wilson_matches_newcombes_worked_example() {
        let score = wilson(81.0 / 263.0, 263.0);
        assert!((share_of_scale(score.safe) - 0.2553).abs() < 5e-5);
        assert!((share_of_scale(score.lucky) - 0.3662).abs() < 5e-5);
    }
}
