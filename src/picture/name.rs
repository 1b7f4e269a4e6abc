//! Finds a place's name among the lines above its rating.

use super::layout::{Line, Panel, Way};
use super::pixels::{Rect, times};
use super::recognise::Recogniser;
use super::spelling;
use super::text::{Text, UNREADABLE, latin_part};
use crate::list::limits::check_length;
use crate::read::phrases;

/// A name on three lines, and two lines between it and the rating.
const MOST_LINES: usize = 5;
const MOST_BETWEEN: usize = 2;
/// In units. Place cards leave the most room under a name.
pub const WIDEST_GAP: f32 = 2.2;
/// Lines of one name differ less than this in size, and a name is larger by more than the line under it.
const SAME_SIZE: f32 = 1.14;
/// Below this, a line is a photo or the remains of cut letters.
const LEGIBLE: f32 = 0.7;
/// A line is misread if its certainty is below the first, and below the second for each of its letters.
const GARBLED: (f32, f32) = (0.3, 0.88);
/// A line at an edge may have lost what tells one letter from another, so it must be this likely to be right.
const CERTAIN_AT_EDGE: f32 = 0.9;
/// How much stronger the ink of a name is than that of the grey lines under it, at least.
const DARKER: f32 = 1.2;
/// Headings of the screen that stand over a name in much the same type.
const HEADINGS: &str = "Verified Results Resultados Résultats Ergebnisse Risultati Resultaten Places";
/// Letters no taller than an x, which is this share of a capital's height.
const SHORT_LETTERS: (&str, f32) = ("acegimnopqrsuvwxyz .,-", 0.73);
/// The most that the lines of one name are apart, in heights of its capitals.
const LINE_SPACING: f32 = 2.3;

/// An edge nearer than this above a name, in heights of its capitals, could hide another line of it.
const LINE_GAP: f32 = 0.8;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Name {
    /// Out of view, or sliced through.
    #[default]
    Hidden,
    /// In view in this area, but in another script or too unclear.
    Unreadable(Rect),
    /// With `…` at the end where more may be hidden.
    Cut(String),
    Whole(String),
}

impl Name {
    pub fn text(&self) -> &str {
        match self {
            Self::Cut(text) | Self::Whole(text) => text,
            Self::Hidden | Self::Unreadable(_) => "",
        }
    }

    pub fn cut_at_start(self) -> Self {
        if let Self::Whole(text) = self { Self::Cut(format!("…{text}")) } else { self }
    }

    /// `None` unless both were read.
    pub fn is_like(&self, other: &Self) -> Option<bool> {
        let (ours, theirs) = (self.text(), other.text());
        (!ours.is_empty() && !theirs.is_empty()).then(|| spelling::are_alike(ours, theirs))
    }
}

/// What stands over the rating.
#[derive(Default)]
pub struct Heading {
    pub name: Name,
    pub name_area: Option<Rect>,
    /// Lines of details between the name and the rating.
    pub between: Vec<Text>,
    pub is_ad: bool,
    /// Around the name and any label over it.
    pub area: Option<Rect>,
}

struct Candidate {
    line: Line,
    text: Text,
    /// Empty if the line is illegible or wholly in another script.
    latin: String,
    /// Of its capitals, whether or not it has any.
    size: f32,
    ink: f32,
}

impl Candidate {
    fn read(recogniser: Recogniser, line: Line) -> Self {
        let text = recogniser.read(line.rect);
        let mut latin = latin_part(&text.string);
        // A word that goes on in small letters after an unreadable part has lost its start.
        let is_headless = |piece: &str| piece.chars().take_while(|c| c.is_lowercase()).count() >= 4;
        let is_damaged = text.string.split(UNREADABLE).skip(1).any(is_headless) || text.legibility() < LEGIBLE;
        let certainty = text.certainty(text.all());
        let is_garbled = !text.string.contains(UNREADABLE)
            && certainty < GARBLED.0.min(GARBLED.1.powi(text.string.chars().count() as i32));
        if is_damaged || is_garbled || !latin.contains(char::is_alphanumeric) {
            latin.clear();
        }
        let is_short = !latin.is_empty() && latin.chars().all(|letter| SHORT_LETTERS.0.contains(letter));
        let size = line.size as f32 / if is_short { SHORT_LETTERS.1 } else { 1.0 };
        Self { line, text, latin, size, ink: f32::from(recogniser.strongest_ink(line.rect)) }
    }

