//! A place card may give its hours far below its rating, after a clock icon and starting with a green or red word.

use super::layout::Panel;
use super::pixels::{Rect, times};
use super::recognise::Recogniser;
use super::text::{Text, latin_part};

/// How such a line starts, in the commonest languages that use Latin letters.
const STARTS: &str = "Open Close Temporarily Permanently Aberto Fecha Abierto Cerrado Cierra Ouvert Ferm Geöffnet \
    Geschlossen Schließt Aperto Chius";

pub fn are_in(line: &str) -> bool {
    line.split('·').any(|piece| STARTS.split(' ').any(|start| piece.trim().starts_with(start)))
}

/// The indent tells these hours from those of another place in a list.
pub fn below(recogniser: Recogniser, card: Rect, unit: i32) -> Option<Text> {
    let screen = recogniser.pixels.bounds;
    let area = Rect { left: card.left, top: card.bottom, right: card.left + 35 * unit, bottom: screen.bottom };
    let indents = card.left + 2 * unit..card.left + 8 * unit;
    let sizes = times(unit, 0.7)..times(unit, 1.7);
    let lines = Panel::new(recogniser.pixels, area.within(screen), recogniser.background, unit).lines();
    (lines.into_iter())
        .filter(|line| indents.contains(&line.rect.left) && sizes.contains(&line.size) && line.rect.width() > 3 * unit)
        .filter(|line| recogniser.is_coloured(Rect { right: line.rect.left + 3 * unit, ..line.rect }))
        .map(|line| recogniser.read(line.rect))
        .find(|text| are_in(&latin_part(&text.string)))
}
