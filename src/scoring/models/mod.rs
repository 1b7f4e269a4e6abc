//! The eight ways to score a place. Each lives in one file, as a [`Definition`].

mod average;
pub mod bayes;
mod belief;
mod beta;
pub mod bote;
mod bound;
mod context;
pub mod dirichlet;
mod ebs;
pub mod forecast;
mod track_records;

pub use belief::{Belief, BetaCurve, Normal};
pub use context::{Context, Totals};
pub use track_records::FIFTY_REVIEW_RULE;

use serde::{Deserialize, Serialize};

use crate::list::rating::Rating;
use crate::list::settings::Dial;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Model {
    Forecast,
    Bote,
    Ebs,
    Average,
    Bound,
    Bayes,
    Beta,
    Dirichlet,
}

impl Model {
    /// In the order of the variants, which is that of the cards and of the export's columns.
    pub const ALL: [Self; 8] =
        [Self::Forecast, Self::Bote, Self::Ebs, Self::Average, Self::Bound, Self::Bayes, Self::Beta, Self::Dirichlet];

    pub fn definition(self) -> &'static Definition {
        match self {
            Self::Forecast => &forecast::MODEL,
            Self::Bote => &bote::MODEL,
            Self::Ebs => &ebs::MODEL,
            Self::Average => &average::MODEL,
            Self::Bound => &bound::MODEL,
            Self::Bayes => &bayes::MODEL,
            Self::Beta => &beta::MODEL,
            Self::Dirichlet => &dirichlet::MODEL,
        }
    }

    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// The name in column headings and element ids.
    pub fn key(self) -> String {
        self.name().to_ascii_lowercase()
    }

    pub fn score(self, rating: &Rating, context: &Context) -> Score {
        (self.definition().score)(rating, context)
    }

    /// The formula, then the same with this place's numbers in it, up to the last equals sign. It has no words, so it
    /// serves every language. Only the Models program calls it, which is why it is no part of the [`Definition`].
    pub fn working(self, rating: &Rating, context: &Context, mood: Mood) -> String {
        let working = match self {
            Self::Forecast => forecast::working,
            Self::Bote => bote::working,
            Self::Ebs => ebs::working,
            Self::Average => average::working,
            Self::Bound => bound::working,
            Self::Bayes => bayes::working,
            Self::Beta => beta::working,
            Self::Dirichlet => dirichlet::working,
        };
        working(rating, context, mood)
    }

    /// `None` until the model has been backtested.
    pub fn track_record(self) -> Option<&'static TrackRecord> {
        track_records::ALL.iter().find(|record| record.model == self.name())
    }
}

pub struct Definition {
    pub name: &'static str,
    pub scale: Scale,
    /// Whether a place's score depends on the rest of the list. Scores that do not are kept between edits.
    pub uses_list: bool,
    /// Each dial with its value while the user has set none.
    pub dials: &'static [(Dial, DialDefault)],
    pub score: fn(&Rating, &Context) -> Score,
}

pub type DialDefault = fn(&Totals) -> f64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Safe,
    Lucky,
}

impl Mood {
    pub const BOTH: [Self; 2] = [Self::Safe, Self::Lucky];

    pub fn choose<T>(self, safe: T, lucky: T) -> T {
        match self {
            Self::Safe => safe,
            Self::Lucky => lucky,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub safe: f64,
    pub lucky: f64,
    /// The model's best guess at the place's stars, if it makes one.
    pub expected: Option<f64>,
    /// Without one, places are compared by Bradley-Terry.
    pub belief: Option<Belief>,
}

impl Score {
    pub fn get(&self, mood: Mood) -> f64 {
        mood.choose(self.safe, self.lucky)
    }

    /// One number of stars, whatever the mood.
    fn point(stars: f64) -> Self {
        Self { safe: stars, lucky: stars, expected: Some(stars), belief: None }
    }

    /// `z` standard deviations either side of the mean, kept within 1 to 5.
    fn interval(normal: Normal, z: f64) -> Self {
        let [safe, lucky] = [-z, z].map(|z| normal.at(z).clamp(1.0, 5.0));
        Self { safe, lucky, expected: Some(normal.mean), belief: Some(Belief::Normal(normal)) }
    }
}

/// What a model's scores are measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Stars,
    /// The score is held as its natural logarithm, because the score itself can underflow.
    Logarithm,
}

impl Scale {
    pub fn ln(self, score: f64) -> f64 {
        if self == Self::Logarithm { score } else { score.ln() }
    }

    /// How full the score's bar is beside `top`, from 0 to 1.
    pub fn bar(self, score: f64, top: f64) -> f64 {
        if self == Self::Logarithm { (score - top).exp() } else { crate::list::rating::share_of_scale(score) }
    }
}

/// How a model did on real ratings.
#[derive(Debug)]
pub struct TrackRecord {
    pub model: &'static str,
    /// Its Safe picks from lists of 4.
    pub short: PickRecord,
    /// From lists of 30.
    pub long: PickRecord,
    /// How often it was right when it said 90% or more. `None` if it hardly ever said so.
    pub right_when_sure: Option<f64>,
    /// The chances that it stated and how often each came true, in thousandths.
    pub calibration: &'static [[u16; 2]],
}

#[derive(Debug)]
pub struct PickRecord {
    /// The picks' mean rating over the following year.
    pub stars: f64,
    /// The share of them that were then rated under 4.2.
    pub duds: f64,
}
