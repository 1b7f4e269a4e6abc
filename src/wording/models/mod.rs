//! The Models screen's sentences. Those here say how the models stand to the answer on Pick.

pub mod cards;
pub mod map;
pub mod records;
pub mod scores;

use super::place::name;
use super::{paragraph, series, some_of, why};
use crate::app::models_screen::Comparison;
use crate::say;
use crate::scoring::answer::{Answer, PassedOver};
use crate::scoring::explain::{self, Leaning};
use crate::scoring::models::{Model, Mood};
use crate::scoring::verdict::Verdict;

/// A longer series of places ends in "and 5 more".
const MOST_NAMED: usize = 4;

/// Chooses between a message's variants.
pub fn mood_key(mood: Mood) -> &'static str {
    mood.choose("safe", "lucky")
}

fn model_names(models: &[Model]) -> String {
    series(&models.iter().map(|model| model.name().to_owned()).collect::<Vec<_>>())
}

/// Naming a place looks through the list for namesakes, so only those that will be shown are named.
fn place_names(answer: &Answer, rows: impl IntoIterator<Item = usize>) -> String {
    let name =
        |(index, row): (usize, usize)| if index < MOST_NAMED { name(answer, &answer.rows[row]) } else { String::new() };
    some_of(rows.into_iter().enumerate().map(name).collect(), MOST_NAMED)
}

/// The lock or the group's choice, which overrule every model on Pick.
pub fn decision(answer: &Answer) -> Option<String> {
    if let Some(row) = answer.locked {
        return Some(say!("models-locked", name = name(answer, &answer.rows[row])));
    }
    let group = answer.group.as_ref()?;
    let name = name(answer, &answer.rows[group.row]);
    Some(match &group.tied_with[..] {
        [] => say!("models-group", name),
        tied => say!("models-group-tie", name, others = place_names(answer, tied.iter().copied())),
    })
}

/// Which rule took the verdict away from Forecast's own first place, if one did.
pub fn overruled(Comparison { answer, results, mood }: Comparison, verdict: &Verdict) -> Option<String> {
    let top = results.ranking(Model::Forecast, mood).order[0];
    let loss = explain::loss(results, verdict, mood, top)?;
    let first = say!("models-forecast-first", name = name(answer, answer.ranked(top)));
    Some(paragraph(vec![first, why::because(answer, top, loss)]))
}

/// The pick by the ratings, and which models would go elsewhere.
pub fn verdict(Comparison { answer, results, mood }: Comparison, verdict: &Verdict) -> String {
    let pick = verdict.pick(mood);
    let named = |place: usize| name(answer, answer.ranked(place));
    let mut sentences = vec![say!("models-verdict", mood = mood_key(mood), name = named(pick.place))];
    if !pick.tied_with.is_empty() {
        let others = place_names(answer, pick.tied_with.iter().map(|&place| results.places[place].row));
        sentences.push(match pick.is_closest {
            true => say!("models-toss-up-closest", others),
            false => say!("models-toss-up", others),
        });
    }
    sentences.extend(overruled(Comparison { answer, results, mood }, verdict));
    let dissenters = explain::dissenters(results, mood, pick.place);
    for leaning in [Leaning::MoreReviews, Leaning::MoreStars, Leaning::LessKnown] {
        let mut leaners = dissenters.clone();
        leaners.retain(|&model| explain::leaning(results, model, mood, pick.place) == leaning);
        let (models, count) = (model_names(&leaners), leaners.len());
        match leaning {
            _ if count == 0 => {}
            Leaning::MoreReviews => sentences.push(say!("models-favour-reviews", models, count)),
            Leaning::MoreStars => sentences.push(say!("models-favour-stars", models, count)),
            Leaning::LessKnown => sentences.push(say!("models-favour-unknown", models, count)),
        }
    }
    if dissenters.is_empty() {
        sentences.push(say!("models-none-differ", name = named(pick.place)));
    }
    paragraph(sentences)
}

/// A line for each reason that keeps places out of the rankings, with their names.
pub fn out_of_the_running(answer: &Answer) -> Vec<String> {
    let mut by_reason: Vec<(Option<PassedOver>, Vec<usize>)> = Vec::new();
    for row in answer.listed().filter(|&row| answer.results.index_of_row(row).is_none()) {
        let reason = answer.passed_over[row];
        // Every filter is one reason here.
        let variant = |reason: Option<PassedOver>| reason.map(|reason| std::mem::discriminant(&reason));
        match by_reason.iter_mut().find(|(known, _)| variant(*known) == variant(reason)) {
            Some((_, rows)) => rows.push(row),
            None => by_reason.push((reason, vec![row])),
        }
    }
    let line = |(reason, rows): (Option<PassedOver>, Vec<usize>)| {
        let names = place_names(answer, rows);
        match reason {
            Some(PassedOver::RuledOut) => say!("models-out-ruled-out", names),
            Some(PassedOver::Filtered(_)) => say!("models-out-filtered", names),
            Some(PassedOver::Gone) => say!("models-out-gone", names),
            Some(PassedOver::Closed) => say!("models-out-closed", names),
            Some(PassedOver::OtherOccasion) => say!("models-out-occasion", names),
            Some(PassedOver::Behind) => say!("models-out-behind", names),
            Some(PassedOver::TooFar) => say!("models-out-far", names),
            None => say!("models-out-unrated", names),
        }
    };
    by_reason.into_iter().map(line).collect()
}
