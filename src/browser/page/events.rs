//! What happens outside Yew's part of the page: navigation, other tabs, pastes, files and the quick box.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, DragEvent, Event, EventTarget, File, HtmlInputElement, KeyboardEvent, StorageEvent};

use super::{Browser, Dispatch, address, dom, inputs};
use crate::app::Action;
use crate::app::notice::Notice;
use crate::app::panels::PanelChange;
use crate::app::reading::Input;
use crate::app::typing::is_for_reader;
use crate::list::entry::Field;
use crate::list::limits::check_length;

/// The styles switch to two columns at the same width.
const WIDE: &str = "(min-width: 60rem)";

const OPEN_MENU: &str = "#more[aria-expanded=true]";

type Handler = Box<dyn Fn(&Event) -> Option<Action>>;

/// Listens for as long as the page lives, and returns the actions for what has happened already.
pub fn listen(browser: &Browser) -> Vec<Action> {
    let on = |target: &EventTarget, name: &'static str, handler: Handler| {
        let dispatch = browser.dispatch.clone();
        let listener = move |event: &Event| handler(event).into_iter().for_each(&*dispatch);
        EventListener::new_with_options(target, name, EventListenerOptions::enable_prevent_default(), listener)
            .forget();
    };
    let with_files = |handler: fn(&Event, &Dispatch) -> Option<Action>| -> Handler {
        let dispatch = browser.dispatch.clone();
        Box::new(move |event| handler(event, &dispatch))
    };
    let (window, document) = (window(), document());
    let (saved, bar) = (browser.saved.clone(), browser.address.clone());
    let arrive = Rc::new(move |entry| Action::Arrive {
        fragment: address::fragment(),
        entry,
        lately_shown: saved.lately_shown(),
    });
    let mut actions = Vec::from_iter(dom::quick_box().map(|quick| Action::QuickTyped(quick.value())));
    actions.push(arrive(address::first_entry()));

    on(&window, "popstate", Box::new(move |_| Some(arrive(address::entry()))));
    let saved = browser.saved.clone();
    let stored = move |event: &Event| {
        let list = event.unchecked_ref::<StorageEvent>().key().and_then(|key| saved.load(&key));
        Some(list.map_or(Action::RetrySaving, Action::SavedElsewhere))
    };
    on(&window, "storage", Box::new(stored));
    let leave = move |_: &Event| {
        bar.flush();
        Some(Action::Leave)
    };
    on(&document, "visibilitychange", Box::new(leave));
    if let Ok(Some(wide)) = window.match_media(WIDE) {
        actions.push(PanelChange::Wide(wide.matches()).into());
        on(&wide.clone(), "change", Box::new(move |_| Some(PanelChange::Wide(wide.matches()).into())));
    }
    on(
        &document,
        "input",
        Box::new(|event| dom::closest(event, "#quick").map(|_| Action::QuickTyped(dom::value(event)))),
    );
    on(&document, "keydown", Box::new(key));
    on(&document, "click", Box::new(click));
    on(&document, "dragover", Box::new(allow_drop));
    on(&document, "drop", with_files(dropped));
    on(&document, "paste", with_files(paste));
    on(
        &document,
        "change",
        with_files(|event, dispatch| {
            read_chosen(&dom::closest(event, "[type=file]")?.unchecked_into(), dispatch);
            None
        }),
    );
    dom::find("#pictures").inspect(|input| read_chosen(input, &browser.dispatch));
    actions
}

fn key(event: &Event) -> Option<Action> {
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
        "Escape" if dom::find::<EventTarget>(OPEN_MENU).is_some() => {
            dom::focus("#more");
            action = Some(PanelChange::Menu(false).into());
        }
        _ => return None,
    }
    event.prevent_default();
    action
}

fn click(event: &Event) -> Option<Action> {
    if dom::closest(event, ".add-pictures").is_some() {
        inputs::expect_pictures();
    }
    let is_outside_menu =
        dom::closest(event, ".menu, #more").is_none() && dom::find::<EventTarget>(OPEN_MENU).is_some();
    dom::closest(event, "#quick-add")
        .map(|_| Action::Submit)
        .or(is_outside_menu.then(|| PanelChange::Menu(false).into()))
}

fn read_chosen(input: &HtmlInputElement, dispatch: &Dispatch) {
    read_files(inputs::listed(input.files()), dispatch);
    // Or choosing the same file again would be no change.
    input.set_value("");
}

fn read_files(files: Vec<File>, dispatch: &Dispatch) {
    let dispatch = dispatch.clone();
    if !files.is_empty() {
        spawn_local(async move { dispatch(Action::Read { inputs: inputs::files(files).await, into: None }) });
    }
}

fn allow_drop(event: &Event) -> Option<Action> {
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
    let text = inputs::text(&transfer).filter(|_| files.is_empty());
    read_files(files, dispatch);
    Some(Action::Read { inputs: vec![text?], into: None })
}

fn paste(event: &Event, dispatch: &Dispatch) -> Option<Action> {
    let transfer = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
    // Spreadsheets copy a picture of the cells along with their text.
    let Some(input) = inputs::text(&transfer) else {
        read_files(inputs::listed(transfer.files()), dispatch);
        return None;
    };
    let field = dom::closest(event, "input").map(|input| match input.get_attribute("name").as_deref() {
        Some("name") => Some(Field::Name),
        Some("stars") => Some(Field::Stars),
        Some("reviews") => Some(Field::Reviews),
        _ => None,
    });
    let is_mid_line =
        dom::closest(event, "#quick").is_some() && !dom::value(event).rsplit('\n').next()?.trim().is_empty();
    let is_read = match (&input, field) {
        (Input::Held { .. }, _) => true,
        (Input::Text(text), Some(field)) => field.is_some_and(|field| is_for_reader(field, text)),
        (Input::Text(text), None) => !is_mid_line || text.trim().contains('\n'),
    };
    // The field would cut it short and say nothing.
    if let (Input::Text(text), Some(_), false) = (&input, field, is_read)
        && let Err(limit) = check_length(text)
    {
        event.prevent_default();
        return Some(Action::Tell(Some(Notice::Limit(limit))));
    }
    is_read.then(|| {
        event.prevent_default();
        let into = dom::closest(event, ".row").and_then(|row| row.get_attribute("data-index")?.parse().ok());
        Action::Read { inputs: vec![input], into }
    })
}
