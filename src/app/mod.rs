//! What the app does, as `update(state, clock, action) -> effects`. It has no DOM, clock or timer of its own.
//!
//! `update` uses `state`, `state` uses `store`, and the other files hold the values that those pass around.

mod action;
mod address_bar;
pub mod clippings;
mod effect;
mod found;
pub mod models_screen;
pub mod notice;
pub mod panels;
pub mod pasting;
pub mod quick_box;
pub mod reading;
pub mod route;
pub mod sharing;
mod state;
pub mod store;
pub mod typing;
pub mod undo;
mod update;

pub use action::{Action, Edit};
pub use address_bar::{Address, Arrival, HistoryEntry};
pub use effect::{Effect, Reveal};
pub use state::{Device, State, System};
pub use update::update;
