//! The picture worker: a screenshot or a screen recording in, places out.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub async fn handle(file: web_sys::Blob, report: js_sys::Function) -> Vec<u8> {
    use forkcast::browser::{pictures, reading};
    reading::encode(&pictures::read(&file, &report).await)
}

fn main() {}
