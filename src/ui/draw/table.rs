//! Every place under every model, for lists too long for the cards.

use yew::prelude::*;

use super::View;
use super::parts::{on_value, scroller, tag, text};
use crate::models::Model;
use crate::number::format::{counted, grouped};
use crate::ui::message::Message;
use crate::ui::panels::{Paged, Panel, PanelChange};
use crate::words::lower_case;

/// Absent while the cards, which rank `on_cards` places, have room for them all.
pub fn section(view: &View, on_cards: usize) -> Html {
    let count = view.results.places.len();
    if count <= on_cards {
        return tag("div", "", []);
    }
    let label = format!("All {} in a table", counted(count, "place"));
    tag("div", "card all", [view.disclosure(Panel::Table, &label, &|| table(view))])
}

fn table(view: &View) -> Html {
    let (results, mood, sort) = (view.results, view.panels.mood, view.panels.sort.unwrap_or(Model::Forecast));
    let (ranking, wanted) = (results.ranking(sort, mood), lower_case(view.panels.filter.trim()));
    let mut matching = ranking.order.clone();
    matching.retain(|&place| wanted.is_empty() || lower_case(&results.places[place].label()).contains(&wanted));

    let sorter = |model: Model| {
        let button = view.button("bare", model.name(), Message::Panel(PanelChange::Sort(model)));
        html! { <th aria-sort={(model == sort).then_some("descending")}>{ button }</th> }
    };
    let heading = ["Place", "Rank", "Stars", "Reviews"]
        .map(|label| text("th", "", label))
        .into_iter()
        .chain(Model::ALL.map(sorter));
    let row = |&place: &usize| {
        let rating = results.places[place].rating;
        let facts = [ranking.ranks[place].to_string(), rating.stars().to_string(), grouped(rating.reviews().into())];
        let cells = facts.into_iter().chain(Model::ALL.map(|model| results.shown_score(model, mood, place)));
        tag(
            "tr",
            "",
            [tag("th", "", [view.name(place)])]
                .into_iter()
                .chain(cells.map(|cell| text("td", "", &cell)))
                .collect::<Vec<_>>(),
        )
    };
    let rows: Vec<Html> = matching.iter().take(view.panels.shown(Paged::Table)).map(row).collect();
    let table =
        tag("table", "", [tag("thead", "", [tag("tr", "", heading.collect::<Vec<_>>())]), tag("tbody", "", rows)]);
    let filter = on_value(view.send, Box::new(|text| Message::Panel(PanelChange::Filter(text))));
    tag(
        "div",
        "",
        [
            html! { <input type="search" aria-label="Filter by name" placeholder="Filter by name" value={view.panels.filter.clone()} oninput={filter} /> },
            scroller("scroll", "All places".to_owned(), table),
            text(
                "p",
                "small",
                if matching.is_empty() { "No place has that in its name." } else { "Tap a model to sort by it." },
            ),
            view.more(Paged::Table, matching.len()),
        ],
    )
}
