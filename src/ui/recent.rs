//! The lists saved on this device.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::message::{Message, RecentAction};
use super::panels::{Paged, Panel, PanelChange};
use super::parts::{View, icon, tag, text};
use super::session::Session;
use super::wording::{self, isolated};
use crate::browser::dom;
use crate::link::{self, LinkError};
use crate::number::format::counted;
use crate::place::label;
use crate::saved::Saved;

#[derive(Default)]
pub struct Recents {
    items: Vec<Item>,
    /// Including those that are not shown.
    total: usize,
    /// The last one deleted, for Undo.
    pub deleted: Option<Saved>,
}

#[derive(Clone)]
struct Item {
    saved: Saved,
    title: String,
    summary: String,
}

impl Item {
    /// `None` for a damaged one.
    fn new(saved: Saved) -> Option<Self> {
        let (title, summary) = match link::decode(&saved.fragment) {
            Ok(list) => {
                let names =
                    list.rows.iter().zip(0..4).map(|(row, position)| isolated(&label(&row.values.name, position)));
                let summary =
                    format!("{}: {}", counted(list.entries().count(), "place"), names.collect::<Vec<_>>().join(", "));
                (list.title, summary.trim_end_matches([':', ' ']).to_owned())
            }
            Err(LinkError::Newer) => (String::new(), "Saved by a newer Forkcast".to_owned()),
            Err(LinkError::Damaged) => return None,
        };
        Some(Self { saved, title, summary })
    }

    fn view(&self, view: &View) -> Html {
        let key = &self.saved.key;
        if view.panels.renaming.as_ref() == Some(key) {
            return self.renaming(view);
        }
        let title = if self.title.is_empty() { "Untitled list" } else { &self.title };
        let action = |symbol, verb: &str, message| {
            html! { <button class="bare" aria-label={[verb, " ", title].concat()} onclick={view.on(message)}>{ icon(symbol) }</button> }
        };
        let open = view.on(Message::Recent(RecentAction::Open(key.clone())));
        let age = wording::ago((js_sys::Date::now() as u64).saturating_sub(self.saved.time));
        let current = view.session.saved.is_current(key).then_some("true");
        tag(
            "li",
            "",
            [
                html! { <button class="bare open" aria-current={current} onclick={open}>{ text("bdi", "", title) }{ text("span", "small", &[&age, " · ", &self.summary].concat()) }</button> },
                action("#pencil", "Rename", Message::Panel(PanelChange::Rename(Some(key.clone())))),
                action("#bin", "Delete", Message::Recent(RecentAction::Delete(key.clone()))),
            ],
        )
    }

    fn renaming(&self, view: &View) -> Html {
        let key = self.saved.key.clone();
        let onsubmit = view.send.reform(move |event: SubmitEvent| {
            event.prevent_default();
            let title = dom::find::<HtmlInputElement>("#rename").map(|input| input.value());
            Message::Recent(RecentAction::Rename(key.clone(), title.unwrap_or_default()))
        });
        // `~defaultValue` leaves the text to the browser until it is submitted.
        let input = html! { <input id="rename" type="text" dir="auto" aria-label="New title" ~defaultValue={self.title.clone()} /> };
        tag("li", "", [html! { <form {onsubmit}>{ input }{ text("button", "primary", "Save") }</form> }])
    }
}

impl Recents {
    /// Decodes only the lists that are shown and have changed.
    pub fn refresh(&mut self, session: &Session, shown: usize) {
        let mut all = session.saved.recent().into_iter();
        let item =
            |saved: Saved| self.items.iter().find(|item| item.saved == saved).cloned().or_else(|| Item::new(saved));
        self.items = all.by_ref().filter_map(item).take(shown).collect();
        self.total = self.items.len() + all.len();
    }

    pub fn section(&self, view: &View) -> Html {
        let list = || {
            let items: Vec<Html> = self.items.iter().map(|item| item.view(view)).collect();
            let none = text("p", "small", if items.is_empty() { "Nothing is saved yet." } else { "" });
            tag("div", "", [tag("ul", "", items), none, view.more(Paged::Recent, self.total)])
        };
        let content = match (view.list.has_rows(), self.items.is_empty()) {
            (true, _) => view.disclosure(Panel::Recent, "Recent lists", &list),
            (false, false) => tag("div", "", [text("h2", "", "Recent lists"), list()]),
            (false, true) => return Html::default(),
        };
        html! { <div id="recent" class="card" tabindex="-1">{ content }</div> }
    }
}
