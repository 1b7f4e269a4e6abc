//! What an opened card adds. The place comes first, and editing it is one step further in.

use yew::prelude::*;

use crate::app::Edit;
use crate::app::route::RouteChange;
use crate::browser::page::clippings::Clipping;
use crate::browser::page::dom;
use crate::list::entry::Field;
use crate::list::rows::Row;
use crate::say;
use crate::ui::widgets::place::clipping;
use crate::ui::widgets::{Button, View, group, icon, image, maps, outside_link, paragraph, together};
use crate::wording::{place, votes};

pub fn card(view: &View, index: usize) -> Html {
    let (list, answer) = (view.state.list(), view.state.answer());
    let ways = vec![
        maps::go(view, Button::styled("primary"), list, answer, index),
        maps::photos_and_menu(view, Button::styled("strong"), index),
    ];
    details(view, index, ways, rule_out(view, &answer.rows[index]))
}

/// The answer has Go, Photos and menu, and Not this one already.
pub fn lead(view: &View, index: usize) -> Html {
    details(view, index, Vec::new(), Html::default())
}

fn details(view: &View, index: usize, ways: Vec<Html>, rule_out: Html) -> Html {
    let (list, row) = (view.state.list(), &view.state.answer().rows[index]);
    let entry = row.place.entry();
    let guess = entry.guess.map(place::guess).unwrap_or_default();
    let hearts = votes::hearted_by(list, &row.hearts, view.state.me()).unwrap_or_default();
    let known = [entry.get(Field::Address), entry.get(Field::OtherRatings), &guess, &hearts];
    let has_directions = view.state.device.maps.link(entry, &list.settings.town).is_some();
    let edit = view.button("", &say!("edit"), RouteChange::OpenForm(Some(row.id())).into());
    let further = html! {
        <details ontoggle={|_| dom::scroll_to(".further")}>
            <summary>{ say!("more") }{ icon("#down") }</summary>
            { source(view, row) }
            { group("buttons", vec![edit, delete(view, row)]) }
        </details>
    };
    let mut parts: Vec<Html> = known.iter().map(|text| paragraph("small", text)).collect();
    parts.push(group("buttons", if has_directions { ways } else { ways_without_a_name(view, row) }));
    parts.push(group("further", vec![rule_out, further]));
    group("details", parts)
}

/// The user can type the name, or search for the kind of place and know it in the results by its picture and rating.
fn ways_without_a_name(view: &View, row: &Row) -> Vec<Html> {
    let kind = match row.place.entry().get(Field::Kind).trim() {
        "" => say!("restaurants"),
        kind => kind.to_owned(),
    };
    let search = maps::app_for_browsing(view).search(format!("{kind} {}", &*view.state.list().settings.town).trim());
    vec![
        outside_link(Button::styled("primary"), say!("find-in-maps").into(), search, None),
        view.button("strong", &say!("give-name"), RouteChange::OpenForm(Some(row.id())).into()),
    ]
}

pub fn rule_out(view: &View, row: &Row) -> Html {
    if row.is_ruled_out() {
        view.button("quiet", &say!("bring-back"), Edit::BringBack(row.id()).into())
    } else {
        view.button("quiet", &say!("rule-out"), Edit::RuleOut(row.id()).into())
    }
}

pub fn delete(view: &View, row: &Row) -> Html {
    if !view.state.can_delete(row) {
        return Html::default();
    }
    view.button("danger", &say!("delete"), Edit::Delete(row.id()).into())
}

/// The piece of the picture that a place was read from, and Split if it was joined from several records.
pub fn source(view: &View, row: &Row) -> Html {
    let list = view.state.list();
    let has_twin = list.records(&row.twins).iter().any(|twin| twin.record.is_live());
    let mut parts = Vec::new();
    if let Some(src) = clipping(list, row, Clipping::Card) {
        parts.push(image("clipping", src, say!("card-clipping")));
    }
    if has_twin {
        parts.push(view.button("quiet", &say!("split"), Edit::Split(row.ids().collect()).into()));
    }
    together(parts)
}
