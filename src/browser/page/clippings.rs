//! The photos and other pieces cut from pictures. static/clippings.js keeps them in IndexedDB.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::app::clippings::ClippingKey;
use crate::formats::saved::id_text;
use crate::list::ListId;
use crate::read::pictured::Clippings;

/// In the order in which a place's clippings are stored.
#[derive(Clone, Copy)]
pub enum Clipping {
    /// The best of them.
    Photo,
    Card,
    Name,
    SecondPhoto,
    ThirdPhoto,
}

#[wasm_bindgen(js_namespace = forkcast)]
extern "C" {
    #[wasm_bindgen(js_name = clippingUrl)]
    fn clipping_url(key: &str, kind: u8) -> Option<String>;
    #[wasm_bindgen(js_name = photosShown)]
    fn await_photos() -> Promise;
    #[wasm_bindgen(js_name = storeClippings)]
    fn store_clippings(key: &str, pieces: Vec<JsValue>);
    #[wasm_bindgen(js_name = copyClippings)]
    fn copy_clippings(from: &str, to: &str);
    #[wasm_bindgen(js_name = setClippingsAside)]
    fn set_clippings_aside(keys: Vec<String>);
    #[wasm_bindgen(js_name = restoreClippings)]
    fn restore_clippings(keys: Vec<String>);
}

/// `None` if there is none, or it has yet to be loaded. The page gets a `clippings` event once it has been.
pub fn url(key: ClippingKey, kind: Clipping) -> Option<String> {
    clipping_url(&key.to_text(), kind as u8)
}

/// The best first. Making a photo's address is slow, so ask for no more than are shown.
pub fn photos(key: ClippingKey, most: usize) -> Vec<String> {
    [Clipping::Photo, Clipping::SecondPhoto, Clipping::ThirdPhoto]
        .into_iter()
        .take(most)
        .filter_map(|kind| url(key, kind))
        .collect()
}

/// Returns once the page has been painted with the photos that it asked for, or those have taken too long.
pub async fn photos_shown() {
    _ = JsFuture::from(await_photos()).await;
}

pub(super) fn store(key: ClippingKey, Clippings { photos, card, name }: Clippings) {
    let pieces = [photos.first(), card.as_ref(), name.as_ref(), photos.get(1), photos.get(2)];
    let files = pieces.map(|piece| piece.map(|bytes| Uint8Array::from(&bytes[..])).into());
    store_clippings(&key.to_text(), files.into());
}

pub(super) fn copy(from: ListId, to: ListId) {
    copy_clippings(&id_text(from), &id_text(to));
}

/// Takes them out of storage, and keeps them in this tab's memory for Undo.
pub(super) fn set_aside(keys: &[ClippingKey]) {
    set_clippings_aside(keys.iter().map(|key| key.to_text()).collect());
}

pub(super) fn restore(keys: &[ClippingKey]) {
    restore_clippings(keys.iter().map(|key| key.to_text()).collect());
}
