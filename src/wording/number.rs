//! Numbers as the user's device writes them. Those in links and files are written by `number::format`.

use super::locale;
use crate::list::rating::Stars;
use crate::say;

fn number(value: f64, fewest_decimals: usize, most_decimals: usize) -> String {
    locale::write(|locale| locale.number(value, fewest_decimals, most_decimals))
}

pub fn fixed(value: f64, decimals: usize) -> String {
    number(value, decimals, decimals)
}

/// Up to six decimals, without trailing zeros.
pub fn trimmed(value: f64) -> String {
    number(value, 0, 6)
}

/// `1,234`.
pub fn count(count: usize) -> String {
    fixed(count as f64, 0)
}

/// `4.0`, and `3.58` where a site gives that much.
pub fn stars(stars: Stars) -> String {
    number(stars.value(), 1, 6)
}

/// A chance as a percentage. It never reads 0% or 100%, because nothing here is certain.
pub fn percent(chance: f64, decimals: usize) -> String {
    let step = 0.1_f64.powi(decimals as i32);
    let (sign, shown) = match chance * 100.0 {
        low if low < step => ("<", step),
        high if high > 100.0 - step => (">", 100.0 - step),
        between => ("", between),
    };
    sign.to_owned() + &say!("percent", number = fixed(shown, decimals))
}
