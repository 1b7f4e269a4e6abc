//! An open card: the model's settings, its head-to-head table, and one place's curve and formula.

use yew::prelude::*;

use super::curve::curve;
use super::dials::settings;
use super::parts::{ModelsView, letter, lettered, scrolling};
use crate::app::models_screen::{Comparison, ModelsChange, Section};
use crate::list::names;
use crate::say;
use crate::scoring::models::Model;
use crate::ui::widgets::{group, heading, paragraph, select, span};
use crate::wording::models::{cards, scores};
use crate::wording::number::percent;

const IN_TABLE: usize = 8;
/// A longer menu is slow to draw and to read, so a field then narrows it.
const IN_MENU: usize = 200;
/// From a sure loss to a sure win.
const SHADES: [&str; 7] = ["s0", "s1", "s2", "", "s4", "s5", "s6"];

pub fn details(view: &ModelsView, model: Model) -> Html {
    let comparison @ Comparison { results, mood, .. } = view.screen.comparison();
    let order = &results.ranking(model, mood).order;
    let examined = view.screen.browsing.examined;
    let place = results.places.iter().position(|place| Some(place.place.id) == examined).unwrap_or(order[0]);
    let working = model.working(&results.places[place].rating, &results.context, mood);
    let closer_look = vec![
        chooser(view, place),
        paragraph("caption", &say!("models-curve")),
        curve(comparison, model, place),
        paragraph("formula", &format!("{working}\n= {}", scores::of_place(comparison, model, place))),
    ];
    let parts = vec![
        heading(&say!("models-in-detail", model = model.name())),
        settings(view, model),
        head_to_head(comparison, model, &order[..order.len().min(IN_TABLE)]),
        group("stack", closer_look),
    ];
    view.unfolded(Section::Details(model), "card model-details", parts)
}

/// Offers the places in entry order.
fn chooser(view: &ModelsView, examined: usize) -> Html {
    let (answer, sought) = (&view.screen.answer, &view.screen.browsing.sought);
    let places = &answer.results.places;
    let is_long = places.len() > IN_MENU;
    let key = if is_long { names::key(sought) } else { String::new() };
    let matches = (0..places.len()).filter(|&place| places[place].place.values.name_key.contains(&key));
    let mut choices: Vec<usize> = matches.take(IN_MENU).collect();
    let note = match choices.len() {
        0 => say!("models-no-match"),
        IN_MENU if is_long => say!("models-menu-is-cut"),
        _ => String::new(),
    };
    let chosen = choices.partition_point(|&place| place < examined);
    if choices.get(chosen) != Some(&examined) {
        choices.insert(chosen, examined);
    }
    let ids: Vec<_> = choices.iter().map(|&place| places[place].place.id).collect();
    let labels: Vec<String> = choices.iter().map(|&place| cards::choice(answer.ranked(place))).collect();
    let examine = view.send.reform(move |index: usize| ModelsChange::Examine(ids[index]));
    html! {
        <div class="stack">
            if is_long { { view.search(&say!("models-find-place"), sought, ModelsChange::Seek) } }
            if !note.is_empty() { { paragraph("aside", &note) } }
            { select(&say!("models-closer-look"), &labels, chosen, examine) }
        </div>
    }
}

fn head_to_head(Comparison { answer, results, mood }: Comparison, model: Model, places: &[usize]) -> Html {
    if places.len() < 2 {
        return Html::default();
    }
    let column = |&place: &usize| {
        html! { <th scope="col">{ letter(answer.ranked(place)) }{ span("unseen", results.places[place].name()) }</th> }
    };
    let row = |&first: &usize| {
        let odds = |&second: &usize| {
            if first == second {
                return html! { <td>{ "–" }</td> };
            }
            let chance = results.chance_to_beat(model, mood, first, second);
            let decimals = if places.len() <= 4 { 1 } else { 0 };
            html! { <td class={SHADES[(chance * 6.0).round() as usize]}>{ percent(chance, decimals) }</td> }
        };
        html! { <tr><th scope="row">{ lettered(answer.ranked(first)) }</th>{ places.iter().map(odds).collect::<Html>() }</tr> }
    };
    let table = html! {
        <table class="matrix">
            <thead><tr><td />{ places.iter().map(column).collect::<Html>() }</tr></thead>
            <tbody>{ places.iter().map(row).collect::<Html>() }</tbody>
        </table>
    };
    let caption = paragraph("caption", &cards::table_caption(results, model));
    group("stack", vec![caption, scrolling(say!("models-head-to-head", model = model.name()), table)])
}
