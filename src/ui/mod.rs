//! The page. `state` handles messages, `draw` turns it into elements, and `app` joins the two.

mod after_draw;
mod app;
mod draw;
mod hurry;
mod intake;
mod later;
mod message;
mod notice;
mod panels;
mod recents;
mod session;
mod sharing;
mod state;
mod wording;

use crate::browser::dom;

pub fn start() {
    if let Some(root) = dom::find("#answer") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
