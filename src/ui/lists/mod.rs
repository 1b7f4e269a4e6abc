//! The Lists screen: every saved list, with its pick.

use std::rc::Rc;

use yew::prelude::*;

use super::widgets::{Button, TextField, View, facts, group, icon, paragraph, span};
use crate::app::Action;
use crate::app::panels::PanelChange;
use crate::browser::page::dom;
use crate::formats::saved::id_text;
use crate::list::List;
use crate::number::format::counted;
use crate::scoring::answer::Answer;
use crate::wording;

pub fn screen(view: &View) -> Html {
    let lists = view.state.library.lists();
    let mut ticked = view.state.panels.ticked.clone();
    ticked.retain(|&id| lists.iter().any(|(list, ..)| list.id == id));
    let send = match ticked.len() {
        0 => paragraph("small", if lists.is_empty() { wording::NO_LISTS } else { wording::TICK_LISTS }),
        count => view.button("primary", &format!("Send {}", counted(count, "list")), Action::Send(ticked)),
    };
    html! {
        <>
            <div class="top"><h2>{ "Lists" }</h2>{ view.button("strong", "New list", Action::NewList) }</div>
            { group("together", vec![send]) }
            <ul>{ lists.into_iter().map(|(list, answer, time)| item(view, list, answer, time)).collect::<Html>() }</ul>
        </>
    }
}

fn item(view: &View, list: &List, answer: &Answer, time: u64) -> Html {
    let (id, panels, title) = (list.id, &view.state.panels, wording::title(list));
    let (is_renaming, lead) = (panels.renaming == Some(id), answer.lead().map(|row| &answer.rows[row]));
    let about = [Some(counted(answer.rows.len(), "place")), (time > 0).then(|| dom::date(time))];
    let summary = html! {
        <>{ span("list-title", &title) }{ lead.map(|row| span("list-pick", &row.label())) }{ facts(&about.into_iter().flatten().collect::<Vec<_>>()) }</>
    };
    let tick = Button {
        class: "icon tick",
        is_pressed: Some(panels.ticked.contains(&id)),
        ..Button::icon(format!("Tick {title}"))
    };
    let open = Button { test_id: Some("open-list"), ..Button::styled("summary") };
    let rename = Button { is_expanded: Some(is_renaming), ..Button::icon(format!("Rename {title}")) };
    let go = |row| {
        view.go(
            Button { label: Some(format!("Go to the pick of {title}")), ..Button::styled("strong") },
            "Go".into(),
            list,
            row,
        )
    };
    let name = TextField { label: "Title", value: &list.settings.title, ..TextField::default() };
    html! {
        <li key={id_text(id)} class="card saved">
            { tick.draw(view.send, icon("#tick"), PanelChange::Tick(id).into()) }
            { open.draw(view.send, summary, Action::OpenList(id)) }
            <div class="tools">
                { lead.map(go) }
                { rename.draw(view.send, icon("#pencil"), PanelChange::Renaming((!is_renaming).then_some(id)).into()) }
                { Button::icon(format!("Delete {title}")).draw(view.send, icon("#bin"), Action::DeleteList(id)) }
            </div>
            if is_renaming { { name.draw(view.send, Rc::new(move |title| Action::Rename(id, title))) } }
        </li>
    }
}
