//! The lists saved on this device.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::View;
use super::parts::{icon, tag, text};
use crate::browser::{clock, dom};
use crate::ui::message::{Message, RecentAction};
use crate::ui::panels::{Paged, Panel, PanelChange};
use crate::ui::recents::{Item, Recents};
use crate::ui::wording;

pub fn section(view: &View) -> Html {
    let Recents { items, total, .. } = &view.state.recents;
    let list = || {
        let is_renaming = |item: &Item| view.panels.renaming.as_ref() == Some(&item.saved.key);
        let rows: Vec<Html> =
            items.iter().map(|item| if is_renaming(item) { renaming(view, item) } else { row(view, item) }).collect();
        let none = text("p", "small", if rows.is_empty() { "Nothing is saved yet." } else { "" });
        tag("div", "", [tag("ul", "", rows), none, view.more(Paged::Recent, *total)])
    };
    let content = match (view.list.has_rows(), items.is_empty()) {
        (true, _) => view.disclosure(Panel::Recent, "Recent lists", &list),
        (false, false) => tag("div", "", [text("h2", "", "Recent lists"), list()]),
        (false, true) => return Html::default(),
    };
    html! { <div id="recent" class="card" tabindex="-1">{ content }</div> }
}

fn row(view: &View, Item { saved, title, summary }: &Item) -> Html {
    let (key, title) = (&saved.key, if title.is_empty() { "Untitled list" } else { title });
    let action = |symbol, verb: &str, message| {
        html! { <button class="bare" aria-label={[verb, " ", title].concat()} onclick={view.on(message)}>{ icon(symbol) }</button> }
    };
    let open = view.on(RecentAction::Open(key.clone()).into());
    let about = [&wording::ago(clock::now().saturating_sub(saved.time)), " · ", summary].concat();
    let current = view.state.session.saved.is_current(key).then_some("true");
    tag(
        "li",
        "",
        [
            html! { <button class="bare open" aria-current={current} onclick={open}>{ text("bdi", "", title) }{ text("span", "small", &about) }</button> },
            action("#pencil", "Rename", Message::Panel(PanelChange::Rename(Some(key.clone())))),
            action("#bin", "Delete", RecentAction::Delete(key.clone()).into()),
        ],
    )
}

fn renaming(view: &View, item: &Item) -> Html {
    let key = item.saved.key.clone();
    let onsubmit = view.send.reform(move |event: SubmitEvent| {
        event.prevent_default();
        let title = dom::find::<HtmlInputElement>("#rename").map(|input| input.value());
        RecentAction::Rename(key.clone(), title.unwrap_or_default()).into()
    });
    // `~defaultValue` leaves the text to the browser until it is submitted.
    let input = html! { <input id="rename" type="text" dir="auto" aria-label="New title" ~defaultValue={item.title.clone()} /> };
    tag("li", "", [html! { <form {onsubmit}>{ input }{ text("button", "primary", "Save") }</form> }])
}
