//! Decoding a picture with the browser, for the picture worker.

use std::ops::Range;

use js_sys::{Object, Reflect, global};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ImageBitmap, OffscreenCanvas, OffscreenCanvasRenderingContext2d as Context, WorkerGlobalScope};

use super::reading;
use crate::list::limits::{Limit, MAX_PICTURE_BYTES};
use crate::picture;
use crate::read::pictured::PictureProblem;
use crate::read::{Problem, Source};

pub async fn read(file: &Blob) -> Result<Source, Problem> {
    picture::checked_size(&reading::bytes(file, MAX_PICTURE_BYTES, Limit::PictureSize).await?)?;
    let bitmap = decode(file).await.map_err(|_| Problem::Picture(PictureProblem::Damaged))?;
    let cards = picture::read(bitmap.width(), bitmap.height(), |rows| rgba_of(&bitmap, rows).ok());
    bitmap.close();
    cards.map(Source::Cards)
}

async fn decode(file: &Blob) -> Result<ImageBitmap, JsValue> {
    let decoding = global().unchecked_into::<WorkerGlobalScope>().create_image_bitmap_with_blob(file)?;
    Ok(JsFuture::from(decoding).await?.unchecked_into())
}

fn rgba_of(bitmap: &ImageBitmap, rows: Range<u32>) -> Result<Vec<u8>, JsValue> {
    let (width, height) = (bitmap.width(), rows.end - rows.start);
    let canvas = OffscreenCanvas::new(width, height)?;
    // Keeps the pixels off the graphics card, from which they would only have to be fetched back.
    let options = Object::new();
    Reflect::set(&options, &"willReadFrequently".into(), &true.into())?;
    let context: Context =
        canvas.get_context_with_context_options("2d", &options)?.ok_or("no canvas")?.unchecked_into();
    context.draw_image_with_image_bitmap(bitmap, 0.0, -f64::from(rows.start))?;
    let image = context.get_image_data(0.0, 0.0, width.into(), height.into());
    // Safari holds on to a canvas's memory long after its last use, unless it is emptied.
    canvas.set_width(0);
    Ok(image?.data().0)
}
