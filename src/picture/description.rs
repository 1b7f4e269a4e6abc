//! A card's own words about its place, or else the review that it quotes.
//!
//! A desktop puts them among the details, between the address and the hours. A phone puts them in a paragraph of their
//! own under the details. They are the longest lines of a card, so they are read apart from the rest, and only once.

use std::ops::Range;

use super::card::Card;
use super::layout::{Panel, PrintedLine, Way};
use super::pixels::{Pixels, Rect, times};
use super::recognise::Recogniser;
use super::spelling;
use super::text::{ICON, RecognisedText, UNREADABLE, readable_part};
use crate::list::rating::Site;
use crate::read::phrases;

/// Enough for 160 characters on a phone.
const MOST_LINES: usize = 4;
/// In units: the most room above a paragraph, and between its lines.
const PARAGRAPH_GAP: f32 = 2.4;
const LINE_GAP: f32 = 1.1;
/// In units. A quotation is indented by its author's picture.
const WIDEST_INDENT: i32 = 4;
/// A line is read at the first width, and at the others until each of its words is settled.
const STRETCHES: [f32; 3] = [1.0, 0.92, 1.08];
/// A word is settled by one reading that is this certain, or by two likely ones that agree.
const CERTAIN: f32 = 0.8;
const LIKELY: f32 = 0.4;

/// `None` if the card has no description, or if any of it is hidden or unclear.
pub fn read(pixels: &Pixels, card: &Card) -> Option<String> {
    let recogniser = Recogniser { pixels, background: card.icons.background };
    let panel = Panel::down_from(pixels, &card.icons, card.text);
    let own = if card.details.site == Some(Site::Google) { among_details(recogniser, &panel, card) } else { None };
    own.or_else(|| under_details(recogniser, &panel, card)).map(|text| phrases::description(&text))
}

fn among_details(recogniser: Recogniser, panel: &Panel, card: &Card) -> Option<String> {
    let rating = Rect { left: card.text.left, ..card.icons.rect };
    let next = |line: Rect| panel.next_aligned(Rect { left: rating.left, ..line }, Way::Down, PARAGRAPH_GAP);
    let details =
        std::iter::successors(next(rating), |line| next(line.rect)).take_while(|line| card.text.holds(line.rect));
    // The first line gives the kind and the address, and the hours start with a coloured word.
    let is_grey =
        |line: &PrintedLine| !recogniser.is_coloured(Rect { right: line.rect.left + 2 * panel.unit, ..line.rect });
    let texts = details.skip(1).take_while(is_grey).map(|line| recogniser.read(line.rect));
    let is_facts = |text: &RecognisedText| {
        text.string.contains('·')
            || (text.string.starts_with(char::is_uppercase) && phrases::hours(&text.string) != Default::default())
    };
    let texts: Vec<RecognisedText> =
        texts.skip_while(|text| !phrases::is_description(&text.string)).take_while(|text| !is_facts(text)).collect();
    if may_go_on_unseen(panel, texts.last()?.area) { None } else { confirmed(recogniser, &texts) }
}

fn under_details(recogniser: Recogniser, panel: &Panel, card: &Card) -> Option<String> {
    let mut lines = vec![panel.next_indented(card.text, WIDEST_INDENT, PARAGRAPH_GAP)?];
    let first = recogniser.read(lines[0].rect);
    let is_indented = lines[0].rect.left > card.text.left + panel.unit;
    let is_quotation = first.string.trim_start_matches([ICON, ' ']).starts_with('"');
    let is_own = !is_indented && card.details.site == Some(Site::Google) && !first.string.starts_with(ICON);
    if !(is_quotation || (is_own && phrases::is_description(&first.string))) || recogniser.is_coloured(first.area) {
        return None;
    }
    let mut texts = vec![first];
    while let Some(last) = lines.last().filter(|_| lines.len() < MOST_LINES)
        && let Some(line) = panel.next_aligned(last.rect, Way::Down, LINE_GAP)
    {
        texts.push(recogniser.read(line.rect));
        lines.push(line);
    }
    if lines.iter().any(|line| line.is_covered || line.size > times(panel.unit, 1.3)) {
        return None;
    }
    let text = confirmed(recogniser, &texts)?;
    // Without its last mark, a paragraph may go on under a bar or a floating button.
    if is_quotation && text.ends_with('…') {
        Some(format!("{} …\"", text.trim_end_matches(['…', ' '])))
    } else if is_quotation {
        let end = text.rfind('"').filter(|&end| end > 0)?;
        Some(text[..=end].to_owned())
    } else {
        let is_cut = may_go_on_unseen(panel, texts.last()?.area);
        (text.ends_with(['.', '!', '?', '…']) || (texts.len() == 1 && !is_cut)).then_some(text)
    }
}

