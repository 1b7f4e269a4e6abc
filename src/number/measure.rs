//! Times and distances: `12 min`, `1 hr 5 min`, `0.9 mi`, `800 ft`.

use super::{Numeral, digit, is_digit};
use crate::number::words::{Words, first_word, skip_spaces};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Minutes,
    Hours,
    Kilometres,
    Metres,
    Miles,
    Feet,
}

static UNITS: [(Unit, Words); 6] = [
    (Unit::Minutes, Words::new("min mins minut* мин минут* λεπτά 分 分鐘 分钟 분")),
    (Unit::Hours, Words::new("h hr hrs hour hours")),
    (Unit::Kilometres, Words::new("km kms kilomet* км χλμ كم 公里")),
    (Unit::Metres, Words::new("m meters metres м 公尺 米")),
    (Unit::Miles, Words::new("mi mile miles")),
    (Unit::Feet, Words::new("ft feet")),
];

impl Unit {
    /// The unit that `text` starts with, and what follows it.
    pub fn split(text: &str) -> Option<(Self, &str)> {
        let (word, rest) = first_word(skip_spaces(text))?;
        UNITS.iter().find(|(_, names)| names.has(word)).map(|(unit, _)| (*unit, rest))
    }

    pub fn is_time(self) -> bool {
        matches!(self, Self::Minutes | Self::Hours)
    }

    /// Its symbol, and its size in minutes or kilometres.
    fn symbol_and_size(self) -> (&'static str, f64) {
        match self {
            Self::Minutes => ("min", 1.0),
            Self::Hours => ("hr", 60.0),
            Self::Kilometres => ("km", 1.0),
            Self::Metres => ("m", 0.001),
            Self::Miles => ("mi", 1.609_344),
            Self::Feet => ("ft", 0.000_304_8),
        }
    }

    pub fn symbol(self) -> &'static str {
        self.symbol_and_size().0
    }

    pub fn size(self) -> f64 {
        self.symbol_and_size().1
    }
}

pub fn starts_with_unit(text: &str) -> bool {
    Unit::split(text).is_some()
}

/// `.5`, `3/4` or `1 1/2`, and what follows it.
fn fraction(text: &str) -> Option<(f64, &str)> {
    if let Some((digits, rest)) =
        text.strip_prefix('.').and_then(Numeral::split).filter(|(digits, _)| digits.is_plain())
    {
        return Some((digits.decimal()? / 10_f64.powi(digits.shape().0 as i32), rest));
    }
    let (whole, text) = text.split_at_checked(2).filter(|(whole, _)| whole.ends_with(' ')).unwrap_or(("0", text));
    let mut characters = text.chars();
    let top = digit(characters.next()?)?;
    let slash = characters.next()?;
    let bottom = digit(characters.next()?)?;
    // Fifths are ratings.
    let is_fraction = slash == '/' && top < bottom && [2, 3, 4, 8].contains(&bottom);
    is_fraction
        .then_some((f64::from(digit(whole.chars().next()?)?) + f64::from(top) / f64::from(bottom), characters.as_str()))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measure {
    pub amount: f64,
    pub unit: Unit,
}

impl Measure {
    /// The time or distance that `text` starts with, and what follows it. `assumed` is the unit of a bare number.
    pub fn split(text: &str, assumed: Option<Unit>) -> Option<(Self, &str)> {
        if let Some((amount, rest)) = fraction(text)
            && let Some((unit, rest)) = Unit::split(rest)
        {
            return Some((Self { amount, unit }, rest));
        }
        let (numeral, rest) = Numeral::split(text)?;
        let (unit, rest) = Unit::split(rest).or(assumed.map(|unit| (unit, rest)))?;
        // `1,200 ft` is grouped and `1,200 km` is a decimal: nobody detours a thousand kilometres for lunch.
        let grouped = numeral.whole().filter(|_| matches!(unit, Unit::Metres | Unit::Feet));
        let amount = grouped.map(|whole| whole as f64).or_else(|| numeral.decimal())?;
        if unit == Unit::Hours
            && let Some((minutes, after)) = Numeral::split(skip_spaces(rest))
            // In `1h30` the minutes need no unit.
            && let Some((Unit::Minutes | Unit::Metres, after)) =
                Unit::split(after).or(rest.starts_with(is_digit).then_some((Unit::Minutes, after)))
        {
            return Some((Self { amount: amount * 60.0 + minutes.decimal()?, unit: Unit::Minutes }, after));
        }
        Some((Self { amount, unit }, rest))
    }

    /// In minutes or kilometres.
    pub fn value(self) -> f64 {
        self.amount * self.unit.size()
    }
}
