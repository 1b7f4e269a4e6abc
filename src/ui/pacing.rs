//! Drawing a long list a screenful at a time, so that the tap that shows it is answered in the next frame.

use std::cell::Cell;

/// More than fit on a phone's screen.
const ITEMS_AT_A_TIME: usize = 12;

pub struct Pacing {
    allowed: Cell<usize>,
    is_behind: Cell<bool>,
}

impl Pacing {
    pub fn unlimited() -> Self {
        Self { allowed: usize::MAX.into(), is_behind: false.into() }
    }

    pub fn restart(&self) {
        self.allowed.set(ITEMS_AT_A_TIME);
    }

    /// True if the item at this position of its list is to be drawn in full now.
    pub fn allows(&self, position: usize) -> bool {
        let is_allowed = position < self.allowed.get();
        self.is_behind.set(self.is_behind.get() || !is_allowed);
        is_allowed
    }

    /// Call after each draw. Returns true if items were put off, so that another draw is needed.
    pub fn advance(&self) -> bool {
        let is_behind = self.is_behind.take();
        self.allowed.set(if is_behind { self.allowed.get() + ITEMS_AT_A_TIME } else { usize::MAX });
        is_behind
    }
}
