//! One card, known by its position in the list and followed through the frames that show it.

use super::keepsakes::Keepsakes;
use super::look::Look;
use super::misreadings::may_be_one_place;
use super::scroll::{FrameView, Pace, Position, Stretch};
use super::sighting::CardSighting;
use super::votes::Votes;
use crate::list::entry::Field;
use crate::list::hours::Status;
use crate::list::rating::Site;
use crate::picture::card::Card;
use crate::picture::cards;
use crate::picture::icons::IconRow;
use crate::picture::name::Name;
use crate::picture::pixels::Pixels;
use crate::picture::rating::Number;

/// A card that is still in doubt after this many readings of all of it, or checks of its numbers, will stay so.
const MOST_READINGS: usize = 7;
const MOST_READINGS_AT_REST: usize = 5;
const MOST_CHECKS: u32 = 10;
/// A video sharpens for a while after the list stops, so doubtful numbers are checked again this often, in seconds.
const RECHECK_INTERVAL: f64 = 0.3;
/// In units. Of two readings this far apart, one was clear of any edge that hid some of the card's lines.
const CLEAR_OF_EDGE: i32 = 10;
/// The least likeness at which a card is taken to be unchanged, and at which it is the same card with some of it covered.
const SAME_LOOK: f32 = 0.9;
const SAME_CARD: f32 = 0.8;
/// In seconds. An encoder starts at a low quality, until it knows how many bits it can spend.
const WARM_UP: f64 = 0.7;

/// Where a card is in the whole scrolled list.
#[derive(Clone, Copy)]
pub struct Spot {
    pub stretch: Stretch,
    pub row: i32,
    pub left: i32,
}

pub struct Track<Clip> {
    pub votes: Votes,
    pub keepsakes: Keepsakes<Clip>,
    /// One for each time that it went by.
    pub spots: Vec<Spot>,
    /// It has been seen to move with the list.
    pub has_scrolled: bool,
    /// It went by before, and reads the same now, so it needs no more readings.
    pub is_familiar: bool,
    /// The last full reading, moved to where the card was last seen.
    latest: CardSighting,
    look: Look,
    /// From each reading that had the name in view.
    name_looks: Vec<Look>,
    /// The row on the screen of each full reading, and whether that frame was sharp.
    readings: Vec<(i32, bool)>,
    checks: u32,
}

impl<Clip> Track<Clip> {
    pub fn new(sighting: CardSighting, pixels: &Pixels) -> Self {
        let CardSighting { card, view } = &sighting;
        let row = card.icons.rect.middle();
        Self {
            keepsakes: Keepsakes::new(),
            spots: vec![Spot { stretch: view.position.stretch, row: row + view.position.offset, left: card.text.left }],
            has_scrolled: false,
            is_familiar: false,
            look: Look::of(pixels, card),
            name_looks: Vec::from_iter(name_look(pixels, card)),
            readings: vec![(row, is_sharp(*view))],
            checks: 0,
            latest: sighting.clone(),
            votes: Votes::new(sighting),
        }
    }

    /// Its last reading, moved to where scrolling has brought it. `None` once the position has been lost.
    fn expected_at(&self, position: Position) -> Option<Card> {
        let then = self.latest.view.position;
        (position.stretch == then.stretch).then(|| self.latest.card.moved_down(then.offset - position.offset))
    }

    /// Whether scrolling has brought this card to these icons.
    pub fn is_at(&self, icons: &IconRow, position: Position) -> bool {
        let (ours, then) = (self.latest.card.icons, self.latest.view.position);
        let down = icons.rect.middle() + position.offset - ours.rect.middle() - then.offset;
        let across = icons.rect.left - ours.rect.left;
        position.stretch == then.stretch && down.abs().max(across.abs()) <= 2 * ours.unit()
    }

    /// Whether a sighting at its position is of some other card, as after a second search. A piece of a card is not.
    pub fn is_contradicted_by(&self, sighting: &CardSighting) -> bool {
        let (ours, theirs) = (&self.votes.likeliest, &sighting.card);
        let are_both_named = [ours, theirs].iter().all(|card| matches!(card.name, Name::Whole(_)));
        let is_piece =
            !are_both_named && !ours.stars.contradicts(theirs.stars) && !ours.count.contradicts(theirs.count);
        // If the list has only scrolled, the name or the numbers alone show that the card is still here.
        let has_only_scrolled = sighting.view.changes == self.latest.view.changes;
        let agrees_in_part =
            ours.name == theirs.name || (ours.numbers().is_some() && ours.numbers() == theirs.numbers());
        let is_ours = is_piece || (has_only_scrolled && agrees_in_part);
        !is_ours && !may_be_one_place(&self.votes, &Votes::new(sighting.clone()))
    }

