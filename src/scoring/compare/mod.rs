//! Places against each other under one model.

mod best;
mod ranking;

pub use best::chances_of_being_best;
pub use ranking::Ranking;

use crate::scoring::models::{Mood, Scale, Score};

/// The chance that `first` beats `second`: from the model's distributions if it has them, and otherwise by
/// Bradley-Terry, π₁/(π₁ + π₂), with the scores as strengths.
pub fn head_to_head(scale: Scale, mood: Mood, first: &Score, second: &Score) -> f64 {
    match first.belief.zip(second.belief) {
        Some((first, second)) => first.chance_above(second),
        // In logarithms, so that the odds survive when both strengths underflow.
        None => 1.0 / (1.0 + (scale.ln(second.get(mood)) - scale.ln(first.get(mood))).exp()),
    }
}
