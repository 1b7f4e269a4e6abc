//! Prices such as `$$` and `$10–20`, on one scale.

use super::field;
use crate::number::is_digit;

/// The most that a meal costs at one to four signs, in dollars: where Maps' own ranges for such places end.
const DOLLARS_BY_SIGNS: [u32; 4] = [10, 20, 50, 100];
/// Roughly how much of a currency buys what a dollar does, for those that are far from it.
const PER_DOLLAR: [(&str, u32); 5] = [("¥￥円", 100), ("₩", 1_000), ("₫", 10_000), ("₹฿₱₺", 20), ("₽", 50)];

/// The top of a price's range, in its own currency.
pub fn highest(price: &str) -> Option<u32> {
    let price = price.trim();
    if let Some((_, amount, _)) = split_last_amount(price) {
        // `$100+` is dearer than `$50–100`.
        return Some(amount + u32::from(price.contains('+')));
    }
    let sign = price.chars().next().filter(|sign| !sign.is_ascii_alphanumeric())?;
    // Tripadvisor writes `$$ - $$$`.
    let signs = price.rsplit(|c| c != sign).find(|run| !run.is_empty())?.chars().count();
    let per_dollar = PER_DOLLAR.iter().find(|(signs, _)| signs.contains(sign)).map_or(1, |(_, units)| *units);
    DOLLARS_BY_SIGNS.get(signs - 1).map(|dollars| dollars * per_dollar)
}

/// A price written as a limit: `$10–20` gives `$20`, and `$$ - $$$` gives `$$$`.
pub fn as_limit(price: &str) -> String {
    let price = price.trim();
    match split_last_amount(price) {
        Some((digits, _, after)) => [price.split(is_digit).next().unwrap_or_default(), digits, after].concat(),
        None => price.rsplit([' ', '-', '–']).next().unwrap_or_default().to_owned(),
    }
}

/// The last amount as written, its value, and what follows it.
fn split_last_amount(price: &str) -> Option<(&str, u32, &str)> {
    let last = price.rsplit(['-', '–', '—', '~', '～']).find(|piece| piece.contains(is_digit))?;
    let from_digits = last.trim_start_matches(|c| !is_digit(c));
    let digits = from_digits.trim_end_matches(|c| !is_digit(c));
    let whole = field::reviews(digits).ok().flatten();
    let amount = whole.or_else(|| Some(field::decimal(digits)?.ceil().min(1e8) as u32))?;
    Some((digits, amount, &from_digits[digits.len()..]))
}
