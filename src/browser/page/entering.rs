//! What the page's fields and file pickers do with a key, a paste or a choice. Each field calls these itself.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, Event, File, HtmlInputElement, KeyboardEvent};

use super::{Dispatch, dom, inputs};
use crate::app::Action;
use crate::app::pasting::PasteTarget;
use crate::list::entry::Field;

/// False while the key is only choosing a word in a keyboard that composes them.
pub(super) fn is_key(event: &KeyboardEvent, name: &str) -> bool {
    !event.is_composing() && event.key() == name
}

/// For the name, stars and reviews of a row of the form.
pub fn key_in_row(event: &KeyboardEvent, field: Field) {
    if is_key(event, "Enter") {
        event.prevent_default();
        dom::focus_next_field();
    } else if field == Field::Reviews && is_key(event, "Backspace") && dom::value(event).is_empty() && !event.repeat() {
        // The key then deletes there, as if the two fields were one.
        dom::focus_stars();
    }
}

/// For any other field, where Enter is a phone's Done key.
pub fn key_in_field(event: &KeyboardEvent) {
    if is_key(event, "Enter") {
        dom::blur();
    }
}

pub fn paste(event: &Event, into: PasteTarget, dispatch: &Dispatch) {
    let Some(transfer) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
    event.prevent_default();
    // Text comes first, because spreadsheets copy a picture of the cells along with it.
    match inputs::text(&transfer) {
        Some(input) => dispatch(Action::Paste { input, into }),
        None => read_files(inputs::listed(transfer.files()), dispatch),
    }
}

pub fn read_chosen_files(event: &Event, dispatch: &Dispatch) {
    let Some(input) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else { return };
    read_files(inputs::listed(input.files()), dispatch);
    // Or choosing the same file again would be no change.
    input.set_value("");
}

pub(super) fn read_files(files: Vec<File>, dispatch: &Dispatch) {
    let (reading, dispatch) = (inputs::files(files), dispatch.clone());
    spawn_local(async move { dispatch(Action::Read(reading.await)) });
}
