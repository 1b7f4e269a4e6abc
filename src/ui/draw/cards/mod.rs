//! The models side by side. One function draws every model's card.

mod details;

use yew::prelude::*;

use super::View;
use super::parts::{scroller, tag, text};
use super::{charts, glance, table};
use crate::models::{Model, Scale, bayes};
use crate::number::format::{grouped, percent};
use crate::ui::panels::Panel;
use crate::ui::wording;

/// A card ranks this many places; the table has the rest.
const RANKED: usize = 5;

pub fn section(view: &View) -> Html {
    let Some(verdict) = &view.results.verdict else { return tag("div", "", []) };
    let cards =
        || scroller("cards", "Model cards".to_owned(), Model::ALL.map(|model| card(view, model)).into_iter().collect());
    tag(
        "section",
        "",
        [
            view.unless_unseen(".overview", &|| glance::overview(view, verdict)),
            view.unless_unseen(".cards", &cards),
            view.unless_unseen(".all", &|| table::section(view, RANKED)),
        ],
    )
}

fn card(view: &View, model: Model) -> Html {
    let definition = model.definition();
    let remark = |label, words: &str| tag("p", "small", [text("b", "", label), words.into()]);
    let label = if definition.dials.is_empty() { "Odds and formula" } else { "Odds, formula and settings" };
    let parts = [
        text("h3", "", model.name()),
        ranking(view, model),
        first_against_second(view, model),
        text("p", "", definition.belief),
        caveat(view, model).map(|caveat| text("p", "small", &caveat)).unwrap_or_default(),
        remark("Weakness. ", definition.weakness),
        remark("Track record. ", &wording::track_record(model)),
        view.disclosure(Panel::Card(model), label, &|| details::details(view, model)),
    ];
    html! { <article class="card" data-model={model.key()}>{ tag("div", "", parts) }</article> }
}

fn ranking(view: &View, model: Model) -> Html {
    let (results, mood) = (view.results, view.panels.mood);
    let (ranking, top) = (results.ranking(model, mood), results.top_score(model, mood));
    let item = |&place: &usize| {
        let share = model.definition().scale.bar(results.scores(model)[place].get(mood), top);
        tag(
            "li",
            "",
            [
                text("span", "small", &ranking.ranks[place].to_string()),
                view.name(place),
                text("span", "number", &results.shown_score(model, mood, place)),
                charts::bar(view.colour(place), share),
            ],
        )
    };
    tag("ol", "ranking", ranking.order.iter().take(RANKED).map(item).collect::<Vec<_>>())
}

/// What the model's odds are odds of.
fn odds_label(view: &View, model: Model) -> &'static str {
    match view.results.scores(model)[0].belief {
        None => "Bradley-Terry odds",
        Some(_) if model == Model::Forecast => "Chance of the higher average next year",
        Some(_) => "Chance of the higher true average",
    }
}

fn first_against_second(view: &View, model: Model) -> Html {
    let (results, mood) = (view.results, view.panels.mood);
    let [first, second, ..] = results.ranking(model, mood).order[..] else { return Html::default() };
    let chance = results.chance_to_beat(model, mood, first, second);
    let odds = percent(chance, 1);
    let why_first =
        if chance < 0.5 { mood.choose(". It leads on its worst case.", ". It leads on its best case.") } else { "" };
    let who = format!(" {} over {} ", wording::name(results, first), wording::name(results, second));
    tag(
        "p",
        "duel",
        [
            text("b", "", &odds),
            text("span", "", &who),
            text("span", "small", &[odds_label(view, model), why_first].concat()),
        ],
    )
}

/// What the reader should know about this model on this list.
fn caveat(view: &View, model: Model) -> Option<String> {
    let places = &view.results.places;
    let has_flat_odds =
        places.len() > 1 && view.results.scores(model)[0].belief.is_none() && model.definition().scale == Scale::Stars;
    let flat = has_flat_odds.then(|| "On a scale of stars, Bradley-Terry stays near 50% whatever the gap.".to_owned());
    let own = match model {
        Model::Dirichlet => match places.iter().filter(|place| place.rating.counts().is_none()).count() {
            0 => None,
            count => Some(format!("Star counts are estimated for {} of {}.", grouped(count as u64), grouped(places.len() as u64))),
        },
        Model::Bayes => bayes::within_deviations(places).map(|within| {
            let [one, two, three] = within.map(|count| if count == places.len() { "all".to_owned() } else { percent(count as f64 / places.len() as f64, 1) });
            format!("It assumes a bell curve, with 68%, 95% and 99.7% of ratings within one, two and three standard deviations. This list has {one}, {two} and {three}.")
        }),
        _ => None,
    };
    Some(flat.into_iter().chain(own).collect::<Vec<_>>().join(" ")).filter(|words| !words.is_empty())
}
