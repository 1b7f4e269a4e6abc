//! What a picture or a recording comes to: its places, the pieces cut out for each, and any cautions.

use super::card::Card;
use super::name::Name;
use super::photo::strip;
use super::pixels::{Pixels, Rect};
use super::rating::Number;
use super::source::Picture;
use crate::list::entry::{Entry, Field};
use crate::list::limits::{Limit, MAX_PLACES};
use crate::read::Problem;
use crate::read::pictured::PictureProblem;

/// The widest that each clip is kept, in pixels: enough to be sharp at the size that the page shows it.
const PHOTO_WIDTH: u32 = 336;
const TEXT_WIDTH: u32 = 480;

#[derive(Debug, PartialEq)]
pub struct Findings<Clip> {
    pub places: Vec<FoundPlace<Clip>>,
    pub cautions: Vec<PictureProblem>,
}

#[derive(Debug, PartialEq)]
pub struct FoundPlace<Clip> {
    pub entry: Entry,
    pub clips: Clips<Clip>,
    has_printed_count: bool,
}

#[derive(Debug, PartialEq)]
pub struct Clips<Clip> {
    /// Up to three, the best first.
    pub photos: Vec<Clip>,
    pub card: Option<Clip>,
    /// Only for a name that is in view and cannot be read.
    pub name: Option<Clip>,
}

impl<Clip> Findings<Clip> {
    /// With no places, the refusal is for `cause`.
    pub(super) fn new(places: Vec<FoundPlace<Clip>>, cause: PictureProblem) -> Result<Self, Problem> {
        let has_stars = |place: &FoundPlace<Clip>| !place.entry.get(Field::Stars).is_empty();
        let lacks_counts = places.iter().any(has_stars) && !places.iter().any(|place| place.has_printed_count);
        match places.len() {
            0 => Err(cause.into()),
            count if count > MAX_PLACES => Err(Limit::Places.into()),
            _ => Ok(Self { places, cautions: Vec::from_iter(lacks_counts.then_some(PictureProblem::NoCounts)) }),
        }
    }
}

impl<Clip> FoundPlace<Clip> {
    pub(super) fn new(card: &Card, mut clips: Clips<Clip>) -> Self {
        if !matches!(card.name, Name::Unreadable(_)) {
            clips.name = None;
        }
        Self { entry: card.entry(), clips, has_printed_count: card.count != Number::Absent }
    }
}

impl<Clip> Clips<Clip> {
    pub(super) fn of(card: &Card, picture: &impl Picture<Clip = Clip>) -> Self {
        Self { photos: clip_photos(card, picture), ..Self::of_text(card, picture) }
    }

    pub(super) fn of_text(card: &Card, picture: &impl Picture<Clip = Clip>) -> Self {
        let name = if let Name::Unreadable(area) = card.name { Some(area) } else { None };
        let clip_text = |area: Rect, margin| clip(picture, area.grown(margin, margin), TEXT_WIDTH);
        Self {
            photos: Vec::new(),
            card: Some(clip_text(card.text, card.icons.unit() / 2)),
            name: name.map(|area| clip_text(area, card.icons.unit() / 5)),
        }
    }
}

pub(super) fn clip_photos<P: Picture>(card: &Card, picture: &P) -> Vec<P::Clip> {
    let Some(first) = card.photo else { return Vec::new() };
    let (width, height) = picture.size();
    let around = first.grown(0, card.icons.unit());
    let rows = around.top.max(0) as u32..height.min(around.bottom as u32);
    let rgba = picture.rgba(rows.clone()).unwrap_or_default();
    let best = Pixels::new(&rgba, width, rows).map(|pixels| strip::best(&pixels, first, &card.icons));
    best.into_iter().flatten().map(|photo| clip_photo(picture, photo)).collect()
}

/// The square at the middle of a photo, a little inside its rounded corners.
fn clip_photo<P: Picture>(picture: &P, photo: Rect) -> P::Clip {
    let half = photo.width().min(photo.height()) * 15 / 32;
    let (x, y) = (photo.centre(), photo.middle());
    clip(picture, Rect { left: x, top: y, right: x, bottom: y }.grown(half, half), PHOTO_WIDTH)
}

fn clip<P: Picture>(picture: &P, area: Rect, widest: u32) -> P::Clip {
    let (right, bottom) = picture.size();
    let area = area.within(Rect { left: 0, top: 0, right: right as i32, bottom: bottom as i32 });
    let (width, height) = (area.width().max(1) as u32, area.height() as u32);
    picture.clip(area, (width.min(widest), (height * width.min(widest) / width).max(1)))
}
