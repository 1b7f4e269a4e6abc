//! The list's title, Send, and the ⋯ menu.

use std::rc::Rc;

use yew::prelude::*;

use super::widgets::{Button, TextField, View, flag, group, icon, on_click, on_input, select};
use crate::app::panels::{PanelChange, Screen};
use crate::app::{Action, Edit};
use crate::browser::page::dom;
use crate::formats::directions::MapsApp;
use crate::list::limits::MAX_CHARACTERS;
use crate::list::rating::Site;

pub fn header(view: &View) -> Html {
    let (list, panels) = (&view.state.list, &view.state.panels);
    let (id, is_about_list) = (list.id, !list.is_empty() && panels.screen != Screen::Lists);
    let send = Button { test_id: Some("share"), ..Button::styled("quiet") };
    html! {
        <>
            if is_about_list {
                <input class="title" type="text" dir="auto" aria-label="List’s title" placeholder="Name this list"
                    autocomplete="off" maxlength={MAX_CHARACTERS.to_string()} value={list.settings.title.clone()}
                    oninput={on_input(view.send, Rc::new(move |title| Action::Rename(id, title)))} />
                { send.draw(view.send, html! { <>{ icon("#share") }{ "Send" }</> }, Action::Send(vec![id])) }
            }
            <button id="more" class="icon" aria-label="More" aria-expanded={flag(panels.is_menu_open)}
                onclick={on_click(view.send, PanelChange::Menu(!panels.is_menu_open).into())}>{ icon("#dots") }</button>
            <div class="menu" hidden={!panels.is_menu_open}>
                { commands(view) }
                if panels.is_menu_open { { settings(view) } }
            </div>
            <input id="import" data-testid="import" type="file" multiple=true hidden=true />
        </>
    }
}

fn commands(view: &View) -> Html {
    let (state, has_rows) = (view.state, view.state.list.entries().next().is_some());
    let command = |label: &str, is_enabled: bool, test_id, action| {
        Button { is_disabled: !is_enabled, test_id, ..Button::styled("quiet") }.draw(view.send, label.into(), action)
    };
    group(
        "commands",
        vec![
            command("Undo", state.history.can_undo(), None, Action::Undo),
            command("Redo", state.history.can_redo(), None, Action::Redo),
            command("New list", !state.list.is_empty(), None, Action::NewList),
            command("Make a copy", has_rows, None, Action::CopyList),
            html! { <button class="quiet" onclick={|_| dom::click("#import")}>{ "Import" }</button> },
            command("Export CSV", has_rows, has_rows.then_some("export"), Action::Export),
        ],
    )
}

fn settings(view: &View) -> Html {
    let (settings, maps) = (&view.state.list.settings, view.state.device.maps);
    let town = TextField { label: "Town, for directions", value: &settings.town, ..TextField::default() };
    let site = Rc::new(|index: usize| Edit::Site(Site::ALL[index]).into());
    group(
        "settings",
        vec![
            select(view.send, "Ratings are from", &Site::ALL.map(Site::name), settings.site as usize, site),
            select(
                view.send,
                "Go opens",
                &[MapsApp::Google, MapsApp::Apple].map(maps_name),
                maps as usize,
                Rc::new(|_| Action::SwitchMaps),
            ),
            town.draw(view.send, Rc::new(|town| Edit::Town(town).into())),
            my_name(view),
        ],
    )
}

pub fn maps_name(maps: MapsApp) -> &'static str {
    if maps == MapsApp::Apple { "Apple Maps" } else { "Google Maps" }
}

pub fn my_name(view: &View) -> Html {
    let value = view.state.me().map_or("", |me| &me.name);
    TextField { label: "Your name, on your hearts", value, ..TextField::default() }
        .draw(view.send, Rc::new(|name| Edit::MyName(name).into()))
}
