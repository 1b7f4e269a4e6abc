//! Sending an input through the workers. static/workers.js keeps them, so that one that fails is started again.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::inputs;
use crate::app::reading::{Failure, Input};
use crate::list::time::Moment;
use crate::read::pictured::Progress;
use crate::read::{Outcome, Problem};

#[wasm_bindgen(js_namespace = forkcast)]
extern "C" {
    #[wasm_bindgen(js_name = startWorker)]
    pub fn start(name: &str);
    #[wasm_bindgen(js_name = stopBusyWorkers)]
    pub fn stop_busy();
    #[wasm_bindgen(js_name = nextTask)]
    fn next_task() -> Promise;
    /// Rejects with whether the worker had loaded.
    #[wasm_bindgen(js_name = askWorker)]
    fn ask(name: &str, request: &JsValue, on_progress: &JsValue) -> Promise;
}

pub async fn read(input: Input, choices: Vec<usize>, on_progress: Box<dyn Fn(Progress)>) -> Result<Outcome, Failure> {
    let on_progress: Closure<dyn Fn(u32, u32, u32)> =
        Closure::new(move |places, seconds_read, seconds| on_progress(Progress { places, seconds_read, seconds }));
    let ask = async |name, request: JsValue| {
        let answer = JsFuture::from(ask(name, &request, on_progress.as_ref())).await;
        answer.map_err(|had_loaded| if had_loaded.is_truthy() { Failure::Crashed } else { Failure::NoReader })
    };
    let read_text = async |source: JsValue| {
        let mut request = Array::of1(&source);
        request.extend(choices.iter().map(|&choice| JsValue::from(choice as u32)));
        ask("text", request.into()).await
    };
    let answer = match input {
        Input::Picture { handle, .. } => ask("picture", inputs::get(handle).ok_or(Failure::Unreadable)?).await?,
        Input::Text(text) => read_text(text.into()).await?,
        Input::Held { handle, .. } => {
            let held = inputs::get(handle).ok_or(Failure::Unreadable)?;
            let source = if held.is_string() { Ok(held) } else { ask("files", held).await };
            // calamine panics on some damaged workbooks, and in WebAssembly a panic cannot be caught.
            if matches!(source, Err(Failure::Crashed)) {
                return Ok(Outcome::Refused(Problem::DamagedWorkbook));
            }
            read_text(source?).await?
        }
    };
    postcard::from_bytes(&answer.unchecked_into::<Uint8Array>().to_vec()).map_err(|_| Failure::Crashed)
}

pub async fn write_csv(fragment: &str, now: Moment) -> Option<Uint8Array> {
    let answer =
        JsFuture::from(ask("files", &Array::of2(&fragment.into(), &now.0.into()), &JsValue::UNDEFINED)).await.ok()?;
    Some(answer.unchecked_into::<Uint8Array>()).filter(|csv| csv.length() > 0)
}

/// Ends this task, so that the next piece of a long job does not block the page together with the last.
pub async fn pause() {
    _ = JsFuture::from(next_task()).await;
}
