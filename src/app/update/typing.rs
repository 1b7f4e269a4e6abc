//! Typing in a row of the form.

use crate::app::effect::Effect;
use crate::app::state::State;
use crate::app::typing::{Slot, split_stars_and_reviews};
use crate::app::undo::{TypedField, UndoLabel};
use crate::list::entry::{Entry, Field};
use crate::list::{List, names};

impl State {
    pub(super) fn type_in(&mut self, slot: Slot, field: Field, text: &str) {
        let Some(text) = self.checked(text) else { return };
        self.stay_in_form();
        // Typing in the second blank row makes a place of the first too, so that both keep their letters.
        let blanks = match slot {
            Slot::Typed(index) => vec![Entry::default(); (index + 1).saturating_sub(self.typed.len())],
            Slot::Place(_) => Vec::new(),
        };
        let mut list = List::clone(self.list());
        let added = if blanks.is_empty() { Vec::new() } else { list.add(blanks, self.nonce) };
        let row = match (added.last(), self.place_in(slot)) {
            (Some(&id), _) => list.rows().into_iter().find(|row| row.has(id)),
            (None, id) => id.and_then(|id| self.answer().row_of(id)).cloned(),
        };
        let Some(row) = row else { return };

        let mut entry = row.place.entry().clone();
        let mut typed_field = field;
        entry.set(field, text.clone());
        if field == Field::Stars
            && entry.get(Field::Reviews).is_empty()
            && let Some((stars, reviews)) = split_stars_and_reviews(&text)
        {
            entry.set(Field::Stars, stars);
            entry.set(Field::Reviews, reviews);
            typed_field = Field::Reviews;
            self.effects.push(Effect::FocusReviews);
        }
        if Field::RATING.contains(&field) {
            entry.guess = None;
        }
        if matches!(field, Field::Minutes | Field::Distance) {
            entry.drive_seen = entry.has_drive().then(|| self.now());
        }

        let label = if entry.name().is_empty() { names::letter(row.letter) } else { entry.name().to_owned() };
        let typing = TypedField::OfPlace(row.id(), typed_field);
        list.correct(&row, entry);
        if self.write_edit(list, UndoLabel::Edited(label), Some(typing)) && !added.is_empty() {
            self.nonce = row.id().nonce;
            self.typed.extend(added);
        }
    }
}
