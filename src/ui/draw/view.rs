//! What every part of the page is drawn from, and the pieces that depend on it.

use yew::prelude::*;

use super::held::held;
use super::parts::{badge, button, colour, flag, icon, on_click, tag, text};
use crate::browser::dom;
use crate::list::List;
use crate::number::format::grouped;
use crate::results::Results;
use crate::ui::message::Message;
use crate::ui::panels::{Paged, Panel, PanelChange, Panels};
use crate::ui::state::State;
use crate::ui::wording;

/// The state, with its most used parts to hand.
pub struct View<'a> {
    pub state: &'a State,
    pub list: &'a List,
    pub results: &'a Results,
    pub panels: &'a Panels,
    pub send: &'a Callback<Message>,
}

impl<'a> View<'a> {
    pub fn of(state: &'a State) -> Self {
        let State { session, panels, send, .. } = state;
        Self { state, list: session.list(), results: &session.results, panels, send }
    }

    pub fn on(&self, message: Message) -> Callback<MouseEvent> {
        on_click(self.send, message)
    }

    pub fn button(&self, class: &'static str, label: &str, message: Message) -> Html {
        button(self.send, class, label, message)
    }

    /// A button, and under it the panel, which is drawn only while it is open.
    pub fn disclosure(&self, panel: Panel, label: &str, content: &dyn Fn() -> Html) -> Html {
        let is_open = self.panels.is_open(panel);
        let onclick = self.on(Message::Panel(PanelChange::Toggle(panel)));
        let toggle = html! { <button class="disclosure" aria-expanded={flag(is_open)} {onclick}>{ label }{ icon("#down") }</button> };
        tag("div", "", [toggle, if is_open { content() } else { Html::default() }])
    }

    /// A part of the verdict. It waits only while the user is typing with it off the screen.
    pub fn unless_scrolled_away(&self, selector: &str, draw: &dyn Fn() -> Html) -> Html {
        let is_typing = self.state.hurry.as_ref().is_some_and(|hurry| hurry.is_typing);
        held(is_typing && dom::is_on_screen(selector) == Some(false), draw)
    }

    /// A part below the form. In any hurry it waits, unless it is already on the screen.
    pub fn unless_unseen(&self, selector: &str, draw: &dyn Fn() -> Html) -> Html {
        held(self.state.hurry.is_some() && dom::is_on_screen(selector) != Some(true), draw)
    }

    pub fn more(&self, paged: Paged, total: usize) -> Html {
        match total.saturating_sub(self.panels.shown(paged)) {
            0 => Html::default(),
            hidden => {
                let label = format!("Show more ({} hidden)", grouped(hidden as u64));
                self.button("more", &label, Message::Panel(PanelChange::More(paged)))
            }
        }
    }

    /// A ranked place's badge and name.
    pub fn name(&self, place: usize) -> Html {
        let place = &self.results.places[place];
        let name = if place.name.is_empty() { wording::rating(&place.rating) } else { place.name.to_string() };
        tag("span", "name", [badge(place.position), text("bdi", "", &name)])
    }

    pub fn colour(&self, place: usize) -> &'static str {
        colour(self.results.places[place].position)
    }
}
