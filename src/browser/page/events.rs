//! What happens outside Yew's part of the page: navigation, other tabs, pastes, files and the quick box.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, DragEvent, Event, EventTarget, File, HtmlInputElement, KeyboardEvent, StorageEvent};

use super::address::{self, AddressBar};
use super::storage::Storage;
use super::{Dispatch, dom, inputs, workers};
use crate::app::Action;
use crate::app::notice::Notice;
use crate::app::panels::PanelChange;
use crate::app::pasting::PasteTarget;
use crate::app::reading::Input;
use crate::formats::saved::SavedLists;
use crate::list::entry::Field;

/// The styles switch to two columns at the same width.
const WIDE: &str = "(min-width: 60rem)";

const OPEN_MENU: &str = ".menu-button[aria-expanded=true]";

/// Gives the action that an event comes to at once. It dispatches any that comes later.
type Handler = Box<dyn Fn(&Event, &Dispatch) -> Option<Action>>;

/// Listens for as long as the page lives, and returns the actions for what has happened already.
pub fn listen(dispatch: &Dispatch, saved: &Rc<SavedLists<Storage>>, bar: &Rc<AddressBar>) -> Vec<Action> {
    let on = |target: &EventTarget, name: &'static str, handler: Handler| {
        let dispatch = dispatch.clone();
        let listener = move |event: &Event| handler(event, &dispatch).into_iter().for_each(&*dispatch);
        EventListener::new_with_options(target, name, EventListenerOptions::enable_prevent_default(), listener)
            .forget();
    };
    let (window, document, saved, bar) = (window(), document(), saved.clone(), bar.clone());
    let arrive = |entry| Action::Arrive { fragment: address::fragment(), entry };
    let mut actions = Vec::from_iter(dom::quick_box().map(|quick| Action::QuickRestored(quick.value())));
    actions.push(arrive(address::first_entry()));

    on(&window, "popstate", Box::new(move |_, _| Some(arrive(address::entry()))));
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
    if let Some(quick) = dom::quick_box() {
        on(&quick, "input", Box::new(|event, _| Some(Action::QuickTyped(dom::value(event)))));
        on(&quick, "compositionstart", Box::new(|_, _| Some(Action::Composing(true))));
        on(&quick, "compositionend", Box::new(end_composing));
    }
    on(&document, "keydown", Box::new(key));
    on(&document, "click", Box::new(click));
    on(&document, "dragover", Box::new(allow_drop));
    on(&document, "drop", Box::new(dropped));
    on(&document, "paste", Box::new(paste));
    on(&document, "change", Box::new(chosen));
    actions
}

/// Browsers differ on whether the word's last `input` event comes before or after this.
fn end_composing(event: &Event, dispatch: &Dispatch) -> Option<Action> {
    dispatch(Action::QuickTyped(dom::value(event)));
    Some(Action::Composing(false))
}

fn key(event: &Event, _: &Dispatch) -> Option<Action> {
    let key: &KeyboardEvent = event.dyn_ref().filter(|key: &&KeyboardEvent| !key.is_composing())?;
    let is_in = |selector| dom::closest(event, selector).is_some();
    let mut action = None;
    match key.key().as_str() {
        "Enter" if is_in("#quick") && !key.shift_key() => action = Some(Action::Submit),
        "Enter" if is_in(".row form input") => dom::focus_next_field(),
        // Elsewhere it is a phone's Done key.
        "Enter" if is_in("[type=text]") => dom::blur(),
        "Backspace" if is_in("[name=reviews]") && dom::value(event).is_empty() && !key.repeat() => {
            // The key then deletes there, as if the two fields were one.
            dom::focus_stars();
            return None;
        }
        "Escape" => {
            dom::focus("header [aria-expanded=true], .filters [aria-expanded=true], #tabs [aria-expanded=true]");
            action = Some(PanelChange::Sheet(None).into());
        }
        _ => return None,
    }
    event.prevent_default();
    action
}

fn click(event: &Event, dispatch: &Dispatch) -> Option<Action> {
    let is_on = |selector| dom::closest(event, selector).is_some();
    if is_on(".add-pictures") {
        // It starts while the user is still choosing.
        workers::start("picture");
    } else if is_on(".menu-button") {
        // Export may follow, and Safari shares a file only within moments of the tap.
        workers::start("files");
    } else if is_on(".paste") {
        let (reading, dispatch) = (inputs::clipboard(), dispatch.clone());
        spawn_local(async move { dispatch(from_clipboard(reading.await)) });
    }
    let closes_menu = !is_on(".menu, .menu-button") && dom::find::<EventTarget>(OPEN_MENU).is_some();
    is_on("#quick-add").then_some(Action::Submit).or(closes_menu.then(|| PanelChange::CloseMenu.into()))
}

fn from_clipboard(mut inputs: Vec<Input>) -> Action {
    match inputs[..] {
        [] => Action::Tell(Some(Notice::NothingToPaste)),
        [Input::Text(_)] => Action::Paste { input: inputs.remove(0), into: PasteTarget::Page },
        _ => Action::Read(inputs),
    }
}

fn chosen(event: &Event, dispatch: &Dispatch) -> Option<Action> {
    let input: HtmlInputElement = dom::closest(event, "[type=file]")?.unchecked_into();
    read_files(inputs::listed(input.files()), dispatch);
    // Or choosing the same file again would be no change.
    input.set_value("");
    None
}

fn read_files(files: Vec<File>, dispatch: &Dispatch) {
    let (reading, dispatch) = (inputs::files(files), dispatch.clone());
    spawn_local(async move { dispatch(Action::Read(reading.await)) });
}

fn allow_drop(event: &Event, _: &Dispatch) -> Option<Action> {
    event.prevent_default();
    None
}

fn dropped(event: &Event, dispatch: &Dispatch) -> Option<Action> {
    let transfer = event.unchecked_ref::<DragEvent>().data_transfer()?;
    let files = inputs::listed(transfer.files());
    if files.is_empty() && dom::closest(event, "input, textarea").is_some() {
        return None;
    }
    event.prevent_default();
    let text = files.is_empty().then(|| inputs::text(&transfer)).flatten();
    read_files(files, dispatch);
    Some(Action::Paste { input: text?, into: PasteTarget::Page })
}

fn paste(event: &Event, dispatch: &Dispatch) -> Option<Action> {
    let transfer = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
    event.prevent_default();
    // Spreadsheets copy a picture of the cells along with their text.
    let Some(input) = inputs::text(&transfer) else {
        read_files(inputs::listed(transfer.files()), dispatch);
        return None;
    };
    let row = dom::closest(event, ".row").and_then(|row| row.get_attribute("data-index")?.parse().ok());
    let into = match dom::closest(event, "input, textarea")
        .map(|field| field.get_attribute("name").unwrap_or_default())
        .as_deref()
    {
        None => PasteTarget::Page,
        Some("quick") => PasteTarget::QuickBox,
        Some("name") => PasteTarget::Row(row, Field::Name),
        Some("stars") => PasteTarget::Row(row, Field::Stars),
        Some("reviews") => PasteTarget::Row(row, Field::Reviews),
        Some(_) => PasteTarget::OtherField,
    };
    Some(Action::Paste { input, into })
}
