//! The quick box, which is plain HTML so that it takes input before any WebAssembly has arrived.

use web_sys::HtmlTextAreaElement;

use crate::browser::dom;

/// More unread text than this would freeze the box. Nobody typed that much, so it is still where it came from.
const MAX_KEPT_BYTES: usize = 50_000;
/// Holds the box's text as of the last Enter. Until the app starts, the page's loader sets it.
const ENTERED: &str = "data-entered";

pub fn find() -> Option<HtmlTextAreaElement> {
    dom::find("#quick")
}

pub fn mark_entered() {
    find().map(|quick| quick.set_attribute(ENTERED, &quick.value()));
}

/// What has been entered and not yet read, if the box still starts with it.
pub fn take_entered() -> Option<String> {
    let quick = find()?;
    let text = quick.get_attribute(ENTERED)?;
    quick.remove_attribute(ENTERED).ok();
    Some(text).filter(|text| !text.trim().is_empty() && quick.value().starts_with(text))
}

/// Replaces `start` with `unread`. Whatever has been typed after it stays.
pub fn replace_start(start: &str, unread: &str) {
    let Some(quick) = find() else { return };
    if let Some(rest) = quick.value().strip_prefix(start) {
        quick.set_value([kept(unread), rest].concat().trim_start());
    }
}

/// Adds text that could not be read, on lines of its own.
pub fn append(unread: &str) {
    if let Some(quick) = find().filter(|_| !kept(unread).is_empty()) {
        quick.set_value([quick.value().trim_end(), "\n", kept(unread)].concat().trim_start());
    }
}

fn kept(unread: &str) -> &str {
    if unread.len() <= MAX_KEPT_BYTES { unread.trim() } else { "" }
}
