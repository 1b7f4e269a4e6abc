//! Keeping text from being run as a formula by a spreadsheet, reversibly.

fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// A text that already has the apostrophe gets another, so that [`unguard`] cannot take the user's own.
pub fn guard(text: String) -> String {
    if looks_like_formula(&text) { format!("'{text}") } else { text }
}

pub fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| looks_like_formula(text)).unwrap_or(cell)
}
