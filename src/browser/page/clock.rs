//! The device's clock.

use js_sys::Date;

use crate::list::time::Clock;

pub fn read() -> Clock {
    at(Date::now())
}

/// The clock as it was at this time, summer time included.
pub(super) fn at(milliseconds: f64) -> Clock {
    Clock {
        milliseconds: milliseconds as u64,
        offset_minutes: -Date::new(&milliseconds.into()).get_timezone_offset() as i32,
    }
}
