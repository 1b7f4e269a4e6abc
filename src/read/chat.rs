//! The markup that comes along when a chat assistant's answer is copied.

use std::borrow::Cow;

/// In bytes.
const LONGEST_MARKUP: usize = 400;

/// With `entity["restaurant","Oat Hall","Elmwick"]` as its name alone, and without citations.
pub fn without_markup(text: &str) -> Cow<'_, str> {
    let (mut plain, mut copied) = (String::new(), 0);
    for (at, _) in text.match_indices(['\u{e200}', '[', '【', ':']) {
        let Some(before) = text.get(copied..at) else { continue };
        let markup = &text[at..text.floor_char_boundary(at + LONGEST_MARKUP)];
        let entity = before.trim_end_matches('\u{e202}').strip_suffix("entity").zip(entity(markup));
        let (before, name, rest) = match entity {
            Some((before, (name, rest))) => {
                (before.trim_end_matches('\u{e200}'), name, rest.trim_start_matches('\u{e201}'))
            }
            None => match after_citation(markup, text[..at].ends_with([')', ']', '.'])) {
                Some(rest) => (before, "", rest),
                None => continue,
            },
        };
        plain.extend([before, name]);
        copied = at + markup.len() - rest.len();
    }
    if copied == 0 { text.into() } else { (plain + &text[copied..]).into() }
}

/// The second string in `["restaurant","Oat Hall",0]`, and what follows the list.
fn entity(markup: &str) -> Option<(&str, &str)> {
    let (_kind, rest) = markup.strip_prefix("[\"")?.split_once("\",")?;
    let (name, rest) = rest.trim_start().strip_prefix('"')?.split_once('"')?;
    Some((name, rest.split_once(']')?.1))
}

fn after_citation(markup: &str, follows_text: bool) -> Option<&str> {
    let after = |start: &str, end: char| Some(markup.strip_prefix(start)?.split_once(end)?.1);
    let footnote = || {
        let (number, rest) = markup.strip_prefix('[')?.split_once(']')?;
        (follows_text && number.len() <= 2 && number.parse::<u8>().is_ok() && !rest.starts_with('(')).then_some(rest)
    };
    let source = || after("【", '】').filter(|rest| markup[..markup.len() - rest.len()].contains('†'));
    after("\u{e200}cite", '\u{e201}').or_else(|| after(":contentReference[", '}')).or_else(source).or_else(footnote)
}
