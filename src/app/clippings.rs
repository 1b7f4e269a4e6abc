//! The photos and other pieces cut from pictures. The browser stores them, and is told here which it can delete.

use std::rc::Rc;

use super::{Effect, State};
use crate::formats::saved::{id_text, parse_id};
use crate::list::place::PlaceId;
use crate::list::{List, ListId};

/// The record that a set of clippings was cut for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClippingKey {
    pub list: ListId,
    pub place: PlaceId,
}

impl ClippingKey {
    /// It starts with the list's id and a space.
    pub fn to_text(self) -> String {
        format!("{} {} {}", id_text(self.list), self.place.number, self.place.nonce)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let list = parse_id(words.next()?)?;
        Some(Self { list, place: PlaceId { number: words.next()?.parse().ok()?, nonce: words.next()?.parse().ok()? } })
    }
}

impl State {
    /// Deletes the clippings of places that are gone and that Undo cannot bring back.
    pub(super) fn delete_unused_clippings(&mut self, mut keys: Vec<ClippingKey>) {
        let undoable: Vec<&Rc<List>> = self.history.versions().collect();
        keys.retain(|key| {
            let has_place =
                |list: &List| list.id == key.list && list.place(key.place).is_some_and(|place| place.record.is_live());
            !self.find(key.list).is_some_and(|list| has_place(&list)) && !undoable.iter().any(|list| has_place(list))
        });
        self.effects.push(Effect::DeleteClippings(keys));
    }
}
