//! The text worker: text, sheets or a picture's lines in, places out.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn handle(request: &js_sys::Array) -> Vec<u8> {
    use forkcast::browser::reading::{encode, read_request};
    encode(&read_request(request))
}

fn main() {}
