//! What happens outside Yew's part of the page: navigation, other tabs, and the controls in `index.html`.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DragEvent, Element, Event, EventTarget, KeyboardEvent, StorageEvent};

use super::address::{self, AddressWriter};
use super::storage::Storage;
use super::{Dispatch, dom, entering, inputs, workers};
use crate::app::notice::Notice;
use crate::app::panels::PanelChange;
use crate::app::pasting::PasteTarget;
use crate::app::reading::Input;
use crate::app::route::RouteChange;
use crate::app::{Action, Arrival};
use crate::formats::saved::SavedLists;

/// The styles switch to two columns at the same width.
const WIDE: &str = "(min-width: 60rem)";

/// Gives the action that an event comes to at once. It dispatches any that comes later.
type Handler = Box<dyn Fn(&Event, &Dispatch) -> Option<Action>>;

/// Listens for as long as the page lives, and returns the actions for what has happened already.
pub fn listen(dispatch: &Dispatch, saved: &Rc<SavedLists<Storage>>, bar: &Rc<AddressWriter>) -> Vec<Action> {
    let on = |target: &EventTarget, name: &'static str, handler: Handler| {
        let dispatch = dispatch.clone();
        let listener = move |event: &Event| handler(event, &dispatch).into_iter().for_each(&*dispatch);
        EventListener::new_with_options(target, name, EventListenerOptions::enable_prevent_default(), listener)
            .forget();
    };
    let on_element = |id: &str, name: &'static str, handler: Handler| {
        document().get_element_by_id(id).inspect(|element| on(element, name, handler));
    };
    let (window, document, saved, bar) = (window(), document(), saved.clone(), bar.clone());
    let arrive = |arrival| Action::Arrive { fragment: address::fragment(), arrival };
    let mut actions = Vec::from_iter(dom::quick_box().map(|quick| Action::QuickRestored(quick.value())));
    actions.push(arrive(address::first_arrival()));

    on(
        &window,
        "popstate",
        Box::new(move |_, _| Some(arrive(address::entry().map_or(Arrival::Link, Arrival::Traversal)))),
    );
    let stored = move |event: &Event, _: &Dispatch| {
        let list = event.unchecked_ref::<StorageEvent>().key().and_then(|key| saved.load(&key));
        Some(list.map_or(Action::Refresh, Action::SavedElsewhere))
    };
    on(&window, "storage", Box::new(stored));
    let shown_or_hidden = move |_: &Event, _: &Dispatch| {
        bar.flush();
        Some(Action::Refresh)
    };
    on(&document, "visibilitychange", Box::new(shown_or_hidden));
    for name in ["pageshow", "focus", "clippings"] {
        on(&window, name, Box::new(|_, _| Some(Action::Refresh)));
    }
    if let Ok(Some(wide)) = window.match_media(WIDE) {
        actions.push(PanelChange::Wide(wide.matches()).into());
        on(&wide.clone(), "change", Box::new(move |_, _| Some(PanelChange::Wide(wide.matches()).into())));
    }

    on_element("quick", "input", Box::new(|event, _| Some(Action::QuickTyped(dom::value(event)))));
    on_element("quick", "compositionstart", Box::new(|_, _| Some(Action::Composing(true))));
    on_element("quick", "compositionend", Box::new(end_composing));
    on_element("quick", "keydown", Box::new(submit_on_enter));
    on_element("quick", "paste", Box::new(|event, dispatch| paste(event, dispatch, PasteTarget::QuickBox)));
    on_element("quick-add", "click", Box::new(|_, _| Some(Action::Submit)));
    on_element("quick-paste", "click", Box::new(paste_from_clipboard));
    on_element("pictures", "change", Box::new(chosen));
    // The worker starts while the user is still choosing.
    on_element("pictures", "click", Box::new(start_picture_worker));

    on(&document, "keydown", Box::new(close_on_escape));
    on(&document, "focusout", Box::new(|_, _| Some(Action::LeftField)));
    on(&document, "dragover", Box::new(allow_drop));
    on(&document, "drop", Box::new(dropped));
    // A field has its own handler.
    let paste_on_page = |event: &Event, dispatch: &Dispatch| {
        if is_in_field(event) { None } else { paste(event, dispatch, PasteTarget::Page) }
    };
    on(&document, "paste", Box::new(paste_on_page));
    actions
}

fn is_in_field(event: &Event) -> bool {
    let tag = event.target().and_then(|target| target.dyn_into::<Element>().ok()).map(|element| element.tag_name());
    matches!(tag.as_deref(), Some("INPUT" | "TEXTAREA"))
}

/// Browsers differ on whether the word's last `input` event comes before or after this.
fn end_composing(event: &Event, dispatch: &Dispatch) -> Option<Action> {
    dispatch(Action::QuickTyped(dom::value(event)));
    Some(Action::Composing(false))
}

fn submit_on_enter(event: &Event, _: &Dispatch) -> Option<Action> {
    let key = event.dyn_ref::<KeyboardEvent>().filter(|key| entering::is_key(key, "Enter") && !key.shift_key())?;
    key.prevent_default();
    Some(Action::Submit)
}

fn close_on_escape(event: &Event, _: &Dispatch) -> Option<Action> {
    event.dyn_ref::<KeyboardEvent>().filter(|key| entering::is_key(key, "Escape"))?.prevent_default();
    // The keyboard goes on from the control that opened what is being closed.
    dom::focus("[aria-haspopup][aria-expanded=true]");
    Some(RouteChange::Overlay(None).into())
}

fn start_picture_worker(_: &Event, _: &Dispatch) -> Option<Action> {
    workers::start("picture");
    None
}

fn paste(event: &Event, dispatch: &Dispatch, into: PasteTarget) -> Option<Action> {
    entering::paste(event, into, dispatch);
    None
}

fn paste_from_clipboard(_: &Event, dispatch: &Dispatch) -> Option<Action> {
    let (reading, dispatch) = (inputs::clipboard(), dispatch.clone());
    spawn_local(async move {
        let mut inputs = reading.await;
        dispatch(match inputs[..] {
            [] => Action::Tell(Some(Notice::NothingToPaste)),
            [Input::Text(_)] => Action::Paste { input: inputs.remove(0), into: PasteTarget::Page },
            _ => Action::Read(inputs),
        });
    });
    None
}

fn chosen(event: &Event, dispatch: &Dispatch) -> Option<Action> {
    entering::read_chosen_files(event, dispatch);
    None
}

fn allow_drop(event: &Event, _: &Dispatch) -> Option<Action> {
    event.prevent_default();
    None
}

fn dropped(event: &Event, dispatch: &Dispatch) -> Option<Action> {
    let transfer = event.unchecked_ref::<DragEvent>().data_transfer()?;
    let files = inputs::listed(transfer.files());
    if files.is_empty() && is_in_field(event) {
        return None;
    }
    event.prevent_default();
    if files.is_empty() {
        return Some(Action::Paste { input: inputs::text(&transfer)?, into: PasteTarget::Page });
    }
    entering::read_files(files, dispatch);
    None
}
