//! What the page last had to say about an import, a link or a deletion.

use gloo::timers::callback::Timeout;
use yew::Callback;

use super::message::Message;

const SHOWN_MS: u32 = 8000;

#[derive(Default)]
pub struct Notice {
    pub text: String,
    /// The class that styles it.
    pub tone: &'static str,
    pub undo: Option<Message>,
    hiding: Option<Timeout>,
}

impl Notice {
    pub fn plain(text: String) -> Self {
        Self { text, tone: "shown", ..Self::default() }
    }

    /// For screen readers only: the page itself shows what happened.
    pub fn quiet(text: String) -> Self {
        Self { text, tone: "", ..Self::default() }
    }

    pub fn problem(text: String) -> Self {
        Self { text, tone: "shown problem", ..Self::default() }
    }

    pub fn hide(&mut self) {
        *self = Self::quiet(std::mem::take(&mut self.text));
    }

    /// For good news, which need not cover the page until it is dismissed.
    pub fn hide_soon(&mut self, send: &Callback<Message>) {
        let send = send.clone();
        self.hiding = Some(Timeout::new(SHOWN_MS, move || send.emit(Message::Dismiss)));
    }

    pub fn undoable(text: String) -> Self {
        Self::with_undo(text, Message::Undo)
    }

    pub fn with_undo(text: String, undo: Message) -> Self {
        Self { undo: Some(undo), ..Self::plain(text) }
    }
}
