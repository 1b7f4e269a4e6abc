//! The root component: it passes each message to the state, and hands the parts of the page to their slots.

use web_sys::Element;
use yew::prelude::*;

use super::after_draw::AfterDraw;
use super::draw::{self, View};
use super::message::Message;
use super::state::State;
use super::{intake, later};
use crate::browser::dom::{self, Spot};

pub struct App {
    state: State,
    /// Where the places, the tools and the models go. The quick box between them is not Yew's.
    slots: Vec<Element>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(|message| message);
        AfterDraw::KeepStill(Spot::of_focus_or("body")).schedule();
        let slots: Vec<Element> = ["#places", "#tools", "#models"].into_iter().filter_map(dom::find).collect();
        slots.iter().for_each(|slot| slot.set_text_content(None));
        intake::listen(&send);
        later::download(send.clone());
        Self { state: State::new(send), slots }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.state.update(message);
        later::get().inspect(|later| (later.catch_up)(&mut self.state));
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let view = &View::of(&self.state);
        let [share_panel, recents, models] = match later::get() {
            Some(later) => (later.draw)(view),
            None => [draw::waiting::status(view), Html::default(), Html::default()],
        };
        let slotted = [draw::places::section(view), draw::tools::section(view, recents), models];
        let portals: Html =
            slotted.into_iter().zip(&self.slots).map(|(part, slot)| create_portal(part, slot.clone())).collect();
        html! {
            <>
                { draw::share::section(view, share_panel) }
                { draw::verdict::section(view) }
                { draw::toast::section(view) }
                { portals }
            </>
        }
    }
}
