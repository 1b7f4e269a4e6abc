//! Where a paste goes: to the reader, or into the field that has the caret.

use super::typing::Slot;
use crate::list::entry::{Entry, Field};
use crate::number::{Numeral, is_digit};

/// What had the caret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasteTarget {
    /// No field.
    Page,
    QuickBox,
    /// The name, stars or reviews of a row of the form.
    Row(Slot, Field),
    OtherField,
}

/// True if text pasted into a row's field is for the reader, and not a value or a piece of one.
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
