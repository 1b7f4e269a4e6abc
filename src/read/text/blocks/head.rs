//! The block that a rating would start: its shape, and where its name is.

use crate::read::text::lines::{Line, RatingLine};
use crate::read::text::names;
use crate::read::text::shapes::{Shape, card, note, page, typed};
use crate::read::text::span::Kind;

pub struct Head {
    pub shape: Shape,
    /// The index of the name's line. It is the rating's if the name is beside it or missing.
    pub first: usize,
    pub name: String,
}

/// What the text as a whole shows about where it came from.
pub struct Origin {
    has_typed_line: bool,
    /// Several cards show signs of a site, so that a weak sign is no accident.
    is_result_list: bool,
}

impl Origin {
    pub fn of(lines: &[Line]) -> Self {
        let has_typed_line =
            lines.iter().filter_map(Line::rating).any(|rating| !rating.is_first && rating.mention.is_bare());
        let origin = Self { has_typed_line, is_result_list: false };
        let is_card =
            |&index: &usize| lines[index].rating().is_some_and(|rating| rating.is_first && !rating.mention.is_bare());
        let mut copied = (0..lines.len()).filter(is_card).filter(|&key| origin.weight(&lines[key..]) >= page::LIKELY);
        Self { is_result_list: copied.nth(1).is_some(), ..origin }
    }

    /// The signs of a site on a rating's line and those under it, as far as the next rating or link.
    fn weight(&self, lines: &[Line]) -> usize {
        let below = lines[1..].iter().take_while(|line| !line.is_key()).count();
        let star_counts = lines.get(below + 1).filter(|line| line.rating().is_none());
        lines[..=below].iter().chain(star_counts).map(|line| page::weight(line, self.has_typed_line)).sum()
    }
}

/// For the rating at `index`, whose name is no higher than `floor`. `is_in_run` says that the last place had its
/// name after its rating.
pub fn find(lines: &[Line], floor: usize, index: usize, rating: &RatingLine, origin: &Origin, is_in_run: bool) -> Head {
    let line = &lines[index];
    let above = &lines[floor..index];
    let page_top: usize = above.iter().take_while(|_| floor == 0).map(|line| page::weight(line, true)).sum();
    let weight = page_top + origin.weight(&lines[index..]);
    let is_copied = weight >= page::SURE || (origin.is_result_list && rating.is_first && weight > 0);
    let is_apple_card = card::is_apple_card(line);

    let beside = |name: Option<String>| Some((Shape::Typed, index, name?));
    let over = |shape, name: Option<(usize, String)>| name.map(|(at, name)| (shape, floor + at, name));
    let after = typed::name_after(line, is_copied);
    // In a run of `4.8 (23) joes` lines, the one above the first is a title.
    let is_in_run = is_in_run || lines.get(index + 1).and_then(|next| typed::name_after(next, is_copied)).is_some();
    let (shape, first, name) = beside(typed::name_before(rating).filter(|_| !is_apple_card))
        .or_else(|| beside(after.clone().filter(|_| is_in_run)))
        .or_else(|| over(Shape::Note, note::name(above, line, rating).filter(|_| !(is_copied && is_apple_card))))
        .or_else(|| over(Shape::Card, card::name(above, line, rating, floor == 0)))
        .or_else(|| beside(after))
        .unwrap_or((Shape::Card, index, String::new()));

    let heading = lines[first].span;
    let is_markdown = heading.is_in_heading() || heading.emphasised().is_some();
    let may_be_page = match shape {
        Shape::Typed => line.span.rest().has(Kind::Dot),
        // Sites number their results, but write no Markdown.
        Shape::Note => {
            rating.lead.is_empty() && !is_markdown && (heading.is(Kind::Word) || names::after_rank(heading).is_some())
        }
        _ => true,
    };
    Head { shape: if is_copied && may_be_page && !rating.mention.is_bare() { Shape::Page } else { shape }, first, name }
}
