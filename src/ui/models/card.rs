//! One function draws every model's card.

use yew::prelude::*;

use super::details::details;
use super::parts::{ModelsView, lettered, style, swatch};
use crate::app::models_screen::{Comparison, ModelsChange, Section};
use crate::say;
use crate::scoring::models::Model;
use crate::ui::widgets::chart::{line, picture};
use crate::ui::widgets::{group, heading, paragraph, select, span};
use crate::wording::models::{cards, records, scores};

/// A card ranks this many places; the table of scores has the rest.
const RANKED: usize = 5;

/// On a phone, `side` says which of the two cards this is, and its heading chooses the model.
pub fn card(view: &ModelsView, model: Model, side: Option<usize>) -> Html {
    let comparison = view.screen.comparison();
    let title = side.map_or_else(
        || heading(model.name()),
        |side| {
            let choose = view.send.reform(move |index: usize| ModelsChange::ChooseCard(side, Model::ALL[index]));
            let label = if side == 0 { say!("models-left-card") } else { say!("models-right-card") };
            select(&label, &Model::ALL.map(|model| model.name().to_owned()), model as usize, choose)
        },
    );
    let duel = cards::duel(comparison, model).map(|duel| {
        html! { <p class="duel">{ span("odds", &duel.headline) }{ " " }{ duel.who }{ " " }{ span("aside", &duel.meaning) }</p> }
    });
    let is_open = view.screen.browsing.is_open(Section::Details(model));
    let label =
        if model.definition().dials.is_empty() { say!("models-details") } else { say!("models-details-and-sliders") };
    let face = vec![
        group("model-title", vec![title, swatch(model)]),
        ranking(comparison, model),
        duel.unwrap_or_default(),
        words(comparison, model),
        cards::changed(comparison.results, model).map(|text| paragraph("changed", &text)).unwrap_or_default(),
        view.disclosure(&label, Section::Details(model)),
    ];
    html! {
        <article class={style(model)} data-testid="model-card" data-model={model.key()} aria-label={model.name()}>
            { group(if is_open { "card face is-unfolded" } else { "card face" }, face) }
            if is_open { { details(view, model) } }
        </article>
    }
}

fn ranking(comparison @ Comparison { answer, results, mood }: Comparison, model: Model) -> Html {
    let (ranking, top) = (results.ranking(model, mood), results.top_score(model, mood));
    let item = |&place: &usize| {
        let share = model.definition().scale.bar(results.scores(model)[place].get(mood), top);
        let parts = vec![
            span("rank", &ranking.ranks[place].to_string()),
            lettered(answer.ranked(place)),
            picture("", None, vec![line("bar", 0.0, share)]),
            span("number", &scores::of_place(comparison, model, place)),
        ];
        group(if ranking.ranks[place] == 1 { "first" } else { "" }, parts)
    };
    group("ranking", ranking.order.iter().take(RANKED).map(item).collect())
}

fn words(comparison: Comparison, model: Model) -> Html {
    let [belief, weakness] = cards::belief_and_weakness(model);
    let record = records::claimed(comparison.results, model).map_or_else(|reason| reason, records::in_words);
    html! {
        <div class="words">
            <p>{ belief }</p>
            <p class="aside"><b>{ say!("models-weakness") }</b>{ " " }{ weakness }</p>
            <p class="aside"><b>{ say!("models-track-record") }</b>{ " " }{ record }</p>
            if let Some(caveat) = cards::caveat(comparison.results, model) { <p class="aside">{ caveat }</p> }
        </div>
    }
}
