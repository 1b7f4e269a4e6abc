//! Each place's chance of being the best of all.

use crate::scoring::models::Normal;

const STEPS: u32 = 48;
/// Beyond this many standard deviations a place has no say.
const REACH: f64 = 5.0;

/// The chance that each belief yields the highest draw. The chances sum to 1, and the work is linear in their number.
///
/// The best draw's distribution function is the product of all of theirs. Walking down the scale, each step's share
/// of it goes to the places in proportion to how much of that fall each one caused.
pub fn chances_of_being_best(beliefs: &[Normal]) -> Vec<f64> {
    let highest_at = |z| beliefs.iter().map(|belief| belief.at(z)).fold(f64::MIN, f64::max);
    let (top, bottom) = (highest_at(REACH), highest_at(-REACH));
    let mut chances = vec![0.0; beliefs.len()];
    let mut ln_below = chances.clone();
    let mut falls = chances.clone();
    let mut unshared = 1.0;
    for step in 1..=STEPS {
        let x = top + (bottom - top) * f64::from(step) / f64::from(STEPS);
        for ((belief, ln_below), fall) in beliefs.iter().zip(&mut ln_below).zip(&mut falls) {
            let ln = if x > belief.at(REACH) { 0.0 } else { belief.cdf(x).ln() };
            (*fall, *ln_below) = (*ln_below - ln, ln);
        }
        let total_fall: f64 = falls.iter().sum();
        let left = unshared * (-total_fall).exp();
        let is_last = left < 1e-7 || step == STEPS;
        let share = (unshared - if is_last { 0.0 } else { left }) / total_fall;
        for (chance, fall) in chances.iter_mut().zip(&falls) {
            *chance += share * fall;
        }
        if is_last {
            break;
        }
        unshared = left;
    }
    chances
}
