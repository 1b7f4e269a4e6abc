//! How the models did on real ratings. tests/model_claims.rs holds these messages to the figures.

use crate::say;
use crate::scoring::models::{FIFTY_REVIEW_RULE, Model, TrackRecord};
use crate::scoring::results::Results;
use crate::wording::number::{fixed, percent};
use crate::wording::paragraph;

/// False if any place is rated on a site that no model was tested on.
pub fn apply_to(results: &Results) -> bool {
    results.context.totals.other_site().places == 0
}

/// The model's record, or why none is claimed.
pub fn claimed(results: &Results, model: Model) -> Result<&'static TrackRecord, String> {
    if !apply_to(results) {
        return Err(say!("models-untested-site"));
    }
    if model.definition().dials.iter().any(|&dial| results.context.is_changed(dial)) {
        return Err(say!("models-untested-settings"));
    }
    model.track_record().ok_or_else(|| say!("models-untested"))
}

pub fn stars(stars: f64) -> String {
    fixed(stars, 2) + "★"
}

pub fn fifty_review_rule() -> String {
    say!("models-fifty-review-rule", stars = stars(FIFTY_REVIEW_RULE.stars))
}

/// As a card gives it.
pub fn in_words(record: &TrackRecord) -> String {
    let picks = say!("models-record", short = stars(record.short.stars), long = stars(record.long.stars));
    let odds = match record.right_when_sure {
        Some(share) => say!("models-record-sure", share = percent(share, 0)),
        None => say!("models-record-rarely-sure"),
    };
    paragraph(vec![picks, odds])
}
