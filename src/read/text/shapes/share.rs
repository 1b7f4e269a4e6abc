//! Share text and link previews: a name, perhaps an address, then a link. They hold no rating.

use super::block::Extra;
use super::draft::Draft;
use crate::list::names::key;
use crate::read::map_link::MapLink;
use crate::read::text::facts::Facts;
use crate::read::text::lines::Line;
use crate::read::text::names;
use crate::read::text::span::{Kind, Span};
use crate::read::text::words::*;

/// How many lines a share sheet puts above its link.
const REACH: usize = 4;

/// The words on a link's own line, before it.
fn message(line: Span) -> Span {
    line.take_while(|span| !matches!(span.kind(), Some(Kind::Url | Kind::Star)))
}

/// Whether the link ends the card of the place with this name. `above` is the lines between the two.
pub fn closes_card(name: &str, is_copied: bool, above: &[Line], line: &Line, link: &MapLink) -> bool {
    let is_apart = above.iter().chain([line]).any(|line| line.follows_blank);
    // `- Map:` before a link labels it as a detail of the place.
    let is_labelled = message(line.span).has(Kind::Word)
        && message(line.span).has_only(&[&LINK_WORDS, &FACT_LABELS, &SITES, &RATING_QUALIFIERS]);
    let is_under_name = !is_copied && above.iter().any(Line::is_text);
    let has_own_name = !is_labelled && (message(line.span).has(Kind::Word) || is_under_name);
    let ours = key(name);
    let theirs = link.name.as_deref().filter(|_| !link.is_slug).map(key);
    !is_apart && !has_own_name && theirs.is_none_or(|theirs| theirs.contains(&ours) || ours.contains(&theirs))
}

/// The name, which is empty if there is none, and the index of its line: that of `line` is `above.len()`.
pub fn name(above: &[Line], line: &Line, link: &MapLink) -> (usize, String) {
    let own = Some((above.len(), message(line.span))).filter(|(_, message)| message.has(Kind::Word));
    let mut paragraph = Vec::new();
    // The kind, the address and the phone number come under the name.
    for (index, upper) in above.iter().enumerate().rev().take(REACH) {
        if upper.is_text() || upper.span.has(Kind::Dot) {
            paragraph.push((index, upper.span));
        }
        let is_address = upper.span.has(Kind::Number) || is_postal(upper.span) || upper.span.has_only(&[&FOODS]);
        if upper.follows_blank || (upper.is_text() && !is_address) {
            break;
        }
    }
    let written = own.or(paragraph.pop()).map(|(index, span)| (index, in_message(span)));
    match (&link.name, written) {
        // A chat message around a link is not a name, when the link has one of its own.
        (Some(name), written) if !link.is_slug => {
            let is_same = |&index: &usize| key(&in_message(above[index].span)) == key(name);
            let same = (0..above.len()).rev().take(REACH).find(is_same);
            let alike = written.filter(|(_, written)| key(name).contains(&key(written)));
            (same.or(alike.map(|(index, _)| index)).unwrap_or(above.len()), name.clone())
        }
        (_, Some(written)) => written,
        (name, None) => (above.len(), name.clone().unwrap_or_default()),
    }
}

pub(super) fn read(draft: &mut Draft) {
    let lines = draft.block.lines;
    let key = draft.block.key;
    // A link preview is `name · address` over `★★★★☆ · kind`.
    let from_link = lines[key].span.skip(message(lines[key].span).len());
    Facts::of(from_link).with_kind_if(|facts| facts.is_food || from_link.has(Kind::Dot)).fill(&mut draft.entry);
    Facts::of(lines[0].span.skip_while(|span| !span.is(Kind::Dot))).with_kind_if(|_| false).fill(&mut draft.entry);
    if let Some(&(index, Extra::Own(_))) = draft.block.extras.first() {
        draft.read_rating_line(&lines[index]);
    }
    for (index, line) in draft.unread() {
        let facts = Facts::of(line.span).with_kind_if(|facts| facts.is_food);
        let is_address = facts.is_telling() || (is_postal(line.span) && line.span.as_str().contains(char::is_numeric));
        if index < key && is_address {
            facts.fill(&mut draft.entry);
            draft.is_used[index] = true;
        } else {
            draft.read_detail(index, false);
        }
    }
}

/// An address with its town, or a phone number.
fn is_postal(line: Span) -> bool {
    line.has(Kind::Code) || line.as_str().contains(", ")
}

fn in_message(span: Span) -> String {
    let line = names::of_line(span);
    let line = SHARE_SUFFIXES.iter().find_map(|suffix| Some(line.split_once(suffix)?.0)).unwrap_or(&line);
    let name = line.split(" · ").next().unwrap_or(line);
    SHARE_PREFIXES.iter().find_map(|prefix| Some(name.split_once(prefix)?.1)).unwrap_or(name).to_owned()
}