    /// Without the icons and marks around its words.
    fn words(&self) -> &str {
        self.latin.trim_matches(|c: char| !c.is_alphabetic())
    }

    /// Whether an edge has taken enough of its letters to change them. A name is never smaller than its numbers.
    fn is_sliced(&self, numbers: Line) -> bool {
        let is_low = self.line.size < times(numbers.size, 0.9);
        let has_odd_capital =
            self.latin.as_bytes().windows(2).any(|two| two[0].is_ascii_lowercase() && two[1].is_ascii_uppercase());
        let is_unsure = self.latin.is_empty()
            || has_odd_capital
            || self.text.string.contains(UNREADABLE)
            || self.text.certainty(self.text.all()) < CERTAIN_AT_EDGE;
        let has_small_letter = self.text.string.contains(|letter| "aemnru".contains(letter));
        let is_shaved = self.line.is_flat_topped && has_small_letter;
        if self.line.is_covered {
            is_low || is_unsure || is_shaved
        } else {
            (is_shaved && is_unsure) || (is_low && (self.latin.is_empty() || (self.line.is_flat_topped && is_unsure)))
        }
    }

    /// Whether this line is the name, and the one under it only says more about the place.
    fn stands_over(&self, lower: &Self) -> bool {
        let is_larger = self.size > lower.size * SAME_SIZE + 0.5;
        let is_darker = self.ink > lower.ink * DARKER && self.size >= lower.size;
        let is_details = lower.text.string.contains('·') && self.size > lower.size;
        !self.latin.is_empty() && !self.line.is_covered && (is_larger || is_darker || is_details)
    }

    /// A name stands out from the numbers under it, and a line of details does not.
    fn may_be_details(&self, recogniser: Recogniser, numbers: Line, upper: &Self) -> bool {
        // The name in the local language is a little larger than the numbers, but as grey.
        let is_larger = self.size > numbers.size as f32 * SAME_SIZE && upper.ink <= self.ink * DARKER;
        let is_darker = self.ink > f32::from(recogniser.strongest_ink(numbers.rect)) * DARKER;
        self.latin.is_empty() || self.text.string.contains('·') || !(is_larger || is_darker)
    }

    fn wraps_to(&self, lower: &Self) -> bool {
        let (small, large) = (self.size.min(lower.size), self.size.max(lower.size));
        // Other scripts have other proportions, so their size says little.
        let is_foreign =
            [self, lower].iter().any(|line| line.latin.is_empty() || line.text.string.contains(UNREADABLE));
        // A piece of a photo can pass for another script, but is further away.
        let reach =
            if self.latin.is_empty() { (1.0 + LINE_GAP) * lower.size * SAME_SIZE } else { LINE_SPACING * large };
        let is_close = (lower.line.baseline - self.line.baseline) as f32 <= reach;
        let is_junk = self.latin.is_empty() && self.text.legibility() < LEGIBLE;
        is_close && !is_junk && (is_foreign || large <= small * SAME_SIZE + 1.0 && self.ink * DARKER > lower.ink)
    }
}

