//! Empirical Bayes with shrinkage: each place is pulled toward the list's mean, the harder the more alike the list's
//! places are. From "A Mathematician Walks into a Restaurant".

use super::{Context, Definition, Mood, Scale, Score};
use crate::list::rating::Rating;
use crate::list::settings::Dial;
use crate::number::format::{fixed, trimmed};

pub const MODEL: Definition = Definition {
    name: "EBS",
    scale: Scale::Stars,
    uses_list: true,
    dials: &[(Dial::EbsSafe, |_| 1.0), (Dial::EbsLucky, |_| 0.1)],
    score,
};

/// B = σ²/(σ² + M/log₁₀ n), arranged so that one review gives 0 and not a division by zero.
fn trust(rating: &Rating, context: &Context, mood: Mood) -> f64 {
    let evidence = context.totals.variance() * rating.n().log10();
    evidence / (evidence + context.dial(MODEL.dials[mood as usize]))
}

fn score(rating: &Rating, context: &Context) -> Score {
    let mean = context.totals.mean_stars();
    let [safe, lucky] = Mood::BOTH.map(|mood| mean + trust(rating, context, mood) * (rating.r() - mean));
    Score { lucky, ..Score::point(safe) }
}

pub(super) fn working(rating: &Rating, context: &Context, mood: Mood) -> String {
    let [n, r, m] = [rating.n(), rating.r(), context.dial(MODEL.dials[mood as usize])].map(trimmed);
    let [variance, mean, b] =
        [context.totals.variance(), context.totals.mean_stars(), trust(rating, context, mood)].map(|x| fixed(x, 4));
    format!(
        "B = σ²/(σ² + M/log₁₀ n)\n= {variance}/({variance} + {m}/log₁₀ {n}) = {b}\n\
         B · R + (1 − B) · μ\n= {b} · {r} + (1 − {b}) · {mean}"
    )
}
