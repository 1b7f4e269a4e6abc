//! One function draws every model's card.

use yew::prelude::*;

use super::details::details;
use super::parts::{lettered, style, swatch};
use crate::app::models_panel::{Comparison, ModelsChange, Section};
use crate::scoring::models::Model;
use crate::ui::widgets::chart::{line, picture};
use crate::ui::widgets::{View, group, heading, paragraph, select, span};
use crate::wording::models::labels;
use crate::wording::models::{cards, records};

/// A card ranks this many places; the table of scores has the rest.
const RANKED: usize = 5;

/// On a phone, `side` says which of the two cards this is, and its heading chooses the model.
pub fn card(view: &View, model: Model, side: Option<usize>) -> Html {
    let comparison = view.state.comparison();
    let title = side.map_or_else(
        || heading(model.name()),
        |side| {
            let choose = view.send.reform(move |index: usize| ModelsChange::ChooseCard(side, Model::ALL[index]).into());
            select(labels::CARD_SIDES[side], &Model::ALL.map(Model::name), model as usize, choose)
        },
    );
    let duel = cards::duel(comparison, model).map(|duel| {
        html! { <p class="duel">{ span("odds", &duel.headline) }{ " " }{ duel.who }{ " " }{ span("aside", &duel.meaning) }</p> }
    });
    let is_open = view.state.panels.models.is_open(Section::Details(model));
    let label = if model.definition().dials.is_empty() { labels::DETAILS } else { labels::DETAILS_AND_SLIDERS };
    let face = vec![
        group("model-title", vec![title, swatch(model)]),
        ranking(comparison, model),
        duel.unwrap_or_default(),
        words(comparison, model),
        paragraph("changed", &cards::changed(comparison.results, model)),
        view.disclosure(label, is_open, ModelsChange::Toggle(Section::Details(model))),
    ];
    html! {
        <article class={style(model)} data-testid="model-card" data-model={model.key()} aria-label={model.name()}>
            { group(if is_open { "card face is-unfolded" } else { "card face" }, face) }
            if is_open { { details(view, model) } }
        </article>
    }
}

fn ranking(Comparison { answer, results, mood }: Comparison, model: Model) -> Html {
    let (ranking, top) = (results.ranking(model, mood), results.top_score(model, mood));
    let item = |&place: &usize| {
        let share = model.definition().scale.bar(results.scores(model)[place].get(mood), top);
        let parts = vec![
            span("rank", &ranking.ranks[place].to_string()),
            lettered(answer.ranked(place)),
            picture("", None, vec![line("bar", 0.0, share)]),
            span("number", &results.shown_score(model, mood, place)),
        ];
        group(if ranking.ranks[place] == 1 { "first" } else { "" }, parts)
    };
    group("ranking", ranking.order.iter().take(RANKED).map(item).collect())
}

fn words(comparison: Comparison, model: Model) -> Html {
    let [belief, weakness] = cards::belief_and_weakness(model);
    let record = records::claimed(comparison.results, model).map_or_else(str::to_owned, records::in_words);
    let labelled = |label, text: &str| html! { <p class="aside"><b>{ label }</b>{ text }</p> };
    let mut words =
        vec![paragraph("", belief), labelled(labels::WEAKNESS, weakness), labelled(labels::TRACK_RECORD, &record)];
    words.extend(cards::caveat(comparison.results, model).map(|caveat| paragraph("aside", &caveat)));
    group("words", words)
}
