//! Every side effect. Nothing here knows about the core or Yew.
//!
//! Browsers may refuse storage, history and the clipboard, so those go through web-sys, which returns the refusal,
//! and not gloo, which throws it.

pub mod address;
pub mod clock;
pub mod dom;
pub mod files;
pub mod share;
pub mod storage;
