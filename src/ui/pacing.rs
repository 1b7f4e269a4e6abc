//! Drawing a long list a few items at a time, so that the tap that shows it is answered in the next frame.

use std::cell::Cell;

/// How many items each draw after the first adds.
const ITEMS_AT_A_TIME: usize = 8;

#[derive(Default)]
pub struct Pacing {
    /// How many items the last draw showed in full.
    drawn: Cell<usize>,
    /// How many this draw has asked about, and how many of those it was allowed.
    wanted: Cell<usize>,
    allowed: Cell<usize>,
    /// Until [`Self::resume`], a draw adds no items.
    is_paused: Cell<bool>,
}

impl Pacing {
    /// For a draw that has nothing in common with the last.
    pub fn restart(&self) {
        self.drawn.set(0);
    }

    /// True if the item at this position of its list is to be drawn in full now. The first draw has only as many as are
    /// `in_view` on a phone.
    pub fn allows(&self, position: usize, in_view: usize) -> bool {
        let room = match self.drawn.get() {
            0 => in_view,
            drawn if self.is_paused.get() => drawn,
            drawn => drawn + ITEMS_AT_A_TIME,
        };
        self.wanted.set(self.wanted.get().max(position + 1));
        self.allowed.set(self.wanted.get().min(room));
        position < room
    }

    /// Call after each draw. Returns true if items were put off, so that it must be resumed for another draw.
    pub fn advance(&self) -> bool {
        self.drawn.set(self.allowed.take());
        self.wanted.take() > self.drawn.get() && !self.is_paused.replace(true)
    }

    pub fn resume(&self) {
        self.is_paused.set(false);
    }
}
