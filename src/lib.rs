//! Forkcast picks where to eat from star ratings and review counts.
//!
//! Each module uses only those below it. From `wording` down it is plain Rust that runs, and is tested, natively.

#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod ui;

#[cfg(target_arch = "wasm32")]
pub mod browser;

#[cfg(feature = "page")]
pub mod wording;

#[cfg(feature = "page")]
pub mod app;

#[cfg(feature = "picture")]
pub mod picture;

pub mod read;

pub mod formats;

pub mod scoring;

pub mod list;

pub mod number;

pub mod order;
