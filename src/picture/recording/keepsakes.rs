//! What is taken from the best frame of a card and never voted on: its clips and its description.

use super::scroll::{FrameView, Pace};
use crate::picture::card::Card;
use crate::picture::findings::{Clips, clip_photos};
use crate::picture::name::Name;
use crate::picture::pixels::{Pixels, Rect, chroma, luma};
use crate::picture::source::Picture;

/// A description is the longest text of a card, so a moving card's is tried only this often.
const MOST_DESCRIPTION_TRIES: u32 = 2;

/// Where a card's first photo is, seen from its text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
    OverOrUnder,
}

pub struct Keepsakes<Clip> {
    pub clips: Clips<Clip>,
    /// Of the view that the clip of the text came from: whole, how many lines, and at rest.
    text_merit: (bool, i32, bool),
    photo_merit: f32,
    pub photo_side: Option<Side>,
    pub description: Option<String>,
    description_tries: u32,
    /// The row on the screen at which it was last tried at rest.
    described_at: Option<i32>,
}

impl<Clip> Keepsakes<Clip> {
    pub fn new() -> Self {
        Self {
            clips: Clips { photos: Vec::new(), card: None, name: None },
            text_merit: (false, -1, false),
            photo_merit: 0.0,
            photo_side: None,
            description: None,
            description_tries: 0,
            described_at: None,
        }
    }

    pub fn offer_text(&mut self, card: &Card, view: FrameView, frame: &impl Picture<Clip = Clip>) {
        let merit = (card.is_whole(), card.text.height() / card.icons.unit(), view.pace == Pace::Resting);
        if merit > self.text_merit {
            let clips = Clips::of_text(card, frame);
            self.text_merit = merit;
            self.clips.card = clips.card;
            self.clips.name = clips.name.or(self.clips.name.take());
        } else if self.clips.name.is_none() && matches!(card.name, Name::Unreadable(_)) {
            self.clips.name = Clips::of_text(card, frame).name;
        }
    }

    /// Keeps the best view of the photos, which may be cut by an edge, blurred by moving, or still fading in.
    pub fn offer_photos(&mut self, card: &Card, view: FrameView, pixels: &Pixels, frame: &impl Picture<Clip = Clip>) {
        let Some(photo) = card.photo else { return };
        let sharpness = if view.pace == Pace::Resting { 1.25 } else { 1.0 };
        let merit = (photo.width() * photo.height()) as f32 * vividness(pixels, photo) * sharpness;
        // Clipping takes time, so a view must be plainly better.
        if merit > 1.15 * self.photo_merit {
            self.clips.photos = clip_photos(card, frame);
            self.photo_merit = merit;
            self.photo_side = Some(side_of(photo, card.text));
        }
    }

    pub fn drop_photos(&mut self) {
        self.clips.photos.clear();
        self.photo_merit = 0.0;
    }

    /// `read` is called while there is no description: a few times in motion, and once at each rest.
    pub fn offer_description(&mut self, card: &Card, view: FrameView, read: impl FnOnce() -> Option<String>) {
        let row = Some(card.icons.rect.middle());
        let is_due = match view.pace {
            Pace::Resting => self.described_at != row,
            Pace::Scrolling => self.description_tries < MOST_DESCRIPTION_TRIES,
            Pace::Jumping => false,
        };
        if self.description.is_none() && is_due {
            self.description = read();
            self.description_tries += 1;
            self.described_at = row.filter(|_| view.pace == Pace::Resting);
        }
    }

    /// Takes whatever is better from another view of the same place.
    pub fn absorb(&mut self, other: Self) {
        if other.text_merit > self.text_merit {
            self.text_merit = other.text_merit;
            self.clips.card = other.clips.card;
        }
        if other.photo_merit > self.photo_merit {
            self.photo_merit = other.photo_merit;
            self.clips.photos = other.clips.photos;
        }
        self.clips.name = self.clips.name.take().or(other.clips.name);
        self.description = self.description.take().or(other.description);
    }
}

fn side_of(photo: Rect, text: Rect) -> Side {
    if photo.bottom <= text.top || photo.top >= text.bottom {
        Side::OverOrUnder
    } else if photo.left < text.left {
        Side::Left
    } else {
        Side::Right
    }
}

/// Its contrast and colour, both of which a photo gains as it fades in.
fn vividness(pixels: &Pixels, photo: Rect) -> f32 {
    let colours = pixels.sample(photo, photo.height() / 20 + 1);
    let mean =
        |of: &dyn Fn([u8; 3]) -> f32| colours.iter().map(|&colour| of(colour)).sum::<f32>() / colours.len() as f32;
    let brightness = mean(&|colour| luma(colour).into());
    mean(&|colour| (f32::from(luma(colour)) - brightness).abs() + f32::from(chroma(colour)))
}
