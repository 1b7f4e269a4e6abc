//! Reads the card around each row of icons.

use super::candidate::Scripts;
use super::card::Card;
use super::icons::{self, DIMMED, Extent, IconRow, Search};
use super::layout::{Panel, PrintedLine, Way};
use super::name::{self, Heading, Name};
use super::pixels::{Pixels, Rect, luma, times};
use super::rating::{Number, Numbers};
use super::rating_line::BesideIcons;
use super::recognise::Recogniser;
use super::shapes::IconShape;
use super::{details, hours, multiscript, photo};
use crate::list::entry::{Entry, Field};
use crate::list::hours::Status;
use crate::list::rating::Site;
use crate::read::phrases;

/// The cards in a picture, from the top down. `recall` may supply the card at a row of icons, which saves reading it.
pub fn read(pixels: &Pixels, mut recall: impl FnMut(&IconRow) -> Option<Card>) -> Vec<Card> {
    let mut cards: Vec<Card> = Vec::new();
    // Colour is the quicker and surer sign of an icon, so shape alone is tried only when colour finds nothing.
    for search in [Search::Colour, Search::Brightness] {
        for icons in icons::find(pixels, search) {
            let read =
                || if is_on_photo(pixels, &icons) { on_photo(pixels, &icons) } else { around(pixels, &icons, &cards) };
            cards.extend(recall(&icons).or_else(read));
        }
        if !cards.is_empty() {
            break;
        }
    }
    // Beside a list with five stars to a place, a lone star is a label on the map.
    if cards.iter().any(|card| card.icons.extent != Extent::One && card.is_place()) {
        cards.retain(|card| card.icons.extent != Extent::One);
    }
    if let [card] = &mut cards[..]
        && card.details.hours.status == Status::Unknown
    {
        card.details.hours = hours::far_below(pixels, card.text, &card.icons).unwrap_or_default();
    }
    let texts: Vec<Rect> = cards.iter().map(|card| card.text).collect();
    for card in &mut cards {
        let behind = Rect { bottom: card.text.top, ..pixels.bounds };
        let is_behind = is_on_photo(pixels, &card.icons) && texts.len() == 1 && 4 * behind.height() > behind.width();
        card.photo = if is_behind { Some(behind) } else { photo::find(pixels, card.text, &card.icons, &texts) };
        if let Some(photo) = card.photo.filter(|_| card.details.site == Some(Site::Yelp)) {
            card.details.is_ad |= details::has_ad_heading(pixels, photo.union(card.text), &card.icons);
        }
    }
    cards
}

/// The name and the rating's line at a row of icons, without the details below, which take longer than both.
pub fn head(pixels: &Pixels, icons: &IconRow) -> Option<Card> {
    around(&pixels.rows(pixels.bounds.top..icons.line().bottom), icons, &[])
}

fn around(pixels: &Pixels, icons: &IconRow, earlier: &[Card]) -> Option<Card> {
    let recogniser = Recogniser { pixels, background: icons.background };
    let panel = Panel::around(pixels, icons);
    match BesideIcons::read(recogniser, &panel, icons) {
        Some(rating) => in_line(recogniser, &panel, icons, &rating),
        // A summary under its place's own heading says nothing new.
        None => stacked(recogniser, &panel, icons)
            .filter(|summary| !earlier.iter().any(|card| (card.stars, card.count) == (summary.stars, summary.count))),
    }
}

/// Whether the space for the name is dark and far from plain, as at the top of Yelp's place page.
fn is_on_photo(pixels: &Pixels, icons: &IconRow) -> bool {
    let (Rect { left, top, .. }, unit) = (icons.rect, icons.unit());
    let area = Rect { left, top: top - 2 * unit, right: left + 20 * unit, bottom: top };
    let (area, background) = (area.within(pixels.bounds), luma(icons.background));
    // On a dark page, there are blank rows between the name and the rating.
    let is_blank =
        |y| pixels.row(area, y).filter(|&colour| luma(colour).abs_diff(background) > 12).count() < unit as usize;
    icons.shape == IconShape::Square && background < DIMMED / 2 && !(area.top..area.bottom).any(is_blank)
}

/// Paints out all that is darker than white text, which leaves a plain background.
fn on_photo(pixels: &Pixels, icons: &IconRow) -> Option<Card> {
    let area = Rect { left: 0, right: pixels.bounds.right, ..icons.rect.grown(0, 10 * icons.unit()) };
    let area = area.within(pixels.bounds);
    let rgba: Vec<u8> = pixels.all(area).flat_map(|colour| [luma(colour).max(DIMMED); 4]).collect();
    let painted = Pixels::new(&rgba, area.right as u32, area.top as u32..area.bottom as u32)?;
    let card = around(&painted, &IconRow { background: [DIMMED; 3], chip: None, ..*icons }, &[])?;
    Some(Card { icons: *icons, ..card })
}

