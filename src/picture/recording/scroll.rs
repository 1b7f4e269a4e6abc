//! Follows the list's position from frame to frame, and decides which frames are worth reading.

use std::ops::Range;

use super::motion::{Motion, Profile};

/// In seconds. The hardest flick moves a list by less than a screenful in this time.
const SAMPLE_INTERVAL: f64 = 1.0 / 12.0;
/// A frame is read when the list has moved by this share of its window, so that each card is in view for two readings.
const STEP: f64 = 0.36;
/// In seconds. A screen that keeps changing, or holds a card in doubt, is read this often.
const PATIENCE: f64 = 0.4;
/// In windows a second. If the position is lost at this speed, it is because of the speed.
const FAST: f64 = 2.5;
/// In windows a second. The list is about to stop.
const SLOW: f64 = 0.4;

/// A run of frames through which the list's position was followed without a break.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stretch(pub usize);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub stretch: Stretch,
    /// How far the list has scrolled since the stretch began, in pixels.
    pub offset: i32,
}

#[derive(Default)]
pub struct Scroll {
    pub position: Position,
    /// The stretches that began while the list was moving fast.
    pub fast_starts: Vec<Stretch>,
    /// The last frame looked at, and its time.
    last: Option<(Profile, f64)>,
    /// In windows a second, as last measured.
    speed: f64,
    /// How many frames in a row have had nothing in common with the one before.
    lost_frames: u32,
    last_reading: Option<Reading>,
    /// The screen has changed since it was last read.
    is_stale: bool,
}

/// The last frame that was read.
#[derive(Clone, Copy)]
struct Reading {
    position: Position,
    time: f64,
    had_cards: bool,
    had_doubts: bool,
}

impl Scroll {
    /// The time of the next frame to look at. It is sooner while the list moves fast.
    pub fn next_time(&self) -> f64 {
        self.last.as_ref().map_or(f64::MIN, |(_, time)| time + SAMPLE_INTERVAL.min(STEP / self.speed))
    }

    /// Moves on to a frame that is on screen for `time`. Returns true if it should be read.
    pub fn advance(&mut self, profile: Profile, time: &Range<f64>, is_last: bool) -> bool {
        let (motion, elapsed) = match &self.last {
            Some((last, then)) => (profile.motion_since(last), time.start - then),
            None => (Motion::Changed, 0.0),
        };
        // Android writes no frames while the screen is still, so one that lasts is at rest.
        let is_resting = motion == Motion::Still || time.end - time.start > 1.5 * SAMPLE_INTERVAL || is_last;
        self.last = Some((profile, time.start.max(time.end - SAMPLE_INTERVAL / 4.0)));
        self.follow(motion, elapsed);

        let Some(read) = self.last_reading else { return true };
        let is_overdue = time.start - read.time >= PATIENCE;
        let has_moved_on = match motion {
            Motion::Scrolled { by, view } => {
                // Half of the next move counts, so that a reading is as often early as late.
                let moved = (self.position.offset + by / 2 - read.position.offset).abs();
                // The end of a flick may be as far as the list ever goes.
                let step = if self.speed < SLOW { STEP / 4.0 } else { STEP };
                self.position.stretch != read.position.stretch || f64::from(moved) >= step * f64::from(view)
            }
            Motion::Lost => self.lost_frames == 1 || read.had_cards || self.speed >= FAST,
            Motion::Still | Motion::Changed => false,
        };
        has_moved_on || (self.is_stale && (is_resting || is_overdue)) || (read.had_doubts && is_overdue)
    }

    fn follow(&mut self, motion: Motion, elapsed: f64) {
        self.is_stale |= motion != Motion::Still;
        match motion {
            Motion::Still | Motion::Changed => self.speed = 0.0,
            Motion::Scrolled { by, view } => {
                self.position.offset += by;
                self.speed = f64::from(by.abs()) / f64::from(view) / elapsed.max(SAMPLE_INTERVAL / 8.0);
            }
            Motion::Lost => self.position = Position { stretch: Stretch(self.position.stretch.0 + 1), offset: 0 },
        }
        let is_at_break = motion == Motion::Lost || self.lost_frames > 0;
        self.lost_frames = if motion == Motion::Lost { self.lost_frames + 1 } else { 0 };
        // Several unrelated frames in a row, each with cards, are a list going by too.
        let is_flashing_by = self.lost_frames >= 3 && self.last_reading.is_some_and(|read| read.had_cards);
        if is_at_break && (self.speed >= FAST || is_flashing_by) {
            self.fast_starts.push(self.position.stretch);
        }
        if self.lost_frames >= 3 && !is_flashing_by {
            self.speed = 0.0;
        }
    }

    pub fn note_reading(&mut self, time: f64, had_cards: bool, had_doubts: bool) {
        self.last_reading = Some(Reading { position: self.position, time, had_cards, had_doubts });
        self.is_stale = false;
    }
}
