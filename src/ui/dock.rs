//! What stays at the bottom of the screen: messages, and the bar of screens.

use yew::prelude::*;

use super::widgets::{Button, View, facts, group, icon, paragraph, span};
use crate::app::Action;
use crate::app::panels::Screen;
use crate::app::reading::Job;
use crate::read::Choice;
use crate::wording::{self, notice};

pub fn messages(view: &View) -> Html {
    let state = view.state;
    let job = state.jobs.iter().find(|job| job.question.is_some()).or(state.jobs.first());
    let shown = state.notice.as_ref().filter(|notice| !notice.is_obvious());
    html! {
        <>
            if state.library.has_unsaved() {
                <div class="message warning" role="alert" data-testid="save-warning">
                    { paragraph("", wording::SAVE_WARNING) }{ view.button("quiet", "Retry", Action::RetrySaving) }
                </div>
            }
            <div role="status">{ job.map(|job| reading(view, job)) }</div>
            <div class={if shown.is_some() { "message" } else { "unseen" }}>
                <p role="status" data-testid="notice" tabindex={shown.map(|_| "0")}>{ state.notice.as_ref().map(notice::notice).unwrap_or_default() }</p>
                if let Some(shown) = shown {
                    if shown.offers_undo() { { view.button("quiet", "Undo", Action::Undo) } }
                    if shown.offers_redo() { { view.button("quiet", "Redo", Action::Redo) } }
                    { Button::icon("Dismiss".to_owned()).draw(view.send, icon("#close"), Action::Tell(None)) }
                }
            </div>
        </>
    }
}

fn reading(view: &View, job: &Job) -> Html {
    let cancel = view.button("quiet", "Cancel", Action::CancelReading);
    let Some(question) = &job.question else {
        return group("message busy", vec![paragraph("", &notice::progress(job)), cancel]);
    };
    let option = |(index, choice): (usize, &Choice)| {
        let content = html! { <>{ span("", &choice.label) }{ facts(&choice.samples) }</> };
        Button::styled("choice").draw(view.send, content, Action::Choose(index))
    };
    let options = group("choices", question.options.iter().enumerate().map(option).collect());
    group("message question", vec![paragraph("", notice::question(question.about)), cancel, options])
}

pub fn tabs(view: &View) -> Html {
    let panels = &view.state.panels;
    let tab = |(screen, label, test_id, symbol): (Screen, &str, &'static str, &'static str)| {
        let is_shown =
            panels.screen == screen || (panels.is_wide && (screen, panels.screen) == (Screen::Pick, Screen::Models));
        let button = Button { test_id: Some(test_id), is_pressed: Some(is_shown), ..Button::styled(test_id) };
        button.draw(view.send, html! { <>{ icon(symbol) }{ label }</> }, Action::Show(screen))
    };
    let tabs = [
        (Screen::Pick, "Pick", "tab-pick", "#fork"),
        (Screen::Models, "Models", "tab-models", "#bars"),
        (Screen::Lists, "Lists", "tab-lists", "#list"),
    ];
    tabs.into_iter().map(tab).collect()
}
