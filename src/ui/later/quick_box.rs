//! The quick box, which is plain HTML so that it takes input before any WebAssembly has arrived.

use web_sys::{Element, HtmlTextAreaElement};

use crate::browser::dom;

/// More unread text than this would freeze the box. Nobody typed that much, so it is still where it came from.
const MAX_KEPT_BYTES: usize = 50_000;

pub fn find() -> Option<HtmlTextAreaElement> {
    dom::find("#quick")
}

/// Empties the box, unless it is blank.
pub fn take_text() -> Option<String> {
    let quick = find()?;
    Some(quick.value()).filter(|text| !text.trim().is_empty()).inspect(|_| quick.set_value(""))
}

/// The oldest of the entries that the page's loader has listed under the box.
pub fn take_early_entry() -> Option<String> {
    let item: Element = dom::find("#early li")?;
    item.remove();
    item.get_attribute("data-text")
}

/// Puts text that could not be read at the top, so that a line being typed keeps the caret.
pub fn put_back(unread: &str) {
    let unread = if unread.len() <= MAX_KEPT_BYTES { unread.trim() } else { "" };
    let Some(quick) = find().filter(|_| !unread.is_empty()) else { return };
    if quick.value().trim().is_empty() {
        quick.set_value(unread);
    } else {
        quick.set_range_text_with_start_and_end(&[unread, "\n"].concat(), 0, 0).ok();
    }
}
