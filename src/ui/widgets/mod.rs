//! What every screen is drawn from, and with.

pub mod chart;
pub mod maps;
pub mod place;

use std::rc::Rc;

use yew::prelude::*;

use crate::app::panels::{PAGE, Paged, PanelChange};
use crate::app::pasting::PasteTarget;
use crate::app::route::{Overlay, RouteChange};
use crate::app::{Action, State};
use crate::browser::page::{Dispatch, dom, entering};
use crate::list::limits::MAX_CHARACTERS;
use crate::ui::pacing::Pacing;
use crate::wording::label;

pub struct View<'a> {
    pub state: &'a State,
    pub send: &'a Callback<Action>,
    pub pacing: &'a Pacing,
}

pub fn on_click(send: &Callback<Action>, action: Action) -> Callback<MouseEvent> {
    send.reform(move |_| action.clone())
}

pub fn on_input(send: &Callback<Action>, action: Rc<dyn Fn(String) -> Action>) -> Callback<InputEvent> {
    send.reform(move |event: InputEvent| action(dom::value(&event)))
}

pub fn on_paste(send: &Callback<Action>, into: PasteTarget) -> Callback<Event> {
    let dispatch = dispatch(send);
    Callback::from(move |event: Event| entering::paste(&event, into, &dispatch))
}

pub fn dispatch(send: &Callback<Action>) -> Dispatch {
    let send = send.clone();
    Rc::new(move |action| send.emit(action))
}

/// A control, before it is drawn.
#[derive(Default)]
pub struct Button {
    pub class: &'static str,
    pub test_id: Option<&'static str>,
    /// The value that it stands for, for tests.
    pub value: Option<String>,
    /// Its name, where what it shows is not enough.
    pub label: Option<String>,
    pub is_expanded: Option<bool>,
    pub opens_overlay: bool,
    pub is_pressed: Option<bool>,
    pub is_disabled: bool,
}

impl Button {
    pub fn styled(class: &'static str) -> Self {
        Self { class, ..Self::default() }
    }

    pub fn hooked(class: &'static str, test_id: &'static str) -> Self {
        Self { test_id: Some(test_id), ..Self::styled(class) }
    }

    pub fn icon(label: String) -> Self {
        Self { label: Some(label), ..Self::styled("icon") }
    }

    pub fn draw(self, send: &Callback<Action>, content: Html, action: Action) -> Html {
        self.with_handler(content, on_click(send, action))
    }

    pub fn with_handler(self, content: Html, onclick: Callback<MouseEvent>) -> Html {
        html! {
            <button type="button" class={self.class} data-testid={self.test_id} data-value={self.value} aria-label={self.label}
                aria-haspopup={self.opens_overlay.then_some("dialog")} aria-expanded={self.is_expanded.map(flag)}
                aria-pressed={self.is_pressed.map(flag)} disabled={self.is_disabled} {onclick}>{ content }</button>
        }
    }
}

impl View<'_> {
    pub fn button(&self, class: &'static str, label: &str, action: Action) -> Html {
        Button::styled(class).draw(self.send, label.into(), action)
    }

    pub fn disclosure(&self, label: &str, is_open: bool, change: impl Into<Action>) -> Html {
        let button = Button { is_expanded: Some(is_open), ..Button::styled("quiet disclosure") };
        button.draw(self.send, together(vec![label.into(), icon("#down")]), change.into())
    }

    /// A button that opens a sheet, or closes it if it is open.
    pub fn sheet_button(&self, button: Button, content: Html, sheet: Overlay) -> Html {
        let is_open = self.state.route.overlay == Some(sheet);
        Button { is_expanded: Some(is_open), opens_overlay: true, ..button }.draw(
            self.send,
            content,
            RouteChange::Overlay((!is_open).then_some(sheet)).into(),
        )
    }

    pub fn more(&self, paged: Paged, total: usize) -> Html {
        let left = total.saturating_sub(self.state.panels.shown(paged));
        let label = label::show_more(left.min(PAGE), left);
        if left == 0 { Html::default() } else { self.button("quiet more", &label, PanelChange::More(paged).into()) }
    }
}

