//! Reads one screenshot.

use imagesize::{Compression, ImageType};

use super::card::Card;
use super::findings::{Clips, Findings, FoundPlace};
use super::pixels::Pixels;
use super::source::{Picture, check_size};
use super::{bands, cards, description, diagnosis};
use crate::list::entry::Field;
use crate::read::Problem;
use crate::read::pictured::PictureProblem;

/// Whether a file that starts with these bytes is a picture.
pub fn is_picture(start: &[u8]) -> bool {
    // MP4 and QuickTime start as HEIF does, and differ in naming no kind of picture.
    imagesize::image_type(start).is_ok_and(|kind| kind != ImageType::Heif(Compression::Unknown))
}

/// Refuses a picture that is too large before it is decoded.
pub fn check_header(file: &[u8]) -> Result<(), Problem> {
    let size = imagesize::blob_size(file).map_err(|_| PictureProblem::Damaged)?;
    check_size([size.width, size.height].map(|length| u32::try_from(length).unwrap_or(u32::MAX)).into())
}

/// The places in a picture, from the top down.
pub fn read<P: Picture>(picture: &P) -> Result<Findings<P::Clip>, Problem> {
    let (width, height) = picture.size();
    check_size((width, height))?;
    let mut found: Vec<Card> = Vec::new();
    let mut cause = None;
    let mut has_percentages = false;
    for band in bands::cover(width, height) {
        let rgba = picture.rgba(band.rows.clone()).ok_or(PictureProblem::Damaged)?;
        let pixels = Pixels::new(&rgba, width, band.rows).ok_or(PictureProblem::Damaged)?;
        let is_own = |card: &Card| band.own.contains(&(card.icons.rect.middle() as u32));
        let cards = cards::read(&pixels, |_| None);
        has_percentages = has_percentages || diagnosis::has_percentages(&pixels, &cards);
        for mut card in cards.into_iter().filter(is_own) {
            card.details.set(Field::Description, description::read(&pixels, &card).unwrap_or_default());
            found.push(card);
        }
        if cause.is_none() && !found.iter().any(Card::is_place) {
            cause = Some(diagnosis::cause(&pixels, &found));
        }
    }
    found.retain(Card::is_place);
    // A desktop repeats a card in a pop-up on the map, to the right of the list.
    let is_pop_up = |card: &Card| found.iter().any(|listed| listed.text.right < card.text.left && listed.is_like(card));
    let places =
        found.iter().filter(|card| !is_pop_up(card)).map(|card| FoundPlace::new(card, Clips::of(card, picture)));
    let mut findings = Findings::new(places.collect(), cause.unwrap_or(PictureProblem::NoRating))?;
    if has_percentages {
        findings.cautions.push(PictureProblem::Percentages);
    }
    Ok(findings)
}
