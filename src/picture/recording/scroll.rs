//! Follows the list's position from frame to frame, and decides which frames are worth reading.

use std::ops::Range;

use super::motion::{Motion, Profile};
use crate::picture::card::Card;
use crate::picture::icons::{self, IconRow, Search};
use crate::picture::pixels::Pixels;

/// In seconds. The hardest flick moves a list by less than a screenful in this time.
const SAMPLE_INTERVAL: f64 = 1.0 / 12.0;
/// The same, while a number that is in doubt is going by.
const URGENT_INTERVAL: f64 = 1.0 / 40.0;
/// In seconds. A phone that is busy shows one frame twice in mid-scroll, so a shorter pause is no rest.
const SHORTEST_REST: f64 = 0.07;
/// A frame is read when the list has moved by this share of its window, so that each card is in view for two readings.
const STEP: f64 = 0.36;
/// In seconds. A screen that keeps changing is read this often.
const PATIENCE: f64 = 0.4;
/// In seconds. While only the list's columns are followed, the rest of the screen is read this often.
const GLANCE_INTERVAL: f64 = 2.0;
/// In windows a second. If the position is lost at this speed, it is because of the speed.
const FAST: f64 = 2.5;
/// In windows a second. The list is about to stop.
const SLOW: f64 = 0.5;
/// In units: the room that a card's name takes above its rating, and its details below.
const LINES_ABOVE: i32 = 3;
const LINES_BELOW: i32 = 5;
/// In units: the width of a card's text on a desktop, which is half that of the widest card, and a width of screen that has room for a map beside the list.
const TEXT_WIDTH: i32 = 22;
const WIDE_SCREEN: i32 = 55;

/// A run of frames through which the list's position was followed without a break.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stretch(pub usize);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub stretch: Stretch,
    /// How far the list has scrolled since the stretch began, in pixels.
    pub offset: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Resting,
    Scrolling,
    /// The frame does not follow from the last: it is another screen, a sideways swipe, or too hard a flick.
    Jumping,
}

/// The state of the list in one frame.
#[derive(Clone, Copy, Debug)]
pub struct FrameView {
    pub time: f64,
    pub position: Position,
    pub pace: Pace,
    /// It moves so slowly that the encoder has bits to spare.
    pub is_slow: bool,
    /// How often something has changed in place so far.
    pub changes: u32,
}

#[derive(Default)]
pub struct Scroll {
    position: Position,
    /// The stretches that began while the list was moving fast.
    pub fast_starts: Vec<Stretch>,
    /// A number that is in doubt is in view, so frames are looked at more often.
    pub is_urgent: bool,
    /// The list's columns, where a map beside it could move by itself.
    columns: Option<Range<i32>>,
    /// The last frame looked at, and its time.
    last: Option<(Profile, f64)>,
    /// When the list last moved.
    moved_at: f64,
    /// In windows a second, as last measured.
    speed: f64,
    /// How many frames in a row have had nothing in common with the one before.
    lost_frames: u32,
    changes: u32,
    last_read: Option<ReadFrame>,
    /// The screen has changed since it was last read.
    is_stale: bool,
}

struct ReadFrame {
    view: FrameView,
    /// Of each card in it.
    icons: Vec<IconRow>,
    was_sliding: bool,
    /// A name in it was unclear, and a video sharpens for a while after the list stops.
    may_sharpen: bool,
}

impl ReadFrame {
    fn has_column_of(&self, icons: &IconRow) -> bool {
        self.icons.iter().any(|read| (read.rect.left - icons.rect.left).abs() <= icons.unit() / 2)
    }
}

impl Scroll {
    /// The time of the next frame to look at. It is sooner while the list moves fast.
    pub fn next_time(&self) -> f64 {
        let interval = if self.is_urgent { URGENT_INTERVAL } else { SAMPLE_INTERVAL };
        self.last.as_ref().map_or(f64::MIN, |(_, time)| time + interval.min(STEP / self.speed))
    }

    /// Moves on to a frame that is on screen for `time`. Also returns whether all of it should be read.
    pub fn advance(&mut self, pixels: &Pixels, time: &Range<f64>, is_last: bool) -> (FrameView, bool) {
        let profile = Profile::of(pixels, self.columns.clone());
        let (motion, elapsed) = match &self.last {
            Some((last, then)) => (profile.motion_since(last), time.start - then),
            None => (Motion::Changed, 0.0),
        };
        self.last = Some((profile, time.start.max(time.end - SAMPLE_INTERVAL / 4.0)));
        self.follow(&motion, time.start, elapsed);

        // Android writes no frames while the screen is still, so one that lasts is at rest.
        let is_lasting = time.end - time.start > 1.5 * SAMPLE_INTERVAL || is_last;
        // The first frame is drawn whole, with no pieces of others.
        let is_sharp = is_lasting || self.last_read.is_none();
        let pace = match motion {
            _ if is_sharp || time.start - self.moved_at >= SHORTEST_REST => Pace::Resting,
            Motion::Lost => Pace::Jumping,
            _ => Pace::Scrolling,
        };
        let is_slow = pace == Pace::Scrolling && self.speed < SLOW;
        let view = FrameView { time: time.start, position: self.position, pace, is_slow, changes: self.changes };
        (view, self.is_worth_reading(view, &motion, is_lasting) || self.shows_new_card(pixels, &motion))
    }

