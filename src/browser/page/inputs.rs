//! Files and long pastes, held for the workers so that their bytes never pass through the page.

use std::cell::RefCell;

use js_sys::{Array, JsString, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, File, FileList};

use super::clock;
use crate::app::quick_box::MAX_KEPT_BYTES;
use crate::app::reading::Input;

/// Enough of a file's start to tell a picture or a recording by.
const SIGNATURE_BYTES: i32 = 64;

thread_local! {
    /// Each file or text, by its handle. One that has been released, or could not be read, is `None`.
    static HELD: RefCell<Vec<Option<JsValue>>> = RefCell::default();
}

#[wasm_bindgen]
extern "C" {
    /// A `DataTransfer` whose text is not copied into the page's memory.
    type Transfer;
    #[wasm_bindgen(method, js_name = getData)]
    fn data(this: &Transfer, format: &str) -> JsString;

    #[wasm_bindgen(js_namespace = forkcast, js_name = holdFile)]
    fn hold_file(file: &File) -> Promise;
    #[wasm_bindgen(js_namespace = forkcast, js_name = readClipboard)]
    fn read_clipboard() -> Promise;
}

fn hold(value: Option<JsValue>) -> u32 {
    HELD.with_borrow_mut(|held| {
        held.push(value);
        held.len() as u32 - 1
    })
}

pub(super) fn get(handle: u32) -> Option<JsValue> {
    HELD.with_borrow(|held| held[handle as usize].clone())
}

pub(super) fn release(handle: u32) {
    HELD.with_borrow_mut(|held| held[handle as usize] = None);
}

fn from_text(text: JsString) -> Input {
    if text.length() as usize > MAX_KEPT_BYTES {
        Input::Held { handle: hold(Some(text.into())), name: String::new() }
    } else {
        Input::Text(text.into())
    }
}

/// A paste on iOS may hold only a link.
pub(super) fn text(transfer: &DataTransfer) -> Option<Input> {
    let texts =
        ["text/plain", "text/uri-list"].into_iter().map(|format| transfer.unchecked_ref::<Transfer>().data(format));
    texts.into_iter().find(|text| text.length() > 0).map(from_text)
}

pub(super) fn listed(files: Option<FileList>) -> Vec<File> {
    files.iter().flat_map(|files| (0..files.length()).filter_map(|index| files.get(index))).collect()
}

/// Starts to read every file before it returns, since Android's photo picker may refuse a later read.
pub(super) fn files(files: Vec<File>) -> impl Future<Output = Vec<Input>> {
    let holding: Vec<Promise> = files.iter().map(hold_file).collect();
    async move {
        let mut inputs = Vec::new();
        for (file, holding) in files.iter().zip(holding) {
            let held = JsFuture::from(holding).await.map(JsCast::unchecked_into::<File>).ok();
            let start = match held.as_ref().and_then(|held| held.slice_with_i32_and_i32(0, SIGNATURE_BYTES).ok()) {
                Some(start) => {
                    JsFuture::from(start.array_buffer()).await.ok().map(|bytes| Uint8Array::new(&bytes).to_vec())
                }
                None => None,
            };
            let (handle, name) = (hold(held.filter(|_| start.is_some()).map(Into::into)), file.name());
            inputs.push(if start.is_some_and(|start| is_picture_or_recording(&start)) {
                Input::Picture { handle, name, taken: clock::at(file.last_modified()).now() }
            } else {
                Input::Held { handle, name }
            });
        }
        inputs
    }
}

fn is_picture_or_recording(start: &[u8]) -> bool {
    // MP4 and QuickTime start with a box's length and its kind, and WebM with this mark.
    let is_mp4 =
        start.first() == Some(&0) && matches!(start.get(4..8), Some(b"ftyp" | b"moov" | b"mdat" | b"wide" | b"free"));
    is_mp4 || start.starts_with(b"\x1a\x45\xdf\xa3") || imagesize::image_type(start).is_ok()
}

/// What the clipboard holds: its text, or else its pictures. It must be called within a tap.
pub(super) fn clipboard() -> impl Future<Output = Vec<Input>> {
    let reading = JsFuture::from(read_clipboard());
    async {
        match reading.await.unwrap_or(Array::new().into()).dyn_into::<JsString>() {
            Ok(text) => vec![from_text(text)],
            Err(pictures) => {
                files(pictures.unchecked_into::<Array>().iter().map(JsCast::unchecked_into).collect()).await
            }
        }
    }
}
