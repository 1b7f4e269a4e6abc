//! The clipboard and the system's share sheet.

use gloo::utils::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlDocument, HtmlInputElement, ShareData};

fn navigator_has(feature: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|value| value.is_truthy())
}

/// Copies the input's text, and returns whether that worked.
/// Where the clipboard is missing or refused, it selects the text and copies that.
pub async fn copy(input: &HtmlInputElement) -> bool {
    let write = || JsFuture::from(window().navigator().clipboard().write_text(&input.value()));
    if navigator_has("clipboard") && write().await.is_ok() {
        return true;
    }
    input.focus().ok();
    input.select();
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}

pub fn has_sheet() -> bool {
    navigator_has("share")
}

/// The URL goes alone, because some apps glue any text to it. Cancelling is no error.
pub fn open_sheet(url: &str) {
    let data = ShareData::new();
    data.set_url(url);
    let sheet = JsFuture::from(window().navigator().share_with_data(&data));
    spawn_local(async { drop(sheet.await) });
}
