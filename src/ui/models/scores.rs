//! Every place's score under every model, to sort and filter.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::models_panel::ModelsChange;
use crate::list::names;
use crate::scoring::models::Model;
use crate::ui::widgets::{Button, TextField, View, cell, group, header_cell, name, paragraph, table};
use crate::wording::place;

pub fn section(view: &View) -> Html {
    let is_open = view.state.panels.models.is_table_open;
    let disclosure = view.disclosure("Every place’s scores", is_open, ModelsChange::Table);
    group("card", vec![disclosure, if is_open { scores(view) } else { Html::default() }])
}

fn scores(view: &View) -> Html {
    let (answer, results, panels) = (&view.state.answer, &view.state.answer.results, &view.state.panels.models);
    let (sorted_by, wanted) = (panels.sorted_by.unwrap_or(Model::Forecast), names::key(panels.filter.trim()));
    let mut places = results.ranking(sorted_by, panels.mood).order.clone();
    places.retain(|&place| results.places[place].place.values.name_key.contains(&wanted));
    let sorter = |model: Model| {
        let button = Button { is_pressed: Some(model == sorted_by), ..Button::styled("quiet") };
        header_cell(button.draw(view.send, model.name().into(), ModelsChange::SortBy(model).into()))
    };
    let row = |&place: &usize| {
        let row = answer.ranked(place);
        let who =
            header_cell(html! { <>{ name(row) }{ paragraph("small", &place::rating(row).unwrap_or_default()) }</> });
        [who]
            .into_iter()
            .chain(Model::ALL.map(|model| cell("", &results.shown_score(model, panels.mood, place))))
            .collect()
    };
    let head = [header_cell("Place".into())].into_iter().chain(Model::ALL.map(sorter)).collect();
    let filter = TextField { label: "Filter by name", value: &panels.filter, ..TextField::default() };
    let body = places.iter().take(panels.table_rows()).map(row).collect();
    group(
        "opened",
        vec![
            filter.draw(view.send, Rc::new(|filter| ModelsChange::Filter(filter).into())),
            table("scores", "Every place’s scores".to_owned(), head, body),
            if places.len() > panels.table_rows() {
                view.button("quiet more", "Show more", ModelsChange::MoreRows.into())
            } else {
                Html::default()
            },
        ],
    )
}
