//! What a list holds besides its places and votes.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::field;
use super::filters::Filters;
use super::place::PlaceId;
use super::rating::Site;
use super::text::Text;
use super::time::Moment;

/// A model's constant that the user may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// A setting that merges as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Title,
    Town,
    Site,
    CountsClosed,
    Dial(Dial),
    Meal,
    HighestPrice,
    Furthest,
    Locked,
    Occasion,
    LongestDetour,
    StoodStill,
}

impl Setting {
    /// Links store the settings in this order.
    pub const ALL: [Self; 17] = [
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
        Self::Meal,
        Self::HighestPrice,
        Self::Furthest,
        Self::Locked,
        Self::Occasion,
        Self::LongestDetour,
        Self::StoodStill,
    ];
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub title: Text,
    /// Narrows the search for a place that has no pin.
    pub town: Text,
    /// Of the ratings that do not say their own.
    pub site: Site,
    /// Places that will be closed on arrival are ranked all the same.
    pub counts_closed: bool,
    /// As typed.
    pub dials: [Text; Dial::ALL.len()],
    /// `None` is Now.
    pub meal: Option<Moment>,
    pub filters: Filters,
    /// The place that is the answer whatever the hours, filters or votes.
    pub locked: Option<PlaceId>,
    /// When the user last said that the car had not moved since the cards were seen.
    pub stood_still: Option<Moment>,
}

impl Settings {
    pub fn text(&self, dial: Dial) -> &str {
        &self.dials[dial as usize]
    }

    /// `None` while the dial is empty or invalid: the model then uses its default.
    pub fn value(&self, dial: Dial) -> Option<f64> {
        dial.parse(self.text(dial)).ok().flatten()
    }

    /// Orders two values of a setting, for merging. The default is least.
    pub(super) fn compare(&self, other: &Self, setting: Setting) -> Ordering {
        match setting {
            Setting::Title => self.title.cmp(&other.title),
            Setting::Town => self.town.cmp(&other.town),
            Setting::Site => self.site.cmp(&other.site),
            Setting::CountsClosed => self.counts_closed.cmp(&other.counts_closed),
            Setting::Dial(dial) => self.text(dial).cmp(other.text(dial)),
            Setting::Meal => self.meal.cmp(&other.meal),
            Setting::HighestPrice => self.filters.highest_price.cmp(&other.filters.highest_price),
            Setting::Furthest => self.filters.furthest.cmp(&other.filters.furthest),
            Setting::Locked => self.locked.cmp(&other.locked),
            Setting::Occasion => self.filters.occasion.cmp(&other.filters.occasion),
            Setting::LongestDetour => self.filters.longest_detour.cmp(&other.filters.longest_detour),
            Setting::StoodStill => self.stood_still.cmp(&other.stood_still),
        }
    }

    pub(super) fn copy(&mut self, from: &Self, setting: Setting) {
        match setting {
            Setting::Title => self.title.clone_from(&from.title),
            Setting::Town => self.town.clone_from(&from.town),
            Setting::Site => self.site = from.site,
            Setting::CountsClosed => self.counts_closed = from.counts_closed,
            Setting::Dial(dial) => self.dials[dial as usize] = from.text(dial).into(),
            Setting::Meal => self.meal = from.meal,
            Setting::HighestPrice => self.filters.highest_price.clone_from(&from.filters.highest_price),
            Setting::Furthest => self.filters.furthest.clone_from(&from.filters.furthest),
            Setting::Locked => self.locked = from.locked,
            Setting::Occasion => self.filters.occasion = from.filters.occasion,
            Setting::LongestDetour => self.filters.longest_detour.clone_from(&from.filters.longest_detour),
            Setting::StoodStill => self.stood_still = from.stood_still,
        }
    }
}
