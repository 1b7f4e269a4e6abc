//! Reads the line that a row of icons stands in.

use super::icons::{Extent, IconRow};
use super::layout::{Panel, PrintedLine};
use super::pixels::Rect;
use super::rating::{Number, Numbers, SMALLEST_DIGITS};
use super::recognise::Recogniser;
use super::shapes::IconShape;
use crate::list::rating::Stars;

/// The text on either side of the icons.
pub struct BesideIcons {
    pub left: Numbers,
    pub right: Numbers,
    /// The lines that `left` and `right` were read from.
    pub before: Option<PrintedLine>,
    pub after: Option<PrintedLine>,
    pub rect: Rect,
    /// A word in a script other than Latin stands with the count.
    pub is_other_script: bool,
}

impl BesideIcons {
    pub fn read(page: Recogniser, panel: &Panel, icons: &IconRow) -> Option<Self> {
        let in_chip = icons.chip.map(|chip| Panel::in_chip(page.pixels, chip, panel.unit));
        let inner = in_chip.as_ref().unwrap_or(panel);
        let recogniser = Recogniser { background: icons.chip.map_or(page.background, |chip| chip.colour), ..page };
        let (before, mut after) = (inner.before(icons.rect), inner.after(icons.rect));
        before.or(after)?;
        let left = Numbers::read(recogniser, before, Numbers::before);
        let mut right = match left.stars {
            Number::Absent => rating_and_count(recogniser, inner, after),
            _ => Numbers::read(recogniser, after, Numbers::count),
        };
        if let Some(chip) = icons.chip.filter(|_| right.count == Number::Absent) {
            let outside = panel.after(Rect { right: chip.rect.right + 1, ..icons.rect });
            right = Numbers::read(page, outside, Numbers::count).with_stars_of(&right);
            after = outside.or(after);
        }
        let is_clear = after.is_some_and(|line| !line.is_covered && line.size >= SMALLEST_DIGITS);
        let is_other_script = is_clear && left.stars.or(right.stars).sure().is_some() && right.may_have_foreign_label();
        if is_other_script {
            right = right.with_foreign_label(page);
        }
        let rect = [before, after].iter().flatten().fold(icons.outline(), |rect, line| rect.union(line.rect));
        Some(Self { left, right, before, after, rect, is_other_script })
    }

    /// Google, Yelp and Tripadvisor round to tenths, and Google's stars are gold. Tabelog, Naver and Kakao differ.
    pub fn is_from_other_site(&self, icons: &IconRow) -> bool {
        icons.shape == IconShape::Star && (self.has_hundredths() || (self.right.has_foreign_label && !icons.is_gold))
    }

    fn has_hundredths(&self) -> bool {
        self.left.has_hundredths || self.right.has_hundredths
    }

    pub fn numbers(&self, icons: &IconRow) -> (Number<Stars>, Number<u32>) {
        if icons.extent == Extent::Cut {
            return (Number::Doubtful, Number::Doubtful);
        }
        let stars = self.left.stars.or(self.right.stars).checked_against(icons.filled());
        // With no count, `4.63 reviews` is 4.6 from 3 with its space missed.
        let may_hide_count = self.has_hundredths() && self.right.count == Number::Absent;
        (stars.doubted_unless(!may_hide_count), self.right.count)
    }
}

/// A rating after the icons is read apart from the count, which it might otherwise run into.
fn rating_and_count(recogniser: Recogniser, panel: &Panel, line: Option<PrintedLine>) -> Numbers {
    if let Some((word, rest)) = line.and_then(|line| panel.split(line)) {
        let first = Numbers::read(recogniser, Some(word), Numbers::before);
        let rest = Numbers::read(recogniser, Some(rest), Numbers::count);
        match (first.stars, rest.count) {
            (Number::Sure(_), _) => return rest.with_stars_of(&first),
            // The gap may be the one within a count such as `1 204`.
            (Number::Doubtful, Number::Sure(_)) => {
                return Numbers { count: Number::Doubtful, ..rest.with_stars_of(&first) };
            }
            _ => {}
        }
    }
    Numbers::read(recogniser, line, Numbers::after)
}
