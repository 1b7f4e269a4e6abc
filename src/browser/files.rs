//! The file worker's two jobs.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::reading::{bytes, encode};
use crate::formats::{csv, link};
use crate::list::limits::{Limit, MAX_INPUT_BYTES};
use crate::list::time::Moment;
use crate::read::file;
use crate::scoring::answer::Answer;

/// `request` is a file to open, or an array of a list's fragment and the time, to be written as CSV.
pub async fn handle(request: JsValue) -> Vec<u8> {
    match request.dyn_into::<Array>() {
        Ok(export) => write_csv(&export).unwrap_or_default(),
        Err(blob) => encode(
            &bytes(blob.unchecked_ref(), MAX_INPUT_BYTES, Limit::InputSize).await.and_then(|bytes| file::open(&bytes)),
        ),
    }
}

fn write_csv(request: &Array) -> Option<Vec<u8>> {
    let list = link::decode_own(&request.get(0).as_string()?)?;
    csv::write(&list, &Answer::new(&list, Moment(request.get(1).as_f64()? as i32), None))
}