    /// Whether it stays where it is on the screen while the list moves, as a notification does.
    pub fn floats_at(&self, CardSighting { card, view }: &CardSighting) -> bool {
        let then = self.latest.view.position;
        let has_list_moved = (view.position.offset - then.offset).abs() > 4 * card.icons.unit();
        view.position.stretch == then.stretch
            && has_list_moved
            && !self.has_scrolled
            && self.latest.card.icons.rect.holds(card.icons.rect)
            && self.votes.likeliest.is_like(card)
    }

    /// Its name is confirmed and it has been read at two heights on the screen, or there is no hope of that.
    pub fn is_settled(&self) -> bool {
        let rows = || self.readings.iter().map(|(row, _)| row);
        let spread = rows().max().zip(rows().min()).map_or(0, |(lowest, highest)| lowest - highest);
        let is_agreed = matches!(self.votes.likeliest.name, Name::Whole(_)) && self.votes.is_confirmed(Field::Name);
        spread >= CLEAR_OF_EDGE * self.latest.card.icons.unit() && (is_agreed || self.readings.len() >= MOST_READINGS)
    }

    /// Whether another reading at this row would show nothing new. One that was unclear may have sharpened since.
    fn is_exhausted_at(&self, row: i32) -> bool {
        let at_rest = self.readings.iter().filter(|&&(at, is_sharp)| is_sharp && (at - row).abs() <= 1).count();
        at_rest >= if matches!(self.latest.card.name, Name::Unreadable(_)) { MOST_READINGS_AT_REST } else { 1 }
    }

    /// Whether it should be read again, though the list has not moved.
    pub fn may_sharpen(&self, view: FrameView) -> bool {
        let is_here = view.position == self.latest.view.position && view.pace == Pace::Resting;
        is_here && !self.is_settled() && !self.is_exhausted_at(self.latest.card.icons.rect.middle())
    }

    /// The card at these icons, if it looks the same there and reading it again would show nothing new.
    pub fn recall(&self, pixels: &Pixels, icons: &IconRow) -> Option<Card> {
        let row = icons.rect.middle();
        let card = Card { icons: *icons, ..self.latest.card.moved_down(row - self.latest.card.icons.rect.middle()) };
        let is_known = self.is_familiar || self.is_settled() || self.is_exhausted_at(row);
        (is_known && Look::of(pixels, &card).likeness(&self.look) >= SAME_LOOK).then_some(card)
    }

    /// Google prints the hours last, so a card that has them has no line hidden below.
    fn has_all_details(&self) -> bool {
        let details = &self.votes.likeliest.details;
        details.site == Some(Site::Google) && details.hours.status != Status::Unknown
    }

    /// Whether a later track only repeats what is confirmed in this one.
    pub fn vouches_for(&self, later: &Self) -> bool {
        let (ours, theirs) = (&self.votes.likeliest, &later.votes.likeliest);
        later.has_all_details()
            && ours.is_whole()
            && ours.entry().texts == theirs.entry().texts
            && [Field::Name, Field::Stars, Field::Reviews].into_iter().all(|field| self.votes.is_confirmed(field))
    }

    /// The card at these icons with its name and numbers read again, if its details can wait until the list rests.
    pub fn read_head(&self, pixels: &Pixels, icons: &IconRow, view: FrameView) -> Option<Card> {
        let expected =
            self.expected_at(view.position).filter(|_| view.pace != Pace::Resting && self.has_all_details())?;
        if Look::of(pixels, &expected).likeness(&self.look) < SAME_CARD {
            return None;
        }
        let mut card = cards::head(pixels, icons)?;
        card.text = card.text.union(expected.text);
        card.details.hours = self.votes.likeliest.details.hours;
        Some(card)
    }