/// The usual layout, with the numbers beside the icons.
fn in_line(recogniser: Recogniser, panel: &Panel, icons: &IconRow, rating: &BesideIcons) -> Option<Card> {
    let BesideIcons { left, right, before, after, .. } = rating;
    let numbers = before.or(*after)?;
    let (stars, count) = rating.numbers(icons);
    // One reviewer's stars have no number beside them, and a lone icon proves little without a rating.
    let is_rating = match icons.extent {
        Extent::One => stars.sure().is_some() || (stars != Number::Absent && count.sure().is_some()),
        Extent::Five(_) if icons.shape == IconShape::Star => stars != Number::Absent || count.sure().is_some(),
        Extent::Five(_) => stars != Number::Absent || count != Number::Absent,
        Extent::Cut => before.is_some() && after.is_some(),
    };
    if !is_rating {
        return None;
    }

    // The name starts where the rating's line does, which may be at a chip or a word further left.
    let is_first = panel.next_aligned(rating.rect, Way::Up, name::WIDEST_GAP).is_some() && icons.chip.is_none();
    let neighbours = if is_first { Vec::new() } else { panel.beside(rating.rect) };
    let row = neighbours.iter().fold(rating.rect, |row, line| row.union(line.rect));
    // With neither number, it is a fragment or a blurred frame, and not worth the second network's time.
    let scripts = if stars.sure().is_some() || count.sure().is_some() { Scripts::All } else { Scripts::Latin };
    let is_other_site = rating.is_from_other_site(icons);
    let mut heading = name::above(recogniser, panel, row, numbers, scripts);
    if is_other_site {
        heading = name::without_kind(heading, recogniser, panel);
    }
    // The picture's left edge has taken as much of the name as of the rating.
    if stars.sure().is_none() && heading.name_area.is_some_and(|name| name.left <= icons.unit() / 2) {
        heading.name = heading.name.cut_at_start();
    }
    let mut below = details::lines_below(recogniser, panel, row, numbers);
    if icons.extent == Extent::One && is_on_map(recogniser, &heading, numbers, count, below.len() + neighbours.len()) {
        return None;
    }

    let rest = &right.text.string[right.rest.clone()];
    let site = if is_other_site { Some(Site::Other) } else { site(icons, left.stars != Number::Absent, rest) };
    let mut entry = Entry { site, is_ad: heading.is_ad, ..Entry::default() };
    entry.set(Field::Kind, heading.kind);
    let is_abroad = scripts == Scripts::All && (heading.is_other_script || details::are_in_other_script(&below));
    // A blurred frame or a pin on the map can pass for another script too, and must not make a Latin list wait.
    let is_clear = count.sure().is_some() || rating.is_other_script || (count == Number::Absent && !below.is_empty());
    if is_abroad && is_clear && (stars.sure().is_some() || icons.shape != IconShape::Star) {
        multiscript::note_card_in_other_script();
    }
    // The other sites go on with more counts, links and a week's hours.
    if !is_other_site {
        if icons.extent != Extent::Cut && !after.is_some_and(|line| line.is_covered) {
            details::add_after_count(&mut entry, recogniser, right, is_abroad);
        }
        details::add(&mut entry, recogniser, &left.text, left.rest.clone());
        if is_abroad {
            details::in_any_script(recogniser, &mut below);
        }
        let level: Vec<_> = neighbours.iter().map(|line| recogniser.read(line.rect)).collect();
        details::add_lines(&mut entry, recogniser, level.iter().chain(&heading.between).chain(&below));
    }
    if let Some(name) = heading.name_area {
        details::add_distance_beside(&mut entry, recogniser, panel, name);
    }
    phrases::settle_detour(&mut entry);
    let text = below.iter().map(|text| text.area).chain(heading.area).fold(row, Rect::union);
    Some(Card { name: heading.name, stars, count, details: entry, icons: *icons, text, photo: None })
}

/// A label on the map is all in one colour. A pin has a rating too, but no count and no lines of its own.
fn is_on_map(
    recogniser: Recogniser,
    heading: &Heading,
    numbers: PrintedLine,
    count: Number<u32>,
    others: usize,
) -> bool {
    let is_label =
        recogniser.is_coloured(numbers.rect) && heading.name_area.is_none_or(|name| recogniser.is_coloured(name));
    is_label || (count == Number::Absent && (heading.name == Name::Hidden || others == 0))
}

/// Google's review summary: a large rating, the stars under it, and the count under them.
fn stacked(recogniser: Recogniser, panel: &Panel, icons: &IconRow) -> Option<Card> {
    let Extent::Five(_) = icons.extent else { return None };
    let above = panel.next_stacked(icons.rect, Way::Up).filter(|line| line.size > times(panel.unit, 1.3))?;
    let below = panel.next_stacked(icons.rect, Way::Down);
    let stars = Numbers::read(recogniser, Some(above), Numbers::before).stars.checked_against(icons.filled());
    (stars != Number::Absent).then(|| Card {
        name: name::in_title_bar(recogniser, panel.unit),
        stars,
        count: Numbers::read(recogniser, below, Numbers::count).count,
        details: Entry { site: site(icons, true, ""), ..Entry::default() },
        icons: *icons,
        text: below.iter().fold(icons.rect.union(above.rect), |rect, line| rect.union(line.rect)),
        photo: None,
    })
}

/// Apple Maps draws other sites' ratings with its own stars, and names the site after them.
fn site(icons: &IconRow, rating_is_first: bool, after: &str) -> Option<Site> {
    match icons.shape {
        IconShape::Square => Some(Site::Yelp),
        IconShape::Bubble => Some(Site::Tripadvisor),
        IconShape::Star => phrases::site(after).or((icons.is_gold || rating_is_first).then_some(Site::Google)),
    }
}
