//! A double tap does what one tap does. Its second tap would land on whatever the first has moved under the finger.

use std::cell::Cell;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};

use super::dom;

/// Two taps this close in time and place are one double tap.
const MILLISECONDS: f64 = 400.0;
const PIXELS: i32 = 20;

thread_local! {
    static LAST_TAP: Cell<(f64, i32, i32)> = const { Cell::new((f64::MIN, 0, 0)) };
}

fn on_tap(event: &Event) {
    let tap: &MouseEvent = event.unchecked_ref();
    // Next is a key, and may be pressed as fast as one. A click from the keyboard or a script has no count.
    if tap.detail() == 0 {
        return;
    }
    let (time, x, y) = LAST_TAP.get();
    if event.time_stamp() - time < MILLISECONDS && (tap.client_x() - x).abs().max((tap.client_y() - y).abs()) < PIXELS {
        event.prevent_default();
        event.stop_propagation();
    } else if event.type_() == "click" && dom::closest(event, "button:not(.next), a").is_some() {
        LAST_TAP.set((event.time_stamp(), tap.client_x(), tap.client_y()));
    }
}

pub fn ignore_second_taps() {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    for name in ["mousedown", "click"] {
        EventListener::new_with_options(&window(), name, options, on_tap).forget();
    }
}
