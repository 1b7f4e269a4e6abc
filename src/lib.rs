//! Forkcast picks where to eat from star ratings and review counts.
//!
//! Everything outside `ui` and `browser` is plain Rust that runs, and is tested, natively.

pub mod compare;
pub mod directions;
pub mod editor;
pub mod entry;
pub mod explain;
pub mod export;
pub mod field;
pub mod import;
pub mod limits;
pub mod link;
pub mod list;
pub mod models;
pub mod number;
mod order;
pub mod place;
pub mod read;
pub mod results;
pub mod saved;
pub mod settings;
mod spreadsheet;
pub mod verdict;
mod words;

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
pub mod ui;
