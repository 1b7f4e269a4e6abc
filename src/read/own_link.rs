//! Taking Forkcast's own links, and the messages that it writes above them, out of a paste.

use super::text::{self, words::MESSAGE_PHRASES};
use super::{Leftover, Problem, Reading};
use crate::formats::link;
use crate::list::field::is_star_glyph;
use crate::list::limits::MAX_LISTS_IN_LINK;
use crate::number::words::words;
use crate::number::{is_digit, is_invisible};

/// The shortest list's fragment is longer than this, and `#v2-lunch` is not.
const SHORTEST_FRAGMENT: usize = 16;
/// In one paste. Any more are read as ordinary text.
const MAX_LINKS: usize = 100;
/// In bytes. A message's line has at most a title and a few names.
const LONGEST_MESSAGE: usize = 5_000;

/// Whether a link may stand in a table's cell or a JSON string, where it is data.
pub fn is_in_cell(text: &str) -> bool {
    link::find_all(text).take(MAX_LINKS).any(|(at, _)| {
        text[..at.start].rsplit('\n').next().is_some_and(|line| line.contains([',', ';', '\t', '|', '"']))
    })
}

/// A reading that has the links, and the text without them and their messages.
pub fn split(text: &str) -> (Reading, String) {
    let (mut reading, mut rest, mut end) = (Reading::default(), String::new(), 0);
    for (at, fragment) in link::find_all(text).take(MAX_LINKS) {
        let above = text[end..at.start].trim_end().rsplit('\n').next().unwrap_or_default();
        if !is_encoded(fragment) && !is_message(above) {
            continue;
        }
        let mut before = without_message(&text[end..at.start]);
        // A messenger has joined the user's own places to the message, and where one ends is not known.
        if let Some(joined) =
            before.rsplit('\n').next().filter(|line| line.len() <= LONGEST_MESSAGE && without_picks(line).is_some())
        {
            reading.leftovers.push(Leftover { text: joined.trim().to_owned(), problem: Problem::Ambiguous, row: None });
            before = &before[..before.len() - joined.len()];
        }
        rest.extend([before, "\n\n"]);
        if !reading.links.iter().any(|other| other == fragment) {
            reading.links.push(fragment.to_owned());
        }
        end = text.len() - text[at.end..].trim_start_matches(|c| " .,;!)>\"".contains(c)).len();
    }
    (reading, rest + &text[end..])
}

/// A link that was cut too short to look like one. The user should hear that it is damaged.
pub fn stump(text: &str) -> Option<String> {
    link::find(text).map(str::to_owned)
}

fn is_encoded(fragment: &str) -> bool {
    fragment.len() >= SHORTEST_FRAGMENT && fragment.contains(char::is_uppercase)
}

/// `before` is the text up to a link. A message has one line for each list, and a list with no pick gives its title.
fn without_message(before: &str) -> &str {
    let (mut kept, mut is_next_to_link) = (before.len(), true);
    let mut start = before.len() + 1;
    // The link's own line comes first, and a messenger may add a blank one.
    for (index, line) in before.rsplit('\n').take(MAX_LISTS_IN_LINK + 2).enumerate() {
        start -= line.len() + 1;
        let said = line.trim();
        if index == 0 && (said.is_empty() || (said.ends_with(':') && !is_message(said) && !text::has_place(said))) {
            // Only a chat's `[12:01] Sam:` stands before the link.
            kept = start;
        } else if said.is_empty() && index == 1 {
            is_next_to_link = false;
        } else if said.is_empty() {
            break;
        } else if is_message(said) || (is_next_to_link && !text::has_place(said)) {
            (kept, is_next_to_link) = (start, false);
        } else if text::has_place(said) {
            break;
        }
    }
    &before[..kept]
}

fn is_message(line: &str) -> bool {
    if line.len() > LONGEST_MESSAGE {
        return false;
    } else if let Some(words) = without_picks(line) {
        return !text::has_rating(&words);
    }
    let is_worded = MESSAGE_PHRASES.iter().any(|phrase| line.contains(phrase)) || is_titled_name(line);
    is_worded && line.ends_with(['.', ':']) && !text::has_rating(line)
}

/// `Lunch: Rosa's.`, whose pick has no rating.
fn is_titled_name(line: &str) -> bool {
    let name = line.rsplit_once(": ").map_or("", |(_, name)| name.trim_start_matches(is_invisible));
    name.starts_with(char::is_uppercase)
        && !name.contains(is_digit)
        && words(name).all(|word| word.len() <= 3 || !word.starts_with(char::is_lowercase))
}

/// The line without each `, 4.6★ (812)`. `None` unless it has one, in a sentence that ends.
fn without_picks(line: &str) -> Option<String> {
    fn after_rating(text: &str) -> Option<&str> {
        let glyph = text.strip_prefix(is_digit)?.trim_start_matches(|c| is_digit(c) || c == '.');
        let count = glyph.strip_prefix(is_star_glyph)?.trim_start_matches(is_star_glyph).strip_prefix(" (")?;
        Some(count.split_once(')')?.1)
    }
    let (front, rest) =
        line.match_indices(", ").find_map(|(at, _)| Some((&line[..at], after_rating(&line[at + 2..])?)))?;
    let ends = rest.trim_end().ends_with(['.', ':']) || rest.contains(". ");
    ends.then(|| [front, "\n", &without_picks(rest).unwrap_or(rest.to_owned())].concat())
}
