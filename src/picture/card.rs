//! One place, as one picture shows it.

use super::icons::IconRow;
use super::name::Name;
use super::pixels::Rect;
use super::rating::{Number, SMALLEST_DIGITS};
use crate::list::entry::{Entry, Field};
use crate::list::matching::{Circumstances, Seen, is_same_place};
use crate::list::rating::Stars;

#[derive(Clone, Debug)]
pub struct Card {
    pub name: Name,
    pub stars: Number<Stars>,
    pub count: Number<u32>,
    /// Its site, hours, distance and so on. The name and numbers in it are empty.
    pub details: Entry,
    pub icons: IconRow,
    /// Around all its lines.
    pub text: Rect,
    pub photo: Option<Rect>,
}

impl Card {
    pub fn numbers(&self) -> Option<(Stars, u32)> {
        self.stars.sure().zip(self.count.sure())
    }

    /// Any less is a fragment, which could not be matched with the same place in another picture.
    pub fn is_place(&self) -> bool {
        (matches!(self.name, Name::Whole(_)) && !self.is_too_small()) || self.numbers().is_some()
    }

    pub fn is_too_small(&self) -> bool {
        self.icons.unit() <= SMALLEST_DIGITS && self.stars.sure().is_none() && self.count.sure().is_none()
    }

    pub fn is_whole(&self) -> bool {
        matches!(self.name, Name::Whole(_) | Name::Unreadable(_)) && self.numbers().is_some()
    }

    /// Whether both show one place, to judge by what they say.
    pub fn is_like(&self, other: &Self) -> bool {
        are_one_place(&self.entry(), &other.entry())
    }

    /// As it would be after the list has moved.
    pub fn moved_down(&self, by: i32) -> Self {
        let icons = IconRow { rect: self.icons.rect.moved_down(by), ..self.icons };
        Self { icons, text: self.text.moved_down(by), photo: None, ..self.clone() }
    }

    pub fn entry(&self) -> Entry {
        let mut entry = self.details.clone();
        entry.set(Field::Name, self.name.text().to_owned());
        entry.set(Field::Stars, self.stars.sure().map(|stars| stars.to_string()).unwrap_or_default());
        entry.set(Field::Reviews, self.count.sure().map(|count| count.to_string()).unwrap_or_default());
        entry
    }
}

/// For two entries from one picture or recording.
pub fn are_one_place(first: &Entry, second: &Entry) -> bool {
    is_same_place(first, second, Circumstances { seen: Seen::InOneInput, is_from_picture: true })
}
