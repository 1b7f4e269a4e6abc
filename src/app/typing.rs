//! Typing in a row of the form.

use super::undo::{Typing, UndoLabel};
use super::{Effect, State};
use crate::list::entry::{Entry, Field};
use crate::list::limits::{MAX_PLACES, check_length};
use crate::list::place::{Part, PlaceId};
use crate::list::{field, names};
use crate::number::is_digit;

/// A row of the form. A blank one keeps its slot when it becomes a place, so the caret's row is never replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Place(PlaceId),
    /// The row that is, or will be, at this index of `State::typed`.
    Typed(usize),
}

impl State {
    pub fn slot(&self, id: PlaceId) -> Slot {
        self.typed.iter().position(|&typed| typed == id).map_or(Slot::Place(id), Slot::Typed)
    }

    pub fn place_in(&self, slot: Slot) -> Option<PlaceId> {
        match slot {
            Slot::Place(id) => Some(id),
            Slot::Typed(index) => self.typed.get(index).copied(),
        }
    }

    /// Enough to compare two places, and then always one to type the next in.
    pub fn blank_slots(&self) -> impl Iterator<Item = Slot> {
        let rows = &self.answer.rows;
        let needs_one = rows.len() < MAX_PLACES && rows.last().is_none_or(|row| !row.place.entry().is_blank());
        (self.typed.len()..).map(Slot::Typed).take(2_usize.saturating_sub(rows.len()).max(needs_one.into()))
    }

    pub(super) fn type_in(&mut self, slot: Slot, field: Field, text: String) {
        let id = self.place_in(slot);
        let row = id.and_then(|id| self.answer.row_of(id)).cloned();
        let mut entry = row.as_ref().map(|row| row.place.entry().clone()).unwrap_or_default();
        let run_on = (field == Field::Stars && entry.get(Field::Reviews).is_empty()).then(|| run_on(&text)).flatten();
        entry.set(field, text);
        if let Some((stars, reviews)) = run_on {
            entry.set(Field::Stars, stars);
            entry.set(Field::Reviews, reviews);
            self.effects.push(Effect::FocusReviews);
        }
        if Part::RATING_FIELDS.contains(&field) {
            entry.guess = None;
        }
        // Typing in the second blank row makes a place of the first too, so that both keep their letters.
        let above = match (&row, slot) {
            (Some(_), _) => 0,
            (None, Slot::Typed(index)) if id.is_none() => index - self.typed.len(),
            _ => return,
        };
        let (nonce, mut first) = (self.nonce, None);
        self.stay_in_form();
        let letter = row.as_ref().map_or_else(|| self.list.next_number() + above as u32, |row| row.letter);
        let label = if entry.name().is_empty() { names::letter(letter) } else { entry.name().to_owned() };
        self.change(self.list.clone(), UndoLabel::Edited(label), id.map(Typing::Place), &mut |list| {
            check_length(entry.get(field))?;
            match &row {
                Some(row) => list.edit_row(row, entry.clone()),
                None => first = Some(list.add([vec![Entry::default(); above], vec![entry.clone()]].concat(), nonce)?),
            }
            Ok(())
        });
        if let Some(first) = first {
            self.typed.extend((0..=above as u32).map(|offset| PlaceId { number: first.number + offset, ..first }));
            self.nonce = first.nonce;
            self.history.continue_with(self.typed.last().copied().map(Typing::Place));
        }
    }
}

/// Stars have no third digit unless they have a decimal mark, so in `46312` the reviews have begun.
fn run_on(text: &str) -> Option<(String, String)> {
    let (third, _) = text.char_indices().nth(2).filter(|_| text.chars().all(is_digit))?;
    Some((field::stars(&text[..third]).ok()??.to_string(), text[third..].to_owned()))
}
