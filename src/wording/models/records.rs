//! How the models did on real ratings. tests/model_claims.rs holds these sentences to the figures.

use crate::number::format::{fixed, percent};
use crate::scoring::models::{FIFTY_REVIEW_RULE, Model, TrackRecord};
use crate::scoring::results::Results;

pub const TITLE: &str = "Simple rules pick about as well as Forecast, whose odds come closest to the truth.";
pub const PICKS_HEADING: &str = "Its Safe picks’ rating a year on, and how many fell under 4.2★";
pub const SURE_HEADING: &str = "Right when 90%+ sure";
pub const RARELY_SURE: &str = "rarely so\u{a0}sure";
pub const EVIDENCE: &str = "Tested on Californian restaurants from 2018 to 2021. Over longer spans since, Forecast’s \
    odds were too sure.";
pub const CALIBRATION: &str = "How often a model’s favourite of two places went on to be rated higher, against the chance \
    that it gave. On the diagonal, odds come true. Below it they are too sure, and above it not sure enough.";
pub const CALIBRATION_IN_WORDS: &str = "Forecast keeps within 3 points of the diagonal. BOTE, Bound, Beta and Dirichlet fall \
    below it. EBS, Average and Bayes are far above it.";

/// The model's record, or why none is claimed.
pub fn claimed(results: &Results, model: Model) -> Result<&'static TrackRecord, &'static str> {
    if model.definition().dials.iter().any(|&dial| results.context.is_changed(dial)) {
        return Err("Not tested with your settings.");
    }
    model.track_record().ok_or("Not yet tested on real ratings.")
}

pub fn stars(stars: f64) -> String {
    fixed(stars, 2) + "★"
}

pub fn fifty_review_rule() -> String {
    format!(
        "With no model at all, taking the most stars among places with 50 or more reviews gave {} from lists of 30.",
        stars(FIFTY_REVIEW_RULE.stars)
    )
}

/// As a card gives it.
pub fn in_words(record: &TrackRecord) -> String {
    let sure = record.right_when_sure.map_or("It was rarely 90% sure.".to_owned(), |share| {
        format!("When at least 90% sure, it was right {} of the time.", percent(share, 0))
    });
    let (short, long) = (stars(record.short.stars), stars(record.long.stars));
    format!("A year on, its Safe picks were rated {short} from lists of 4, and {long} from lists of 30. {sure}")
}
