//! One file for each shape of block. Each can find its shape's name above or beside a rating, and read the block.

mod block;
pub mod card;
mod draft;
pub mod note;
pub mod page;
pub mod share;
pub mod typed;

pub use self::block::{Block, Extra, Shape};

use self::draft::Draft;
use super::facts;
use crate::read::{Found, Problem};

/// The block's place, then any rating of it by another site; and the lines that they did not use.
pub fn read<'a>(block: &Block<'a>) -> (Vec<Found>, Vec<(&'a str, Problem)>) {
    let mut draft = Draft::new(block);
    match block.shape {
        Shape::Typed => typed::read(&mut draft),
        Shape::Card => card::read(&mut draft),
        Shape::Note => note::read(&mut draft),
        Shape::Page => page::read(&mut draft),
        Shape::Share => share::read(&mut draft),
    }
    if matches!(block.shape, Shape::Card | Shape::Page) {
        facts::settle_detour(&mut draft.entry);
    }
    draft.finish()
}
