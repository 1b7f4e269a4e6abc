//! Doing something once its requests have paused.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;

/// An outdated timer runs out and does nothing. Cancelling it would fail, and crash the page, if a script had replaced
/// the browser's timers since it was set.
#[derive(Default)]
pub struct Debounce {
    latest: Rc<Cell<u32>>,
}

impl Debounce {
    /// Does `task` after the delay, unless this is called again before then.
    pub fn after(&self, milliseconds: u32, task: Box<dyn FnOnce()>) {
        let (latest, request) = (self.latest.clone(), self.latest.get().wrapping_add(1));
        latest.set(request);
        Timeout::new(milliseconds, move || {
            if latest.get() == request {
                task();
            }
        })
        .forget();
    }
}
