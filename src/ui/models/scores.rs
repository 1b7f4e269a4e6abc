//! Every place's score under every model, to sort and filter.

use std::rc::Rc;

use yew::prelude::*;

use super::parts::{folded, lettered};
use crate::app::models_panel::{Comparison, MORE_ROWS, ModelsChange, Section};
use crate::list::names;
use crate::scoring::models::Model;
use crate::ui::widgets::{Button, TextField, View, cell, group, header_cell, paragraph, table};
use crate::wording::label;
use crate::wording::models::labels;
use crate::wording::{models, place};

pub fn section(view: &View) -> Html {
    group("card all-scores", vec![folded(view, Section::Scores, labels::SCORES, &|| scores(view))])
}

fn scores(view: &View) -> Vec<Html> {
    let (Comparison { answer, results, mood }, panel) = (view.state.comparison(), &view.state.panels.models);
    let (sorted_by, wanted) = (panel.sorted_by.unwrap_or(Model::Forecast), names::key(&panel.filter));
    let mut places = results.ranking(sorted_by, mood).order.clone();
    places.retain(|&place| results.places[place].place.values.name_key.contains(&wanted));
    let sorter = |model: Model| {
        let button = Button { is_pressed: Some(model == sorted_by), ..Button::styled("quiet") };
        header_cell(button.draw(view.send, model.name().into(), ModelsChange::SortBy(model).into()))
    };
    let row = |&place: &usize| {
        let row = answer.ranked(place);
        let who =
            header_cell(group("", vec![lettered(row), paragraph("aside", &place::rating(row).unwrap_or_default())]));
        let score = |model| {
            let is_first = results.ranking(model, mood).ranks[place] == 1;
            cell(if is_first { "first" } else { "" }, &results.shown_score(model, mood, place))
        };
        [who].into_iter().chain(Model::ALL.map(score)).collect()
    };
    let filter = TextField { label: labels::FILTER, value: &panel.filter, ..TextField::default() };
    let filter = filter.draw(view.send, Rc::new(|filter| ModelsChange::Filter(filter).into()));
    let status = html! { <p role="status">{ if places.is_empty() { models::NO_MATCH } else { "" } }</p> };
    let head = [header_cell(labels::PLACE.into())].into_iter().chain(Model::ALL.map(sorter)).collect();
    let body = places.iter().take(panel.table_rows()).map(row).collect();
    let left = places.len().saturating_sub(panel.table_rows());
    let more = label::show_more(left.min(MORE_ROWS), left);
    let table = html! {
        if !places.is_empty() {
            { paragraph("aside scroll-hint", models::SCROLL_HINT) }
            { table("scores", labels::SCORES.to_owned(), head, body) }
            if left > 0 { { view.button("quiet more", &more, ModelsChange::MoreRows.into()) } }
        }
    };
    vec![filter, status, table]
}
