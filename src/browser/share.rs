//! The clipboard and the system's share sheet.

use gloo::utils::{document, window};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlDocument, HtmlInputElement, ShareData};

fn navigator_has(feature: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|value| value.is_truthy())
}

/// Calls `done` with whether the promise was kept.
fn when_settled(promise: &Promise, done: Box<dyn FnOnce(bool)>) {
    let promise = promise.clone();
    wasm_bindgen_futures::spawn_local(async move { done(wasm_bindgen_futures::JsFuture::from(promise).await.is_ok()) });
}

/// Copies the input's text. Where the clipboard is missing or refused, it selects the text and copies that.
pub fn copy(input: HtmlInputElement, done: Box<dyn FnOnce(bool)>) {
    let text = input.value();
    let finish = move |is_copied: bool| {
        done(
            is_copied || {
                input.focus().ok();
                input.select();
                document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
            },
        );
    };
    if navigator_has("clipboard") {
        when_settled(&window().navigator().clipboard().write_text(&text), Box::new(finish));
    } else {
        finish(false);
    }
}

pub fn has_sheet() -> bool {
    navigator_has("share")
}

/// The URL goes alone, because some apps glue any text to it. Cancelling is no error.
pub fn open_sheet(url: &str) {
    let data = ShareData::new();
    data.set_url(url);
    when_settled(&window().navigator().share_with_data(&data), Box::new(|_| ()));
}
