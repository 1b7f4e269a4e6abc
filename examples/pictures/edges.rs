//! Slides a header down over a card, a bar up over it, and the picture's edge in from either side. Whatever is still
//! read must be recognisable as the same place, or overlapping screenshots would list it twice.

use forkcast::list::entry::{Entry, Field};
use forkcast::list::names;
use forkcast::picture::{Rect, screenshot};
use image::{Rgba, RgbaImage, imageops};

use crate::decoded::Decoded;

/// Between one cut from the side and the next, in pixels.
const SIDEWAYS_STEP: usize = 5;

/// Returns how many views of the picture's cards were read, and a line for each that would make an extra row.
pub fn extra_rows(picture: &RgbaImage) -> (usize, Vec<String>) {
    let mut views = 0;
    let mut faults = Vec::new();
    for place in screenshot::read(&Decoded(picture)).map(|findings| findings.places).unwrap_or_default() {
        let Some(Rect { left, top, right, bottom }) = place.clips.card.map(|clip| clip.area) else { continue };
        let [x, y] = [left - 40, top - 40].map(|start| start.max(0) as u32);
        let card = imageops::crop_imm(picture, x, y, right as u32 + 40 - x, bottom as u32 + 10 - y).to_image();
        let background = *picture.get_pixel(right as u32 - 1, top as u32);
        for (cut, view) in covered(&card, top as u32 - y, background).chain(cropped(&card)) {
            views += 1;
            for read in screenshot::read(&Decoded(&view)).map(|findings| findings.places).unwrap_or_default() {
                if !is_recognisable(&read.entry, &place.entry) {
                    let [name, stars, count] = [Field::Name, Field::Stars, Field::Reviews].map(|f| read.entry.get(f));
                    faults.push(format!("{:?} read as {name:?} {stars} ({count}) at {cut}", place.entry.name()));
                }
            }
        }
    }
    (views, faults)
}

fn covered(card: &RgbaImage, top: u32, background: Rgba<u8>) -> impl Iterator<Item = (String, RgbaImage)> {
    let ways = [(true, true), (true, false), (false, true), (false, false)];
    (top..card.height()).flat_map(move |edge| ways.map(|way| (edge, way))).map(
        move |(edge, (is_header, has_divider))| {
            let view = RgbaImage::from_fn(card.width(), card.height(), |x, y| match y {
                _ if y == edge && has_divider => Rgba([128, 128, 128, 255]),
                _ if (y <= edge) == is_header => background,
                _ => *card.get_pixel(x, y),
            });
            (format!("row {edge}, header {is_header}, divider {has_divider}"), view)
        },
    )
}

fn cropped(card: &RgbaImage) -> impl Iterator<Item = (String, RgbaImage)> {
    let columns = |left, width| imageops::crop_imm(card, left, 0, width, card.height()).to_image();
    (1..card.width()).step_by(SIDEWAYS_STEP).flat_map(move |edge| {
        [(format!("left edge {edge}"), columns(edge, card.width())), (format!("right edge {edge}"), columns(0, edge))]
    })
}

/// With the same numbers, a name may be missing or cut. Without them it must be whole.
fn is_recognisable(read: &Entry, whole: &Entry) -> bool {
    let numbers = [Field::Stars, Field::Reviews].map(|field| (read.get(field), whole.get(field)));
    let (name, whole_name) = (names::key(read.name()), names::key(whole.name()));
    if numbers.iter().all(|(read, whole)| read == whole) {
        whole_name.starts_with(&name) || whole_name.ends_with(&name)
    } else {
        name == whole_name && numbers.iter().all(|(read, whole)| read.is_empty() || read == whole)
    }
}