    pub fn add_reading(&mut self, sighting: CardSighting, pixels: &Pixels) {
        let row = sighting.card.icons.rect.middle();
        self.has_scrolled |= self.has_moved_to(&sighting.card);
        self.readings.push((row, is_sharp(sighting.view)));
        self.look = Look::of(pixels, &sighting.card);
        self.name_looks.extend(name_look(pixels, &sighting.card));
        self.latest = sighting.clone();
        self.votes.add([sighting]);
    }

    fn has_moved_to(&self, card: &Card) -> bool {
        (card.icons.rect.middle() - self.latest.card.icons.rect.middle()).abs() > 1
    }

    pub fn was_seen_in(&self, view: FrameView) -> bool {
        self.latest.view.time == view.time
    }

    pub fn has_doubtful_number(&self) -> bool {
        let card = self.votes.confirmed();
        !self.is_familiar
            && self.checks < MOST_CHECKS
            && (card.stars == Number::Doubtful || card.count == Number::Doubtful)
    }

    /// Where its numbers are, if they are in view and worth a check: they are in doubt, or have yet to be seen twice at rest.
    pub fn icons_to_check(&self, pixels: &Pixels, view: FrameView) -> Option<IconRow> {
        let card = self.expected_at(view.position)?;
        let last = self.latest.view;
        let is_resting = view.pace == Pace::Resting;
        let rests = self.votes.sightings.iter().filter(|seen| seen.view.pace == Pace::Resting).count();
        let wants_rest = is_resting && rests < 2 && self.checks < 2 * MOST_CHECKS;
        let is_new_view = if view.position == last.position {
            is_resting && (last.pace != Pace::Resting || view.time - last.time >= RECHECK_INTERVAL)
        } else {
            true
        };
        let is_wanted = is_new_view && (wants_rest || self.has_doubtful_number());
        (is_wanted && pixels.bounds.holds(card.icons.rect) && Look::of(pixels, &card).likeness(&self.look) >= SAME_CARD)
            .then_some(card.icons)
    }

    /// `card` has only what is on the rating's line, if that could be read.
    pub fn add_check(&mut self, card: Option<Card>, view: FrameView) {
        self.checks += 1;
        let Some(expected) = self.expected_at(view.position) else { return };
        let drift = card.as_ref().map_or(0, |card| card.icons.rect.middle() - expected.icons.rect.middle());
        self.has_scrolled |= card.as_ref().is_some_and(|card| self.has_moved_to(card));
        self.latest = CardSighting { card: expected.moved_down(drift), view };
        self.votes.add(card.map(|card| CardSighting { card, view }));
    }

    /// Its likeliest card, with the other's name if its own is unreadable and looks the same.
    pub fn named_after(&self, other: &Self) -> Option<Card> {
        let looks_alike = |ours: &Look| other.name_looks.iter().any(|theirs| ours.likeness(theirs) >= SAME_LOOK);
        let card = &self.votes.likeliest;
        (matches!(card.name, Name::Unreadable(_)) && self.name_looks.iter().any(looks_alike))
            .then(|| Card { name: other.votes.likeliest.name.clone(), ..card.clone() })
    }

    /// Whether both went by in one stretch as two cards.
    pub fn is_neighbour_of(&self, other: &Self) -> bool {
        let reach = 2 * self.latest.card.icons.unit();
        let is_beside =
            |ours: &Spot, theirs: &Spot| ours.stretch == theirs.stretch && (ours.row - theirs.row).abs() > reach;
        self.spots.iter().any(|ours| other.spots.iter().any(|theirs| is_beside(ours, theirs)))
    }

    /// Takes in another track of the same place.
    pub fn absorb(&mut self, other: Self) {
        // An ad for a place that is also listed in its own right does not make it an ad.
        let is_ad = self.votes.likeliest.details.is_ad && (other.votes.likeliest.details.is_ad || !other.is_settled());
        self.votes.add(other.votes.sightings);
        self.votes.likeliest.details.is_ad = is_ad;
        self.keepsakes.absorb(other.keepsakes);
        self.name_looks.extend(other.name_looks);
        self.spots.extend(other.spots);
        self.has_scrolled |= other.has_scrolled;
    }
}

fn is_sharp(view: FrameView) -> bool {
    view.pace == Pace::Resting && view.time >= WARM_UP
}

fn name_look(pixels: &Pixels, card: &Card) -> Option<Look> {
    (card.name != Name::Hidden).then(|| Look::of_name(pixels, card))
}
