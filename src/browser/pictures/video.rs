//! Passes a recording's frames from static/recording.js to `picture::recording`.

use std::borrow::Cow;
use std::ops::Range;

use js_sys::{Date, Uint8ClampedArray};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, ImageData};

use super::UNREAD_CARDS_IN_RECORDING;
use super::canvas::{Canvases, Jpeg};
use super::second_network::SecondNetwork;
use crate::list::time::{Clock, Moment};
use crate::picture::recording::Recording;
use crate::picture::{Findings, Picture, Rect};
use crate::read::Problem;
use crate::read::pictured::PictureProblem::{EndsEarly, FileChanged};
use crate::read::pictured::{MAX_RECORDING_BYTES, PictureProblem, Progress};

/// The year 2010, in milliseconds. A file with no date may give the start of 1904 or of 1970.
const EARLIEST_DATE: f64 = 1_262_304_000_000.0;

// scripts/finish.js resolves this name.
#[wasm_bindgen(raw_module = "recording")]
extern "C" {
    type Video;
    #[wasm_bindgen(constructor)]
    fn new(file: &Blob) -> Video;
    #[wasm_bindgen(method, catch)]
    async fn seconds(this: &Video) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = recordedAt)]
    async fn recorded_at(this: &Video) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = checkReadable)]
    async fn check_readable(this: &Video) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = canDecode)]
    async fn can_decode(this: &Video) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = nextFrame)]
    async fn next_frame(this: &Video) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    async fn pixels(this: &Video, sample: &Sample) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &Video);
}

#[wasm_bindgen]
extern "C" {
    /// Mediabunny's `VideoSample`: a decoded frame.
    type Sample;
    #[wasm_bindgen(method, getter)]
    fn timestamp(this: &Sample) -> f64;
    #[wasm_bindgen(method, getter)]
    fn duration(this: &Sample) -> f64;
    #[wasm_bindgen(method)]
    fn close(this: &Sample);

    /// An `ImageData` whose bytes can be copied into a buffer that is used again.
    #[wasm_bindgen(extends = ImageData)]
    type Image;
    #[wasm_bindgen(method, getter, js_name = data)]
    fn bytes(this: &Image) -> Uint8ClampedArray;
}

struct Frame<'a> {
    image: &'a ImageData,
    rgba: &'a [u8],
    canvases: &'a Canvases,
}

impl Picture for Frame<'_> {
    type Clip = Jpeg;

    fn size(&self) -> (u32, u32) {
        (self.image.width(), self.image.height())
    }

    fn rgba(&self, rows: Range<u32>) -> Option<Cow<'_, [u8]>> {
        let start_of = |row: u32| 4 * self.image.width() as usize * row as usize;
        self.rgba.get(start_of(rows.start)..start_of(rows.end)).map(Cow::Borrowed)
    }

    fn clip(&self, area: Rect, size: (u32, u32)) -> Jpeg {
        self.canvases.clip_pixels(self.image, area, size)
    }
}

pub async fn read(
    file: &Blob,
    canvases: &Canvases,
    network: &SecondNetwork,
    report: impl Fn(Progress),
) -> Result<Findings<Jpeg>, Problem> {
    if file.size() > MAX_RECORDING_BYTES as f64 {
        return Err(PictureProblem::RecordingTooLarge.into());
    }
    let video = Video::new(file);
    let seen = recorded_at(&video).await;
    let findings = read_frames(&video, canvases, network, report).await;
    let is_readable = video.check_readable().await.is_ok();
    video.close();

    // What looks like damage is not, if the browser has stopped handing over the file.
    let mut findings = findings.map_err(|problem| if is_readable { problem } else { FileChanged.into() })?;
    for caution in findings.cautions.iter_mut().filter(|caution| **caution == EndsEarly && !is_readable) {
        *caution = FileChanged;
    }
    for place in &mut findings.places {
        place.entry.hours.seen = seen;
    }
    Ok(findings)
}

/// The recording's own date, unless no screen can have been recorded then.
async fn recorded_at(video: &Video) -> Option<Moment> {
    let milliseconds = video.recorded_at().await.ok()?.as_f64()?;
    let offset_minutes = -Date::new(&milliseconds.into()).get_timezone_offset() as i32;
    let clock = Clock { milliseconds: milliseconds as u64, offset_minutes };
    (EARLIEST_DATE..=Date::now()).contains(&milliseconds).then(|| clock.now())
}

async fn read_frames(
    video: &Video,
    canvases: &Canvases,
    network: &SecondNetwork,
    report: impl Fn(Progress),
) -> Result<Findings<Jpeg>, Problem> {
    let seconds = video.seconds().await.ok().and_then(|seconds| seconds.as_f64());
    let mut recording = Recording::new(seconds.ok_or(PictureProblem::DamagedRecording)?)?;
    if !video.can_decode().await.is_ok_and(|can| can.is_truthy()) {
        return Err(PictureProblem::Undecodable.into());
    }
    let mut reported = recording.progress();
    report(reported);
    let mut rgba = Vec::new();
    // After an error, `finish` sees that the frames stopped early.
    while let Some(sample) = video.next_frame().await.ok().filter(JsValue::is_object) {
        let sample: Sample = sample.unchecked_into();
        let time = sample.timestamp()..sample.timestamp() + sample.duration();
        let image = if recording.advance_to(&time) { Some(video.pixels(&sample).await) } else { None };
        sample.close();
        let Some(image) = image else { continue };
        let image: Image = image.map_err(|_| PictureProblem::Undecodable)?.unchecked_into();
        rgba.resize(image.bytes().length() as usize, 0);
        image.bytes().copy_to(&mut rgba);
        recording.add_frame(&Frame { image: &image, rgba: &rgba, canvases }, time)?;
        if network.fetch_if_needed_by(UNREAD_CARDS_IN_RECORDING).await {
            // The caller starts again.
            break;
        }
        let progress = recording.progress();
        if progress != reported {
            reported = progress;
            report(progress);
        }
    }
    recording.finish()
}
