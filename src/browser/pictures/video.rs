//! Passes a recording's frames from static/recording.js to `picture::recording`.

use wasm_bindgen::prelude::*;
use web_sys::{Blob, OffscreenCanvasRenderingContext2d as Context};

use super::canvas::{Canvases, Decoded, Image, Jpeg};
use crate::picture::recording::Recording;
use crate::picture::{Findings, Rect};
use crate::read::Problem;
use crate::read::pictured::{MAX_RECORDING_BYTES, PictureProblem, Progress};

// scripts/finish.js resolves this name.
#[wasm_bindgen(raw_module = "recording")]
extern "C" {
    type Video;
    #[wasm_bindgen(constructor)]
    fn new(file: &Blob) -> Video;
    #[wasm_bindgen(method, catch)]
    async fn seconds(this: &Video) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = canDecode)]
    async fn can_decode(this: &Video) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = nextFrame)]
    async fn next_frame(this: &Video) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &Video);
}

#[wasm_bindgen]
extern "C" {
    /// Mediabunny's `VideoSample`. Its sizes and drawing allow for the recording's rotation.
    type Frame;
    #[wasm_bindgen(method, getter)]
    fn timestamp(this: &Frame) -> f64;
    #[wasm_bindgen(method, getter)]
    fn duration(this: &Frame) -> f64;
    #[wasm_bindgen(method, getter, js_name = displayWidth)]
    fn width(this: &Frame) -> u32;
    #[wasm_bindgen(method, getter, js_name = displayHeight)]
    fn height(this: &Frame) -> u32;
    #[wasm_bindgen(method, catch, variadic, js_name = draw)]
    fn draw_from_to(this: &Frame, context: &Context, rectangles: &[f64]) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &Frame);
}

impl Image for Frame {
    fn draw(&self, context: &Context, area: Rect, (width, height): (u32, u32)) -> Result<(), JsValue> {
        let from_to = [area.left, area.top, area.width(), area.height(), 0, 0, width as i32, height as i32];
        self.draw_from_to(context, &from_to.map(f64::from))
    }
}

pub async fn read(file: &Blob, canvases: &Canvases, report: impl Fn(Progress)) -> Result<Findings<Jpeg>, Problem> {
    if file.size() > MAX_RECORDING_BYTES as f64 {
        return Err(PictureProblem::RecordingTooLarge.into());
    }
    let video = Video::new(file);
    let findings = read_frames(&video, canvases, report).await;
    video.close();
    findings
}

async fn read_frames(video: &Video, canvases: &Canvases, report: impl Fn(Progress)) -> Result<Findings<Jpeg>, Problem> {
    let seconds = video.seconds().await.ok().and_then(|seconds| seconds.as_f64());
    let mut recording = Recording::new(seconds.ok_or(PictureProblem::DamagedRecording)?)?;
    if !video.can_decode().await.is_ok_and(|can| can.is_truthy()) {
        return Err(PictureProblem::Undecodable.into());
    }
    let mut reported = recording.progress();
    report(reported);
    // After an error, `finish` sees that the frames stopped early.
    while let Some(frame) = video.next_frame().await.ok().filter(JsValue::is_object) {
        let frame: Frame = frame.unchecked_into();
        let decoded = Decoded::new(&frame, (frame.width(), frame.height()), canvases);
        let added = recording.add_frame(&decoded, frame.timestamp()..frame.timestamp() + frame.duration());
        frame.close();
        added?;
        let progress = recording.progress();
        if std::mem::replace(&mut reported, progress) != progress {
            report(progress);
        }
    }
    recording.finish()
}
