//! What stays at the bottom of the screen: messages, a vote to send, and the bar of screens.

use std::rc::Rc;

use yew::prelude::*;

use super::widgets::{Button, View, facts, group, icon, on_input, on_paste, paragraph, span, together, with_icon};
use crate::app::notice::{Destination, Notice};
use crate::app::pasting::PasteTarget;
use crate::app::reading::Job;
use crate::app::route::{Overlay, Screen};
use crate::app::sharing::Scope;
use crate::app::{Action, Edit, State};
use crate::browser::page::entering;
use crate::list::limits::MAX_CHARACTERS;
use crate::read::Choice;
use crate::say;
use crate::wording::{label, notice};

pub fn messages(view: &View) -> Html {
    let state = view.state;
    let job = state.store.jobs.iter().find(|job| job.question.is_some()).or(state.store.jobs.first());
    let shown = state.notice.as_ref().filter(|notice| !notice.is_obvious());
    html! {
        <>
            if state.store.has_unsaved() {
                <div class="message warning" role="alert" data-testid="save-warning">
                    { paragraph("", &say!("save-warning")) }{ view.button("quiet", &say!("retry"), Action::Refresh) }
                </div>
            }
            <div role="status">{ job.map(|job| reading(view, job)).unwrap_or_default() }</div>
            <div class={if shown.is_some() { "message" } else { "unseen" }}>
                <p role="status" data-testid="notice" tabindex={shown.map(|_| "0")}>{ state.notice.as_ref().map(notice::notice).unwrap_or_default() }</p>
                { shown.map(|shown| offers(view, shown)).unwrap_or_default() }
            </div>
            if asks_for_vote(state) { { vote(view) } }
            if state.quick.has_leftovers() {
                { group("leftovers", vec![paragraph("small", &say!("leftovers")), view.button("quiet", &say!("clear"), Action::ClearLeftovers)]) }
            }
        </>
    }
}

/// Redo is never among these, since it would take the place of Undo under the finger.
fn offers(view: &View, notice: &Notice) -> Html {
    let offer = |label: String, action: Action| view.button("quiet", &label, action);
    let mut buttons = Vec::new();
    if let Some(report) = notice.report() {
        let likely = report.likely_records();
        if !likely.is_empty() {
            buttons.push(offer(say!("keep-both"), Edit::Split(likely).into()));
        }
        match report.destination {
            Some(Destination::NewList(_)) => buttons.push(offer(say!("add-to-earlier"), Action::MoveReading)),
            Some(Destination::OpenList) => {
                buttons.push(view.button("quiet to-new-list", &say!("new-list-instead"), Action::MoveReading))
            }
            _ => {}
        }
    }
    let can_undo_more = matches!(notice, Notice::Undid(_)) && view.state.store.history.can_undo();
    if notice.offers_undo() || can_undo_more {
        buttons.push(offer(say!("undo"), Action::Undo));
    }
    buttons.push(Button::icon(say!("dismiss")).draw(view.send, icon("#close"), Action::Tell(None)));
    group("offers", buttons)
}

fn reading(view: &View, job: &Job) -> Html {
    let cancel = view.button("quiet", &say!("cancel"), Action::CancelReading);
    let Some(question) = &job.question else {
        return group("message busy", vec![paragraph("", &notice::progress(job)), cancel]);
    };
    let option = |(index, choice): (usize, &Choice)| {
        let content = together(vec![span("", &choice.label), facts(&choice.samples)]);
        Button::styled("choice").draw(view.send, content, Action::Choose(index))
    };
    let options = group("choices", question.options.iter().enumerate().map(option).collect());
    group("message question", vec![paragraph("", &notice::question(question.about)), cancel, options])
}

/// While this is true, Send my vote takes the place of the header's Send.
pub fn asks_for_vote(state: &State) -> bool {
    state.owes_vote() && state.route.screen != Screen::Lists && state.answer().locked.is_none()
}

fn vote(view: &View) -> Html {
    html! {
        <div class="vote">
            <input type="text" dir="auto" aria-label={say!("your-name")} placeholder={say!("your-name")} autocomplete="given-name"
                maxlength={MAX_CHARACTERS.to_string()} value={view.state.my_name().to_owned()}
                oninput={on_input(view.send, Rc::new(Action::SetName))} onkeydown={|event| entering::key_in_field(&event)}
                onpaste={on_paste(view.send, PasteTarget::OtherField)} />
            { Button::hooked("primary", "share").draw(view.send, say!("send-vote").into(), Action::Send(Scope::Open)) }
        </div>
    }
}

pub fn tabs(view: &View) -> Html {
    let tab = |(screen, (test_id, symbol)): (Screen, (&'static str, &'static str))| {
        let button =
            Button { is_pressed: Some(view.state.route.screen.tab() == screen.tab()), ..Button::hooked("", test_id) };
        button.draw(view.send, with_icon(symbol, &label::screen(screen)), Action::Show(screen))
    };
    let tabs = Screen::TABS.into_iter().zip([("tab-pick", "#fork"), ("tab-models", "#bars"), ("tab-lists", "#list")]);
    let add = view.sheet_button(Button::hooked("", "add"), with_icon("#plus", &say!("first-add")), Overlay::Add);
    together(tabs.map(tab).chain([add]).collect())
}
