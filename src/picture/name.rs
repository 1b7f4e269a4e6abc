//! Finds a place's name among the lines above its rating.

use super::layout::{Line, Panel, Way};
use super::pixels::{Rect, times};
use super::recognise::Recogniser;
use super::text::{Text, UNREADABLE, latin_part};

/// A name on three lines, and one line between it and the rating.
const MOST_LINES: usize = 4;
/// In units. Place cards leave the most room under a name.
const WIDEST_GAP: f32 = 2.2;
/// Lines of one name differ less than this in size, and a name is larger by more than the line under it.
const SAME_SIZE: f32 = 1.14;
/// Below this, a line is a photo or the remains of cut letters.
const LEGIBLE: f32 = 0.7;
/// A line at an edge may have lost what tells one letter from another, so it must be this likely to be right.
const CERTAIN_AT_EDGE: f32 = 0.7;
/// How much stronger the ink of a name is than that of the grey lines under it, at least.
const DARKER: f32 = 1.2;
/// Labels and headings that stand over a name in much the same type.
const LABELS: &str = "Sponsored Ad Verified Gesponsert Patrocinado Sponsorisé Sponsorizzato Gesponsord \
    Results Resultados Résultats Ergebnisse Risultati Resultaten Places";
/// Letters no taller than an x, which is this share of a capital's height.
const SHORT_LETTERS: (&str, f32) = ("acegimnopqrsuvwxyz .,-", 0.73);
/// The most that the lines of one name are apart, in heights of its capitals.
const LINE_SPACING: f32 = 2.3;

#[derive(Default)]
pub struct Heading {
    /// Empty if it is hidden or wholly in another script.
    pub name: String,
    /// A line of details between the name and the rating.
    pub between: Option<Text>,
    pub rect: Option<Rect>,
}

struct Candidate {
    line: Line,
    text: Text,
    latin: String,
    /// Of its capitals, whether or not it has any.
    size: f32,
    ink: f32,
}

impl Candidate {
    fn read(recogniser: Recogniser, line: Line) -> Option<Self> {
        let text = recogniser.read(line.rect);
        let mut latin = latin_part(&text.string);
        if !latin.contains(char::is_alphanumeric) {
            latin.clear();
        }
        let is_label = LABELS.split(' ').any(|label| label == latin.trim_matches(|c: char| !c.is_alphabetic()));
        let is_legible = text.legibility() >= LEGIBLE
            && (!line.is_covered || text.certainty(0..text.string.len()) >= CERTAIN_AT_EDGE);
        let is_short = !latin.is_empty() && latin.chars().all(|letter| SHORT_LETTERS.0.contains(letter));
        let size = line.size as f32 / if is_short { SHORT_LETTERS.1 } else { 1.0 };
        let ink = f32::from(recogniser.strongest_ink(line.rect));
        (!is_label && (is_legible || latin.is_empty())).then_some(Self { line, text, latin, size, ink })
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
        let is_close = (lower.line.baseline - self.line.baseline) as f32 <= LINE_SPACING * large;
        is_close && (is_foreign || large <= small * SAME_SIZE + 1.0 && self.ink * DARKER > lower.ink)
    }
}

/// `rating` is the whole line, and `numbers` some of the text in it.
pub fn above(recogniser: Recogniser, panel: &Panel, rating: Rect, numbers: Line) -> Heading {
    let mut lines: Vec<Candidate> = Vec::new();
    let mut between = None;
    let mut from = rating;
    for index in 0..MOST_LINES {
        let Some(line) = panel.next_aligned(from, Way::Up, WIDEST_GAP) else { break };
        let Some(upper) = Candidate::read(recogniser, line) else { break };
        match lines.last() {
            Some(lower)
                if index == 1 && upper.stands_over(lower) && lower.may_be_details(recogniser, numbers, &upper) =>
            {
                between = lines.pop().map(|lower| lower.text);
            }
            Some(lower) if !upper.wraps_to(lower) => break,
            _ => {}
        }
        from = Rect { left: rating.left, ..line.rect };
        lines.push(upper);
    }
    let rect = lines.iter().map(|candidate| candidate.line.rect).reduce(Rect::union);
    let parts: Vec<&str> = lines.iter().rev().map(|candidate| candidate.latin.as_str()).collect();
    Heading { name: joined(&parts), between, rect }
}

/// A place card that has been scrolled keeps its name in the bar at the top, after a back arrow.
pub fn in_title_bar(recogniser: Recogniser, unit: i32) -> String {
    let screen = recogniser.pixels.bounds;
    if screen.top > 0 || screen.height() < screen.width() {
        return String::new();
    }
    // Below the clock and above the tabs, on a phone of any size.
    let bar = Rect { top: times(screen.width(), 0.05), bottom: times(screen.width(), 0.3), ..screen };
    let lines = Panel::new(recogniser.pixels, bar, recogniser.background, unit).lines();
    let indents = times(screen.width(), 0.1)..times(screen.width(), 0.25);
    let titles = lines.into_iter().filter(|line| indents.contains(&line.rect.left) && line.size >= unit);
    let mut titles = titles.filter_map(|line| Candidate::read(recogniser, line));
    let title = titles.find(|title| title.latin.chars().filter(|c| c.is_alphabetic()).count() >= 2);
    title.map_or_else(String::new, |title| joined(&[&title.latin]))
}

fn joined(lines: &[&str]) -> String {
    let mut name = String::new();
    for line in lines.iter().filter(|line| !line.is_empty()) {
        let is_broken_word = name.strip_suffix('-').is_some_and(|start| start.ends_with(char::is_alphanumeric));
        name += if name.is_empty() || is_broken_word { "" } else { " " };
        name += line;
    }
    // Taking out another script can leave the punctuation that set it off.
    let name = name.replace("( )", "").replace("()", "");
    let words: Vec<String> = name.split_whitespace().map(settle_upright_strokes).collect();
    words.join(" ").trim_matches([' ', '-', '–', '|', '/', '·', ',', ':']).to_owned()
}

/// A capital I and a small l are one shape in most fonts, so the rest of the word decides.
fn settle_upright_strokes(word: &str) -> String {
    let letters: Vec<char> = word.chars().collect();
    let others = || letters.iter().filter(|letter| letter.is_alphabetic() && !"Il".contains(**letter));
    let is_capitals = others().count() >= 2 && others().all(|letter| letter.is_uppercase());
    let has_small = others().any(|letter| letter.is_lowercase());
    let settle = |(index, &letter): (usize, &char)| match letter {
        'l' if is_capitals => 'I',
        'l' if index == 0 && letters.get(1).is_some_and(|next| "bcdfgkmnprstvxz".contains(*next)) => 'I',
        'I' if index > 0 && letters[index - 1].is_alphabetic() && has_small && !word.starts_with("McI") => 'l',
        other => other,
    };
    letters.iter().enumerate().map(settle).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapped_lines_are_joined_with_a_space_unless_a_word_is_broken() {
        assert_eq!(joined(&["Marlo -", "", "Eastgate"]), "Marlo - Eastgate");
        assert_eq!(joined(&["Drive-", "In Diner ( ) -"]), "Drive-In Diner");
    }

    #[test]
    fn upright_strokes_follow_their_word() {
        assert_eq!(joined(&["lndigo GrilI la PlZZA UIby McIvor II"]), "Indigo Grill la PIZZA Ulby McIvor II");
    }
}
