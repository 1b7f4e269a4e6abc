//! Carries out the app's effects, and joins the workers to the browser.

#[cfg(feature = "page")]
pub mod page;
#[cfg(feature = "picture")]
pub mod pictures;
pub mod reading;
