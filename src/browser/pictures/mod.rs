//! The picture worker's work: the browser decodes a screenshot or a recording, and `picture` reads the pixels.

mod canvas;
mod video;

use js_sys::{Array, Function, global};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ImageBitmap, WorkerGlobalScope};

use self::canvas::{Bitmap, Canvases, Jpeg};
use super::reading;
use crate::list::limits::{Limit, MAX_PICTURE_BYTES};
use crate::picture::{Clips, Findings, Place, screenshot, self_check};
use crate::read::pictured::{Clippings, PictureProblem, Progress};
use crate::read::{Found, Outcome, Problem, Reading};

/// Enough of a file's start to tell a picture by.
const SIGNATURE_BYTES: i32 = 64;

/// While it reads a recording, it calls `report` with `[places, seconds read, seconds]`.
pub async fn read(file: &Blob, report: &Function) -> Outcome {
    let report = |Progress { places, seconds_read, seconds }| {
        let _ = report.call1(&JsValue::NULL, &Array::of3(&places.into(), &seconds_read.into(), &seconds.into()));
    };
    match find(file, report).await {
        Ok(findings) => Outcome::Places(encoded(findings).await),
        Err(problem) => Outcome::Refused(problem),
    }
}

async fn find(file: &Blob, report: impl Fn(Progress)) -> Result<Findings<Jpeg>, Problem> {
    let canvases = Canvases::new().map_err(|_| PictureProblem::ScrambledPixels)?;
    self_check::run(&canvases.filled_with(self_check::KNOWN_COLOUR).unwrap_or_default())?;
    let start = file.slice_with_i32_and_i32(0, SIGNATURE_BYTES).map_err(|_| PictureProblem::Damaged)?;
    if !screenshot::is_picture(&reading::bytes(&start, MAX_PICTURE_BYTES, Limit::PictureSize).await?) {
        return video::read(file, &canvases, report).await;
    }
    screenshot::check_header(&reading::bytes(file, MAX_PICTURE_BYTES, Limit::PictureSize).await?)?;
    let bitmap = decode(file).await.map_err(|_| PictureProblem::Damaged)?;
    let findings = screenshot::read(&Bitmap { bitmap: &bitmap, canvases: &canvases });
    bitmap.close();
    findings
}

async fn decode(file: &Blob) -> Result<ImageBitmap, JsValue> {
    let decoding = global().unchecked_into::<WorkerGlobalScope>().create_image_bitmap_with_blob(file)?;
    Ok(JsFuture::from(decoding).await?.unchecked_into())
}

async fn encoded(Findings { places, cautions }: Findings<Jpeg>) -> Reading {
    let bytes = async |clip: Option<Jpeg>| clip?.bytes().await;
    let mut found = Vec::new();
    for Place { entry, clips: Clips { photo, card, name }, .. } in places {
        let clippings =
            Clippings { photos: Vec::from_iter(bytes(photo).await), card: bytes(card).await, name: bytes(name).await };
        found.push(Found { entry, clippings, ..Found::default() });
    }
    Reading { found, cautions, ..Reading::default() }
}
