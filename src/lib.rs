//! Forkcast picks where to eat from star ratings and review counts.
//!
//! Each module uses only those below it. From `wording` down it is plain Rust that runs, and is tested, natively.

#[cfg(target_arch = "wasm32")]
pub mod browser;

#[cfg(feature = "picture")]
pub mod picture;

pub mod read;

pub mod formats;

pub mod list;

pub mod number;
