//! One function draws every model's card.

use std::rc::Rc;

use yew::prelude::*;

use super::details::details;
use crate::app::models_panel::ModelsChange;
use crate::scoring::models::Model;
use crate::ui::widgets::chart::{line, picture};
use crate::ui::widgets::{View, colour, group, heading, name, paragraph, select, span};
use crate::wording::models;

/// A card ranks this many places; the table of scores has the rest.
const RANKED: usize = 5;

/// On a phone, `side` says which of the two cards this is, and its heading chooses the model.
pub fn card(view: &View, model: Model, side: Option<usize>) -> Html {
    let (answer, panels) = (&view.state.answer, &view.state.panels.models);
    let title = side.map_or_else(
        || heading(model.name()),
        |side| {
            let choose = Rc::new(move |index: usize| ModelsChange::ChooseCard(side, Model::ALL[index]).into());
            select(view.send, ["Left card", "Right card"][side], &Model::ALL.map(Model::name), model as usize, choose)
        },
    );
    let duel = models::duel(answer, model, panels.mood)
        .map(|[odds, who, meaning]| group("duel", vec![span("odds", &odds), span("", &who), span("small", &meaning)]));
    let [belief, weakness] = models::belief_and_weakness(model);
    let labelled = |label, text: &str| html! { <p class="small"><b>{ label }</b>{ text }</p> };
    let mut words = vec![
        paragraph("", belief),
        labelled("Weakness. ", weakness),
        labelled("Track record. ", &models::track_record(model)),
    ];
    words.extend(models::caveats(&answer.results, model).iter().map(|caveat| paragraph("small", caveat)));
    let is_open = panels.open_cards.contains(&model);
    html! {
        <article class={if is_open { "card open" } else { "card" }} data-testid="model-card" data-model={model.key()}>
            { title }{ ranking(view, model) }{ duel.unwrap_or_default() }
            { view.disclosure("Details", is_open, ModelsChange::Card(model)) }
            if is_open { { details(view, model) } }
            { group("words", words) }
        </article>
    }
}

fn ranking(view: &View, model: Model) -> Html {
    let (answer, results, mood) = (&view.state.answer, &view.state.answer.results, view.state.panels.models.mood);
    let (ranking, top) = (results.ranking(model, mood), results.top_score(model, mood));
    let item = |&place: &usize| {
        let (row, share) =
            (answer.ranked(place), model.definition().scale.bar(results.scores(model)[place].get(mood), top));
        let bar = picture(colour(row.letter), None, vec![line("bar", 0.0, share)]);
        group(
            "",
            vec![
                span("rank", &ranking.ranks[place].to_string()),
                name(row),
                bar,
                span("number", &results.shown_score(model, mood, place)),
            ],
        )
    };
    group("ranking", ranking.order.iter().take(RANKED).map(item).collect())
}
