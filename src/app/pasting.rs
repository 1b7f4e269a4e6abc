//! Where a paste goes: to the reader, or into the field that has the caret.

use super::notice::Notice;
use super::reading::Input;
use super::{Effect, State};
use crate::list::entry::{Entry, Field};
use crate::list::limits::check_length;
use crate::number::{Numeral, is_digit};

/// What had the caret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasteTarget {
    /// No field.
    Page,
    QuickBox,
    /// The name, stars or reviews of the row with this index, or of a blank row.
    Row(Option<usize>, Field),
    OtherField,
}

impl State {
    pub(super) fn paste(&mut self, input: Input, target: PasteTarget) {
        let Input::Text(text) = input else { return self.read_files(vec![input]) };
        match target {
            PasteTarget::Row(row, field) if is_for_reader(field, &text) => {
                let into = row.and_then(|row| self.answer.rows.get(row)).map(|row| row.id());
                // A paste into a row is typing in it, which never starts a new list.
                self.touch(self.list.id);
                self.read_text(&text, into);
            }
            PasteTarget::Row(..) | PasteTarget::OtherField => match check_length(&text) {
                Ok(()) => self.effects.push(Effect::InsertText(text)),
                // The field would cut it short and say nothing.
                Err(limit) => self.notice = Some(Notice::Limit(limit)),
            },
            PasteTarget::QuickBox if self.quick.is_mid_line() && !text.trim().contains('\n') => {
                self.effects.push(Effect::InsertText(text));
            }
            PasteTarget::QuickBox | PasteTarget::Page => {
                self.head_for_shortlist();
                self.read_text(&text, None);
            }
        }
    }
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
