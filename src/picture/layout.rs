//! Finds the lines of text around a row of icons. Lengths are in units of the icons' height, which is about that of a
//! capital letter beside them, so that neither the screen nor the text size matters.

use super::blobs;
use super::chip::Chip;
use super::icons::IconRow;
use super::pixels::{Colour, Pixels, Rect, luma, median, times};

/// The least contrast that counts as ink: pale grey text has twice this, and JPEG's noise seldom as much.
const INK: u8 = 42;
/// The least contrast of a divider, or of a bar that covers the list.
const EDGE: u8 = 6;
/// Room for a name on three lines above the rating, and for seven lines of details below.
const REACH: i32 = 15;
/// The narrowest gap between words, as a share of the height of their tall letters.
const SPACE: f32 = 0.36;

#[derive(Clone, Copy, Debug)]
pub struct PrintedLine {
    pub rect: Rect,
    pub baseline: i32,
    /// The height of its tall letters above the baseline.
    pub size: i32,
    /// It touches the top or bottom of its panel, so some of it may be hidden.
    pub is_covered: bool,
    /// Its letters are all of nearly one height, as capitals are, and as any letters are when their tops are cut off.
    pub is_flat_topped: bool,
    /// How many of its marks are at least as high as a small letter.
    pub tall_marks: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Up,
    Down,
}

/// A plain area between two dividers, bars or edges, and the marks in it.
pub struct Panel {
    area: Rect,
    /// Letters, icons and pieces of photos, from left to right.
    marks: Vec<Rect>,
    pub unit: i32,
}

impl Panel {
    pub fn around(pixels: &Pixels, icons: &IconRow) -> Self {
        Self::between_edges(pixels, icons, icons.rect.grown(REACH * icons.unit(), REACH * icons.unit()))
    }

    /// From a card's icons to as far under its `text` as a paragraph could go.
    pub fn down_from(pixels: &Pixels, icons: &IconRow, text: Rect) -> Self {
        let unit = icons.unit();
        let reach = Rect { left: text.left - unit, bottom: text.bottom + 11 * unit, ..icons.rect };
        Self::between_edges(pixels, icons, reach)
    }

    fn between_edges(pixels: &Pixels, icons: &IconRow, reach: Rect) -> Self {
        let unit = icons.unit();
        let mut area = Rect { right: icons.rect.right + 45 * unit, ..reach }.within(pixels.bounds);
        let span = Rect { left: icons.rect.left, right: icons.rect.left + 10 * unit, ..area }.within(area);
        let is_edge = |&y: &i32| is_edge(pixels.row(span, y), icons.background);
        area.top = (area.top..icons.rect.middle()).rev().find(is_edge).map_or(area.top, |y| y + 1);
        area.bottom = (icons.rect.middle()..area.bottom).find(is_edge).unwrap_or(area.bottom);
        Self::new(pixels, area, icons.background, unit)
    }

    pub fn new(pixels: &Pixels, area: Rect, background: Colour, unit: i32) -> Self {
        let background = luma(background);
        let mut marks = blobs::find(pixels, area, |colour| luma(colour).abs_diff(background) > INK);
        // A border or a scroll bar would end every line that reaches it.
        marks.retain(|mark| mark.height() < 5 * unit || mark.width() > unit / 2);
        Self { area, marks, unit }
    }

    pub fn in_chip(pixels: &Pixels, chip: Chip, unit: i32) -> Self {
        let mut panel = Self::new(pixels, chip.rect, chip.colour, unit);
        // The page shows at the chip's rounded corners.
        panel.marks.retain(|mark| mark.top > chip.rect.top && mark.bottom < chip.rect.bottom);
        panel
    }

    /// The text that ends just left of the icons.
    pub fn before(&self, icons: Rect) -> Option<PrintedLine> {
        let marks = self.marks.iter().rev().filter(|mark| mark.centre() < icons.left);
        self.line(self.follow(marks, Rect { right: icons.left, ..icons }, times(self.unit, 1.3)))
    }

    /// The text that starts just right of the icons.
    pub fn after(&self, icons: Rect) -> Option<PrintedLine> {
        // What is left of the last icon's point must not be taken for a full stop.
        let marks = self.marks.iter().filter(|mark| mark.left >= icons.right - 1 && mark.right > icons.right + 2);
        self.line(self.follow(marks, Rect { left: icons.right, ..icons }, times(self.unit, 1.9)))
    }

    /// The other pieces of text in the same row as `middle`, such as chips, from left to right.
    pub fn beside(&self, middle: Rect) -> Vec<PrintedLine> {
        let level = self.level_with(middle);
        let is_near = |a: Rect, b: Rect| (a.left - b.right).max(b.left - a.right) <= 3 * self.unit;
        let mut rows = level.chunk_by(|a, b| is_near(a.rect, b.rect));
        let row = rows.find(|row| row.iter().any(|line| is_near(line.rect, middle))).unwrap_or_default();
        row.iter().filter(|line| line.rect.within(middle).width() == 0).copied().collect()
    }

