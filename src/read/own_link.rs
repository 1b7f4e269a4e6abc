//! Taking Forkcast's own links, and the messages that it writes above them, out of a paste.
//!
//! A message may be in any language, so it is known by its link. It has one line for each list in the link. That line
//! is the list's title, or a sentence that names one of the list's places.

use super::{Leftover, Problem, Reading, text};
use crate::formats::link;
use crate::list::limits::MAX_LISTS_IN_LINK;
use crate::number::is_invisible;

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
    let mut reading = Reading::default();
    let mut rest = String::new();
    let mut end = 0;
    for (at, fragment) in link::find_all(text).take(MAX_LINKS) {
        let before = &text[end..at.start];
        let kept = Linked::new(fragment).without_message(before, &mut reading.leftovers);
        let is_encoded = fragment.len() >= SHORTEST_FRAGMENT && fragment.contains(char::is_uppercase);
        if !is_encoded && kept.trim() == before.trim() {
            continue;
        }
        rest.extend([kept, "\n\n"]);
        if !reading.links.iter().any(|other| other == fragment) {
            reading.links.push(fragment.to_owned());
        }
        end = text.len() - text[at.end..].trim_start_matches(|c| " .,;!)>\"".contains(c)).len();
    }
    (reading, rest + &text[end..])
}

/// What a link holds that its message may say. It is empty for a damaged link.
struct Linked {
    titles: Vec<String>,
    names: Vec<String>,
}

impl Linked {
    fn new(fragment: &str) -> Self {
        let lists = link::decode(fragment).unwrap_or_default();
        let titles = lists.iter().map(|sent| sent.list.settings.title.trim().to_owned()).collect();
        let places = lists.iter().flat_map(|sent| &sent.list.places);
        let names = places.map(|place| place.entry().name().to_owned()).filter(|name| !name.is_empty()).collect();
        Self { titles, names }
    }

    /// `before` is the text up to the link.
    fn without_message<'a>(&self, before: &'a str, leftovers: &mut Vec<Leftover>) -> &'a str {
        let most_lines = if self.titles.is_empty() { MAX_LISTS_IN_LINK } else { self.titles.len() };
        // A chat puts `[12:01] Sam:` before the link.
        let own_line = before.rsplit('\n').next().unwrap_or_default();
        let is_sender = own_line.starts_with('[') && own_line.trim_end().ends_with(':') && !text::has_rating(own_line);
        let mut kept = before
            .strip_suffix(own_line)
            .filter(|_| is_sender && self.ratings_in_message(own_line.trim()).is_none())
            .unwrap_or(before);
        let mut above = kept;
        for _ in 0..most_lines {
            let start = above.trim_end().rfind('\n').map_or(0, |end| end + 1);
            let line = above[start..].trim();
            above = &above[..start];
            if let Some(ratings) = self.ratings_in_message(line) {
                // A messenger has joined the user's own places to the message, and where one ends is not known.
                if ratings.contains(&false) {
                    leftovers.push(Leftover { text: line.to_owned(), problem: Problem::Ambiguous, row: None });
                }
                kept = above;
            } else if self.titles.is_empty() || text::has_rating(line) {
                // Any other line may be the name that the app gave to a list with no title and no pick.
                break;
            }
        }
        kept
    }

    /// `None` unless the line holds a message. Otherwise, whether each rating on it is written as a message's are.
    fn ratings_in_message(&self, line: &str) -> Option<Vec<bool>> {
        let line = line.replace(is_invisible, "");
        let is_title = |title: &String| !title.is_empty() && (line == *title || line.ends_with(&format!(": {title}")));
        if self.titles.iter().any(is_title) {
            return Some(Vec::new());
        } else if line.len() > LONGEST_MESSAGE || !line.ends_with(['.', ':', '!', '。', '：', '！']) {
            return None;
        }
        // A name may hold numbers of its own.
        let unnamed = self.names.iter().fold(line.clone(), |line, name| line.replacen(name, "Place", 1));
        let ratings = text::counted_ratings(&unnamed);
        let has_pick = ratings.contains(&true);
        let is_about_link = unnamed != line || (has_pick && self.names.is_empty());
        (is_about_link && (has_pick || ratings.is_empty())).then_some(ratings)
    }
}
