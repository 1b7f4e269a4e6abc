//! Sending an input through the workers. static/workers.js keeps them, so that one that fails is started again.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::inputs;
use crate::app::reading::Input;
use crate::read::Outcome;

#[wasm_bindgen(js_namespace = forkcastWorkers)]
extern "C" {
    pub fn start(name: &str);
    fn ask(name: &str, request: &JsValue) -> Promise;
}

/// `None` if a worker could not be fetched or run.
pub async fn read(input: Input, choices: Vec<usize>) -> Option<Outcome> {
    let source = match input {
        Input::Text(text) => text.into(),
        Input::Held { handle, is_picture, .. } => match inputs::get(handle) {
            text if text.is_string() => text,
            file => JsFuture::from(ask(if is_picture { "picture" } else { "files" }, &file)).await.ok()?,
        },
    };
    let mut request = Array::of1(&source);
    request.extend(choices.into_iter().map(|choice| JsValue::from(choice as u32)));
    let answer: Uint8Array = JsFuture::from(ask("text", &request)).await.ok()?.unchecked_into();
    postcard::from_bytes(&answer.to_vec()).ok()
}
