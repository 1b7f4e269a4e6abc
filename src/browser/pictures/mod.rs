//! The picture worker's work: the browser decodes a screenshot or a recording, and `picture` reads the pixels.

mod canvas;
mod clippings;
mod second_network;
mod video;

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use self::canvas::{Bitmap, Canvases, Jpeg};
use self::second_network::SecondNetwork;
use super::reading;
use crate::list::limits::{Limit, MAX_PICTURE_BYTES};
use crate::picture::{Findings, screenshot, self_check};
use crate::read::pictured::{PictureProblem, Progress};
use crate::read::{Found, Outcome, Problem, Reading};

/// Enough of a file's start to tell a picture by.
const SIGNATURE_BYTES: i32 = 64;
/// A blurred frame can pass for another script, but a card that is in one is read more than once.
const UNREAD_CARDS_IN_RECORDING: u32 = 2;

/// While it reads a recording, it calls `report` with `[places, seconds read, seconds]`.
pub async fn read(file: &Blob, report: &Function) -> Outcome {
    let report = |Progress { places, seconds_read, seconds }| {
        let _ = report.call1(&JsValue::NULL, &Array::of3(&places.into(), &seconds_read.into(), &seconds.into()));
    };
    read_places(file, report).await.map_or_else(Outcome::Refused, Outcome::Places)
}

async fn read_places(file: &Blob, report: impl Fn(Progress)) -> Result<Reading, Problem> {
    let canvases = Canvases::new().map_err(|_| PictureProblem::ScrambledPixels)?;
    self_check::run(&canvases.filled_with(self_check::KNOWN_COLOUR).unwrap_or_default())?;
    let start = file.slice_with_i32_and_i32(0, SIGNATURE_BYTES).map_err(|_| PictureProblem::Damaged)?;
    let start = reading::bytes(&start, MAX_PICTURE_BYTES, Limit::PictureSize).await;
    let is_picture = screenshot::is_picture(&start.map_err(|_| PictureProblem::FileChanged)?);
    let find = async |network: &SecondNetwork| {
        if is_picture {
            read_screenshot(file, &canvases).await
        } else {
            video::read(file, &canvases, network, &report).await
        }
    };
    let network = SecondNetwork::for_new_file();
    let mut findings = find(&network).await;
    if network.fetch_if_needed_by(if is_picture { 1 } else { UNREAD_CARDS_IN_RECORDING }).await {
        findings = find(&SecondNetwork::for_new_file()).await;
    }
    let Findings { places, cautions } = findings?;
    let mut found = Vec::new();
    for place in places {
        let clippings = clippings::encode(place.clips, &canvases).await;
        found.push(Found { entry: place.entry, clippings, ..Found::default() });
    }
    Ok(Reading { found, cautions, ..Reading::default() })
}

async fn read_screenshot(file: &Blob, canvases: &Canvases) -> Result<Findings<Jpeg>, Problem> {
    screenshot::check_header(&reading::bytes(file, MAX_PICTURE_BYTES, Limit::PictureSize).await?)?;
    let bitmap = canvas::decode(file).await.map_err(|_| PictureProblem::Damaged)?;
    let findings = screenshot::read(&Bitmap { bitmap: &bitmap, canvases });
    bitmap.close();
    findings
}
