//! Pastes and the quick box's Enter. Until this code arrives, the page's loader keeps what they bring.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, Event, InputEvent};
use yew::Callback;

use super::importing::parse_json;
use super::quick_box;
use crate::browser::dom;
use crate::entry::Field;
use crate::limits::check_length;
use crate::read::{self, Found, Input, Problem, Reading};
use crate::ui::intake::on;
use crate::ui::message::{Message, Task};

pub fn listen(send: &Callback<Message>) {
    on(send, &document(), "paste", |event, send| paste(event, clipboard_text(event).unwrap_or_default(), send));
    let (Some(quick), Some(add)) = (quick_box::find(), dom::find::<Element>("#quick-add")) else { return };
    on(send, &add, "click", |_, send| submit(send));
    on(send, &quick, "beforeinput", |event, send| {
        let input = event.unchecked_ref::<InputEvent>();
        if matches!(input.input_type().as_str(), "insertLineBreak" | "insertParagraph") {
            event.prevent_default();
            submit(send);
        } else if let Some(text) = input.data().filter(|text| text.trim().contains(['\n', '\r'])) {
            // Android keyboards insert their clipboard without a paste event.
            paste(event, text, send);
        }
    });
}

fn submit(send: &Callback<Message>) {
    if let Some(text) = quick_box::take_text() {
        send.emit(Task::Submit(text).into());
    }
}

fn clipboard_text(event: &Event) -> Option<String> {
    let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
    // A link copied on iOS may come only as a list of URIs.
    ["text/plain", "text/uri-list"].iter().find_map(|kind| data.get_data(kind).ok().filter(|text| !text.is_empty()))
}

/// A paste is read, unless it is only a piece of what is being typed in some field.
fn paste(event: &Event, text: String, send: &Callback<Message>) {
    let target: Option<Element> = event.target().and_then(|target| target.dyn_into().ok());
    let is_in = |selector| target.as_ref().is_some_and(|target| target.matches(selector).unwrap_or(false));
    let quick = quick_box::find().filter(|_| is_in("#quick"));
    let is_mid_line = quick.as_ref().is_some_and(|quick| quick.selection_start() != Ok(Some(0)));
    let is_piece = (is_mid_line || (is_in("input") && !text.trim().contains('\n')))
        && check_length(&text).is_ok()
        && is_piece(&text, is_mid_line);
    if !is_piece && !text.trim().is_empty() {
        event.prevent_default();
        quick.map(|quick| quick.set_range_text(""));
        send.emit(Task::Read(text).into());
    }
}

/// Whether pasted text is only part of what is being typed, as the numbers after a name are.
fn is_piece(text: &str, is_mid_line: bool) -> bool {
    let has = |found: &Found, field| !found.entry.get(field).is_empty();
    let is_rated =
        |found: &Found| has(found, Field::Stars) && has(found, Field::Reviews) && found.entry.guess.is_none();
    let is_one_line = !text.trim().contains('\n');
    match read::read(text, parse_json) {
        Ok(Input::Places(Reading { found, .. })) => match &found[..] {
            [one] if is_mid_line && !has(one, Field::Name) => true,
            found => is_one_line && !found.iter().any(|found| is_rated(found) || text.contains("://")),
        },
        Ok(Input::List(_)) | Err(Problem::Limit(_) | Problem::Link(_)) => false,
        Err(_) => is_one_line,
    }
}
