//! Opening hours that are not simply a legible line under the rating.

use super::icons::IconRow;
use super::layout::Panel;
use super::pixels::{Pixels, Rect, difference, times};
use super::recognise::Recogniser;
use super::text::{RecognisedText, is_other_script, readable_part};
use crate::list::hours::{Hours, Status};
use crate::read::phrases;

/// Google starts the hours with a green word for open and a red one for closed, in every script. Its orange is for
/// both "closes soon" and "opens soon", so that says nothing.
pub fn by_colour(recogniser: Recogniser, line: &RecognisedText) -> Status {
    let Some(first) = line.split(line.all(), '·').next() else { return Status::Unknown };
    // Latin words that the reader does not know are hours only if a time follows them.
    if !line.string[first].contains(is_other_script) && !line.string.contains(':') {
        return Status::Unknown;
    }
    let status_of_letter = |index: i32| {
        let (left, size) = (line.area.left, times(line.area.height(), 0.9));
        let letter = Rect { left: left + index * size, right: left + (index + 1) * size, ..line.area };
        match recogniser.ink_colour(letter).map(i32::from) {
            [red, green, blue] if green > red + 25 && green > blue + 10 => Status::Open,
            [red, green, blue] if red > green + 45 && (green - blue).abs() < 30 => Status::Closed,
            _ => Status::Unknown,
        }
    };
    // One coloured letter could be an icon.
    Some(status_of_letter(0)).filter(|&status| status == status_of_letter(1)).unwrap_or_default()
}

/// A place page may give its hours far below its rating, starting with a coloured word.
pub fn far_below(pixels: &Pixels, card: Rect, icons: &IconRow) -> Option<Hours> {
    let unit = icons.unit();
    let area = Rect { left: card.left - unit, top: card.bottom, right: card.left + 35 * unit, ..pixels.bounds };
    let area = area.within(pixels.bounds);
    let recogniser = Recogniser { pixels, background: pixels.background(area, unit, |_| true) };
    // In a list, hours without an indent are another place's. A heading on a photo is not in a list.
    let is_under_photo = difference(recogniser.background, icons.background) > 128 && icons.filled().is_some();
    let indents = card.left + if is_under_photo { -unit } else { times(unit, 1.5) }..card.left + 8 * unit;
    let sizes = times(unit, 0.7)..times(unit, 1.7);
    (Panel::new(pixels, area, recogniser.background, unit).lines().into_iter())
        .filter(|line| indents.contains(&line.rect.left) && sizes.contains(&line.size) && line.rect.width() > 3 * unit)
        .filter(|line| recogniser.is_coloured(Rect { right: line.rect.left + 3 * unit, ..line.rect }))
        .map(|line| phrases::hours(&readable_part(&recogniser.read(line.rect).string)))
        .find(|hours| hours.status != Status::Unknown)
}
