//! Which message to say, and with what arguments. The words are in `locales/`.

pub mod answer;
pub mod filters;
pub mod help;
pub mod label;
pub mod lists;
pub mod locale;
pub mod models;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
pub mod notice;
pub mod number;
pub mod place;
pub mod problem;
pub mod sharing;
pub mod time;
pub mod votes;
pub mod why;

use crate::say;

/// `A`, `A and B`, `A, B and C`.
fn series(items: &[String]) -> String {
    locale::write(|locale| locale.list(items))
}

/// A series of at most `most` items. The rest are counted, and never as "1 more", which would be as long as the name.
fn some_of(mut items: Vec<String>, most: usize) -> String {
    if items.len() > most {
        let unnamed = items.split_off(most - 1);
        items.push(say!("more-names", count = unnamed.len()));
    }
    series(&items)
}

/// Whole sentences, one after another.
fn paragraph(sentences: Vec<String>) -> String {
    sentences.into_iter().reduce(|first, second| say!("sentences", first, second)).unwrap_or_default()
}

/// Each distinct key, in the order of first appearance, with the distinct names that came with it.
fn grouped<K: PartialEq>(items: Vec<(K, String)>) -> Vec<(K, Vec<String>)> {
    let mut groups: Vec<(K, Vec<String>)> = Vec::new();
    for (key, name) in items {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, names)) if names.last() == Some(&name) => {}
            Some((_, names)) => names.push(name),
            None => groups.push((key, vec![name])),
        }
    }
    groups
}

/// Keeps a right-to-left name from turning the sentence around it.
fn isolated(name: &str) -> String {
    let is_right_to_left = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fefc}');
    if name.contains(is_right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name.to_owned() }
}

/// How much a sentence shows of the start and the end of a long name. The end often tells two branches apart.
const NAME_START: usize = 22;
const NAME_END: usize = 16;

fn shortened(name: &str) -> String {
    let length = name.chars().count();
    if length <= NAME_START + NAME_END + 2 {
        return isolated(name);
    }
    let offset = |characters: usize| name.char_indices().nth(characters).map_or(name.len(), |(at, _)| at);
    let (start, end) = (&name[..offset(NAME_START)], &name[offset(length - NAME_END)..]);
    // Cut between words, where there are any.
    let start = start.rsplit_once(' ').map_or(start, |(words, _)| words);
    let end = end.split_once(' ').map_or(end, |(_, words)| words);
    isolated(&format!("{start}…{}", end.trim_start_matches("- ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_is_cut_between_words() {
        assert_eq!(shortened("Rosalind's Italian Restaurant - Union Square"), "Rosalind's Italian…Union Square");
        assert_eq!(shortened(&"麺".repeat(50)), format!("{}…{}", "麺".repeat(22), "麺".repeat(16)));
    }
}
