//! Prices such as `$$`, `$10–20` and `₫100–200K`, on one scale.

use super::field;
use crate::number::{Count, is_digit};

/// The most that a meal costs at one to four signs, in dollars: where Maps' own ranges for such places end.
const DOLLARS_BY_SIGNS: [u32; 4] = [10, 20, 50, 100];
/// Roughly how much of a currency buys the meal that a dollar does, for those that are far from it. It follows the
/// steps of Maps' price ranges in each country, and is no exchange rate.
const PER_DOLLAR: [(&str, f64); 8] = [
    ("R$ zł RM", 2.0),
    ("HK$ ₪", 5.0),
    ("MX$ kr Kč", 10.0),
    ("NT$ ₹ ฿ ₱ ₺", 20.0),
    ("¥ ￥ 円 ₽ Ft", 100.0),
    ("₩ ￦ 원", 1_000.0),
    ("Rp", 2_500.0),
    ("₫ đ", 10_000.0),
];

/// The top of a price's range, in cents of a dollar, whatever its currency.
pub fn highest(price: &str) -> Option<u32> {
    let price = price.trim();
    if let Some(amount) = last_amount(price).and_then(value) {
        let currency = PER_DOLLAR.iter().find(|(signs, _)| signs.split(' ').any(|sign| price.contains(sign)));
        let cents = (100.0 * amount / currency.map_or(1.0, |(_, units)| *units)).ceil() as u32;
        // `$100+` is dearer than `$50–100`.
        return Some(cents.saturating_add(price.contains('+').into()));
    }
    let sign = price.chars().next().filter(|sign| !sign.is_ascii_alphanumeric())?;
    // Tripadvisor writes `$$ - $$$`.
    let signs = price.rsplit(|c| c != sign).find(|run| !run.is_empty())?.chars().count();
    DOLLARS_BY_SIGNS.get(signs - 1).map(|dollars| 100 * dollars)
}

/// A price written as a limit: `$10–20` gives `$20`, and `$$ - $$$` gives `$$$`.
pub fn as_limit(price: &str) -> String {
    let price = price.trim();
    match last_amount(price) {
        Some(amount) => [price.split(is_digit).next().unwrap_or_default(), amount].concat(),
        None => price.rsplit([' ', '-', '–']).next().unwrap_or_default().to_owned(),
    }
}

/// The last amount of a range as written, with all that follows it: `200K` or `20 €`.
fn last_amount(price: &str) -> Option<&str> {
    let last = price.rsplit(['-', '–', '—', '~', '～', '〜']).find(|piece| piece.contains(is_digit))?;
    Some(last.trim_start_matches(|c| !is_digit(c)))
}

fn value(amount: &str) -> Option<f64> {
    let count = Count::split(amount)?;
    // Vietnamese writes thousands as `200 N ₫`.
    let factor = if count.rest.split_whitespace().next() == Some("N") { 1_000.0 } else { 1.0 };
    Some(factor * count.value.map(|whole| whole as f64).or_else(|| field::decimal(count.numeral.as_str()))?)
}
