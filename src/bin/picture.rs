//! The picture worker: a screenshot in, lines of text out.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub async fn handle(file: web_sys::Blob) -> Vec<u8> {
    use forkcast::browser::{pictures, reading};
    reading::encode(&pictures::read(&file).await)
}

fn main() {}
