//! What reaches the page from outside Yew: the quick box, pastes, dropped files and the browser's own events.

use std::rc::Rc;

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, Event, File, HtmlTextAreaElement, InputEvent};
use yew::Callback;

use super::message::Message;
use crate::browser::{dom, files};
use crate::entry::Field;
use crate::limits::{Limit, MAX_INPUT_BYTES};
use crate::read::{self, Input, Json, Problem};

/// More unread text than this would freeze the box. Nobody typed that much, so it is still where it came from.
const MAX_KEPT_BYTES: usize = 50_000;

type Outcome = Result<Input, Problem>;

fn parse_json(text: &str) -> Option<Json> {
    serde_wasm_bindgen::from_value(js_sys::JSON::parse(text).ok()?).ok()
}

fn quick_box() -> Option<HtmlTextAreaElement> {
    dom::find("#quick")
}

/// Reads text, and adds what could not be read to the quick box.
pub fn take(text: &str, is_typed: bool) -> Message {
    keep_unread(text, read::read(text, parse_json), is_typed)
}

fn keep_unread(text: &str, outcome: Outcome, is_typed: bool) -> Message {
    let unread: Vec<&str> = match &outcome {
        Ok(Input::List(_)) => Vec::new(),
        Ok(Input::Places(reading)) if !reading.found.is_empty() => {
            reading.skipped.iter().map(|skipped| &*skipped.text).collect()
        }
        _ => vec![text],
    };
    put_in_quick_box(&unread.join("\n"));
    Message::Read(Rc::new(outcome), is_typed.then(|| text.to_owned()))
}

pub fn put_in_quick_box(text: &str) {
    if let Some(quick) = quick_box().filter(|_| (1..=MAX_KEPT_BYTES).contains(&text.len())) {
        quick.set_value([quick.value().trim_end(), "\n", text].concat().trim());
    }
}

pub fn take_file(file: &File, send: &Callback<Message>) {
    let send = send.clone();
    let done = move |outcome| send.emit(Message::Read(Rc::new(outcome), None));
    if file.size() > MAX_INPUT_BYTES as f64 {
        return done(Err(Limit::InputSize.into()));
    }
    files::read(
        file,
        Box::new(move |bytes| {
            done(bytes.ok_or(Problem::NotText).and_then(|bytes| read::read_bytes(&bytes, parse_json)))
        }),
    );
}

/// Takes the box's text, or only `part` of it, if it still begins with that.
fn submit(part: Option<String>, send: &Callback<Message>) {
    let Some(quick) = quick_box() else { return };
    let whole = quick.value();
    let text = part.as_ref().unwrap_or(&whole);
    if let Some(rest) = whole.strip_prefix(text.as_str()).filter(|_| !text.trim().is_empty()) {
        quick.set_value("");
        let message = take(text, !text.trim().contains('\n'));
        quick.set_value([&quick.value(), rest].concat().trim_start());
        send.emit(message);
    }
}

/// Whether pasted text stands by itself, and so cannot be meant as part of a field.
fn is_whole(text: &str, outcome: &Outcome) -> bool {
    let has_link = text.contains("://");
    let is_place = |found: &read::Found| {
        let has = |field| !found.entry.get(field).is_empty();
        has_link || (has(Field::Stars) && has(Field::Reviews) && found.entry.guess.is_none())
    };
    match outcome {
        _ if text.trim().contains('\n') => true,
        Ok(Input::Places(reading)) => reading.found.iter().any(is_place),
        Ok(Input::List(_)) | Err(Problem::Limit(_) | Problem::Link(_)) => true,
        Err(_) => false,
    }
}

/// A paste is read at once, unless it is only a piece of what is being typed in some field.
fn paste(event: &Event, text: &str, send: &Callback<Message>) {
    let target: Option<Element> = event.target().and_then(|target| target.dyn_into().ok());
    let is_in = |selector| target.as_ref().is_some_and(|target| target.matches(selector).unwrap_or(false));
    let outcome = read::read(text, parse_json);
    let is_whole = is_whole(text, &outcome);
    let quick = quick_box().filter(|_| is_in("#quick"));
    let is_mid_line = quick.as_ref().is_some_and(|quick| {
        let is_replaced = quick.selection_start() == Ok(Some(0));
        let is_nameless = matches!(&outcome, Ok(Input::Places(reading)) if matches!(&reading.found[..], [one] if one.entry.get(Field::Name).is_empty()));
        !is_replaced && (is_nameless || !is_whole)
    });
    if text.trim().is_empty() || is_mid_line || (is_in("input") && !is_whole) {
        return;
    }
    event.prevent_default();
    quick.map(|quick| quick.set_range_text(""));
    send.emit(keep_unread(text, outcome, false));
}

pub fn listen(send: &Callback<Message>) {
    let on = |target: &web_sys::EventTarget, kind, handle: fn(&Event, &Callback<Message>)| {
        let send = send.clone();
        dom::listen(target, kind, Box::new(move |event| handle(event, &send)));
    };
    let (window, document) = (window(), document());
    on(&window, "hashchange", |_, send| send.emit(Message::Navigated));
    on(&window, "storage", |_, send| send.emit(Message::Redraw));
    on(&window, "pagehide", |_, send| send.emit(Message::PageHidden));
    on(&document, "visibilitychange", |_, send| send.emit(Message::PageHidden));
    on(&document, "paste", |event, send| {
        let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
        // A link copied on iOS may come only as a list of URIs.
        let text = ["text/plain", "text/uri-list"]
            .iter()
            .find_map(|kind| data.get_data(kind).ok().filter(|text| !text.is_empty()));
        paste(event, &text.unwrap_or_default(), send);
    });
    let dragged_files = |event: &Event| {
        let data = event.unchecked_ref::<DragEvent>().data_transfer();
        data.filter(|data| data.types().includes(&"Files".into(), 0)).inspect(|_| event.prevent_default())?.files()
    };
    dom::listen(&document, "dragover", Box::new(move |event| drop(dragged_files(event))));
    let sender = send.clone();
    dom::listen(
        &document,
        "drop",
        Box::new(move |event| {
            let Some(files) = dragged_files(event) else { return };
            (0..files.length()).filter_map(|index| files.get(index)).for_each(|file| take_file(&file, &sender));
        }),
    );

    let (Some(quick), Some(add)) = (quick_box(), dom::find::<Element>("#quick-add")) else { return };
    on(&add, "click", |_, send| submit(None, send));
    on(&quick, "beforeinput", |event, send| {
        let input = event.unchecked_ref::<InputEvent>();
        if matches!(input.input_type().as_str(), "insertLineBreak" | "insertParagraph") {
            event.prevent_default();
            submit(None, send);
        } else if let Some(text) = input.data().filter(|text| text.trim().contains(['\n', '\r'])) {
            // Android keyboards insert their clipboard without a paste event.
            paste(event, &text, send);
        }
    });
    // The page's loader notes what was entered before this code arrived.
    submit(Some(quick.get_attribute("data-entered").unwrap_or_default()), send);
}
