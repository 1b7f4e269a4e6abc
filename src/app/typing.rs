//! Typing and pasting in a row.

use super::notice::Deed;
use super::undo::Typing;
use super::{Effect, State};
use crate::list::entry::{Entry, Field};
use crate::list::limits::{MAX_PLACES, check_length};
use crate::list::place::{Part, PlaceId};
use crate::list::{field, names};
use crate::number::{Numeral, is_digit};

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
        let (author, mut first) = (self.author, None);
        let letter = row.as_ref().map_or_else(|| self.list.next_letter() + above as u32, |row| row.letter);
        let label = if entry.name().is_empty() { names::letter(letter) } else { entry.name().to_owned() };
        self.change(self.list.clone(), Deed::Edited(label), id.map(Typing::Place), &mut |list| {
            check_length(entry.get(field))?;
            match &row {
                Some(row) => row.ids().for_each(|id| list.edit(id, |record| record.entry.clone_from(&entry))),
                None => first = Some(list.add([vec![Entry::default(); above], vec![entry.clone()]].concat(), author)?),
            }
            Ok(())
        });
        if let Some(first) = first {
            self.typed.extend((0..=above as u32).map(|offset| PlaceId { number: first.number + offset, ..first }));
            self.author = first.author;
            self.history.continue_with(self.typed.last().copied().map(Typing::Place));
        }
        (self.typing_in, self.sharing) = (self.place_in(slot), None);
    }
}

/// Stars have no third digit unless they have a decimal mark, so in `46312` the reviews have begun.
fn run_on(text: &str) -> Option<(String, String)> {
    let (third, _) = text.char_indices().nth(2).filter(|_| text.chars().all(is_digit))?;
    Some((field::stars(&text[..third]).ok()??.to_string(), text[third..].to_owned()))
}

/// Whether text pasted into a row's field is for the reader, and not a value or a piece of one.
pub fn is_for_reader(field: Field, text: &str) -> bool {
    let text = text.trim();
    let mut numerals = Vec::new();
    let mut rest = text;
    while let Some((numeral, after)) = rest.find(is_digit).and_then(|at| Numeral::split(&rest[at..])) {
        numerals.push(numeral);
        rest = after;
    }
    let has_rating = numerals.len() > 1 && numerals.iter().any(|numeral| numeral.shape() == (1, 1));
    let mut entry = Entry::default();
    entry.set(field, text.to_owned());
    let is_value = field != Field::Name && entry.error(field).is_none();
    text.contains(['\n', '\r', '\t']) || text.contains("://") || (has_rating && !is_value)
}
