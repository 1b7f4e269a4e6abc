//! Focus, scrolling and listeners.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, HtmlElement};

pub fn find<T: JsCast>(selector: &str) -> Option<T> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

pub fn focus(selector: &str) {
    find::<HtmlElement>(selector).map(|element| element.focus());
}

pub fn focused_field() -> Option<Element> {
    document()
        .active_element()
        .filter(|element| element.matches("[type=text],[type=search],textarea,select") == Ok(true))
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// `None` if there is no such element.
pub fn is_on_screen(selector: &str) -> Option<bool> {
    let area = find::<Element>(selector)?.get_bounding_client_rect();
    Some(area.bottom() >= 0.0 && area.top() <= window().inner_height().ok()?.as_f64()?)
}

/// For the life of the page.
pub fn listen(target: &EventTarget, kind: &'static str, handle: Box<dyn FnMut(&Event)>) {
    EventListener::new_with_options(target, kind, EventListenerOptions::enable_prevent_default(), handle).forget();
}

/// Sends an event to the page's loader.
pub fn announce(kind: &str) {
    Event::new(kind).and_then(|event| window().dispatch_event(&event)).ok();
}

/// Where an element was on the screen. Safari has no scroll anchoring, and no browser has it at the top of a page.
pub struct Spot {
    element: Element,
    top: f64,
}

impl Spot {
    /// Of the field being typed in, or else of `fallback`.
    pub fn of_focus_or(fallback: &str) -> Option<Self> {
        let element = focused_field().or_else(|| find(fallback))?;
        Some(Self { top: element.get_bounding_client_rect().top(), element })
    }

    /// Scrolls the element back to where it was.
    pub fn restore(self) {
        let moved = self.element.get_bounding_client_rect().top() - self.top;
        if self.element.is_connected() && moved.abs() >= 1.0 {
            window().scroll_by_with_x_and_y(0.0, moved);
        }
    }
}
