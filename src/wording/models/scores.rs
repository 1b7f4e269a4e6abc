//! How a model's score is written.

use std::f64::consts::LN_10;

use crate::app::models_screen::Comparison;
use crate::scoring::models::{Model, Scale};
use crate::wording::number::fixed;

/// A place's score, written to suit its ranking.
pub fn of_place(Comparison { results, mood, .. }: Comparison, model: Model, place: usize) -> String {
    beside(model.definition().scale, results.scores(model)[place].get(mood), results.top_score(model, mood))
}

/// A score as shown beside `top`, the highest in its ranking. One too small for that many decimals is not 0.
pub fn beside(scale: Scale, score: f64, top: f64) -> String {
    if scale == Scale::Stars {
        return fixed(score, 3);
    }
    let decimals = if top.exp() >= 0.01 { 3 } else { 4 };
    if top.exp() >= 0.001 && score.exp() >= 0.1_f64.powi(decimals) {
        return fixed(score.exp(), decimals as usize);
    }
    // From the logarithm, so that it works where the score itself underflows.
    let exponent = (score / LN_10).floor();
    format!("{}e{}", fixed((score - exponent * LN_10).exp(), 1), exponent as i32)
}
