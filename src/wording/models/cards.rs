//! What a model's card says.

use super::mood_key;
use crate::app::models_screen::Comparison;
use crate::list::names::letter;
use crate::list::rating::Rating;
use crate::list::rows::Row;
use crate::list::settings::Dial;
use crate::say;
use crate::scoring::models::{Model, Scale, bayes};
use crate::scoring::results::Results;
use crate::wording::number::{fixed, percent, trimmed};
use crate::wording::place::{self, name};
use crate::wording::{paragraph, series, shortened};

/// What the model believes, and its weakness.
pub fn belief_and_weakness(model: Model) -> [String; 2] {
    match model {
        Model::Forecast => [say!("models-forecast-belief"), say!("models-forecast-weakness")],
        Model::Bote => [say!("models-bote-belief"), say!("models-bote-weakness")],
        Model::Ebs => [say!("models-ebs-belief"), say!("models-ebs-weakness")],
        Model::Average => [say!("models-average-belief"), say!("models-average-weakness")],
        Model::Bound => [say!("models-bound-belief"), say!("models-bound-weakness")],
        Model::Bayes => [say!("models-bayes-belief"), say!("models-bayes-weakness")],
        Model::Beta => [say!("models-beta-belief"), say!("models-beta-weakness")],
        Model::Dirichlet => [say!("models-dirichlet-belief"), say!("models-dirichlet-weakness")],
    }
}

pub fn dial(dial: Dial) -> String {
    match dial {
        Dial::BoteSafe | Dial::EbsSafe => say!("models-dial-safe"),
        Dial::BoteLucky | Dial::EbsLucky => say!("models-dial-lucky"),
        Dial::BayesMean => say!("models-dial-mean"),
        Dial::BayesWeight => say!("models-dial-weight"),
    }
}

/// What turning a model's dials does.
pub fn effect(model: Model) -> String {
    match model {
        Model::Bote => say!("models-bote-effect"),
        Model::Ebs => say!("models-ebs-effect"),
        Model::Bayes => say!("models-bayes-effect"),
        _ => String::new(),
    }
}

/// The settings that are not at their defaults, if there are any.
pub fn changed(results: &Results, model: Model) -> Option<String> {
    let changed = model.definition().dials.iter().filter(|&&setting| results.context.is_changed(setting));
    let value = |&setting: &(Dial, _)| format!("{} = {}", dial(setting.0), trimmed(results.context.dial(setting)));
    let settings: Vec<String> = changed.map(value).collect();
    (!settings.is_empty()).then(|| say!("models-changed", settings = settings.join("; ")))
}

/// A place in the menu of "A closer look at".
pub fn choice(row: &Row) -> String {
    let (name, rating) = (shortened(row.place.entry().name()), place::rating(row).unwrap_or_default());
    format!("{}: {name} {rating}", letter(row.letter))
}

/// What the model's odds are odds of.
fn odds(results: &Results, model: Model) -> String {
    match results.scores(model)[0].belief {
        None => say!("models-odds-bradley-terry"),
        Some(_) if model == Model::Forecast => say!("models-odds-next-year"),
        Some(_) => say!("models-odds-true-average"),
    }
}

pub fn table_caption(results: &Results, model: Model) -> String {
    say!("models-row-over-column", odds = odds(results, model))
}

/// First against second.
pub struct Duel {
    pub headline: String,
    pub who: String,
    pub meaning: String,
}

/// The headline is the winner's odds, unless they are against it or the two share first rank.
pub fn duel(Comparison { answer, results, mood }: Comparison, model: Model) -> Option<Duel> {
    let ranking = results.ranking(model, mood);
    let [first, second, ..] = ranking.order[..] else { return None };
    let chance = results.chance_to_beat(model, mood, first, second);
    let (shown, odds) = (percent(chance, 1), odds(results, model));
    let [winner, rival] = [first, second].map(|place| name(answer, answer.ranked(place)));
    let in_passing = say!("models-odds-for", odds, chance = shown, winner);
    let mut duel = if ranking.ranks[second] == 1 {
        Duel { headline: say!("models-tie"), who: say!("models-tie-between", winner, rival), meaning: in_passing }
    } else if chance < 0.5 {
        let with = |decimals| [first, second].map(|place| fixed(results.scores(model)[place].get(mood), decimals));
        let [first, second] = Some(with(2)).filter(|[first, second]| first != second).unwrap_or_else(|| with(3));
        let who = say!("models-cases-of", mood = mood_key(mood), winner, rival);
        Duel { headline: say!("models-versus", first, second), who, meaning: in_passing }
    } else {
        Duel { headline: shown, who: say!("models-over", winner, rival), meaning: say!("models-odds-alone", odds) }
    };
    if results.scores(model)[first].belief.is_none() && model.definition().scale == Scale::Stars {
        duel.meaning = paragraph(vec![duel.meaning, say!("models-odds-flat")]);
    }
    Some(duel)
}

/// What the reader should know about this model on this list.
pub fn caveat(results: &Results, model: Model) -> Option<String> {
    let ratings = || results.places.iter().map(|place| place.rating);
    match model {
        Model::Forecast => match (results.context.mixes_sites, results.context.totals.other_site().places) {
            (true, 0) => Some(say!("mixed-sites")),
            (true, _) => Some(paragraph(vec![say!("mixed-sites"), say!("models-other-site-guessed")])),
            (false, 0) => None,
            (false, _) => Some(say!("models-other-site")),
        },
        Model::Dirichlet => {
            let count = ratings().filter(|rating| rating.counts().is_none()).count();
            (count > 0).then(|| say!("models-estimated-counts", count))
        }
        Model::Bayes => {
            let within = bayes::within_deviations(&ratings().collect::<Vec<Rating>>())?;
            let share =
                |count: usize| say!("percent", number = fixed(100.0 * count as f64 / results.places.len() as f64, 1));
            Some(say!("models-bell-curve", shares = series(&within.map(share))))
        }
        _ => None,
    }
}
