//! The file worker: a workbook or a text file in, cells or text out.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub async fn handle(file: web_sys::Blob) -> Vec<u8> {
    use forkcast::browser::reading::{bytes, encode};
    use forkcast::list::limits::{Limit, MAX_INPUT_BYTES};
    encode(&bytes(&file, MAX_INPUT_BYTES, Limit::InputSize).await.and_then(|bytes| forkcast::read::file::open(&bytes)))
}

fn main() {}