    /// The last piece of text in the same row as `line`, if it stands apart and is no taller.
    pub fn far_right_of(&self, line: Rect) -> Option<PrintedLine> {
        let is_apart =
            |last: &PrintedLine| last.rect.left > line.right + self.unit && last.rect.height() <= line.height();
        self.level_with(line).pop().filter(is_apart)
    }

    fn level_with(&self, row: Rect) -> Vec<PrintedLine> {
        let rows = row.grown(0, self.unit / 2);
        let marks: Vec<Rect> =
            self.marks.iter().copied().filter(|mark| mark.top >= rows.top && mark.bottom <= rows.bottom).collect();
        let pieces = marks.chunk_by(|a, b| b.left - a.right <= self.unit);
        pieces.filter_map(|marks| self.line(marks.to_vec())).filter(|line| self.is_letter(line.rect)).collect()
    }

    /// Whether the panel ends within `distance` above a line.
    pub fn is_cut_above(&self, line: Rect, distance: i32) -> bool {
        line.top - distance < self.area.top
    }

    pub fn is_cut_below(&self, line: Rect, distance: i32) -> bool {
        line.bottom + distance > self.area.bottom
    }

    /// Around the feet of cut letters, if they and nothing else are within `distance` above a line.
    pub fn feet_above(&self, line: Rect, distance: i32) -> Option<Rect> {
        let space = Rect { top: line.top - distance, bottom: line.top, ..line };
        let marks = || self.marks.iter().filter(|mark| (space.top..=space.bottom).contains(&mark.bottom));
        let over = || marks().filter(|mark| mark.right > space.left && mark.left < space.right);
        let is_foot = |mark: &Rect| mark.height() < times(self.unit, 0.6);
        let are_feet = over().count() >= 3 && over().all(is_foot);
        let feet = marks().filter(|mark| is_foot(mark) && mark.right > space.left);
        feet.copied().reduce(Rect::union).filter(|_| are_feet)
    }

    pub fn marks_in(&self, area: Rect) -> Vec<Rect> {
        self.marks.iter().copied().filter(|&mark| area.holds(mark)).collect()
    }

    /// A line's first word, and the rest of it.
    pub fn split(&self, line: PrintedLine) -> Option<(PrintedLine, PrintedLine)> {
        let mut marks: Vec<Rect> = self.marks_in(line.rect);
        let mut right = marks.first()?.right;
        let space = marks.iter().position(|mark| {
            let gap = mark.left - right;
            right = right.max(mark.right);
            gap >= times(line.size, SPACE)
        })?;
        let rest = marks.split_off(space);
        self.line(marks).zip(self.line(rest))
    }

    /// The next line that starts where this one does.
    pub fn next_aligned(&self, from: Rect, way: Way, widest_gap: f32) -> Option<PrintedLine> {
        // A quotation mark may come before the first letter.
        let starts = from.left - self.unit..=from.left + self.unit;
        // A first character such as 三 is all flat strokes, so the line is found by a later one.
        let is_flat =
            |mark: &&Rect| starts.contains(&mark.left) && mark.width() >= self.unit && !self.is_letter(**mark);
        let strokes: Vec<&Rect> =
            self.marks.iter().filter(is_flat).filter(|mark| mark.width() < 2 * self.unit).collect();
        let follows_stroke = |mark: &Rect| {
            let is_near = (from.left..from.left + 4 * self.unit).contains(&mark.left);
            is_near && strokes.iter().any(|stroke| (mark.top..mark.bottom).contains(&stroke.middle()))
        };
        let first = self.nearest(from, way, widest_gap, |mark| starts.contains(&mark.left) || follows_stroke(mark))?;
        self.line_through(first, *starts.start())
    }

    /// The next line down that starts within `widest_indent` units of this one, without a round picture before it.
    pub fn next_indented(&self, from: Rect, widest_indent: i32, widest_gap: f32) -> Option<PrintedLine> {
        let starts = from.left - self.unit..=from.left + widest_indent * self.unit;
        let is_picture = |mark: &Rect| mark.width().min(mark.height()) > times(self.unit, 1.15);
        let pictures =
            self.marks.iter().filter(|mark| starts.contains(&mark.left) && mark.top >= from.bottom && is_picture(mark));
        let near = pictures
            .filter(|mark| mark.top < from.bottom + times(self.unit, widest_gap + 1.0) && mark.width() < 3 * self.unit);
        let left = near.map(|picture| picture.right).min().unwrap_or(*starts.start());
        let first = self.nearest(from, Way::Down, widest_gap, |mark| (left..=*starts.end()).contains(&mark.left))?;
        self.line_through(first, left)
    }

    /// The line that has this letter in it, and starts at `left` or after.
    fn line_through(&self, letter: Rect, left: i32) -> Option<PrintedLine> {
        let marks = || self.marks.iter().filter(|mark| mark.left >= left);
        let start = Rect { left: letter.left.min(left + 2 * self.unit), ..letter };
        let found = self.follow(marks(), start, times(letter.height().max(self.unit), 1.25));
        // A Chinese or Korean character is several marks, and the first may be only its top or its bottom.
        let rect = found.iter().copied().reduce(Rect::union)?;
        let is_level =
            |mark: &&Rect| (rect.top..rect.bottom).contains(&mark.middle()) && mark.height() <= rect.height();
        let mut right = rect.right;
        let mut is_reached = |mark: &&Rect| {
            let is_near = mark.left - right <= rect.height().min(2 * self.unit);
            right = if is_near { right.max(mark.right) } else { right };
            is_near
        };
        self.line(
            marks().filter(|mark| found.contains(mark) || (is_level(mark) && is_reached(mark))).copied().collect(),
        )
    }

