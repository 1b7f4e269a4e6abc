//! The smallest pieces of a payload, in postcard's encoding.

use serde::Deserialize;

use crate::list::text::Text;

/// A text in versions 1 and 2.
#[derive(Debug, PartialEq, Deserialize)]
pub enum TextCell<'a> {
    Empty,
    Whole(u32),
    Tenths(u32),
    Text(&'a str),
}

impl TextCell<'_> {
    pub fn into_text(self) -> Text {
        match self {
            Self::Empty => Text::default(),
            Self::Whole(number) => number.to_string().into(),
            Self::Tenths(number) => format!("{}.{}", number / 10, number % 10).into(),
            Self::Text(text) => text.into(),
        }
    }
}

pub fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
    *bytes = rest;
    Some(value)
}

/// Reads a bit mask, and then a value for each slot whose bit is set. The other slots keep their defaults.
pub fn take_masked<T>(bytes: &mut &[u8], slots: &mut [T], read: &mut dyn FnMut(&mut &[u8]) -> Option<T>) -> Option<()> {
    let mask = take::<u32>(bytes).filter(|mask| mask >> slots.len() == 0)?;
    for (_, slot) in slots.iter_mut().enumerate().filter(|(bit, _)| mask >> bit & 1 == 1) {
        *slot = read(bytes)?;
    }
    Some(())
}

pub fn take_numbers<const COUNT: usize>(bytes: &mut &[u8]) -> Option<[u32; COUNT]> {
    let mut numbers = [0; COUNT];
    take_masked(bytes, &mut numbers, &mut |bytes| take(bytes))?;
    Some(numbers)
}
