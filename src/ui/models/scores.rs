//! Every place's score under every model, to sort and filter.

use yew::prelude::*;

use super::parts::{ModelsView, lettered, scrolling};
use crate::app::models_screen::{Comparison, MORE_ROWS, ModelsChange, Section};
use crate::list::names;
use crate::say;
use crate::scoring::models::Model;
use crate::ui::widgets::{flag, group, paragraph, span};
use crate::wording::models::scores;
use crate::wording::{label, number, place};

pub fn section(view: &ModelsView) -> Html {
    group("card all-scores", vec![view.folded(Section::Scores, &say!("models-scores"), &|| contents(view))])
}

fn contents(view: &ModelsView) -> Vec<Html> {
    let (comparison @ Comparison { results, mood, .. }, browsing) = (view.screen.comparison(), &view.screen.browsing);
    let sorted_by = browsing.sorted_by.unwrap_or(Model::Forecast);
    let wanted = names::key(browsing.filter.trim());
    let mut places = results.ranking(sorted_by, mood).order.clone();
    places.retain(|&place| results.places[place].place.values.name_key.contains(&wanted));
    let sorter = |model: Model| {
        html! {
            <th scope="col" aria-sort={(model == sorted_by).then_some("descending")}>
                <button type="button" class="quiet" aria-pressed={flag(model == sorted_by)}
                    onclick={view.on(ModelsChange::SortBy(model))}>{ model.name() }</button>
            </th>
        }
    };
    let rows = places.iter().take(browsing.table_rows()).map(|&place| row(comparison, sorted_by, place));
    let table = html! {
        <table class="scores">
            <thead>
                <tr>
                    <th scope="col">{ say!("models-rank-by", model = sorted_by.name()) }</th>
                    { Model::ALL.map(sorter).to_vec() }
                </tr>
            </thead>
            <tbody>{ rows.collect::<Html>() }</tbody>
        </table>
    };
    let left = places.len().saturating_sub(browsing.table_rows());
    vec![
        view.search(&say!("models-filter"), &browsing.filter, ModelsChange::Filter),
        html! { <p role="status">if places.is_empty() { { say!("models-no-match") } }</p> },
        html! {
            if !places.is_empty() {
                <p class="aside">{ say!("models-sort-hint") }{ " " }{ span("scroll-hint", &say!("models-scroll-hint")) }</p>
                { scrolling(say!("models-scores"), table) }
                if left > 0 { { view.button("quiet more", &label::show_more(left.min(MORE_ROWS), left), ModelsChange::MoreRows) } }
            }
        },
    ]
}

fn row(comparison @ Comparison { answer, results, mood }: Comparison, sorted_by: Model, place: usize) -> Html {
    let row = answer.ranked(place);
    let rank = |model: Model| results.ranking(model, mood).ranks[place];
    let score = |model: Model| {
        html! {
            <td class={classes!((rank(model) == 1).then_some("first"), (model == sorted_by).then_some("sorted"))}>
                { scores::of_place(comparison, model, place) }
            </td>
        }
    };
    html! {
        <tr>
            <th scope="row">
                <div>
                    { span("rank", &number::count(rank(sorted_by))) }
                    { lettered(row) }
                    { paragraph("aside", &place::rating(row).unwrap_or_default()) }
                </div>
            </th>
            { Model::ALL.map(score).to_vec() }
        </tr>
    }
}
