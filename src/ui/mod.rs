//! The page. `app` owns the state and handles every message; the other modules draw a part of it.

mod after_draw;
mod app;
mod cards;
mod charts;
mod glance;
mod held;
mod intake;
mod message;
mod notice;
mod panels;
mod parts;
mod places;
mod recent;
mod row;
mod session;
mod share;
mod table;
mod tools;
mod verdict;
mod wording;

use crate::browser::dom;

pub fn start() {
    if let Some(root) = dom::find("#answer") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
