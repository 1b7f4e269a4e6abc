//! A spell during which parts of the page that nobody can see are not redrawn.

use gloo::timers::callback::Timeout;
use yew::Callback;

use super::message::Message;

const CATCH_UP_MS: u32 = 300;

/// The page catches up after a pause, unless this has been dropped.
pub struct Hurry {
    /// Otherwise the list has just been opened or added to, and the page may be about to scroll to its verdict.
    pub is_typing: bool,
    _catch_up: Timeout,
}

impl Hurry {
    pub fn new(is_typing: bool, send: &Callback<Message>) -> Self {
        let send = send.clone();
        Self { is_typing, _catch_up: Timeout::new(CATCH_UP_MS, move || send.emit(Message::Redraw)) }
    }
}