    /// The next line that is within the icons' columns, give or take a long count.
    pub fn next_stacked(&self, icons: Rect, way: Way) -> Option<PrintedLine> {
        let columns = icons.grown(2 * self.unit, 0);
        let is_inside = |mark: &Rect| mark.left >= columns.left && mark.right <= columns.right;
        let first = self.nearest(icons, way, 2.5, is_inside)?;
        let band = first.grown(0, first.height() / 4);
        let on_line = |mark: &Rect| is_inside(mark) && mark.top >= band.top && mark.middle() <= band.bottom;
        self.line(self.marks.iter().copied().filter(on_line).collect())
    }

    /// Every line, from the top down.
    pub fn lines(&self) -> Vec<PrintedLine> {
        let mut lines: Vec<PrintedLine> = Vec::new();
        for (index, &first) in self.marks.iter().enumerate() {
            if self.is_letter(first) && !lines.iter().any(|line| line.rect.holds(first)) {
                lines.extend(self.line(self.follow(self.marks[index..].iter(), first, first.height())));
            }
        }
        lines.sort_by_key(|line| line.rect.top);
        lines
    }

    pub fn is_letter(&self, mark: Rect) -> bool {
        mark.height() >= times(self.unit, 0.45)
    }

    fn nearest(&self, from: Rect, way: Way, widest_gap: f32, is_wanted: impl Fn(&Rect) -> bool) -> Option<Rect> {
        let gap = |mark: &Rect| if way == Way::Up { from.top - mark.bottom } else { mark.top - from.bottom };
        let gaps = -self.unit / 5..=times(self.unit, widest_gap);
        let candidates = self.marks.iter().filter(|mark| self.is_letter(**mark) && is_wanted(mark));
        let nearest = candidates.filter(|mark| gaps.contains(&gap(mark))).min_by_key(|mark| gap(mark))?;
        // Anything taller is a photo or a button.
        (nearest.height() <= 5 * self.unit).then_some(*nearest)
    }

    /// The marks level with `start`, until a gap or something too tall to be a letter.
    fn follow<'a>(&self, marks: impl Iterator<Item = &'a Rect>, start: Rect, widest_gap: i32) -> Vec<Rect> {
        let size = start.height().max(times(self.unit, 0.9));
        // Room for accents above, and for commas and underlines below.
        let middles = start.top - times(size, 0.45)..=start.bottom + times(size, 0.25);
        let mut covered = start;
        let mut found = Vec::new();
        for &mark in marks.filter(|mark| mark.bottom > *middles.start() && mark.top < *middles.end()) {
            let gap = (mark.left - covered.right).max(covered.left - mark.right);
            let is_level = mark.top < start.middle() && mark.bottom > start.middle();
            let is_tall = mark.height() > times(size, 2.2);
            if is_tall && is_level && gap >= 0 {
                break;
            } else if gap <= widest_gap && !is_tall && middles.contains(&mark.middle()) {
                covered = covered.union(mark);
                found.push(mark);
            }
        }
        found
    }

    fn line(&self, marks: Vec<Rect>) -> Option<PrintedLine> {
        let rect = marks.iter().copied().reduce(Rect::union)?;
        let letters = || marks.iter().filter(|mark| mark.height() * 5 >= rect.height() * 2);
        // Between two middle values take the higher on the page, since the lower may be a descender's.
        let baseline = -median(letters().map(|mark| -mark.bottom))?;
        let size = baseline - letters().map(|mark| mark.top).min()?;
        let is_covered = rect.top <= self.area.top || rect.bottom >= self.area.bottom;
        // Small letters are about three quarters as high as tall ones.
        let lowest = letters().filter(|mark| mark.bottom >= baseline).map(|mark| baseline - mark.top).min()?;
        let is_flat_topped = (size - lowest) as f32 <= (0.17 * size as f32 - 0.6).max(0.0);
        let tall_marks = marks.iter().filter(|mark| mark.height() >= times(size, 0.62)).count();
        Some(PrintedLine { rect, baseline, size, is_covered, is_flat_topped, tall_marks })
    }
}

/// A row that is all unlike the background, and too smooth to be text.
fn is_edge(row: impl Iterator<Item = Colour>, background: Colour) -> bool {
    let (mut length, mut roughness, mut last) = (0, 0, None);
    for colour in row {
        if luma(colour).abs_diff(luma(background)) <= EDGE {
            return false;
        }
        roughness += last.map_or(0, |last| u32::from(luma(colour).abs_diff(last)));
        length += 1;
        last = Some(luma(colour));
    }
    roughness < length * u32::from(EDGE)
}
