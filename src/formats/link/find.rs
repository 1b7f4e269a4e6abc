//! Spotting a link in pasted text.

/// The fragment of the Forkcast link in a pasted message, if it has one.
pub fn find(text: &str) -> Option<&str> {
    let is_fragment = |text: &&str| {
        let after_version = text.strip_prefix('v').filter(|number| number.starts_with(|c: char| c.is_ascii_digit()));
        after_version.is_some_and(|number| number.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('-'))
    };
    let after = |mark: char| text.match_indices(mark).map(|(at, _)| &text[at + 1..]);
    let after_escaped_hash = after('%').filter_map(|rest| rest.strip_prefix("23"));
    let alone = || Some(text.trim()).filter(is_fragment).filter(|text| !text.contains(char::is_whitespace));
    after('#').chain(after_escaped_hash).find(is_fragment).or_else(alone)
}