/// A link to another app, drawn as a button.
pub fn outside_link(button: Button, content: Html, href: String, onclick: Option<Callback<MouseEvent>>) -> Html {
    html! {
        <a class={classes!("button", button.class)} data-testid={button.test_id} aria-label={button.label} {href} {onclick}
            target="_blank" rel="noreferrer">{ content }</a>
    }
}

pub fn with_icon(symbol: &'static str, text: &str) -> Html {
    together(vec![icon(symbol), span("", text)])
}

/// A labelled text input.
#[derive(Default)]
pub struct TextField<'a> {
    pub label: &'a str,
    pub value: &'a str,
    pub hint: &'a str,
    pub is_number: bool,
    pub is_invalid: bool,
}

impl TextField<'_> {
    pub fn draw(self, send: &Callback<Action>, action: Rc<dyn Fn(String) -> Action>) -> Html {
        html! {
            <label class="field">
                <span>{ self.label }</span>
                <input type="text" dir="auto" value={self.value.to_owned()} placeholder={self.hint.to_owned()}
                    inputmode={self.is_number.then_some("decimal")} aria-invalid={flag(self.is_invalid)}
                    maxlength={MAX_CHARACTERS.to_string()} autocomplete="off" oninput={on_input(send, action)}
                    onkeydown={|event| entering::key_in_field(&event)} onpaste={on_paste(send, PasteTarget::OtherField)} />
            </label>
        }
    }
}

/// `on_choose` is given the index of the option.
pub fn select(label: &str, options: &[String], chosen: usize, on_choose: Callback<usize>) -> Html {
    let option = |(index, text): (usize, &String)| html! { <option value={index.to_string()} selected={index == chosen}>{ text }</option> };
    let options: Html = options.iter().enumerate().map(option).collect();
    let oninput = on_choose.reform(|event: InputEvent| dom::value(&event).parse().unwrap_or_default());
    // Once the user has chosen, `selected` no longer moves a select, so its value is set as a property.
    html! {
        <label class="field">
            <span>{ label }</span>
            <select {oninput} ~selectedIndex={chosen}>{ options }</select>
        </label>
    }
}

pub fn flag(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}

pub fn icon(symbol: &'static str) -> Html {
    html! { <svg class="symbol" aria-hidden="true"><use href={symbol} /></svg> }
}

pub fn image(class: &'static str, src: String, alt: String) -> Html {
    html! { <img {class} {src} {alt} /> }
}

/// A name as it came, which a browser must not translate.
pub fn verbatim(name: &str) -> Html {
    html! { <bdi translate="no">{ name }</bdi> }
}

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p {class}>{ text }</p> }
}

pub fn span(class: &'static str, text: &str) -> Html {
    html! { <span {class}>{ text }</span> }
}

pub fn headline(content: Html) -> Html {
    html! { <h2>{ content }</h2> }
}

pub fn heading(text: &str) -> Html {
    html! { <h3>{ text }</h3> }
}

/// Things that stand together, laid out by `class`.
pub fn group(class: &'static str, children: Vec<Html>) -> Html {
    html! { <div {class}>{ children }</div> }
}

/// Like [`group`], for inside a button, where a `div` may not stand.
pub fn spans(class: &'static str, children: Vec<Html>) -> Html {
    html! { <span {class}>{ children }</span> }
}

/// One after another, with no element around them.
pub fn together(children: Vec<Html>) -> Html {
    children.into_iter().collect()
}

/// Facts in a line, with dots between them.
pub fn facts(facts: &[String]) -> Html {
    spans("facts", facts.iter().map(|text| fact("", text)).collect())
}

/// Nothing is drawn for an empty one, so that no dot is.
pub fn fact(class: &'static str, text: &str) -> Html {
    if text.is_empty() {
        Html::default()
    } else {
        html! { <bdi {class}>{ text }</bdi> }
    }
}
