//! What follows a redraw: scrolling, focus and speech.

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

use crate::browser::dom::{self, Spot};

/// A screen reader hears the verdict once the page has been still for this long.
const SPEAK_AFTER_MS: u32 = 700;

pub enum AfterDraw {
    KeepStill(Option<Spot>),
    ShowVerdict,
    Focus(&'static str),
}

impl AfterDraw {
    /// Runs as soon as Yew has changed the page.
    pub fn schedule(self) {
        spawn_local(async move { self.run() });
    }

    fn run(self) {
        match self {
            Self::KeepStill(spot) => spot.into_iter().for_each(Spot::restore),
            Self::ShowVerdict => {
                dom::focus("main");
                dom::scroll_to_top();
            }
            Self::Focus(selector) => dom::focus(selector),
        }
    }
}

/// Call it before a change, so that the field being typed in does not move.
pub fn keep_still() {
    AfterDraw::KeepStill(Spot::of_focus_or("#places > section")).schedule();
}

/// Dropping the timer cancels the speech.
pub fn speak_soon(words: String) -> Timeout {
    Timeout::new(SPEAK_AFTER_MS, move || {
        let region = dom::find::<Element>("#spoken").filter(|region| region.text_content().as_ref() != Some(&words));
        region.inspect(|region| region.set_text_content(Some(&words)));
    })
}
