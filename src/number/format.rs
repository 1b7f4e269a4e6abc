//! Numbers as Forkcast writes them.

use std::f64::consts::LN_10;

pub fn fixed(value: f64, decimals: usize) -> String {
    format!("{value:.decimals$}")
}

/// Up to six decimals, without trailing zeros. It writes only integers, which keeps Rust's large routines for writing
/// floats out of the page.
pub fn trimmed(value: f64) -> String {
    let millionths = (value.abs() * 1e6).round();
    let sign = if value < 0.0 && millionths > 0.0 { "-" } else { "" };
    let text = format!("{sign}{}.{:06}", (millionths / 1e6) as u64, (millionths % 1e6) as u32);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// `1,234`.
pub fn grouped(value: u64) -> String {
    if value < 1000 { value.to_string() } else { format!("{},{:03}", grouped(value / 1000), value % 1000) }
}

/// Scientific notation from a natural logarithm, so that it works where the number itself underflows.
pub fn scientific(ln: f64, decimals: usize) -> String {
    let exponent = (ln / LN_10).floor();
    format!("{}e{}", fixed((ln - exponent * LN_10).exp(), decimals), exponent as i32)
}
