//! Spotting Forkcast's links in pasted text.

use std::ops::Range;

/// The fragment of the first link.
pub fn find(text: &str) -> Option<&str> {
    find_all(text).next().map(|(_, fragment)| fragment)
}

/// Where each link is in the text, and its fragment. A redirect may escape the `#`, and a fragment may come alone.
pub fn find_all(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    let alone = fragment(text.trim()).filter(|_| !text.trim().contains(char::is_whitespace));
    let mut end = if alone.is_some() { text.len() } else { 0 };
    let marked = text.match_indices(['#', '%']).filter_map(move |(at, mark)| {
        let after = if mark == "#" { &text[at + 1..] } else { text[at + 1..].strip_prefix("23")? };
        let (fragment, before) = (fragment(after)?, text.get(end..at)?);
        let address = before.rsplit(|c: char| c.is_whitespace() || "(<\"".contains(c)).next()?;
        let start = at - address.len() + address.find("http").unwrap_or(0);
        let rest = &after[fragment.len()..];
        let parameters = if rest.starts_with(['&', '?']) { rest.split(char::is_whitespace).next()? } else { "" };
        end = text.len() - rest.len() + parameters.len();
        Some((start..end, fragment))
    });
    alone.map(|fragment| (0..text.len(), fragment)).into_iter().chain(marked)
}

/// The `v2-…` that `text` starts with.
fn fragment(text: &str) -> Option<&str> {
    let number = text.strip_prefix('v').filter(|number| number.starts_with(|c: char| c.is_ascii_digit()))?;
    number.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('-')?;
    text.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c)).next()
}
