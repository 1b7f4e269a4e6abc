//! The state as elements. Each module draws one part of the page.

pub mod cards;
mod charts;
mod glance;
mod held;
mod parts;
pub mod places;
pub mod recents;
mod row;
pub mod share;
mod table;
pub mod toast;
pub mod tools;
pub mod verdict;
mod view;
pub mod waiting;

pub use view::View;