fn may_go_on_unseen(panel: &Panel, last_line: Rect) -> bool {
    let next = panel.next_aligned(last_line, Way::Down, LINE_GAP);
    panel.is_cut_below(last_line, times(panel.unit, LINE_GAP)) || next.is_some_and(|next| next.is_covered)
}

/// The lines as one text, if every word of them is settled.
fn confirmed(recogniser: Recogniser, texts: &[RecognisedText]) -> Option<String> {
    // The picture's side may have cut a line short.
    if texts.iter().any(|text| text.area.right + text.area.height() / 2 > recogniser.pixels.bounds.right) {
        return None;
    }
    let lines: Vec<String> = texts.iter().map(|text| settled(recogniser, text)).collect::<Option<_>>()?;
    let text = spelling::joined(&lines.iter().map(String::as_str).collect::<Vec<_>>());
    // A blurred t, i or d can read as one of these. The languages that have them have other accents too.
    let accented: Vec<char> = text.chars().filter(|c| c.is_alphabetic() && !c.is_ascii()).collect();
    let has_stray_letter = matches!(accented[..], ['ł' | 'ı' | 'đ' | 'ð' | 'þ']);
    (!has_stray_letter).then(|| spelling::settled_as_sentence(&text))
}

struct Word {
    text: String,
    certainty: f32,
}

fn words_of(text: &RecognisedText) -> Vec<Word> {
    let word = |part: Range<usize>| {
        let word = &text.string[part.clone()];
        // The network counts the dots of an ellipsis badly, and may miss a quotation mark after them.
        if let Some((start, _)) = word.split_once("..") {
            let certainty = if start.is_empty() { 1.0 } else { text.certainty(part.start..part.start + start.len()) };
            return Word { text: format!("{start}…"), certainty };
        }
        // It reads a slash between digits as a 1 or a 7, and is sure of it.
        let is_year = word.starts_with("19") || word.starts_with("20");
        let may_hide_slash =
            word.as_bytes().windows(3).any(|three| matches!(three, [b'0'..=b'9', b'1' | b'7', b'0'..=b'9']));
        match word.trim_end_matches(['.', ',']) {
            number @ ("2477" | "2417") => Word { text: word.replace(number, "24/7"), certainty: text.certainty(part) },
            _ if may_hide_slash && !is_year => Word { text: word.to_owned(), certainty: 0.0 },
            _ => Word { text: word.to_owned(), certainty: text.certainty(part) },
        }
    };
    text.split(text.all(), ' ').map(word).collect()
}

fn settled(recogniser: Recogniser, first: &RecognisedText) -> Option<String> {
    let mut readings = vec![words_of(first)];
    for stretch in &STRETCHES[1..] {
        if let Some(line) = agreed(&readings) {
            return Some(line);
        }
        readings.push(words_of(&recogniser.read_stretched(first.area, *stretch)));
    }
    agreed(&readings)
}

/// Compares each reading word by word with those that have as many words.
fn agreed(readings: &[Vec<Word>]) -> Option<String> {
    readings.iter().find_map(|reading| {
        let word_at = |index: usize| {
            let words = || readings.iter().filter(|other| other.len() == reading.len()).map(|other| &other[index]);
            let likely = |text: &str| words().filter(|word| word.text == text && word.certainty >= LIKELY).count();
            // A speck can pass for an accent, so a word with one is always read twice.
            let is_plain = |word: &Word| word.text.chars().all(|c| c.is_ascii() || c == '…');
            let is_settled = |word: &&Word| (word.certainty >= CERTAIN && is_plain(word)) || likely(&word.text) >= 2;
            words().find(is_settled).map(|word| word.text.as_str())
        };
        let line = (0..reading.len()).map(word_at).collect::<Option<Vec<_>>>()?.join(" ");
        (!line.contains(UNREADABLE)).then(|| readable_part(&line))
    })
}
