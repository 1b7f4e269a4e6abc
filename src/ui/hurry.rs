//! Spells during which parts of the page that nobody can see are not redrawn.

use gloo::timers::callback::Timeout;
use yew::Callback;

use super::message::Message;
use crate::browser::dom;

const CATCH_UP_MS: u32 = 300;

#[derive(PartialEq)]
pub enum Reason {
    /// The page has just been given a long list.
    Loading,
    Typing,
}

/// While this lasts, some parts wait. They catch up after a pause, unless it has been dropped.
pub struct Hurry {
    pub reason: Reason,
    _catch_up: Timeout,
}

impl Hurry {
    pub fn new(reason: Reason, send: &Callback<Message>) -> Self {
        let send = send.clone();
        Self { reason, _catch_up: Timeout::new(CATCH_UP_MS, move || send.emit(Message::Redraw)) }
    }

    pub fn skips(&self, selector: &str) -> bool {
        match self.reason {
            Reason::Loading => selector != ".ranges",
            Reason::Typing => dom::is_off_screen(selector),
        }
    }
}
