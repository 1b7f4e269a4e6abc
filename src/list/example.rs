//! The two lists of "A Mathematician Walks into a Restaurant".

use super::entry::{Entry, Field};
use super::{List, ListId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    Coffee,
    Lunch,
}

impl Example {
    pub fn title(self) -> &'static str {
        match self {
            Self::Coffee => "Coffee",
            Self::Lunch => "Lunch",
        }
    }

    pub fn list(self, id: ListId, author: u32) -> List {
        let places: &[[&str; 3]] = match self {
            Self::Coffee => {
                &[["Awaken", "4.9", "78"], ["Arrow", "4.8", "43"], ["Rock", "4.9", "90"], ["Mallard", "4.9", "58"]]
            }
            Self::Lunch => &[["Lettuce", "4.4", "109"], ["Greener", "4.6", "15"], ["Care", "3.8", "93"]],
        };
        let entry = |texts: &[&str; 3]| {
            let mut entry = Entry::default();
            for (field, text) in [Field::Name, Field::Stars, Field::Reviews].into_iter().zip(texts) {
                entry.set(field, (*text).to_owned());
            }
            entry
        };
        let mut list = List::of(id, author, places.iter().map(entry).collect());
        self.title().clone_into(&mut list.settings.title);
        list
    }
}
