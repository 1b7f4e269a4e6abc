//! Every sentence that a user reads. Short labels on controls stand with their controls.

pub mod answer;
pub mod models;
pub mod notice;
pub mod pictures;
pub mod place;
pub mod problem;
pub mod sharing;
pub mod why;

use crate::list::List;

/// `A`, `A and B`, `A, B and C`.
fn series(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Keeps a right-to-left name from turning the sentence around it.
fn isolated(name: &str) -> String {
    let is_right_to_left = |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fefc}');
    if name.contains(is_right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name.to_owned() }
}

/// The most that a sentence shows of a name.
const NAME_CHARACTERS: usize = 32;

fn shortened(name: &str) -> String {
    match name.char_indices().nth(NAME_CHARACTERS) {
        Some((end, _)) => isolated(&format!("{}…", name[..end].trim_end())),
        None => isolated(name),
    }
}

fn titled(title: &str) -> String {
    if title.trim().is_empty() { "Untitled list".to_owned() } else { shortened(title.trim()) }
}

pub fn title(list: &List) -> String {
    titled(&list.settings.title)
}

pub fn tab_title(list: &List) -> String {
    match list.settings.title.trim() {
        "" => "Forkcast: where to eat".to_owned(),
        title => format!("{title} · Forkcast"),
    }
}

pub const SAVE_WARNING: &str =
    "Not saved: this device’s storage is full or blocked. Delete an old list, or send yourself the link.";
pub const NO_LISTS: &str = "Lists that you make or open are saved here.";
pub const TICK_LISTS: &str = "Tick up to five lists to send them as one link.";
