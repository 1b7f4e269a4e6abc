//! What a list sets besides its places: the site that its ratings come from, and the models' dials.

use crate::field;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Site {
    #[default]
    Google,
    Yelp,
    Tripadvisor,
}

impl Site {
    /// Links store a site by its index here.
    pub const ALL: [Self; 3] = [Self::Google, Self::Yelp, Self::Tripadvisor];

    pub fn name(self) -> &'static str {
        ["Google", "Yelp", "Tripadvisor"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|site| site.name().eq_ignore_ascii_case(name))
    }
}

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

    pub fn label(self) -> &'static str {
        match self {
            Self::BoteSafe | Self::EbsSafe => "M, Safe",
            Self::BoteLucky | Self::EbsLucky => "M, Lucky",
            Self::BayesMean => "C, prior stars",
            Self::BayesWeight => "m, prior reviews",
        }
    }

    /// `Ok(None)` is an empty field. The error says what the dial takes.
    pub fn parse(self, text: &str) -> Result<Option<f64>, &'static str> {
        if text.trim().is_empty() {
            return Ok(None);
        }
        let (range, message) = match self {
            Self::BayesMean => (1.0..=5.0, "C runs from 1 to 5."),
            Self::BayesWeight => (0.0..=f64::MAX, "m is a number from 0 up."),
            _ => (0.01..=50.0, "M runs from 0.01 to 50."),
        };
        // m is a number of reviews, so `1,000` is a thousand.
        let count = field::reviews(text).ok().flatten().filter(|_| self == Self::BayesWeight);
        count.map(f64::from).or(field::decimal(text)).filter(|value| range.contains(value)).map(Some).ok_or(message)
    }
}

/// The dials are kept as typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub site: Site,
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
