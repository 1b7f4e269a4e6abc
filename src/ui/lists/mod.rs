//! The Lists screen: the trip's stops in order, and then the other lists.

use std::rc::Rc;

use yew::prelude::*;

use super::widgets::place::{photos, pictures};
use super::widgets::{
    Button, TextField, View, facts, group, heading, headline, icon, maps, paragraph, span, spans, together, with_icon,
};
use crate::app::Action;
use crate::app::panels::{Paged, PanelChange};
use crate::app::sharing::Scope;
use crate::formats::saved::id_text;
use crate::list::{List, ListId};
use crate::say;
use crate::scoring::answer::Answer;
use crate::wording::{label, lists, place};

const LISTS_IN_VIEW: usize = 5;

pub fn screen(view: &View) -> Html {
    let state = view.state;
    let trip = state.store.trip();
    // Each list has to be decoded and ranked before it can be drawn.
    let room = (0..state.panels.shown(Paged::Lists))
        .take_while(|&position| view.pacing.allows(position, LISTS_IN_VIEW))
        .count();
    let mut others: Vec<ListId> = state.store.others().take((room + 1).saturating_sub(trip.len())).collect();
    let has_more = trip.len() + others.len() > room;
    others.truncate(room.saturating_sub(trip.len()));
    let items = |ids: &[ListId], next: Option<&ListId>| {
        html! { <ul>{ ids.iter().map(|id| item(view, *id, Some(id) == next)).collect::<Html>() }</ul> }
    };
    // Only one control on the screen is Send.
    let send_trip = state.panels.ticked.is_none().then(|| send(view, &lists::send_trip(trip.len()), Scope::Trip));
    let new_list = Button::styled("strong").draw(view.send, with_icon("#plus", &say!("new-list")), Action::NewList);
    html! {
        <>
            { group("top", vec![headline(label::screen(state.route.screen).into()), new_list]) }
            if !trip.is_empty() {
                { group("top", vec![heading(&say!("trip")), send_trip.unwrap_or_default()]) }
                { items(&trip[..trip.len().min(room)], trip.first()) }
            }
            if !trip.is_empty() && !others.is_empty() { { group("top", vec![heading(&say!("other-lists"))]) } }
            { items(&others, None) }
            if has_more { { view.button("quiet more", &say!("more-lists"), PanelChange::More(Paged::Lists).into()) } }
            { choosing(view, trip.len() + others.len()) }
        </>
    }
}

fn send(view: &View, label: &str, scope: Scope) -> Html {
    Button::hooked("primary", "share").draw(view.send, with_icon("#share", label), Action::Send(scope))
}

/// Sends any lists together, planned or not.
fn choosing(view: &View, lists_shown: usize) -> Html {
    let send_ticked = match (&view.state.panels.ticked, lists_shown) {
        (_, 0) => return paragraph("small", &say!("no-lists")),
        (None, 1) => return Html::default(),
        (None, _) => return view.button("quiet more", &say!("choose-lists"), PanelChange::ChooseLists(true).into()),
        (Some(_), _) => match view.state.lists_in(Scope::Ticked).len() {
            0 => paragraph("small", &say!("tick-lists")),
            count => send(view, &say!("send-lists", count), Scope::Ticked),
        },
    };
    group(
        "top choosing",
        vec![send_ticked, view.button("quiet", &say!("cancel"), PanelChange::ChooseLists(false).into())],
    )
}

fn item(view: &View, id: ListId, is_next: bool) -> Html {
    let store = &view.state.store;
    let parts = match store.list(id).zip(store.answer(id)) {
        Some((list, answer)) => saved_list(view, list, answer, is_next),
        None => vec![paragraph("caution", &say!("damaged-list")), delete(view, id, say!("delete"))],
    };
    html! { <li key={id_text(id)} class="card saved">{ parts }</li> }
}

fn delete(view: &View, id: ListId, label: String) -> Html {
    Button::icon(label).draw(view.send, icon("#bin"), Action::DeleteList(id))
}

fn saved_list(view: &View, list: &List, answer: &Answer, is_next: bool) -> Vec<Html> {
    let (id, panels) = (list.id, &view.state.panels);
    let title = lists::title(&view.state.store.name(list));
    let is_renaming = panels.renaming == Some(id);
    let main_tool = match (&panels.ticked, answer.lead()) {
        (Some(ticked), _) => {
            let label = say!("tick-list", list = title);
            let button = Button { class: "icon tick", is_pressed: Some(ticked.contains(&id)), ..Button::icon(label) };
            button.draw(view.send, icon("#tick"), PanelChange::Tick(id).into())
        }
        (None, Some(lead)) => maps::go(view, Button::styled("strong"), list, answer, lead),
        (None, None) => Html::default(),
    };
    let rename = Button { is_expanded: Some(is_renaming), ..Button::icon(say!("rename-list", list = title)) };
    let tools = vec![
        main_tool,
        rename.draw(view.send, icon("#pencil"), PanelChange::Renaming((!is_renaming).then_some(id)).into()),
        delete(view, id, say!("delete-list", list = title)),
    ];
    let field = TextField { label: &say!("title"), value: &list.settings.title, ..TextField::default() };
    vec![
        Button::hooked("summary", "open-list").draw(
            view.send,
            summary(view, list, answer, is_next),
            Action::OpenList(id),
        ),
        group("tools", tools),
        if is_renaming {
            field.draw(view.send, Rc::new(move |title| Action::Rename(id, title)))
        } else {
            Html::default()
        },
    ]
}

/// A list's title and its pick, with a warning if Go would lead to a closed door.
fn summary(view: &View, list: &List, answer: &Answer, is_next: bool) -> Html {
    let name = view.state.store.name(list);
    let lead = answer.lead().map(|row| &answer.rows[row]);
    let picture = match lead {
        Some(row) => pictures(row, &photos(list, row, 1)),
        None => spans("pictures c7", vec![icon("#list")]),
    };
    let about = vec![
        if is_next { span("kicker", &say!("next-stop")) } else { Html::default() },
        span("place-name", &lists::title(&name)),
        span("list-pick", &lead.map_or_else(|| say!("no-pick"), place::title)),
        span("caution", &lists::warning(answer).unwrap_or_default()),
        facts(&[lists::when(&name), say!("place-count", count = answer.listed().count())]),
    ];
    together(vec![picture, spans("about", about)])
}
