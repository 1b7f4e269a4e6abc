//! Files and long pastes, held for the workers so that their bytes never pass through the page.

use std::cell::RefCell;

use js_sys::{JsString, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, File, FileList, Url};

use super::workers;
use crate::app::quick_box::MAX_KEPT_BYTES;
use crate::app::reading::Input;

/// Enough of a file's start to tell a picture by.
const SIGNATURE_BYTES: i32 = 64;

thread_local! {
    /// By handle: each file or text, and a picture's address once its strip has been shown.
    static HELD: RefCell<Vec<(JsValue, Option<String>)>> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    /// A `DataTransfer` whose text is not copied into the page's memory.
    type Transfer;
    #[wasm_bindgen(method, js_name = getData)]
    fn data(this: &Transfer, format: &str) -> JsString;
}

fn hold(value: JsValue, name: String, is_picture: bool) -> Input {
    HELD.with_borrow_mut(|held| {
        held.push((value, None));
        Input::Held { handle: held.len() as u32 - 1, name, is_picture }
    })
}

pub(super) fn get(handle: u32) -> JsValue {
    HELD.with_borrow(|held| held[handle as usize].0.clone())
}

pub(super) fn release(handle: u32) {
    HELD.with_borrow_mut(|held| held[handle as usize].0 = JsValue::UNDEFINED);
}

/// An address for a picture that works until the page is closed.
pub fn picture_url(handle: u32) -> String {
    HELD.with_borrow_mut(|held| {
        let (picture, url) = &mut held[handle as usize];
        url.get_or_insert_with(|| Url::create_object_url_with_blob(picture.unchecked_ref()).unwrap_or_default()).clone()
    })
}

/// A paste on iOS may hold only a link.
pub(super) fn text(transfer: &DataTransfer) -> Option<Input> {
    let texts =
        ["text/plain", "text/uri-list"].into_iter().map(|format| transfer.unchecked_ref::<Transfer>().data(format));
    let text = texts.into_iter().find(|text| text.length() > 0)?;
    Some(if text.length() as usize > MAX_KEPT_BYTES {
        hold(text.into(), String::new(), false)
    } else {
        Input::Text(text.into())
    })
}

pub(super) fn listed(files: Option<FileList>) -> Vec<File> {
    files.iter().flat_map(|files| (0..files.length()).filter_map(|index| files.get(index))).collect()
}

pub(super) async fn files(files: Vec<File>) -> Vec<Input> {
    let mut inputs = Vec::new();
    for file in files {
        let mut is_picture = false;
        if let Ok(start) = file.slice_with_i32_and_i32(0, SIGNATURE_BYTES)
            && let Ok(bytes) = JsFuture::from(start.array_buffer()).await
        {
            is_picture = imagesize::image_type(&Uint8Array::new(&bytes).to_vec()).is_ok();
        }
        inputs.push(hold(file.clone().into(), file.name(), is_picture));
    }
    inputs
}

/// Starts the picture worker while the user is still choosing.
pub fn expect_pictures() {
    workers::start("picture");
}
