//! The lines that belong to one place.

use crate::read::Problem;
use crate::read::text::lines::Line;
use crate::read::text::rating::Rated;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The name is beside the rating: `joes 4.8 23`.
    Typed,
    /// The name, if there is one, is on a line above the rating.
    Card,
    /// The name is a heading over bullets or labelled lines.
    Note,
    /// A card copied from a site. Only here are unknown lines passed over.
    Page,
    /// The name came with a link, or in it.
    Share,
}

/// What a further rating in a block is. One that is none of these is handed back to the user.
#[derive(Clone, Copy)]
pub enum Extra {
    /// The place's own numbers, perhaps more exactly.
    Own(Rated),
    OtherSite(Rated),
    /// On a page, a reviewer's stars or a mark for the food.
    Noise,
    /// One of the five star counts, without the others.
    StrayStarCount,
}

pub struct Block<'a> {
    pub shape: Shape,
    pub name: String,
    /// `Ok(None)` if the key line is a link or star counts.
    pub rated: Result<Option<Rated>, Problem>,
    pub is_ad: bool,
    /// From the name's line up to the next block.
    pub lines: &'a [Line<'a>],
    /// The index in `lines` of the rating, link or star counts that started the block.
    pub key: usize,
    /// Each with its index in `lines`.
    pub extras: Vec<(usize, Extra)>,
}

impl<'a> Block<'a> {
    pub fn key_line(&self) -> &'a Line<'a> {
        &self.lines[self.key]
    }

    /// A typed or copied card that has a name.
    pub fn is_card(&self) -> bool {
        matches!(self.shape, Shape::Card | Shape::Page) && self.key > 0
    }
}
