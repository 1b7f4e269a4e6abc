//! The records of versions 3 and 4: texts and numbers, of which the empty and the zero take no room.

use std::collections::HashMap;

use crate::formats::link::cell::{TextCell, take, take_masked};
use crate::list::limits::MAX_INPUT_BYTES;
use crate::list::text::Text;

/// A text is one number, of which the remainder on dividing by this is its form and the quotient its value.
const FORMS: u64 = 6;
/// The value is a length, and that many bytes follow.
const LITERAL: u64 = 0;
/// The value is the index of an earlier literal.
const REPEAT: u64 = 1;
const WHOLE: u64 = 2;
/// The forms whose value is in tenths, and the unit that follows each.
const TENTHS: [(u64, &str); 3] = [(3, ""), (4, " mi"), (5, " km")];
/// More than any link holds. Indexing every name of a long saved list would slow each keystroke.
const MOST_REPEATABLE: u64 = 400;
/// Repeats could otherwise make a small link unpack to gigabytes.
const MAX_REPEATED_BYTES: usize = 4 * MAX_INPUT_BYTES;

#[derive(Default)]
pub struct Writer<'a> {
    pub bytes: Vec<u8>,
    /// The index of each literal that later texts may repeat.
    repeatable: HashMap<&'a str, u64>,
    literals: u64,
}

impl<'a> Writer<'a> {
    pub fn number(&mut self, number: u64) {
        // Ten bytes hold any number.
        self.bytes.extend_from_slice(postcard::to_slice(&number, &mut [0; 10]).unwrap_or_default());
    }

    pub fn record(&mut self, texts: &[&'a str], numbers: &[u32]) {
        self.number(texts.iter().rfold(0, |mask, text| mask << 1 | u64::from(!text.is_empty())));
        texts.iter().filter(|text| !text.is_empty()).for_each(|text| self.text(text));
        self.number(numbers.iter().rfold(0, |mask, &number| mask << 1 | u64::from(number != 0)));
        numbers.iter().filter(|&&number| number != 0).for_each(|&number| self.number(number.into()));
    }

    fn text(&mut self, text: &'a str) {
        if let Some((form, value)) = as_number(text) {
            return self.number(u64::from(value) * FORMS + form);
        }
        if let Some(&earlier) = self.repeatable.get(text) {
            return self.number(earlier * FORMS + REPEAT);
        }
        if self.literals < MOST_REPEATABLE {
            self.repeatable.insert(text, self.literals);
        }
        self.literals += 1;
        self.number(text.len() as u64 * FORMS + LITERAL);
        self.bytes.extend(text.as_bytes());
    }
}

/// The form and value that spell this text exactly.
fn as_number(text: &str) -> Option<(u64, u32)> {
    let whole = |digits: &str| {
        let is_plain = digits == "0" || digits.starts_with(|c| matches!(c, '1'..='9'));
        is_plain.then(|| digits.parse::<u32>().ok())?
    };
    let tenths = || {
        let (units, rest) = text.split_once('.')?;
        let (tenth, unit) = rest.split_at_checked(1)?;
        let (form, _) = TENTHS.into_iter().find(|&(_, known)| known == unit)?;
        Some((form, whole(units)?.checked_mul(10)?.checked_add(whole(tenth)?)?))
    };
    whole(text).map(|value| (WHOLE, value)).or_else(tenths)
}

/// Reads texts, and remembers the literals that later ones may repeat.
#[derive(Default)]
pub struct Texts {
    literals: Vec<Text>,
    repeated_bytes: usize,
}

impl Texts {
    pub fn take<const COUNT: usize>(&mut self, bytes: &mut &[u8]) -> Option<[Text; COUNT]> {
        let mut texts = std::array::from_fn(|_| Text::default());
        take_masked(bytes, &mut texts, &mut |bytes| self.take_one(bytes))?;
        Some(texts)
    }

    fn take_one(&mut self, bytes: &mut &[u8]) -> Option<Text> {
        let code: u64 = take(bytes)?;
        let value = u32::try_from(code / FORMS).ok()?;
        match code % FORMS {
            LITERAL => {
                let text = Text::from(str::from_utf8(bytes.split_off(..value as usize)?).ok()?);
                self.literals.push(text.clone());
                Some(text)
            }
            REPEAT => {
                let text = self.literals.get(value as usize)?;
                self.repeated_bytes += text.len();
                (self.repeated_bytes <= MAX_REPEATED_BYTES).then(|| text.clone())
            }
            WHOLE => Some(TextCell::Whole(value).into_text()),
            form => {
                let (_, unit) = TENTHS.into_iter().find(|&(known, _)| known == form)?;
                Some([&TextCell::Tenths(value).into_text(), unit].concat().into())
            }
        }
    }
}
