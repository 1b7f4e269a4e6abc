//! Finds a place's name among the lines above its rating.

use super::candidate::{LIKELY, LINE_GAP, NameCandidate, Scripts};
use super::layout::{Panel, PrintedLine, Way};
use super::multiscript::Care;
use super::pixels::{Rect, difference, times};
use super::recognise::Recogniser;
use super::spelling;
use super::text::{RecognisedText, UNREADABLE, is_other_script, readable_part};
use crate::list::limits::check_length;
use crate::read::phrases;

/// A name on three lines, and two lines between it and the rating.
const MOST_LINES: usize = 5;
const MOST_BETWEEN: usize = 2;
/// In units. Place cards leave the most room under a name.
pub const WIDEST_GAP: f32 = 2.2;
/// Headings of the screen that stand over a name in much the same type.
const HEADINGS: &str = "Verified Results Resultados Résultats Ergebnisse Risultati Resultaten Places \
    結果 検索結果 结果 搜尋結果 검색결과 Результаты Результати Αποτελέσματα";
/// In letters. When the rest of a name cannot be read, a shorter Latin part such as `Bar` does not stand for it.
const SHORTEST_LATIN_PART: usize = 5;
/// In heights of a capital. A name wraps only from a full line, so a shorter one over it is a label such as `Sponsored`.
const SHORTEST_FULL_LINE: f32 = 9.0;
/// Between two words, in heights of a capital.
const WIDEST_SPACE: f32 = 0.8;
/// Marks whose ink differs by more than this in red, green or blue are in different colours.
const OTHER_COLOUR: u8 = 70;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Name {
    /// Out of view, or sliced through.
    #[default]
    Hidden,
    /// In view in this area, but in a script that is not read, or too unclear.
    Unreadable(Rect),
    /// It may be only part of the name. It has `…` at an end where more was seen, and none if it is merely so near an
    /// edge that a line could be hidden.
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
}

/// What stands over the rating.
#[derive(Default)]
pub struct Heading {
    pub name: Name,
    pub name_area: Option<Rect>,
    /// Lines of details between the name and the rating.
    pub between: Vec<RecognisedText>,
    pub is_ad: bool,
    /// Around the name and any label over it.
    pub area: Option<Rect>,
    /// Some of the name is in a script other than Latin.
    pub is_other_script: bool,
    /// Korean apps put the kind of food after the name, in grey.
    pub kind: String,
    /// Unless the name wraps.
    only_line: Option<PrintedLine>,
}

/// `rating` is the whole line, and `numbers` some of the text in it.
pub fn above(recogniser: Recogniser, panel: &Panel, rating: Rect, numbers: PrintedLine, scripts: Scripts) -> Heading {
    let latin = above_in(Scripts::Latin, recogniser, panel, rating, numbers);
    if scripts == Scripts::Latin || !latin.is_other_script {
        return latin;
    }
    let all = above_in(scripts, recogniser, panel, rating, numbers);
    if all.name == Name::Hidden { latin } else { all }
}

/// For Naver and Kakao, which put more than the name on its line.
pub fn without_kind(heading: Heading, recogniser: Recogniser, panel: &Panel) -> Heading {
    let Some(line) = heading.only_line else { return heading };
    let Some(area) = in_name_colour(recogniser, panel, line).filter(|&area| area != line.rect) else { return heading };
    let alone = NameCandidate::read(recogniser, PrintedLine { rect: area, ..line }, Scripts::All);
    let name = name_of(&[alone], area, false, recogniser.pixels.bounds);
    Heading { name, kind: kind_after(recogniser, panel, area, line).unwrap_or_default(), ..heading }
}

