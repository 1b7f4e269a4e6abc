//! One place, as one picture shows it.

use super::icons::IconRow;
use super::name::Name;
use super::pixels::Rect;
use super::rating::{Number, SMALLEST_DIGITS};
use crate::list::entry::{Entry, Field};
use crate::list::matching::TELLING_COUNT;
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
        let differs = |field| {
            let (ours, theirs) = (self.details.get(field), other.details.get(field));
            !ours.is_empty() && !theirs.is_empty() && ours != theirs
        };
        let is_elsewhere = differs(Field::Distance) || differs(Field::Address);
        match self.numbers().zip(other.numbers()) {
            Some((ours, theirs)) => {
                let names_allow = self.name.is_like(&other.name) != Some(false);
                ours == theirs && names_allow && (ours.1 >= TELLING_COUNT || !is_elsewhere)
            }
            None => {
                let numbers_allow = !self.stars.contradicts(other.stars) && !self.count.contradicts(other.count);
                numbers_allow && self.name.is_like(&other.name) == Some(true) && !is_elsewhere
            }
        }
    }

    pub fn entry(&self) -> Entry {
        let mut entry = self.details.clone();
        entry.set(Field::Name, self.name.text().to_owned());
        entry.set(Field::Stars, self.stars.sure().map(|stars| stars.to_string()).unwrap_or_default());
        entry.set(Field::Reviews, self.count.sure().map(|count| count.to_string()).unwrap_or_default());
        entry
    }
}
