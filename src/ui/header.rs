//! The list's heading, Send, Done, and the ⋯ menu.

use yew::prelude::*;

use super::dock::asks_for_vote;
use super::widgets::{Button, View, dispatch, group, icon, span, spans, together, with_icon};
use crate::app::route::{Overlay, RouteChange, Screen};
use crate::app::sharing::Scope;
use crate::app::{Action, Edit};
use crate::browser::page::{dom, entering, workers};
use crate::say;
use crate::wording::lists;

pub fn header(view: &View) -> Html {
    let state = view.state;
    let (is_about_list, has_places) = (state.route.screen != Screen::Lists, state.list().has_places());
    let is_in_form = state.route.screen.is_pick() && has_places && state.shows_form();
    let send =
        Button { label: Some(say!("send")), ..Button::hooked(if is_in_form { "icon" } else { "quiet" }, "share") };
    let dispatch = dispatch(view.send);
    let send_content = if is_in_form { icon("#share") } else { with_icon("#share", &say!("send")) };
    html! {
        <>
            if is_about_list { { heading(view) } }
            if is_about_list && !state.list().is_empty() && !asks_for_vote(state) { { send.draw(view.send, send_content, Action::Send(Scope::Open)) } }
            if is_in_form { { Button::hooked("strong", "done").draw(view.send, say!("done").into(), RouteChange::CloseForm.into()) } }
            { view.sheet_button(Button { class: "icon menu-button", ..Button::icon(say!("more")) }, icon("#dots"), Overlay::Menu) }
            { menu(view) }
            <input id="import" data-testid="import" type="file" multiple=true hidden=true onchange={move |event| entering::read_chosen_files(&event, &dispatch)} />
        </>
    }
}

/// The list's name, over its time if the name does not give that. It opens When, Town and Title.
fn heading(view: &View) -> Html {
    let state = view.state;
    let (class, title, note) = if state.list().is_empty() {
        ("quiet", say!("now"), String::new())
    } else {
        let name = state.store.name(state.list());
        (
            "heading",
            lists::title(&name),
            lists::under_title(&name, state.list().settings.meal.is_some(), state.voter().is_guest),
        )
    };
    let content = together(vec![spans("", vec![span("", &title), span("small", &note)]), icon("#down")]);
    view.sheet_button(Button::hooked(class, "meal"), content, Overlay::Meal)
}

/// Undo and Export are drawn while it is closed too, so that scripts can reach them.
fn menu(view: &View) -> Html {
    let state = view.state;
    let command = |label: &str, is_enabled: bool, test_id: Option<&'static str>, action| {
        let button =
            Button { is_disabled: !is_enabled, test_id: test_id.filter(|_| is_enabled), ..Button::styled("quiet") };
        button.draw(view.send, label.into(), action)
    };
    let undo = command(&say!("undo"), state.store.history.can_undo(), Some("undo"), Action::Undo);
    // The Lists screen does not show which list is open, so it offers nothing that acts on that list.
    let has_places = state.list().has_places() && state.route.screen != Screen::Lists;
    let export = command(&say!("export"), has_places, Some("export"), Action::Export);
    if state.route.overlay != Some(Overlay::Menu) {
        return html! { <div class="menu" hidden=true>{ undo }{ export }</div> };
    }
    let lead = state.answer().lead().map(|row| state.answer().rows[row].id());
    let (lock_label, lock) =
        if state.answer().locked.is_some() { (say!("unlock"), None) } else { (say!("lock"), lead) };
    let actions = vec![
        undo,
        command(&say!("redo"), state.store.history.can_redo(), None, Action::Redo),
        command(&say!("new-list"), !state.list().is_empty(), None, Action::NewList),
        command(&say!("copy-list"), has_places, None, Action::CopyList),
        html! { <button class="quiet" onclick={|_| dom::click("#import")}>{ say!("import") }</button> },
        export,
        command(&lock_label, has_places && lead.is_some(), None, Edit::Lock(lock).into()),
    ];
    let sheet = |label: &str, sheet| command(label, true, None, RouteChange::Overlay(Some(sheet)).into());
    let others = vec![
        sheet(&say!("settings"), Overlay::Settings),
        sheet(&say!("help"), Overlay::Help),
        sheet(&say!("about"), Overlay::About),
    ];
    // Export may follow, and Safari shares a file only within moments of the tap.
    workers::start("files");
    let close = view.send.reform(|_| RouteChange::Overlay(None).into());
    html! { <><div class="backdrop" onclick={close} /><div class="menu">{ group("commands", actions) }{ group("commands", others) }</div></> }
}