fn above_in(scripts: Scripts, recogniser: Recogniser, panel: &Panel, rating: Rect, numbers: PrintedLine) -> Heading {
    let mut heading = Heading::default();
    // From the bottom up.
    let mut lines: Vec<NameCandidate> = Vec::new();
    let mut name_lines = 0;
    let mut from = rating;
    let mut label = None;
    let mut sliced_line = None;
    for _ in 0..MOST_LINES {
        let Some(line) = panel.next_aligned(from, Way::Up, WIDEST_GAP) else { break };
        let mut upper = NameCandidate::read(recogniser, line, scripts);
        let is_ad = phrases::is_ad_label(upper.words());
        heading.is_ad |= is_ad;
        if let Some((_, name)) = upper.readable.split_once('·').filter(|_| is_ad && lines.is_empty()) {
            upper.readable = name.to_owned();
        } else if is_ad || HEADINGS.split_whitespace().any(|word| word == upper.words()) {
            label = Some(line.rect).filter(|_| name_lines == lines.len());
            break;
        }
        let continues_name = name_lines == lines.len() && lines.last().is_none_or(|lower| upper.wraps_to(lower));
        if upper.is_sliced(numbers) {
            // A piece of a photo ends further up than a line of the name would.
            let is_near = lines.last().is_some_and(|lower| (lower.line.rect.top - line.baseline) as f32 <= lower.size);
            sliced_line = is_near.then_some(line.rect);
            break;
        }
        if !lines.is_empty() && !continues_name && !upper.is_text() {
            break;
        }
        let is_details =
            |lower: &NameCandidate| upper.stands_over(lower) && lower.may_be_details(recogniser, numbers, &upper);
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
    let remains = sliced_line.or_else(|| panel.feet_above(top.line.rect, top.size as i32)).filter(|_| label.is_none());
    // The bottom of a photo can look like the feet of letters, but for its colour.
    let remains = remains.filter(|&remains| !recogniser.is_coloured(remains));
    let has_lost_line = remains.is_some_and(|remains| remains.width() as f32 >= SHORTEST_FULL_LINE * top.size);
    let is_under_edge = label.is_none() && panel.is_cut_above(top.line.rect, (LINE_GAP * top.size) as i32);
    let may_have_lost_line = remains.is_some() || is_under_edge;
    heading.is_other_script = lines.iter().any(|line| line.is_other_script);
    heading.name = match name_of(&lines, area, has_lost_line, recogniser.pixels.bounds) {
        Name::Whole(text) if may_have_lost_line => Name::Cut(text),
        name => name,
    };
    heading.only_line = (lines.len() == 1).then_some(top.line);
    heading.name_area = Some(area);
    heading.area = Some(label.map_or(area, |label| label.union(area)));
    heading
}

/// The part of a line that is in the name's colour. Naver and Kakao follow a name with its kind in grey, and Kakao
/// starts it with the blue letter of its pin.
fn in_name_colour(recogniser: Recogniser, panel: &Panel, line: PrintedLine) -> Option<Rect> {
    let marks = panel.marks_in(line.rect);
    let after_pin =
        marks.iter().find(|mark| mark.left >= line.rect.left + line.rect.height() && panel.is_letter(**mark))?;
    let colour = recogniser.ink_colour(*after_pin);
    let is_of_name = |mark: &Rect| difference(recogniser.ink_colour(*mark), colour) <= OTHER_COLOUR;
    let columns = marks.iter().copied().filter(is_of_name).reduce(Rect::union)?;
    marks.iter().copied().filter(|&mark| (columns.left..columns.right).contains(&mark.centre())).reduce(Rect::union)
}

/// What follows a name on its line.
fn kind_after(recogniser: Recogniser, panel: &Panel, name: Rect, line: PrintedLine) -> Option<String> {
    let area = panel.marks_in(Rect { left: name.right, ..line.rect }).into_iter().reduce(Rect::union)?;
    let text = recogniser.read_multiscript(area, Care::Thorough)?;
    (text.certainty(text.all()) >= LIKELY && !text.has_unreadable()).then(|| readable_part(&text.string))
}

fn name_of(all_lines: &[NameCandidate], area: Rect, has_lost_line: bool, screen: Rect) -> Name {
    // The picture's right edge may have passed between two words, and then the next line does not follow on.
    let is_near_edge = |line: &NameCandidate| ((screen.right - line.line.rect.right) as f32) < line.size * WIDEST_SPACE;
    let near_edge = all_lines.iter().position(is_near_edge);
    let lines = near_edge.map_or(all_lines, |last| &all_lines[..=last]);
    let joined = spelling::joined(&lines.iter().map(|line| line.readable.as_str()).collect::<Vec<_>>());
    let mut name = phrases::without_rank(&joined);
    let mut is_shortened = lines.len() < all_lines.len();
    if name.ends_with("..") {
        name = name.trim_end_matches(['.', ' ']);
        is_shortened = true;
    } else if lines.iter().any(|line| line.line.rect.right >= screen.right) {
        // The edge has cut through the last letter.
        name = name.strip_suffix(|_| true).unwrap_or(name).trim_end();
        is_shortened = true;
    }

    let is_partial = lines.iter().any(NameCandidate::is_partial);
    let is_enough =
        !name.contains(is_other_script) && name.chars().filter(|c| c.is_alphabetic()).count() >= SHORTEST_LATIN_PART;
    let starts_unread = lines[0].readable.is_empty() || lines[0].text.string.starts_with(UNREADABLE);
    let lacks_start = has_lost_line || starts_unread;
    let lacks_end = is_shortened || (is_partial && !starts_unread);
    let mark = |is_lacking| if is_lacking { "…" } else { "" };
    let marked = format!("{}{name}{}", mark(lacks_start), mark(lacks_end));
    if name.is_empty() || (is_partial && !is_enough) || check_length(&marked).is_err() {
        Name::Unreadable(area)
    } else if lacks_start || lacks_end || near_edge.is_some() {
        Name::Cut(marked)
    } else {
        Name::Whole(marked)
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
    let title =
        titles.map(|line| NameCandidate::read(recogniser, line, Scripts::Latin)).find(|title| title.words().len() >= 2);
    title.map_or(Name::Hidden, |title| name_of(std::slice::from_ref(&title), title.line.rect, false, screen))
}
