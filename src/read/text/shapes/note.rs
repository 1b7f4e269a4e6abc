//! A labelled note, as a chat assistant writes: a heading with the name, then `Label: value` lines.

use super::draft::Draft;
use crate::read::text::lines::{Line, RatingLine};
use crate::read::text::words::{NAME_LABELS, OPTIONS};
use crate::read::text::{labels, names};

/// How many lines above its rating a heading can be.
pub const REACH: usize = 12;
/// A line of more words than this describes a place, and does not name it.
const MAX_NAME_WORDS: usize = 7;

/// The heading in `above`, the lines since the last place, and its index.
pub fn name(above: &[Line], line: &Line, rating: &RatingLine) -> Option<(usize, String)> {
    let is_item = |line: &Line| labels::is_item(line.span);
    let is_prose = |line: &Line| line.span.has_more_words_than(MAX_NAME_WORDS) || line.span.last().first() == ".";

    // The rating is indented under it, or is a bullet under its bold name.
    let is_parent = |upper: &Line| {
        let bold = names::after_bullets(upper.span).emphasised();
        let is_over_bullets = labels::is_bulleted(line.span) && !labels::is_bulleted(upper.span);
        let is_bold_name = bold.is_some_and(|bold| names::small_words(bold) == 0 && !labels::is_known(upper.span));
        let is_outdented = upper.indent < line.indent && (bold.is_some() || !is_prose(upper));
        upper.is_text() && (is_outdented || (is_over_bullets && is_bold_name))
    };

    let mut plain = None;
    for (index, upper) in
        above.iter().enumerate().rev().take(REACH).filter(|(_, upper)| rating.is_first && !upper.is_key())
    {
        let labelled = labels::split(upper.span);
        if let Some((_, value)) = labelled.filter(|(label, _)| label.has_only(&[&NAME_LABELS])) {
            return Some((index, names::of_line(value)));
        } else if labels::is_heading(upper.span) || is_parent(upper) {
            // `Quince: a cosy bistro`, but not `Option 1: Quince` or `Best value: Quince`.
            let is_captioned = names::after_caption(names::start(upper.span)).is_some();
            let named = labelled.filter(|(label, _)| !label.is_word(&OPTIONS) && !is_captioned);
            let heading = named.map_or(upper.span, |(label, _)| label);
            return Some((index, names::of_line(heading)));
        } else if !upper.is_text() || (is_item(line) && labelled.is_some()) || labels::is_known(upper.span) {
            continue;
        } else if !(is_item(upper) && is_item(line) || is_prose(upper)) {
            // An ordinary line heads the items under it. With none, this is a card.
            return (is_item(line) && index + 1 < above.len()).then(|| (index, names::of_line(upper.span)));
        } else if !is_prose(upper) {
            // The topmost of a run of bullets.
            plain = Some((index, names::of_line(upper.span)));
        }
        if upper.follows_blank && plain.is_some() {
            break;
        }
    }
    plain
}

pub(super) fn read(draft: &mut Draft) {
    draft.read_rating_line(draft.block.key_line());
    for (index, _) in draft.unread() {
        draft.read_detail(index, true);
    }
}
