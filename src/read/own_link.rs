//! Telling whether free text is one of Forkcast's own links, or a note that happens to hold something like one.

use super::text;
use crate::formats::link;

/// The shortest list's fragment is longer than this, and `#v2-lunch` is not.
const SHORTEST_FRAGMENT: usize = 16;

/// The link's fragment, unless opening it would hide places that the text lists.
pub fn find(text: &str) -> Option<&str> {
    let fragment = link::find(text)?;
    let code = fragment.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c)).next()?;
    let looks_encoded = code.len() >= SHORTEST_FRAGMENT && code.contains(char::is_uppercase);
    if !looks_encoded {
        // It may still be a link that was cut short, which the user should hear about.
        let has_places = text::read(text).is_ok_and(|(reading, _)| !reading.found.is_empty());
        return (!has_places).then_some(fragment);
    }
    // Forkcast's own message gives each list's pick as `4.6★ (812)`.
    let rated: Vec<&str> = text.lines().filter(|line| !line.contains(code) && text::has_rating(line)).collect();
    let is_message =
        rated.iter().all(|line| line.contains("★ (")) || matches!(rated[..], [line] if line.contains(['★', '(']));
    is_message.then_some(fragment)
}
