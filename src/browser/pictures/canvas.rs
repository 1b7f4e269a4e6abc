//! Gets pixels and JPEG clips from a decoded picture or frame, by drawing it on a canvas.

use std::cell::Cell;
use std::ops::Range;

use js_sys::{Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ImageBitmap, ImageEncodeOptions, OffscreenCanvas, OffscreenCanvasRenderingContext2d as Context};

use crate::picture::{Picture, Rect};

const JPEG_QUALITY: f64 = 0.8;

/// Something that the browser has decoded.
pub trait Image {
    /// Draws `area` over the whole of a canvas of this size.
    fn draw(&self, context: &Context, area: Rect, size: (u32, u32)) -> Result<(), JsValue>;
}

impl Image for ImageBitmap {
    fn draw(&self, context: &Context, area: Rect, (width, height): (u32, u32)) -> Result<(), JsValue> {
        let [x, y, w, h] = [area.left, area.top, area.width(), area.height()].map(f64::from);
        let (width, height) = (width.into(), height.into());
        context.draw_image_with_image_bitmap_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            self, x, y, w, h, 0.0, 0.0, width, height,
        )
    }
}

impl Image for Canvas {
    fn draw(&self, context: &Context, area: Rect, (width, height): (u32, u32)) -> Result<(), JsValue> {
        let [x, y, w, h] = [area.left, area.top, area.width(), area.height()].map(f64::from);
        let (width, height) = (width.into(), height.into());
        context.draw_image_with_offscreen_canvas_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            &self.element,
            x,
            y,
            w,
            h,
            0.0,
            0.0,
            width,
            height,
        )
    }
}

struct Canvas {
    element: OffscreenCanvas,
    context: Context,
}

impl Canvas {
    fn new() -> Result<Self, JsValue> {
        let element = OffscreenCanvas::new(1, 1)?;
        // Keeps the pixels off the graphics card, from which they would only have to be fetched back.
        let options = Object::new();
        Reflect::set(&options, &"willReadFrequently".into(), &true.into())?;
        let context = element.get_context_with_context_options("2d", &options)?.ok_or("no canvas")?.unchecked_into();
        Ok(Self { element, context })
    }

    fn fill(&self, (width, height): (u32, u32), colour: &str) {
        if (self.element.width(), self.element.height()) != (width, height) {
            self.element.set_width(width);
            self.element.set_height(height);
        }
        self.context.set_fill_style_str(colour);
        self.context.fill_rect(0.0, 0.0, width.into(), height.into());
    }

    fn draw_over_white(&self, image: &dyn Image, area: Rect, size: (u32, u32)) -> Option<()> {
        self.fill(size, "white");
        image.draw(&self.context, area, size).ok()
    }

    fn rgba(&self) -> Option<Vec<u8>> {
        let (width, height) = (self.element.width().into(), self.element.height().into());
        Some(self.context.get_image_data(0.0, 0.0, width, height).ok()?.data().0)
    }
}

impl Drop for Canvas {
    /// Safari holds on to a canvas's memory long after its last use, unless it is emptied.
    fn drop(&mut self) {
        self.element.set_width(0);
    }
}

/// One for each use, since resizing a canvas for every frame is slow.
pub struct Canvases {
    full: Canvas,
    squeezed: Canvas,
    clip: Canvas,
}

impl Canvases {
    pub fn new() -> Result<Self, JsValue> {
        Ok(Self { full: Canvas::new()?, squeezed: Canvas::new()?, clip: Canvas::new()? })
    }

    /// The pixels that the browser gives back for a patch of one colour.
    pub fn filled_with(&self, [red, green, blue]: [u8; 3]) -> Option<Vec<u8>> {
        self.clip.fill((16, 16), &format!("rgb({red} {green} {blue})"));
        self.clip.rgba()
    }
}

/// A clip that the browser is encoding. `None` if it could not start.
pub struct Jpeg(Option<JsFuture>);

impl Jpeg {
    pub async fn bytes(self) -> Option<Vec<u8>> {
        let file: Blob = self.0?.await.ok()?.unchecked_into();
        Some(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec())
    }
}

pub struct Decoded<'a> {
    image: &'a dyn Image,
    size: (u32, u32),
    canvases: &'a Canvases,
    /// The full-size canvas holds all of it. Clips are then cut from there, as each drawing of a frame converts its colours anew.
    is_drawn: Cell<bool>,
}

impl<'a> Decoded<'a> {
    pub fn new(image: &'a dyn Image, size: (u32, u32), canvases: &'a Canvases) -> Self {
        Self { image, size, canvases, is_drawn: Cell::new(false) }
    }
}

impl Picture for Decoded<'_> {
    type Clip = Jpeg;

    fn size(&self) -> (u32, u32) {
        self.size
    }

    fn rgba(&self, rows: Range<u32>, width: u32) -> Option<Vec<u8>> {
        let canvas = if width == self.size.0 { &self.canvases.full } else { &self.canvases.squeezed };
        let area = Rect { left: 0, top: rows.start as i32, right: self.size.0 as i32, bottom: rows.end as i32 };
        let size = (width, rows.len() as u32);
        canvas.draw_over_white(self.image, area, size)?;
        self.is_drawn.set(size == self.size);
        canvas.rgba()
    }

    fn clip(&self, area: Rect, size: (u32, u32)) -> Jpeg {
        let (canvas, options) = (&self.canvases.clip, ImageEncodeOptions::new());
        options.set_type("image/jpeg");
        options.set_quality(JPEG_QUALITY);
        let image = if self.is_drawn.get() { &self.canvases.full } else { self.image };
        let encoding = canvas
            .draw_over_white(image, area, size)
            .and_then(|()| canvas.element.convert_to_blob_with_options(&options).ok());
        Jpeg(encoding.map(JsFuture::from))
    }
}