/// `rating` is the whole line, and `numbers` some of the text in it.
pub fn above(recogniser: Recogniser, panel: &Panel, rating: Rect, numbers: Line) -> Heading {
    let mut heading = Heading::default();
    // From the bottom up.
    let mut lines: Vec<Candidate> = Vec::new();
    let mut name_lines = 0;
    let (mut from, mut label, mut is_cut) = (rating, None, false);
    for _ in 0..MOST_LINES {
        let Some(line) = panel.next_aligned(from, Way::Up, WIDEST_GAP) else { break };
        let mut upper = Candidate::read(recogniser, line);
        let is_ad = phrases::is_ad_label(upper.words());
        heading.is_ad |= is_ad;
        if let Some((_, name)) = upper.latin.split_once('·').filter(|_| is_ad && lines.is_empty()) {
            upper.latin = name.to_owned();
        } else if is_ad || HEADINGS.split(' ').any(|word| word == upper.words()) {
            label = Some(line.rect).filter(|_| name_lines == lines.len());
            break;
        }
        let continues_name = name_lines == lines.len() && lines.last().is_none_or(|lower| upper.wraps_to(lower));
        if upper.is_sliced(numbers) {
            // A piece of a photo ends further up than a line of the name would.
            is_cut = lines.last().is_some_and(|lower| (lower.line.rect.top - line.baseline) as f32 <= lower.size);
            break;
        }
        if !lines.is_empty() && !continues_name && upper.latin.is_empty() {
            break;
        }
        let is_details =
            |lower: &Candidate| upper.stands_over(lower) && lower.may_be_details(recogniser, numbers, &upper);
        let has_room = heading.between.is_empty() && lines.len() <= MOST_BETWEEN;
        if has_room && !lines.is_empty() && lines.iter().all(is_details) {
            heading.between = lines.drain(..).rev().map(|lower| lower.text).collect();
            name_lines = 1;
        } else if continues_name {
            name_lines += 1;
        } else if !has_room || !lines.iter().all(|lower| lower.may_be_details(recogniser, numbers, &upper)) {
            break;
        }
        from = Rect { left: rating.left, ..line.rect };
        lines.push(upper);
    }
    lines.truncate(name_lines);
    lines.reverse();
    let (Some(top), Some(area)) = (lines.first(), lines.iter().map(|line| line.line.rect).reduce(Rect::union)) else {
        return heading;
    };
    is_cut |= label.is_none() && panel.is_cut_above(top.line.rect, (LINE_GAP * top.size) as i32);
    heading.name = name_of(&lines, area, is_cut, recogniser.pixels.bounds);
    heading.name_area = Some(area);
    heading.area = Some(label.map_or(area, |label| label.union(area)));
    heading
}

fn name_of(lines: &[Candidate], area: Rect, is_cut_above: bool, screen: Rect) -> Name {
    let joined = spelling::joined(&lines.iter().map(|line| line.latin.as_str()).collect::<Vec<_>>());
    let name = phrases::without_rank(&joined);
    let (name, is_shortened) =
        if name.ends_with("..") { (name.trim_end_matches(['.', ' ']), true) } else { (name, false) };
    let marks = [is_cut_above, is_shortened || area.right >= screen.right];
    let marked = marks.map(|is_cut| if is_cut { "…" } else { "" }).join(name);
    match marks {
        _ if name.is_empty() || check_length(&marked).is_err() => Name::Unreadable(area),
        [false, false] => Name::Whole(marked),
        _ => Name::Cut(marked),
    }
}

/// A place card that has been scrolled keeps its name in the bar at the top, after a back arrow.
pub fn in_title_bar(recogniser: Recogniser, unit: i32) -> Name {
    let screen = recogniser.pixels.bounds;
    if screen.top > 0 || screen.height() < screen.width() {
        return Name::Hidden;
    }
    // Below the clock and above the tabs, on a phone of any size.
    let bar = Rect { top: times(screen.width(), 0.05), bottom: times(screen.width(), 0.3), ..screen };
    let lines = Panel::new(recogniser.pixels, bar, recogniser.background, unit).lines();
    let indents = times(screen.width(), 0.1)..times(screen.width(), 0.25);
    let titles = lines.into_iter().filter(|line| indents.contains(&line.rect.left) && line.size >= unit);
    let title = titles.map(|line| Candidate::read(recogniser, line)).find(|title| title.words().len() >= 2);
    title.map_or(Name::Hidden, |title| name_of(std::slice::from_ref(&title), title.line.rect, false, screen))
}
