//! An open card: the head-to-head table, one place's curve and formula, and the model's dials.

use std::rc::Rc;

use yew::prelude::*;

use super::curve::curve;
use crate::app::Edit;
use crate::app::models_panel::ModelsChange;
use crate::list::settings::Dial;
use crate::number::format::{percent, trimmed};
use crate::scoring::models::{DialDefault, Model};
use crate::ui::widgets::{TextField, View, badge, cell, group, header_cell, paragraph, select, span, table};
use crate::wording::{models, problem};

const IN_TABLE: usize = 8;
const IN_CHOICE: usize = 50;
/// From a sure loss to a sure win.
const SHADES: [&str; 7] = ["s0", "s1", "s2", "", "s4", "s5", "s6"];

pub fn details(view: &View, model: Model) -> Html {
    let (answer, results, panels) = (&view.state.answer, &view.state.answer.results, &view.state.panels.models);
    let order = &results.ranking(model, panels.mood).order;
    let choices = &order[..order.len().min(IN_CHOICE)];
    let ids: Vec<_> = choices.iter().map(|&place| results.places[place].place.id).collect();
    let chosen = ids.iter().position(|&id| Some(id) == panels.examined).unwrap_or(0);
    let labels: Vec<String> = choices.iter().map(|&place| answer.ranked(place).label()).collect();
    let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
    let place = choices[chosen];
    let working = (model.definition().working)(&results.places[place].rating, &results.context, panels.mood);
    group(
        "opened",
        vec![
            head_to_head(view, model, &order[..order.len().min(IN_TABLE)]),
            select(
                view.send,
                "A closer look at",
                &labels,
                chosen,
                Rc::new(move |index| ModelsChange::Examine(ids[index]).into()),
            ),
            paragraph("caption", "Its score, by number of reviews"),
            curve(view, model, place),
            paragraph("formula", &format!("{working}\n= {}", results.shown_score(model, panels.mood, place))),
            dials(view, model),
        ],
    )
}

fn head_to_head(view: &View, model: Model, places: &[usize]) -> Html {
    let (answer, results) = (&view.state.answer, &view.state.answer.results);
    if places.len() < 2 {
        return Html::default();
    }
    let header = |&place: &usize| {
        header_cell(
            html! { <>{ badge(answer.ranked(place).letter) }{ span("unseen", results.places[place].name()) }</> },
        )
    };
    let row = |first: &usize| {
        let odds = |&second: &usize| {
            if *first == second {
                return cell("", "–");
            }
            let chance = results.chance_to_beat(model, view.state.panels.models.mood, *first, second);
            cell(SHADES[(chance * 6.0).round() as usize], &percent(chance, usize::from(places.len() <= 4)))
        };
        [header(first)].into_iter().chain(places.iter().map(odds)).collect()
    };
    let head = [cell("", "")].into_iter().chain(places.iter().map(header)).collect();
    let table = table("matrix", [model.name(), " head to head"].concat(), head, places.iter().map(row).collect());
    group("", vec![paragraph("caption", &[models::odds(results, model), ": row over column"].concat()), table])
}

fn dials(view: &View, model: Model) -> Html {
    let (dials, settings) = (model.definition().dials, &view.state.list.settings);
    if dials.is_empty() {
        return Html::default();
    }
    let input = |&(dial, default): &(Dial, DialDefault)| {
        let (value, hint) = (
            settings.text(dial),
            &trimmed((default(&view.state.answer.results.context.totals) * 100.0).round() / 100.0),
        );
        let is_invalid = dial.parse(value).is_err();
        let input = TextField { label: models::dial(dial), value, hint, is_number: true, is_invalid };
        let input = input.draw(view.send, Rc::new(move |text| Edit::Dial(dial, text).into()));
        group("", vec![input, paragraph("error", if is_invalid { problem::dial(dial) } else { "" })])
    };
    group("fields", dials.iter().map(input).chain([view.button("", "Reset", Edit::ResetDials(model).into())]).collect())
}
