//! A part of the page that may keep its last drawing, so that a keystroke need not redraw what nobody can see.

use std::cell::Cell;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::message::Message;
use crate::browser::dom;

const CATCH_UP_MS: u32 = 300;

pub enum Reason {
    /// The page is starting, or has just been given a long list.
    Loading,
    Typing,
}

/// While this lasts, some parts wait. They catch up after a pause, unless it has been dropped.
pub struct Hurry {
    reason: Reason,
    _catch_up: Timeout,
}

impl Hurry {
    pub fn new(reason: Reason, send: &Callback<Message>) -> Self {
        let send = send.clone();
        Self { reason, _catch_up: Timeout::new(CATCH_UP_MS, move || send.emit(Message::Redraw)) }
    }

    pub fn skips(&self, selector: &str) -> bool {
        match self.reason {
            // The chart belongs to the verdict. The rest is a screen or more further down.
            Reason::Loading => selector != ".ranges",
            Reason::Typing => dom::is_off_screen(selector),
        }
    }
}

#[derive(Properties)]
struct Props {
    /// Taken when drawn, so that Yew need not copy it.
    content: Cell<Option<Html>>,
    is_held: bool,
}

impl PartialEq for Props {
    /// Never equal, so that `changed` always decides.
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

struct Held;

impl Component for Held {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        !context.props().is_held
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().content.take().unwrap_or_else(|| html! { <div /> })
    }
}

pub fn held(is_held: bool, draw: &dyn Fn() -> Html) -> Html {
    html! { <Held {is_held} content={Cell::new((!is_held).then(draw))} /> }
}
