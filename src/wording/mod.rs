//! Every sentence and label that a user reads, apart from those in `index.html`, which are there before the app is.

pub mod answer;
pub mod filters;
pub mod help;
pub mod label;
pub mod lists;
pub mod models;
pub mod notice;
pub mod pictures;
pub mod place;
pub mod problem;
pub mod sharing;
pub mod time;
pub mod votes;
pub mod why;

use crate::number::format::grouped;

/// `A`, `A and B`, `A, B and C`.
fn series(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A series of at most `most` items. The rest are counted, and never as "1 more", which would be as long as the name.
fn some_of(items: &mut dyn ExactSizeIterator<Item = String>, most: usize) -> String {
    let named = if items.len() > most { most - 1 } else { most };
    let mut shown: Vec<String> = items.take(named).collect();
    shown.extend((items.len() > 0).then(|| format!("{} more", grouped(items.len() as u64))));
    series(&shown)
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
    let offset = |characters: usize| name.char_indices().nth(characters).map_or(name.len(), |(at, _)| at);
    match name.chars().count() {
        length if length <= NAME_START + NAME_END + 2 => isolated(name),
        length => isolated(&format!(
            "{}…{}",
            name[..offset(NAME_START)].trim_end(),
            name[offset(length - NAME_END)..].trim_start()
        )),
    }
}
