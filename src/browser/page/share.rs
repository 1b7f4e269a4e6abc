//! The clipboard, the system's share sheet and downloads. Safari allows each only within the tap that asked.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, FilePropertyBag, HtmlAnchorElement, HtmlDocument, HtmlInputElement, ShareData, Url};

use super::dom;

fn navigator_has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|value| value.is_truthy())
}

/// Gives whether it worked. Where the clipboard is missing or refused, it selects the link and copies that.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let writing = navigator_has("clipboard").then(|| JsFuture::from(window().navigator().clipboard().write_text(text)));
    async move {
        if let Some(writing) = writing
            && writing.await.is_ok()
        {
            return true;
        }
        dom::find::<HtmlInputElement>("#share-link").is_some_and(|link| {
            link.select();
            document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
        })
    }
}

pub fn has_sheet() -> bool {
    navigator_has("share")
}

/// Gives whether the user sent it. The link goes in the text, because some apps glue a separate one to the words before it.
pub fn open_sheet(text: &str) -> impl Future<Output = bool> + use<> {
    let data = ShareData::new();
    data.set_text(text);
    share(&data)
}

/// Cancelling is no error.
fn share(data: &ShareData) -> impl Future<Output = bool> + use<> {
    let sheet = JsFuture::from(window().navigator().share_with_data(data).unchecked_into::<Promise>());
    async { sheet.await.is_ok() }
}

pub fn download(name: &str, csv: &Uint8Array) {
    let options = FilePropertyBag::new();
    options.set_type("text/csv");
    let Ok(file) = File::new_with_u8_array_sequence_and_options(&Array::of1(csv), name, &options) else {
        return;
    };
    // An app installed on an iPhone mishandles downloads.
    if navigator_has("standalone") && has_sheet() {
        let data = ShareData::new();
        data.set_files(Array::of1(&file).unchecked_ref());
        let sharing = share(&data);
        return spawn_local(async { _ = sharing.await });
    }
    let Ok((anchor, url)) =
        document().create_element("a").and_then(|a| Ok((a, Url::create_object_url_with_blob(&file)?)))
    else {
        return;
    };
    let anchor: HtmlAnchorElement = anchor.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    // Safari reads the URL only after asking the user.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
}
