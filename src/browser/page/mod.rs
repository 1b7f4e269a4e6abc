//! The page's side of the browser: it carries out effects, and turns what happens into actions.

mod address;
pub mod announcer;
pub mod clippings;
pub mod clock;
mod debounce;
mod device;
pub mod dom;
mod double_tap;
pub mod entering;
mod events;
mod inputs;
pub mod models;
mod share;
mod storage;
pub mod translation;
pub mod workers;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::utils::window;
use wasm_bindgen_futures::spawn_local;

use self::address::AddressWriter;
use self::storage::Storage;
use crate::app::notice::Notice;
use crate::app::{Action, Effect, Reveal, State};
use crate::formats::migration::migrate;
use crate::formats::saved::SavedLists;
use crate::wording::sharing::{file_name, message};

pub type Dispatch = Rc<dyn Fn(Action)>;

pub struct Browser {
    saved: Rc<SavedLists<Storage>>,
    address: Rc<AddressWriter>,
    dispatch: Dispatch,
    /// What to bring into view once the page has been redrawn.
    to_reveal: RefCell<Vec<Reveal>>,
    needs_drawing: Cell<bool>,
}

impl Browser {
    /// Also gives the first state, and the actions that bring it up to date with the page.
    pub fn start(dispatch: Dispatch) -> (Self, State, Vec<Action>) {
        let (address, to_reveal, needs_drawing) = Default::default();
        let browser =
            Self { saved: Rc::new(SavedLists(Storage::local())), address, dispatch, to_reveal, needs_drawing };
        let random = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
        let clock = clock::read();
        let unmigrated = migrate(&browser.saved, clock);
        let saved = [browser.saved.all(), unmigrated].concat();
        let state = State::new(device::read(&browser.saved.0), clock, saved, random() << 32 | random());
        let actions = events::listen(&browser.dispatch, &browser.saved, &browser.address);
        double_tap::ignore_second_taps();
        (browser, state, actions)
    }

    /// Returns the action that answers the effect, if that is known at once.
    pub fn perform(&self, effect: Effect) -> Option<Action> {
        let dispatch = self.dispatch.clone();
        match effect {
            Effect::Save { saved, base } => return Some(Action::Saved(saved.id, self.saved.save(&saved, &base))),
            Effect::Draw => self.needs_drawing.set(true),
            Effect::DrawSoon => spawn_local(async move {
                workers::pause().await;
                dispatch(Action::Refresh);
            }),
            Effect::PersistStorage => storage::persist(),
            Effect::Address { how, entry, fragment } => self.address.set(how, entry, fragment),
            Effect::GoBack => drop(window().history().and_then(|history| history.back())),
            Effect::Read { job, input, choices } => spawn_local(async move {
                let report = dispatch.clone();
                let on_progress = Box::new(move |progress| report(Action::Progress { job, progress }));
                let outcome = workers::read(input, choices, on_progress).await.map(Rc::new);
                // Decoding the places, adding them to the list and drawing it each get a task.
                workers::pause().await;
                dispatch(Action::WasRead { job, outcome });
            }),
            Effect::StopWorkers => workers::stop_busy(),
            Effect::Release(handle) => inputs::release(handle),
            Effect::StoreClippings(key, pieces) => clippings::store(key, pieces),
            Effect::CopyClippings { from, to } => clippings::copy(from, to),
            Effect::SetClippingsAside(keys) => clippings::set_aside(&keys),
            Effect::RestoreClippings(keys) => clippings::restore(&keys),
            Effect::SetQuickBox(text) => dom::set_quick_box(&text),
            Effect::InsertText(text) => dom::insert_text(&text),
            Effect::FocusReviews => dom::focus_next_field(),
            Effect::Reveal(part) => self.to_reveal.borrow_mut().push(part),
            Effect::ShareSheet(sent) => {
                let sharing = share::open_sheet(&message(&sent));
                spawn_local(async move {
                    if sharing.await {
                        dispatch(Action::WasShared);
                    }
                });
            }
            Effect::Copy(sent) => {
                let copying = share::copy(&message(&sent));
                spawn_local(async move { dispatch(Action::Tell(Some(Notice::Copied(copying.await)))) });
            }
            Effect::Export { title, fragment, now } => spawn_local(async move {
                match workers::write_csv(&fragment, now).await {
                    Some(csv) => share::download(&file_name(&title), &csv),
                    None => dispatch(Action::Tell(Some(Notice::NoExport))),
                }
            }),
            Effect::RememberMaps(maps) => device::remember_maps(&self.saved.0, maps),
            Effect::RememberName(name) => device::remember_name(&self.saved.0, &name),
        }
        None
    }

    /// True once after any action that asked for the page to be drawn.
    pub fn take_needs_drawing(&self) -> bool {
        self.needs_drawing.take()
    }

    pub fn after_drawing(&self) {
        for part in self.to_reveal.take() {
            match part {
                Reveal::Top => window().scroll_to_with_x_and_y(0.0, 0.0),
                Reveal::Why => dom::scroll_to(".why"),
                Reveal::Filter => dom::scroll_to(".filter"),
                Reveal::PassedOver => dom::scroll_to(".passed-over"),
                Reveal::Place => dom::scroll_to(":has(> .details)"),
                Reveal::NameField => _ = dom::focus(":has(> .details) [name=name]"),
                Reveal::QrCode => dom::scroll_to(".qr"),
                Reveal::TitleField => {
                    dom::focus(".saved input");
                    dom::scroll_to(".saved input");
                }
            }
        }
    }
}
