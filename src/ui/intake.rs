//! Events from outside Yew: dropped files and the browser's own.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, EventTarget, FileList};
use yew::Callback;

use super::message::{Message, Task};
use crate::browser::dom;

pub fn on(send: &Callback<Message>, target: &EventTarget, kind: &'static str, handle: fn(&Event, &Callback<Message>)) {
    let send = send.clone();
    dom::listen(target, kind, Box::new(move |event| handle(event, &send)));
}

pub fn listen(send: &Callback<Message>) {
    let (window, document) = (window(), document());
    on(send, &window, "hashchange", |_, send| send.emit(Message::Navigated));
    on(send, &window, "storage", |_, send| send.emit(Message::Redraw));
    on(send, &window, "pagehide", |_, send| send.emit(Message::PageHidden));
    on(send, &document, "visibilitychange", |_, send| send.emit(Message::PageHidden));
    on(send, &document, "dragover", |event, _| drop(dragged_files(event)));
    on(send, &document, "drop", |event, send| dragged_files(event).iter().for_each(|files| import(files, send)));
}

/// Claims the drag if it carries files.
fn dragged_files(event: &Event) -> Option<FileList> {
    let data = event.unchecked_ref::<DragEvent>().data_transfer();
    data.filter(|data| data.types().includes(&"Files".into(), 0)).inspect(|_| event.prevent_default())?.files()
}

fn import(files: &FileList, send: &Callback<Message>) {
    (0..files.length()).filter_map(|index| files.get(index)).for_each(|file| send.emit(Task::Import(file).into()));
}
