//! Events from outside Yew: the quick box, pastes, dropped files and the browser's own.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, Event, EventTarget, FileList, InputEvent};
use yew::Callback;

use super::message::{Message, Task};
use super::{later, quick_box};
use crate::browser::dom;
use crate::limits::check_length;

pub fn listen(send: &Callback<Message>) {
    let on = |target: &EventTarget, kind, handle: fn(&Event, &Callback<Message>)| {
        let send = send.clone();
        dom::listen(target, kind, Box::new(move |event| handle(event, &send)));
    };
    let (window, document) = (window(), document());
    on(&window, "hashchange", |_, send| send.emit(Message::Navigated));
    on(&window, "storage", |_, send| send.emit(Message::Redraw));
    on(&window, "pagehide", |_, send| send.emit(Message::PageHidden));
    on(&document, "visibilitychange", |_, send| send.emit(Message::PageHidden));
    on(&document, "paste", |event, send| paste(event, clipboard_text(event).unwrap_or_default(), send));
    on(&document, "dragover", |event, _| drop(dragged_files(event)));
    on(&document, "drop", |event, send| dragged_files(event).iter().for_each(|files| import(files, send)));

    let (Some(quick), Some(add)) = (quick_box::find(), dom::find::<Element>("#quick-add")) else { return };
    on(&add, "click", |_, send| submit(send));
    on(&quick, "beforeinput", |event, send| {
        let input = event.unchecked_ref::<InputEvent>();
        if matches!(input.input_type().as_str(), "insertLineBreak" | "insertParagraph") {
            // Until the reader arrives, lines gather in the box.
            later::get().inspect(|_| event.prevent_default());
            submit(send);
        } else if let Some(text) = input.data().filter(|text| text.trim().contains(['\n', '\r'])) {
            // Android keyboards insert their clipboard without a paste event.
            paste(event, text, send);
        }
    });
}

fn submit(send: &Callback<Message>) {
    quick_box::mark_entered();
    send.emit(Task::Submit.into());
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
        && later::get().is_none_or(|later| (later.is_piece)(&text, is_mid_line));
    if !is_piece && !text.trim().is_empty() {
        event.prevent_default();
        quick.map(|quick| quick.set_range_text(""));
        send.emit(Task::Read(text).into());
    }
}

/// Claims the drag if it carries files.
fn dragged_files(event: &Event) -> Option<FileList> {
    let data = event.unchecked_ref::<DragEvent>().data_transfer();
    data.filter(|data| data.types().includes(&"Files".into(), 0)).inspect(|_| event.prevent_default())?.files()
}

fn import(files: &FileList, send: &Callback<Message>) {
    (0..files.length()).filter_map(|index| files.get(index)).for_each(|file| send.emit(Task::Import(file).into()));
}
