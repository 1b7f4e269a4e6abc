//! Forecast's bias and error by band of count and of stars, where an average cannot hide them.

use std::ops::RangeInclusive;

use crate::fit::mean;
use crate::folds::Tested;

const COUNTS: [(&str, RangeInclusive<u32>); 4] =
    [("1 to 10", 1..=10), ("11 to 40", 11..=40), ("41 to 200", 41..=200), ("Over 200", 201..=u32::MAX)];
const STARS: [RangeInclusive<f64>; 4] = [1.0..=3.85, 3.85..=4.25, 4.25..=4.55, 4.55..=5.0];

fn expected(tested: &Tested) -> f64 {
    tested.forecast.expected.unwrap_or_default()
}

fn bias(tested: &[Tested], stars: &RangeInclusive<f64>) -> f64 {
    let band = tested.iter().filter(|tested| stars.contains(&tested.case.shown.r()));
    mean(band.map(|tested| expected(tested) - tested.case.outcome()))
}

/// Of outcome on forecast, by least squares.
fn slope(tested: &[Tested]) -> f64 {
    let centre = mean(tested.iter().map(expected));
    let moment = |of: fn(&Tested) -> f64| mean(tested.iter().map(|tested| (expected(tested) - centre) * of(tested)));
    moment(|tested| tested.case.outcome()) / moment(expected)
}

fn row(name: &str, tested: &[Tested]) -> String {
    let biases = STARS.map(|stars| match bias(tested, &stars) {
        bias if bias.is_nan() => "–".to_owned(),
        bias => format!("{bias:+.4}"),
    });
    let error = mean(tested.iter().map(|tested| tested.case.error(expected(tested))));
    let shown = mean(tested.iter().map(|tested| tested.case.error(tested.case.shown.r())));
    format!("| {name} | {} | {error:.4} | {shown:.4} | {:.2} |\n", biases.join(" | "), slope(tested))
}

pub fn table(all: &[Tested]) -> String {
    let band = |counts: RangeInclusive<u32>, later: f64, stars: f64| -> Vec<Tested> {
        let fits = |Tested { case, .. }: &Tested| {
            counts.contains(&case.shown.reviews()) && case.later.total() >= later && case.shown.r() >= stars
        };
        all.iter().copied().filter(fits).collect()
    };
    let mut table =
        "| Reviews | Bias, to 3.8 | 3.9 to 4.2 | 4.3 to 4.5 | 4.6 up | Error | Error of the stars | Slope |\n\
                     |---|--:|--:|--:|--:|--:|--:|--:|\n"
            .to_owned();
    for (name, counts) in COUNTS {
        table += &row(name, &band(counts, 10.0, 1.0));
    }
    table
        + &row("Well known", &band(200..=u32::MAX, 30.0, 1.0))
        + &row("Well known, 4.6 up", &band(200..=u32::MAX, 30.0, 4.55))
        + &row("Well known, 400 or more", &band(400..=u32::MAX, 30.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::folds::forecast;
    use crate::simulation::{self, TRUTH};
    use forkcast::scoring::models::forecast::Constants;

    #[test]
    fn too_little_trust_shows_as_a_steep_slope_and_a_bias_at_the_top() {
        let cases = simulation::cases(6_000, 6);
        let known: Vec<_> = cases.iter().filter(|case| case.shown.reviews() >= 200).collect();
        let (right, timid) = (forecast(&known, TRUTH), forecast(&known, Constants { late_reviews: 1e4, ..TRUTH }));
        assert!((slope(&right) - 1.0).abs() < 0.05 && bias(&right, &STARS[3]).abs() < 0.02);
        assert!(slope(&timid) > 1.3 && bias(&timid, &STARS[3]) < -0.1);
    }
}
