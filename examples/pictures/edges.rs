//! Slides a header down over a card, and a bar up over it, a row at a time. Whatever is still read must be
//! recognisable as the same place, or overlapping screenshots would list it twice.

use forkcast::list::entry::{Entry, Field};
use forkcast::list::names;
use forkcast::picture::{Rect, screenshot};
use image::{Rgba, RgbaImage, imageops};

use crate::decoded::Decoded;

/// Returns how many views of the picture's cards were read, and a line for each that would make an extra row.
pub fn extra_rows(picture: &RgbaImage) -> (usize, Vec<String>) {
    let (mut views, mut faults) = (0, Vec::new());
    for place in screenshot::read(&Decoded(picture)).map(|findings| findings.places).unwrap_or_default() {
        let Some(Rect { left, top, right, bottom }) = place.clips.card.map(|clip| clip.area) else { continue };
        let [x, y] = [left - 40, top - 40].map(|start| start.max(0) as u32);
        let card = imageops::crop_imm(picture, x, y, right as u32 + 40 - x, bottom as u32 + 10 - y).to_image();
        let background = *picture.get_pixel(right as u32 - 1, top as u32);
        for edge in top as u32 - y..card.height() {
            for (is_header, has_divider) in [(true, true), (true, false), (false, true), (false, false)] {
                let view = RgbaImage::from_fn(card.width(), card.height(), |x, y| match y {
                    _ if y == edge && has_divider => Rgba([128, 128, 128, 255]),
                    _ if (y <= edge) == is_header => background,
                    _ => *card.get_pixel(x, y),
                });
                views += 1;
                for read in screenshot::read(&Decoded(&view)).map(|findings| findings.places).unwrap_or_default() {
                    if !is_recognisable(&read.entry, &place.entry) {
                        let [name, stars, count] =
                            [Field::Name, Field::Stars, Field::Reviews].map(|f| read.entry.get(f));
                        let view = format!("row {edge}, header {is_header}, divider {has_divider}");
                        faults.push(format!("{:?} read as {name:?} {stars} ({count}) at {view}", place.entry.name()));
                    }
                }
            }
        }
    }
    (views, faults)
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
