//! Gets pixels and JPEG clips from what the browser has decoded, by way of a canvas.

use std::borrow::Cow;
use std::ops::Range;

use js_sys::{Object, Reflect, global};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, ImageBitmap, ImageData, ImageEncodeOptions, OffscreenCanvas, OffscreenCanvasRenderingContext2d as Context,
    WorkerGlobalScope,
};

use crate::picture::{Picture, Rect};

/// Clips are shown at two or three of their pixels to a point, where the faults of this quality cannot be seen.
const JPEG_QUALITY: f64 = 0.6;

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

    /// Draws `area` of a bitmap or a canvas over white, scaled to `size`.
    fn draw(&self, image: &JsValue, area: Rect, (width, height): (u32, u32)) -> Option<()> {
        self.fill((width, height), "white");
        let [x, y, w, h] = [area.left, area.top, area.width(), area.height()].map(f64::from);
        // web-sys has a name for each kind of image, all for the browser's one `drawImage`.
        let drawn = self.context.draw_image_with_image_bitmap_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            image.unchecked_ref(),
            x,
            y,
            w,
            h,
            0.0,
            0.0,
            width.into(),
            height.into(),
        );
        drawn.ok()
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

pub struct Canvases {
    /// For pixels at the picture's own scale.
    full: Canvas,
    clip: Canvas,
}

impl Canvases {
    pub fn new() -> Result<Self, JsValue> {
        Ok(Self { full: Canvas::new()?, clip: Canvas::new()? })
    }

    fn clip(&self, image: &JsValue, area: Rect, size: (u32, u32), quality: f64) -> Jpeg {
        let options = ImageEncodeOptions::new();
        options.set_type("image/jpeg");
        options.set_quality(quality);
        let encode = |()| self.clip.element.convert_to_blob_with_options(&options).ok();
        Jpeg(self.clip.draw(image, area, size).and_then(encode).map(JsFuture::from))
    }

    /// Raw pixels cannot be drawn to scale, so the area is first put on a canvas of its own size.
    pub fn clip_pixels(&self, image: &ImageData, area: Rect, size: (u32, u32)) -> Jpeg {
        self.full.fill((area.width() as u32, area.height() as u32), "white");
        match self.full.context.put_image_data(image, (-area.left).into(), (-area.top).into()) {
            Ok(()) => {
                self.clip(&self.full.element, area.moved_right(-area.left).moved_down(-area.top), size, JPEG_QUALITY)
            }
            Err(_) => Jpeg(None),
        }
    }

    /// The same picture at another quality.
    pub async fn encode_again(&self, file: &Blob, quality: f64) -> Option<Blob> {
        let bitmap = decode(file).await.ok()?;
        let area = Rect { left: 0, top: 0, right: bitmap.width() as i32, bottom: bitmap.height() as i32 };
        let jpeg = self.clip(&bitmap, area, (bitmap.width(), bitmap.height()), quality);
        bitmap.close();
        jpeg.file().await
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
    pub async fn file(self) -> Option<Blob> {
        Some(self.0?.await.ok()?.unchecked_into())
    }
}

pub async fn decode(file: &Blob) -> Result<ImageBitmap, JsValue> {
    let decoding = global().unchecked_into::<WorkerGlobalScope>().create_image_bitmap_with_blob(file)?;
    Ok(JsFuture::from(decoding).await?.unchecked_into())
}

/// A decoded screenshot.
pub struct Bitmap<'a> {
    pub bitmap: &'a ImageBitmap,
    pub canvases: &'a Canvases,
}

impl Picture for Bitmap<'_> {
    type Clip = Jpeg;

    fn size(&self) -> (u32, u32) {
        (self.bitmap.width(), self.bitmap.height())
    }

    fn rgba(&self, rows: Range<u32>) -> Option<Cow<'_, [u8]>> {
        let width = self.bitmap.width();
        let area = Rect { left: 0, top: rows.start as i32, right: width as i32, bottom: rows.end as i32 };
        self.canvases.full.draw(self.bitmap, area, (width, rows.len() as u32))?;
        self.canvases.full.rgba().map(Cow::Owned)
    }

    fn clip(&self, area: Rect, size: (u32, u32)) -> Jpeg {
        self.canvases.clip(self.bitmap, area, size, JPEG_QUALITY)
    }
}
