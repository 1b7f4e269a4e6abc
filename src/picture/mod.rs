//! Finds the places in a screenshot, or in the frames of a screen recording.
//!
//! It looks for rows of rating icons, and recognises only the lines of text around them. That leaves out the map, the
//! photos and nearly all the work. What a line means is decided by `read::phrases`, as it is for pasted text.

mod bands;
mod blobs;
mod candidate;
mod card;
mod cards;
mod chip;
mod correlation;
mod ctc;
mod description;
mod details;
mod diagnosis;
mod findings;
mod hours;
mod icons;
mod ink;
mod latin;
mod layout;
pub mod multiscript;
mod name;
mod photo;
mod pixels;
mod rating;
mod rating_line;
mod recognise;
pub mod recording;
pub mod screenshot;
pub mod self_check;
mod shapes;
mod source;
mod spelling;
mod text;

pub use findings::{Clips, Findings, FoundPlace};
pub use pixels::Rect;
pub use source::Picture;
