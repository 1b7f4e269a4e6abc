//! Back of the envelope: a place's share of the list's reviews, times its stars raised to a power that grows with
//! the list. From "A Mathematician Walks into a Restaurant".

use super::{Context, Definition, Mood, Scale, Score, Totals};
use crate::list::rating::Rating;
use crate::list::settings::Dial;
use crate::number::format::trimmed;

pub const MODEL: Definition = Definition {
    name: "BOTE",
    scale: Scale::Logarithm,
    uses_list: true,
    dials: &[(Dial::BoteSafe, |_| 5.0), (Dial::BoteLucky, |_| 15.0)],
    score,
};

/// The natural logarithm of (n/N)·(R/5)^exponent.
pub fn ln_score(rating: &Rating, totals: &Totals, exponent: f64) -> f64 {
    (rating.n() / totals.reviews()).ln() + exponent * (rating.r() / 5.0).ln()
}

fn score(rating: &Rating, context: &Context) -> Score {
    let [safe, lucky] =
        Mood::BOTH.map(|mood| ln_score(rating, &context.totals, m(context, mood) * context.totals.reviews().log10()));
    Score { safe, lucky, expected: None, belief: None }
}

fn m(context: &Context, mood: Mood) -> f64 {
    context.dial(MODEL.dials[mood as usize])
}

pub(super) fn working(rating: &Rating, context: &Context, mood: Mood) -> String {
    let [n, total, r, m] = [rating.n(), context.totals.reviews(), rating.r(), m(context, mood)].map(trimmed);
    format!("(n/N) · (R/5)^(M · log₁₀ N)\n= ({n}/{total}) · ({r}/5)^({m} · log₁₀ {total})")
}