    /// Whether a rating has come into view since the last reading. A list that is slowing down may go no further.
    fn shows_new_card(&self, pixels: &Pixels, motion: &Motion) -> bool {
        let (Motion::Scrolled { window, .. }, Some(read)) = (motion, &self.last_read) else { return false };
        let Some(unit) = read.icons.first().map(IconRow::unit).filter(|_| self.speed < FAST) else { return false };
        let moved = self.position.offset - read.view.position.offset;
        let has_come_in_by = |units: i32| {
            let line = if moved > 0 { window.end - units * unit } else { window.start + units * unit };
            let rows = line.min(line - moved)..line.max(line - moved);
            let band = pixels.rows(rows.start - unit..rows.end + unit).left_of(self.list_edge());
            let is_new = |icons: &IconRow| rows.contains(&icons.rect.middle()) && read.has_column_of(icons);
            icons::find(&band, Search::Colour).iter().any(is_new)
        };
        // It is better to wait for the card's other lines, unless the list is about to stop.
        has_come_in_by(if moved > 0 { LINES_BELOW } else { LINES_ABOVE }) || (self.speed < SLOW && has_come_in_by(0))
    }

    fn is_worth_reading(&self, view: FrameView, motion: &Motion, is_lasting: bool) -> bool {
        let Some(read) = &self.last_read else { return true };
        let since_read = view.time - read.view.time;
        let has_moved_on = match motion {
            Motion::Scrolled { by, window } => {
                // Half of the next move counts, so that a reading is as often early as late.
                let moved = (self.position.offset + by / 2 - read.view.position.offset).abs();
                self.position.stretch != read.view.position.stretch || f64::from(moved) >= STEP * window.len() as f64
            }
            Motion::Lost => self.lost_frames == 1 || !read.icons.is_empty() || self.speed >= FAST,
            Motion::Still | Motion::Changed => false,
        };
        let has_come_to_rest = view.pace == Pace::Resting && read.view.pace != Pace::Resting;
        let is_quiet = is_lasting || (*motion == Motion::Still && view.pace == Pace::Resting);
        has_moved_on
            || has_come_to_rest
            || (self.is_stale && (is_quiet || since_read >= PATIENCE))
            || (read.may_sharpen && since_read >= PATIENCE)
            || (self.columns.is_some() && since_read >= GLANCE_INTERVAL)
    }

    fn follow(&mut self, motion: &Motion, time: f64, elapsed: f64) {
        self.is_stale |= *motion != Motion::Still;
        self.changes += u32::from(*motion == Motion::Changed);
        match motion {
            Motion::Still | Motion::Changed if time - self.moved_at < SHORTEST_REST => return,
            Motion::Still | Motion::Changed => self.speed = 0.0,
            Motion::Scrolled { by, window } => {
                self.position.offset += by;
                self.speed = f64::from(by.abs()) / window.len() as f64 / elapsed.max(SAMPLE_INTERVAL / 8.0);
                self.moved_at = time;
            }
            Motion::Lost => {
                self.position = Position { stretch: Stretch(self.position.stretch.0 + 1), offset: 0 };
                self.moved_at = time;
            }
        }
        let is_at_break = *motion == Motion::Lost || self.lost_frames > 0;
        self.lost_frames = if *motion == Motion::Lost { self.lost_frames + 1 } else { 0 };
        // Several unrelated frames in a row, each with cards in one column, are a list going by too.
        let had_list = self.last_read.as_ref().is_some_and(|read| !read.icons.is_empty() && !read.was_sliding);
        let is_flashing_by = self.lost_frames >= 3 && had_list;
        if is_at_break && (self.speed >= FAST || is_flashing_by) {
            self.fast_starts.push(self.position.stretch);
        }
        if self.lost_frames >= 3 && !is_flashing_by {
            self.speed = 0.0;
        }
    }

    /// Whether a card is being swiped sideways, so that the photo beside it may be its neighbour's.
    pub fn is_sliding(&self, card: &Card, view: FrameView) -> bool {
        view.pace == Pace::Jumping && !self.last_read.as_ref().is_some_and(|read| read.has_column_of(&card.icons))
    }

    /// A column to the right of the list and its thumbnails.
    pub fn list_edge(&self) -> i32 {
        self.columns.as_ref().map_or(i32::MAX, |text| text.end + text.len() as i32)
    }

    pub fn note_reading(&mut self, pixels: &Pixels, view: FrameView, cards: &[Card], may_sharpen: bool) {
        let was_sliding = cards.iter().any(|card| self.is_sliding(card, view));
        let icons = cards.iter().map(|card| card.icons).collect();
        self.last_read = Some(ReadFrame { view, icons, was_sliding, may_sharpen });
        self.is_stale = false;
        self.focus_on(pixels, cards);
    }

    fn focus_on(&mut self, pixels: &Pixels, cards: &[Card]) {
        let is_inside =
            |card: &Card| self.columns.as_ref().is_some_and(|columns| columns.contains(&card.icons.rect.left));
        // A frame that is read in mid-scroll shows only the list, so it cannot tell how wide the screen is.
        if cards.iter().any(is_inside) || pixels.bounds.right == self.list_edge() {
            return;
        }
        let card = cards.iter().filter(|card| card.is_whole()).min_by_key(|card| card.text.left);
        let card = card.filter(|card| pixels.bounds.width() >= WIDE_SCREEN * card.icons.unit());
        let columns = card.map(|card| card.text.left..card.text.left + TEXT_WIDTH * card.icons.unit());
        if columns != self.columns
            && let Some((profile, _)) = &mut self.last
        {
            *profile = Profile::of(pixels, columns.clone());
            self.columns = columns;
        }
    }
}
