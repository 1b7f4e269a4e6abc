//! The workers' side of reading. Answers cross in postcard's encoding, so the page can pass them on unopened.

use js_sys::{Array, JSON, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::list::limits::Limit;
use crate::read::{self, Json, Outcome, Problem, Source};

pub fn encode(answer: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(answer).unwrap_or_default()
}

/// Refuses a file of more than `most` bytes before reading it.
pub async fn bytes(file: &Blob, most: usize, limit: Limit) -> Result<Vec<u8>, Problem> {
    if file.size() > most as f64 {
        return Err(limit.into());
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| Problem::UnknownFile)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

fn parse_json(text: &str) -> Option<Json> {
    serde_wasm_bindgen::from_value(JSON::parse(text).ok()?).ok()
}

/// `request` holds a string or another worker's answer, and then the user's choices.
pub fn read_request(request: &Array) -> Outcome {
    let choices: Vec<usize> = request.iter().skip(1).filter_map(|choice| Some(choice.as_f64()? as usize)).collect();
    let source = match request.get(0).dyn_into::<Uint8Array>() {
        Ok(answer) => postcard::from_bytes(&answer.to_vec()).unwrap_or(Err(Problem::UnknownFile)),
        Err(text) => Ok(Source::Text(text.as_string().unwrap_or_default())),
    };
    source.map_or_else(Outcome::Refused, |source| read::read(&source, &choices, parse_json))
}
