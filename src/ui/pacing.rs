//! Drawing a long list a screenful at a time, so that the tap that shows it is answered in the next frame.

use std::cell::Cell;

/// About as many as fit on a phone's screen.
const ITEMS_AT_A_TIME: usize = 8;

#[derive(Default)]
pub struct Pacing {
    /// How many items the last draw showed in full.
    drawn: Cell<usize>,
    /// How many this draw has asked about.
    wanted: Cell<usize>,
}

impl Pacing {
    /// For a draw that has nothing in common with the last.
    pub fn restart(&self) {
        self.drawn.set(0);
    }

    /// True if the item at this position of its list is to be drawn in full now.
    pub fn allows(&self, position: usize) -> bool {
        self.wanted.set(self.wanted.get().max(position + 1));
        position < self.drawn.get() + ITEMS_AT_A_TIME
    }

    /// Call after each draw. Returns true if items were put off, so that another draw is needed.
    pub fn advance(&self) -> bool {
        let wanted = self.wanted.take();
        self.drawn.set(wanted.min(self.drawn.get() + ITEMS_AT_A_TIME));
        wanted > self.drawn.get()
    }
}
