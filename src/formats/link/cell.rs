//! The smallest pieces of a payload, in postcard's encoding.

use serde::{Deserialize, Serialize};

use crate::list::limits::check_length;

/// A text, as a number where that spells it exactly and more briefly.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Cell<'a> {
    Empty,
    Whole(u32),
    Tenths(u32),
    Text(&'a str),
}

impl<'a> Cell<'a> {
    pub fn of(text: &'a str) -> Self {
        let whole = |digits: &str| {
            let is_plain = digits == "0" || digits.starts_with(|c| matches!(c, '1'..='9'));
            digits.parse::<u32>().ok().filter(|_| is_plain)
        };
        let tenths = || {
            let (units, tenth) = text.split_once('.').filter(|(_, tenth)| tenth.len() == 1)?;
            whole(units)?.checked_mul(10)?.checked_add(whole(tenth)?)
        };
        match text {
            "" => Self::Empty,
            _ => whole(text).map(Self::Whole).or_else(|| tenths().map(Self::Tenths)).unwrap_or(Self::Text(text)),
        }
    }

    pub fn into_text(self) -> Option<String> {
        match self {
            Self::Empty => Some(String::new()),
            Self::Whole(number) => Some(number.to_string()),
            Self::Tenths(number) => Some(format!("{}.{}", number / 10, number % 10)),
            Self::Text(text) => check_length(text).ok().map(|()| text.to_owned()),
        }
    }
}

pub fn put(bytes: &mut Vec<u8>, value: &impl Serialize) {
    *bytes = postcard::to_extend(value, std::mem::take(bytes)).unwrap_or_default();
}

pub fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Option<T> {
    let value;
    (value, *bytes) = postcard::take_from_bytes(bytes).ok()?;
    Some(value)
}
