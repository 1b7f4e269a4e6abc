//! One card, followed through the frames that show it.

use super::scroll::{Position, Stretch};
use super::votes;
use crate::picture::card::Card;
use crate::picture::correlation;
use crate::picture::findings::{Clips, clip_photos};
use crate::picture::icons::IconRow;
use crate::picture::name::Name;
use crate::picture::pixels::{Pixels, Rect, luma};
use crate::picture::source::Picture;

/// A card that is still in doubt after this many readings will stay so.
const MOST_READINGS: usize = 6;
/// In units. Of two readings this far apart, one was clear of any edge that hid some of the card's lines.
const CLEAR_OF_EDGE: i32 = 10;
/// The least correlation between two views of one name and rating.
const SAME_LOOK: f32 = 0.93;

pub struct Track<Clip> {
    /// What its readings agree on.
    pub card: Card,
    pub clips: Clips<Clip>,
    /// Each stretch that it was seen in, once or more.
    pub stretches: Vec<Stretch>,
    /// Where the list was when `card` was last read.
    position: Position,
    readings: Vec<Card>,
    /// Readings since the card last moved. They see the same pixels, so only the last has a vote.
    repeats: usize,
    look: Look,
    /// How good the views were that the clips came from.
    text_merit: (bool, i32),
    photo_pixels: i32,
    pub has_scrolled: bool,
}

impl<Clip> Track<Clip> {
    pub fn new(card: &Card, position: Position) -> Self {
        Self {
            card: card.clone(),
            clips: Clips { photos: Vec::new(), card: None, name: None },
            stretches: vec![position.stretch],
            position,
            readings: Vec::new(),
            repeats: 0,
            look: Look::default(),
            text_merit: (false, 0),
            photo_pixels: 0,
            has_scrolled: false,
        }
    }

    /// Its row in the whole scrolled list.
    pub fn row(&self) -> i32 {
        self.card.icons.rect.top + self.position.offset
    }

    /// Whether scrolling has brought this card to these icons.
    pub fn is_at(&self, icons: &IconRow, position: Position) -> bool {
        let (ours, reach) = (self.card.icons.rect, 2 * self.card.icons.unit());
        position.stretch == self.position.stretch
            && (icons.rect.top + position.offset - self.row()).abs() <= reach
            && (icons.rect.left - ours.left).abs() <= reach
    }

    /// Whether a new reading at its place is of some other card, as after a second search.
    pub fn is_contradicted_by(&self, card: &Card) -> bool {
        let names_agree = self.card.name.is_like(&card.name);
        let (stars_differ, counts_differ) =
            (self.card.stars.contradicts(card.stars), self.card.count.contradicts(card.count));
        match names_agree {
            Some(true) => stars_differ && counts_differ,
            Some(false) => self.card.numbers().is_none() || self.card.numbers() != card.numbers(),
            None => stars_differ || counts_differ,
        }
    }

    /// Whether it stays where it is on the screen while the list moves, as a notification does.
    pub fn floats_at(&self, card: &Card, position: Position) -> bool {
        let has_list_moved = (position.offset - self.position.offset).abs() > 4 * card.icons.unit();
        let is_in_place = self.card.icons.rect.holds(card.icons.rect) && self.card.is_like(card);
        position.stretch == self.position.stretch && has_list_moved && is_in_place && !self.has_scrolled
    }

    /// It has been read at two heights on the screen, and two readings agree or there is no hope that they will.
    pub fn is_settled(&self) -> bool {
        let agrees = |card: &&Card| card.numbers() == self.card.numbers() && card.name.text() == self.card.name.text();
        let is_agreed = self.card.is_whole() && self.readings.iter().filter(agrees).count() >= 2;
        let rows = || self.readings.iter().map(|card| card.icons.rect.top);
        let spread = rows().max().zip(rows().min()).map_or(0, |(lowest, highest)| lowest - highest);
        spread >= CLEAR_OF_EDGE * self.card.icons.unit() && (is_agreed || self.readings.len() >= MOST_READINGS)
    }

    /// Whether reading it again where it is could help. A video sharpens for a few frames after the list stops.
    pub fn wants_another_look(&self) -> bool {
        !self.card.is_whole() && self.repeats < 2 && !self.is_settled()
    }

