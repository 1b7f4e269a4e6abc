//! The page's side of the browser: it carries out effects, and turns what happens into actions.

mod address;
pub mod announcer;
pub mod dom;
mod double_tap;
mod events;
pub mod inputs;
mod share;
mod storage;
pub mod translation;
mod workers;

use std::rc::Rc;

use gloo::utils::window;
use wasm_bindgen_futures::spawn_local;

use self::address::AddressBar;
use self::storage::LocalStorage;
use crate::app::notice::Notice;
use crate::app::{Action, Device, Effect, State};
use crate::formats::directions::MapsApp;
use crate::formats::saved::{SavedLists, Store};
use crate::wording::sharing::{file_name, message};

const MAPS_KEY: &str = "forkcast:maps";

pub type Dispatch = Rc<dyn Fn(Action)>;

pub struct Browser {
    saved: Rc<SavedLists<LocalStorage>>,
    address: Rc<AddressBar>,
    dispatch: Dispatch,
}

impl Browser {
    /// Also gives the first state, and the actions that bring it up to date with the page.
    pub fn start(dispatch: Dispatch) -> (Self, State, Vec<Action>) {
        let browser = Self { saved: Rc::new(SavedLists(LocalStorage::new())), address: Rc::default(), dispatch };
        let is_apple = match browser.saved.0.get(MAPS_KEY) {
            Some(choice) => choice == "apple",
            None => window().navigator().user_agent().is_ok_and(|agent| agent.contains("Mac OS X")),
        };
        let maps = if is_apple { MapsApp::Apple } else { MapsApp::Google };
        let device = Device { page: address::page(), has_share_sheet: share::has_sheet(), maps };
        let random = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
        let state = State::new(device, browser.saved.all(), random() << 32 | random());
        let actions = events::listen(&browser);
        double_tap::ignore_second_taps();
        (browser, state, actions)
    }

    /// Returns the action that answers the effect, if that is known at once.
    pub fn perform(&self, effect: Effect) -> Option<Action> {
        let dispatch = self.dispatch.clone();
        match effect {
            Effect::Save { saved, base } => {
                let id = saved.id;
                return Some(self.saved.save(saved, &base).map_or(Action::SaveFailed(id), Action::Saved));
            }
            Effect::MarkShown(id) => self.saved.mark_shown(id),
            Effect::Address { how, entry, fragment } => self.address.set(how, entry, fragment),
            Effect::Read { job, input, choices } => spawn_local(async move {
                dispatch(Action::WasRead { job, outcome: workers::read(input, choices).await });
            }),
            Effect::Release(handle) => inputs::release(handle),
            Effect::SetQuickBox(text) => dom::set_quick_box(&text),
            Effect::FocusReviews => dom::focus_next_field(),
            Effect::ScrollToTop => window().scroll_to_with_x_and_y(0.0, 0.0),
            Effect::ShareSheet(sent) => share::open_sheet(&message(&sent)),
            Effect::Copy(sent) => {
                let copying = share::copy(&message(&sent));
                spawn_local(async move { dispatch(Action::Tell(Some(Notice::Copied(copying.await)))) });
            }
            Effect::Download { title, csv } => share::download(&file_name(&title), &csv),
            Effect::RememberMaps(maps) => {
                self.saved.0.set(MAPS_KEY, if maps == MapsApp::Apple { "apple" } else { "google" });
            }
        }
        None
    }
}
