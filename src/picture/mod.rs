//! Finds the places in a screenshot, or in the frames of a screen recording.
//!
//! It looks for rows of rating icons, and recognises only the lines of text around them. That leaves out the map, the
//! photos and nearly all the work. What a line means is decided by `read::phrases`, as it is for pasted text.

mod bands;
mod blobs;
mod card;
mod cards;
mod chip;
mod correlation;
mod details;
mod diagnosis;
mod findings;
mod hours;
mod icons;
mod layout;
mod name;
mod photo;
mod pixels;
mod rating;
mod recognise;
pub mod recording;
pub mod screenshot;
pub mod self_check;
mod shapes;
mod source;
mod spelling;
mod text;

pub use findings::{Clips, Findings, Place};
pub use pixels::Rect;
pub use source::Picture;
