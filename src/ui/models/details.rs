//! An open card: the model's settings, its head-to-head table, and one place's curve and formula.

use std::rc::Rc;

use yew::prelude::*;

use super::curve::curve;
use super::dials::settings;
use super::parts::{letter, lettered, unfolded};
use crate::app::models_panel::{Comparison, ModelsChange, Section};
use crate::list::names;
use crate::number::format::percent;
use crate::scoring::models::Model;
use crate::ui::widgets::{TextField, View, cell, group, header_cell, heading, paragraph, select, span, table};
use crate::wording::models::labels;
use crate::wording::models::{self, cards};

const IN_TABLE: usize = 8;
/// A longer menu is slow to draw and to read, so a field then narrows it.
const IN_MENU: usize = 200;
/// From a sure loss to a sure win.
const SHADES: [&str; 7] = ["s0", "s1", "s2", "", "s4", "s5", "s6"];

pub fn details(view: &View, model: Model) -> Html {
    let comparison @ Comparison { results, mood, .. } = view.state.comparison();
    let order = &results.ranking(model, mood).order;
    let examined = view.state.panels.models.examined;
    let place = results.places.iter().position(|place| Some(place.place.id) == examined).unwrap_or(order[0]);
    let working = (model.definition().working)(&results.places[place].rating, &results.context, mood);
    let closer_look = vec![
        chooser(view, place),
        paragraph("caption", labels::CURVE),
        curve(comparison, model, place),
        paragraph("formula", &format!("{working}\n= {}", results.shown_score(model, mood, place))),
    ];
    let parts = vec![
        heading(&cards::details_title(model)),
        settings(view, model),
        head_to_head(comparison, model, &order[..order.len().min(IN_TABLE)]),
        group("stack", closer_look),
    ];
    unfolded(view, Section::Details(model), "card model-details", parts)
}

/// Offers the places in entry order.
fn chooser(view: &View, examined: usize) -> Html {
    let (answer, sought) = (view.state.answer(), &view.state.panels.models.sought);
    let places = &answer.results.places;
    let is_long = places.len() > IN_MENU;
    let key = if is_long { names::key(sought) } else { String::new() };
    let matches = (0..places.len()).filter(|&place| places[place].place.values.name_key.contains(&key));
    let mut choices: Vec<usize> = matches.take(IN_MENU).collect();
    let note = match choices.len() {
        0 => models::NO_MATCH,
        IN_MENU if is_long => cards::MENU_IS_CUT,
        _ => "",
    };
    let chosen = choices.partition_point(|&place| place < examined);
    if choices.get(chosen) != Some(&examined) {
        choices.insert(chosen, examined);
    }
    let ids: Vec<_> = choices.iter().map(|&place| places[place].place.id).collect();
    let labels: Vec<String> = choices.iter().map(|&place| cards::choice(answer.ranked(place))).collect();
    let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
    let field = TextField { label: labels::FIND_PLACE, value: sought, ..TextField::default() };
    let field = is_long.then(|| field.draw(view.send, Rc::new(|text| ModelsChange::Seek(text).into())));
    let examine = view.send.reform(move |index: usize| ModelsChange::Examine(ids[index]).into());
    let menu = select("A closer look at", &labels, chosen, examine);
    group("stack", vec![field.unwrap_or_default(), paragraph("aside", note), menu])
}

fn head_to_head(Comparison { answer, results, mood }: Comparison, model: Model, places: &[usize]) -> Html {
    if places.len() < 2 {
        return Html::default();
    }
    let column = |&place: &usize| {
        header_cell(html! { <>{ letter(answer.ranked(place)) }{ span("unseen", results.places[place].name()) }</> })
    };
    let row = |&first: &usize| {
        let odds = |&second: &usize| {
            if first == second {
                return cell("", "–");
            }
            let chance = results.chance_to_beat(model, mood, first, second);
            cell(SHADES[(chance * 6.0).round() as usize], &percent(chance, usize::from(places.len() <= 4)))
        };
        [header_cell(lettered(answer.ranked(first)))].into_iter().chain(places.iter().map(odds)).collect()
    };
    let head = [cell("", "")].into_iter().chain(places.iter().map(column)).collect();
    let table = table("matrix", [model.name(), " head to head"].concat(), head, places.iter().map(row).collect());
    group("stack", vec![paragraph("caption", &cards::table_caption(results, model)), table])
}
