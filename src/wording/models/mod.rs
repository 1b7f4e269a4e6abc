//! The Models screen's sentences. Those here say how the models stand to the verdict.

pub mod cards;
pub mod labels;
pub mod map;
pub mod records;

use super::place::name;
use super::{series, why};
use crate::app::models_panel::Comparison;
use crate::number::format::grouped;
use crate::scoring::answer::Answer;
use crate::scoring::explain::{self, Leaning};
use crate::scoring::models::{Model, Mood};
use crate::scoring::verdict::Verdict;

pub const NO_PLACES: &str = "Add a place on Pick, or open an example, and eight models will each have their say here.";
pub const SOURCES: &str = "Forecast is Forkcast’s own. The other seven models come from “A Mathematician Walks into a \
    Restaurant” and “How to Rank (Restaurants)”, and take the stars as shown, whatever their site. Try them on the first \
    article’s two lists.";
pub const NO_MATCH: &str = "No place’s name matches that.";
pub const SCROLL_HINT: &str = "Tap a model to sort by it. Scroll sideways for all eight.";

pub fn mood(mood: Mood) -> &'static str {
    mood.choose("Safe", "Feeling Lucky")
}

fn names(models: &[Model]) -> String {
    series(&models.iter().map(|model| model.name().to_owned()).collect::<Vec<_>>())
}

/// Goes under the first of several places that share first rank.
pub fn tied_with(others: usize) -> String {
    format!("tied with {} more", grouped(others as u64))
}

/// The verdict, and which models would go elsewhere.
pub fn verdict(Comparison { answer, results, mood }: Comparison, verdict: &Verdict) -> String {
    let pick = verdict.pick(mood).place;
    let dissenters = explain::dissenters(results, mood, pick);
    let sentence = |(leaning, favoured): (Leaning, &str)| {
        let mut models = dissenters.clone();
        models.retain(|&model| explain::leaning(results, model, mood, pick) == leaning);
        let verb = if models.len() == 1 { "favours" } else { "favour" };
        (!models.is_empty()).then(|| format!(" {} {verb} {favoured}.", names(&models)))
    };
    let leanings = [
        (Leaning::MoreReviews, "a place with more reviews"),
        (Leaning::MoreStars, "a place with more stars"),
        (Leaning::LessKnown, "a place that less is known about"),
    ];
    let mut said = overruled(answer, verdict, mood)
        .unwrap_or_else(|| format!("The verdict is {}.", name(answer, answer.ranked(pick))));
    said.extend(leanings.into_iter().filter_map(sentence));
    if dissenters.is_empty() { said + " None of the other seven models puts a place above it." } else { said }
}

/// Which rule took the verdict away from Forecast's own first place.
pub fn overruled(answer: &Answer, verdict: &Verdict, mood: Mood) -> Option<String> {
    let top = answer.results.ranking(Model::Forecast, mood).order[0];
    let because = why::because(answer, top, explain::loss(&answer.results, verdict, mood, top)?);
    let [top, pick] = [top, verdict.pick(mood).place].map(|place| name(answer, answer.ranked(place)));
    Some(format!("Forecast ranks {top} first. {because} So the verdict is {pick}."))
}
