//! Taking out what comes along when text is copied: invisible characters, icons and a chat assistant's citations.

use crate::number::is_invisible;

/// A binary file has a control character every dozen bytes or so.
const BYTES_PER_STRAY: usize = 200;
/// In bytes.
const LONGEST_MARKUP: usize = 400;

/// Without a byte-order mark, padding, or the odd control character that a program has left in it.
/// `None` if it has so many that it is no text.
pub fn without_stray_bytes(text: &str) -> Option<String> {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\0');
    let kept = text.replace(|c| matches!(c, '\0'..='\x08' | '\x0e'..='\x19'), "");
    let is_text = text.len() - kept.len() <= 2 + text.len() / BYTES_PER_STRAY;
    is_text.then_some(kept)
}

/// Without icons, invisible characters and citations, and with one kind of line break.
pub fn clean(text: &str) -> String {
    let plain = |c: char| match c {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{e000}'..='\u{f8ff}' => ' ',
        _ if c.is_control() && c != '\t' => ' ',
        _ => c,
    };
    without_markup(text).replace("\r\n", "\n").chars().filter(|&c| !is_invisible(c)).map(plain).collect()
}

/// With `entity["restaurant","Oat Hall","Elmwick"]` as its name alone, and without citations.
fn without_markup(text: &str) -> String {
    // These private-use characters stand around and inside each piece of markup, unless the clipboard dropped them.
    let text = text.replace(['\u{e200}', '\u{e201}', '\u{e202}'], "");
    let mut plain = String::new();
    let mut copied = 0;
    for (at, _) in text.match_indices(['e', 'c', '[', '【', ':']) {
        let markup = &text[at..text.floor_char_boundary(at + LONGEST_MARKUP)];
        let citation = || Some(("", after_citation(markup, text[..at].ends_with([')', ']', '.']))?));
        if at >= copied
            && let Some((name, rest)) = entity(markup).or_else(citation)
        {
            plain.extend([&text[copied..at], name]);
            copied = at + markup.len() - rest.len();
        }
    }
    plain + &text[copied..]
}

/// The name in an entity, and what follows the entity.
fn entity(markup: &str) -> Option<(&str, &str)> {
    let (_kind, rest) = markup.strip_prefix("entity[\"")?.split_once("\",")?;
    let (name, rest) = rest.trim_start().strip_prefix('"')?.split_once('"')?;
    Some((name, rest.split_once(']')?.1))
}

/// What follows `citeturn0search3`, `:contentReference[…]{…}`, `【4†source】` or a footnote's `[1]`.
fn after_citation(markup: &str, may_be_footnote: bool) -> Option<&str> {
    let around = |start: &str, end: char| markup.strip_prefix(start)?.split_once(end);
    let is_footnote = |&(number, rest): &(&str, &str)| {
        may_be_footnote && number.len() <= 2 && number.parse::<u8>().is_ok() && !rest.starts_with('(')
    };
    let bracketed = around(":contentReference[", '}')
        .or_else(|| around("【", '】').filter(|(source, _)| source.contains('†')))
        .or_else(|| around("[", ']').filter(is_footnote));
    let turn = || Some(markup.strip_prefix("citeturn")?.trim_start_matches(|c: char| c.is_ascii_alphanumeric()));
    bracketed.map(|(_, rest)| rest).or_else(turn)
}
