//! Small elements that the parts of the page share.

use web_sys::HtmlInputElement;
use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag};

use crate::place::letter;
use crate::ui::message::Message;

const COLOURS: [&str; 8] = ["c0", "c1", "c2", "c3", "c4", "c5", "c6", "c7"];

pub fn on_click(send: &Callback<Message>, message: Message) -> Callback<MouseEvent> {
    send.reform(move |_| message.clone())
}

/// Sends a message made from the value of the input or select that changed.
pub fn on_value(send: &Callback<Message>, message: Box<dyn Fn(String) -> Message>) -> Callback<InputEvent> {
    send.reform(move |event: InputEvent| message(event.target_unchecked_into::<HtmlInputElement>().value()))
}

pub fn button(send: &Callback<Message>, class: &'static str, label: &str, message: Message) -> Html {
    html! { <button {class} onclick={on_click(send, message)}>{ label }</button> }
}

/// An element with only a class. Each `html!` element is compiled on its own, and this is compiled once.
pub fn tag(name: &'static str, class: &'static str, children: impl Into<Vec<Html>>) -> Html {
    element(name, class, children.into())
}

fn element(name: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let class = (!class.is_empty()).then(|| AttributeOrProperty::Attribute(class.into()));
    let mut tag = VTag::new(name);
    tag.set_attributes(Attributes::Dynamic { keys: &["class"], values: Box::new([class]) });
    tag.add_children(children);
    tag.into()
}

pub fn text(name: &'static str, class: &'static str, text: &str) -> Html {
    tag(name, class, [text.into()])
}

/// A symbol from the page's sprite.
pub fn icon(href: &'static str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use {href} /></svg> }
}

/// The class that sets a place's colour.
pub fn colour(position: usize) -> &'static str {
    COLOURS[position % COLOURS.len()]
}

/// The letter goes with the colour, so that colour is never the only signal.
pub fn badge(position: usize) -> Html {
    text("i", colour(position), &letter(position))
}

pub fn flag(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// A labelled drop-down of values and their names.
pub fn select(label: &str, options: Vec<(String, String)>, chosen: &str, oninput: Callback<InputEvent>) -> Html {
    // Once the user has picked an option, browsers ignore `selected`. Making that option anew gets round it.
    let option = |(value, name): (String, String)| {
        let selected = value == chosen;
        html! { <option key={[&value, flag(selected)].concat()} {selected} {value}>{ name }</option> }
    };
    let options: Html = options.into_iter().map(option).collect();
    tag("label", "choice", [text("span", "", label), html! { <select {oninput}>{ options }</select> }])
}

/// Something wider than the screen, which scrolls by itself and can be reached by keyboard.
pub fn scroller(class: &'static str, label: String, content: Html) -> Html {
    html! { <div {class} role="group" aria-label={label} tabindex="0">{ content }</div> }
}
