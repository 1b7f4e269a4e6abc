//! What a list holds besides its places and hearts.

use serde::{Deserialize, Serialize};

use super::field;
use super::rating::Site;

/// A model's constant that the user may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    BoteSafe,
    BoteLucky,
    EbsSafe,
    EbsLucky,
    BayesMean,
    BayesWeight,
}

impl Dial {
    /// Links store the dials in this order, so a new one goes last.
    pub const ALL: [Self; 6] =
        [Self::BoteSafe, Self::BoteLucky, Self::EbsSafe, Self::EbsLucky, Self::BayesMean, Self::BayesWeight];

    pub fn range(self) -> std::ops::RangeInclusive<f64> {
        match self {
            Self::BayesMean => 1.0..=5.0,
            Self::BayesWeight => 0.0..=f64::MAX,
            _ => 0.01..=50.0,
        }
    }

    /// `Ok(None)` is an empty field.
    pub fn parse(self, text: &str) -> Result<Option<f64>, OutOfRange> {
        if text.trim().is_empty() {
            return Ok(None);
        }
        // m is a number of reviews, so `1,000` is a thousand. It is often a mean too, so `72.333` is not 72,333.
        let is_count = self == Self::BayesWeight && !text.contains('.');
        let count = field::reviews(text).ok().flatten().filter(|_| is_count);
        let value = count.map(f64::from).or(field::decimal(text));
        value.filter(|value| self.range().contains(value)).map(Some).ok_or(OutOfRange)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfRange;

/// What merges as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Title,
    Town,
    Site,
    CountsClosed,
    Dial(Dial),
}

impl Setting {
    /// Links store the settings in this order.
    pub const ALL: [Self; 10] = [
        Self::Title,
        Self::Town,
        Self::Site,
        Self::CountsClosed,
        Self::Dial(Dial::BoteSafe),
        Self::Dial(Dial::BoteLucky),
        Self::Dial(Dial::EbsSafe),
        Self::Dial(Dial::EbsLucky),
        Self::Dial(Dial::BayesMean),
        Self::Dial(Dial::BayesWeight),
    ];
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub title: String,
    /// Narrows the search for a place that has no pin.
    pub town: String,
    /// Of the ratings that do not say their own.
    pub site: Site,
    /// "Open only" is switched off.
    pub counts_closed: bool,
    /// As typed.
    pub dials: [String; Dial::ALL.len()],
}

impl Settings {
    pub fn text(&self, dial: Dial) -> &str {
        &self.dials[dial as usize]
    }

    /// `None` while the dial is empty or invalid: the model then uses its default.
    pub fn value(&self, dial: Dial) -> Option<f64> {
        dial.parse(self.text(dial)).ok().flatten()
    }
}
