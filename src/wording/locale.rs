//! How a message, a number, a time and a list are written. The page has the browser do it, and native tests `native`.

use std::cell::RefCell;

use crate::list::time::Moment;

/// The message with this id in `locales/`, as text. Arguments are written as in `format!`:
/// `say!("winner-closed", name)`, or `say!("best-of", count = places.len())`.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::wording::locale::message(
            $id,
            &[$((stringify!($name), $crate::wording::locale::Argument::value(&$crate::say!(@value $name $($value)?)))),*],
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

#[derive(Clone, Copy, Debug)]
pub enum Value<'a> {
    Text(&'a str),
    /// Chooses a message's plural form, and is written with its thousands grouped.
    Count(usize),
}

pub trait Argument {
    fn value(&self) -> Value<'_>;
}

impl Argument for str {
    fn value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

impl Argument for String {
    fn value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

impl Argument for usize {
    fn value(&self) -> Value<'_> {
        Value::Count(*self)
    }
}

impl Argument for u32 {
    fn value(&self) -> Value<'_> {
        Value::Count(*self as usize)
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> Value<'_> {
        T::value(self)
    }
}

/// Which parts of a moment to write. static/language.js has the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentStyle {
    Time,
    Weekday,
    ShortWeekday,
    Date,
    DateWithYear,
}

pub trait Locale {
    fn message(&self, id: &str, arguments: &[(&str, Value)]) -> String;
    fn number(&self, value: f64, fewest_decimals: usize, most_decimals: usize) -> String;
    fn moment(&self, moment: Moment, style: MomentStyle) -> String;
    /// `A, B and C`.
    fn list(&self, items: &[String]) -> String;
}

#[cfg(target_arch = "wasm32")]
fn initial() -> Option<Box<dyn Locale>> {
    None
}

#[cfg(not(target_arch = "wasm32"))]
fn initial() -> Option<Box<dyn Locale>> {
    Some(Box::new(super::native::NativeLocale::new("en")))
}

thread_local! {
    static CURRENT: RefCell<Option<Box<dyn Locale>>> = RefCell::new(initial());
}

/// The page calls this before it draws. Natively the locale is English until it is called.
pub fn set(locale: Box<dyn Locale>) {
    CURRENT.set(Some(locale));
}

pub(super) fn write(text: impl FnOnce(&dyn Locale) -> String) -> String {
    CURRENT.with_borrow(|locale| text(locale.as_deref().expect("a locale is set before anything is said")))
}

/// Use [`say!`], so that tests/languages.rs sees the message.
pub fn message(id: &str, arguments: &[(&str, Value)]) -> String {
    write(|locale| locale.message(id, arguments))
}
