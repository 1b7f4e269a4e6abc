//! The file worker: a workbook or a text file in, cells or text out; or a list in, and its CSV out.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub async fn handle(request: wasm_bindgen::JsValue) -> Vec<u8> {
    forkcast::browser::files::handle(request).await
}

fn main() {}
