//! Files in and out.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlAnchorElement;

/// `None` if the file cannot be read.
pub async fn read(file: &web_sys::File) -> Option<Vec<u8>> {
    Some(js_sys::Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec())
}

pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    let Ok(anchor) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) else { return };
    let url = ObjectUrl::from(Blob::new_with_options(bytes, Some(media_type)));
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    // Safari reads the URL only after asking the user.
    Timeout::new(60_000, move || drop(url)).forget();
}
