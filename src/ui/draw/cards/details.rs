//! An open card: the head-to-head table, one place's curve and formula, and the model's dials.

use yew::prelude::*;

use super::odds_label;
use crate::editor::Edit;
use crate::models::{DialDefault, Model};
use crate::number::format::{percent, trimmed};
use crate::settings::Dial;
use crate::ui::draw::View;
use crate::ui::draw::charts;
use crate::ui::draw::parts::{badge, flag, on_value, scroller, select, tag, text};
use crate::ui::message::Message;
use crate::ui::panels::PanelChange;

const IN_TABLE: usize = 8;
const IN_CHOICE: usize = 50;
/// From a sure loss to a sure win.
const SHADES: [&str; 7] = ["s0", "s1", "s2", "", "s4", "s5", "s6"];

pub fn details(view: &View, model: Model) -> Html {
    let (results, mood) = (view.results, view.panels.mood);
    let order = &results.ranking(model, mood).order;
    let chosen = view.panels.chosen.and_then(|id| results.index_of(id)).unwrap_or(order[0]);
    let choices = order.iter().enumerate().filter(|&(rank, &place)| rank < IN_CHOICE || place == chosen);
    let options =
        choices.map(|(_, &place)| (results.places[place].id.to_string(), results.places[place].label())).collect();
    let choose =
        on_value(view.send, Box::new(|id| Message::Panel(PanelChange::Choose(id.parse().unwrap_or_default()))));
    let working = (model.definition().working)(&results.places[chosen].rating, &results.context, mood);
    tag(
        "div",
        "open-card",
        [
            head_to_head(view, model, &order[..order.len().min(IN_TABLE)]),
            select("A closer look at", options, &results.places[chosen].id.to_string(), choose),
            text("h4", "", "Its score, by number of reviews"),
            charts::curve(view, model, chosen),
            text("p", "formula", &format!("{working}\n= {}", results.shown_score(model, mood, chosen))),
            dials(view, model),
        ],
    )
}

fn head_to_head(view: &View, model: Model, places: &[usize]) -> Html {
    if places.len() < 2 {
        return Html::default();
    }
    let header = |place: usize| {
        let place = &view.results.places[place];
        tag("th", "", [badge(place.position), text("span", "unseen", &place.name)])
    };
    let row = |&first: &usize| {
        let cell = |&second: &usize| {
            if first == second {
                return text("td", "", "–");
            }
            let chance = view.results.chance_to_beat(model, view.panels.mood, first, second);
            text("td", SHADES[(chance * 6.0).round() as usize], &percent(chance, usize::from(places.len() <= 4)))
        };
        tag("tr", "", [header(first)].into_iter().chain(places.iter().map(cell)).collect::<Vec<_>>())
    };
    let top =
        tag("tr", "", [text("td", "", "")].into_iter().chain(places.iter().copied().map(header)).collect::<Vec<_>>());
    let table =
        tag("table", "odds", [tag("thead", "", [top]), tag("tbody", "", places.iter().map(row).collect::<Vec<_>>())]);
    tag(
        "div",
        "",
        [
            text("h4", "", &[odds_label(view, model), ": row over column"].concat()),
            scroller("scroll", [model.name(), " head to head"].concat(), table),
        ],
    )
}

fn dials(view: &View, model: Model) -> Html {
    let (dials, settings) = (model.definition().dials, &view.list.settings);
    if dials.is_empty() {
        return Html::default();
    }
    let input = |&(dial, default): &(Dial, DialDefault)| {
        let error = dial.parse(settings.text(dial)).err();
        let oninput = on_value(view.send, Box::new(move |text| Message::Edit(Edit::Dial(dial, text))));
        let placeholder = trimmed((default(&view.results.context.totals) * 100.0).round() / 100.0);
        let input = html! { <input type="text" inputmode="decimal" value={settings.text(dial).to_owned()} {placeholder} aria-invalid={flag(error.is_some())} {oninput} /> };
        tag("label", "", [text("span", "", dial.label()), input, text("span", "error", error.unwrap_or_default())])
    };
    tag(
        "div",
        "",
        [
            tag("div", "inputs", dials.iter().map(input).collect::<Vec<_>>()),
            tag("div", "buttons", [view.button("", "Reset", Message::ResetDials(model))]),
        ],
    )
}