    /// The card at these icons, if it is settled and looks the same there, which saves reading it again.
    pub fn recall(&self, pixels: &Pixels, icons: &IconRow) -> Option<Card> {
        let moved = |rect: Rect| rect.moved_down(icons.rect.middle() - self.card.icons.rect.middle());
        let card = Card { icons: *icons, text: moved(self.card.text), ..self.card.clone() };
        (self.is_settled() && Look::of(pixels, &card).likeness(&self.look) >= SAME_LOOK).then_some(card)
    }

    pub fn add(&mut self, card: Card, position: Position, pixels: &Pixels, frame: &impl Picture<Clip = Clip>) {
        let merit = (card.is_whole(), card.text.height() / card.icons.unit());
        if merit > self.text_merit || self.clips.card.is_none() {
            let Clips { card: text, name, .. } = Clips::of_text(&card, frame);
            (self.clips.card, self.text_merit) = (text, merit);
            self.clips.name = name.or(self.clips.name.take());
        } else if self.clips.name.is_none() && matches!(card.name, Name::Unreadable(_)) {
            self.clips.name = Clips::of_text(&card, frame).name;
        }
        self.add_photo(&card, frame);
        self.look = Look::of(pixels, &card);
        let is_repeat = self.readings.pop_if(|last| last.icons.rect.top == card.icons.rect.top && !last.is_whole());
        let is_in_place = self.card.icons.rect.top == card.icons.rect.top;
        self.repeats = if is_repeat.is_some() { self.repeats + 1 } else { 0 };
        self.has_scrolled |= !is_in_place;
        if !is_in_place || is_repeat.is_some() || self.readings.last().is_none_or(|last| last.entry() != card.entry()) {
            self.readings.push(card);
        }
        (self.card, self.position) = (votes::agreed(&self.readings), position);
    }

    /// Keeps the fullest view of its photo, which may have been cut by an edge or still loading.
    pub fn add_photo(&mut self, card: &Card, frame: &impl Picture<Clip = Clip>) {
        if let Some(photo) = card.photo.filter(|photo| photo.width() * photo.height() > self.photo_pixels * 11 / 10) {
            (self.clips.photos, self.photo_pixels) = (clip_photos(card, frame), photo.width() * photo.height());
        }
    }

    /// Takes in another track of the same place.
    pub fn absorb(&mut self, mut other: Self) {
        // An ad for a place that is also listed in its own right does not make it an ad.
        let is_ad = self.card.details.is_ad && (other.card.details.is_ad || !other.is_settled());
        other.readings.append(&mut self.readings);
        self.readings = other.readings;
        self.card = votes::agreed(&self.readings);
        self.card.details.is_ad = is_ad;
        self.stretches.append(&mut other.stretches);
        if other.text_merit > self.text_merit {
            (self.clips.card, self.text_merit) = (other.clips.card, other.text_merit);
        }
        if other.photo_pixels > self.photo_pixels {
            (self.clips.photos, self.photo_pixels) = (other.clips.photos, other.photo_pixels);
        }
        self.clips.name = self.clips.name.take().or(other.clips.name);
    }
}

/// A blurred copy of a card's name and rating, scaled to a mean of zero and a length of one.
#[derive(Default)]
struct Look(Vec<f32>);

impl Look {
    const CELLS: (i32, i32) = (32, 4);

    fn of(pixels: &Pixels, card: &Card) -> Self {
        let area = Rect { bottom: card.icons.rect.bottom, ..card.text };
        let (across, down) = Self::CELLS;
        let cell = |index: i32| {
            let x = |column: i32| area.left + area.width() * column / across;
            let y = |row: i32| area.top + area.height() * row / down;
            let (column, row) = (index % across, index / across);
            let cell = Rect { left: x(column), top: y(row), right: x(column + 1), bottom: y(row + 1) };
            let total: u32 = pixels.all(cell).map(|colour| u32::from(luma(colour))).sum();
            total as f32 / (cell.width() * cell.height()).max(1) as f32
        };
        let mut cells: Vec<f32> = (0..across * down).map(cell).collect();
        correlation::normalise(&mut cells);
        Self(cells)
    }

    fn likeness(&self, other: &Self) -> f32 {
        correlation::between(&self.0, &other.0)
    }
}
