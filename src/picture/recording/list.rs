//! Turns a recording's tracks into one list, with each place once.

use std::cmp::Reverse;

use super::keepsakes::Side;
use super::misreadings::may_be_one_place;
use super::scroll::Stretch;
use super::track::{Spot, Track};
use crate::list::entry::Field;
use crate::picture::name::Name;
use crate::picture::rating::Number;

pub struct ScrolledList<Clip> {
    /// In the order in which they were first seen.
    pub places: Vec<Track<Clip>>,
    /// A card went by that could not be read well enough to be listed.
    pub has_hole: bool,
}

impl<Clip> ScrolledList<Clip> {
    pub fn of(mut tracks: Vec<Track<Clip>>) -> Self {
        drop_neighbours_photos(&mut tracks);
        let whole: Vec<Spot> =
            tracks.iter().filter(|track| track.votes.likeliest.is_whole()).map(|track| track.spots[0]).collect();
        let countless = tracks.iter().filter(|track| track.votes.likeliest.count == Number::Absent).count();
        let has_counts = whole.len() > countless;

        let mut places: Vec<(usize, Track<Clip>)> = Vec::new();
        let mut has_hole = false;
        for (order, track) in joined(tracks) {
            let card = &track.votes.likeliest;
            let is_within_list = is_between(&whole, track.spots[0], 4 * card.icons.unit());
            // Where the list prints counts, a rating without one is on some other screen.
            let is_stray = has_counts && card.count == Number::Absent && !is_within_list;
            let has_listed_numbers = card.numbers().is_some()
                && places.iter().any(|(_, place)| place.votes.likeliest.numbers() == card.numbers());
            // An edge can garble a name beyond matching.
            let is_piece = has_listed_numbers
                && matches!(card.name, Name::Cut(_) | Name::Hidden)
                && !track.votes.is_confirmed(Field::Name);
            if is_place(&track) && !is_stray && !is_piece {
                places.push((order, track));
            } else if !has_listed_numbers {
                // Gold specks in a photo can pass for cut stars, so only a legible number shows that a card was there.
                has_hole |= card.is_whole() || (is_within_list && has_number(&track));
            }
        }
        places.sort_by_key(|(order, _)| *order);
        Self { places: places.into_iter().map(|(_, track)| track).collect(), has_hole }
    }

    /// Whether places are on both sides of the break before `stretch`, and no place seen twice joins the two sides.
    pub fn has_gap_before(&self, stretch: Stretch) -> bool {
        let stretches_of = |place: &Track<Clip>| place.spots.iter().map(|spot| spot.stretch).collect::<Vec<_>>();
        let by_place: Vec<Vec<Stretch>> = self.places.iter().map(stretches_of).collect();
        let all = || by_place.iter().flatten().copied();
        let Some(before) = all().filter(|&other| other < stretch).max() else { return false };
        let Some(after) = all().filter(|&other| other >= stretch).min() else { return false };
        let mut reached = vec![before];
        let mut next = 0;
        while let Some(&current) = reached.get(next) {
            for &other in by_place.iter().filter(|stretches| stretches.contains(&current)).flatten() {
                if !reached.contains(&other) {
                    reached.push(other);
                }
            }
            next += 1;
        }
        !reached.contains(&after)
    }
}

/// Joins the tracks of each card that went by more than once. Each comes with the index of its earliest track.
fn joined<Clip>(tracks: Vec<Track<Clip>>) -> Vec<(usize, Track<Clip>)> {
    let mut tracks: Vec<(usize, Track<Clip>)> = tracks.into_iter().enumerate().collect();
    // The best known go first, so that a piece of a card finds its place whenever that was seen.
    tracks.sort_by_cached_key(|(_, track)| {
        let has_whereabouts =
            [Field::Distance, Field::Address].map(|field| !track.votes.likeliest.details.get(field).is_empty());
        Reverse((track.votes.confirmed().is_whole(), track.votes.likeliest.is_whole(), has_whereabouts))
    });
    let mut cards: Vec<(usize, Track<Clip>)> = Vec::new();
    for (order, track) in tracks {
        let mut matches: Vec<usize> = (0..cards.len()).filter(|&index| is_same(&cards[index].1, &track)).collect();
        if matches.iter().any(|&index| is_place(&cards[index].1)) {
            matches.retain(|&index| is_place(&cards[index].1));
        }
        match matches[..] {
            [] => cards.push((order, track)),
            // It could be either of two branches, and would lend one the other's photo.
            [first, _, ..] if is_place(&cards[first].1) => {}
            [first, ..] => {
                let (earliest, card) = &mut cards[first];
                *earliest = order.min(*earliest);
                card.absorb(track);
            }
        }
    }
    cards
}

/// Their positions say that neighbours are two cards, so only the same text makes them one place, as with an ad.
fn is_same<Clip>(first: &Track<Clip>, second: &Track<Clip>) -> bool {
    let (ours, theirs) = (&first.votes.likeliest, &second.votes.likeliest);
    if ours.stars.contradicts(theirs.stars) && ours.count.contradicts(theirs.count) {
        false
    } else if first.is_neighbour_of(second) {
        ours.is_like(theirs)
    } else {
        may_be_one_place(&first.votes, &second.votes)
            || first.named_after(second).is_some_and(|card| card.is_like(theirs))
            || second.named_after(first).is_some_and(|card| card.is_like(ours))
    }
}

/// One glimpse is not enough: it may be of a card that is cut by an edge, or of a screen that is sliding away.
fn is_place<Clip>(track: &Track<Clip>) -> bool {
    let card = track.votes.confirmed();
    let has_name = track.votes.is_confirmed(Field::Name) && (track.has_scrolled || has_number(track));
    card.is_place() && (has_name || card.numbers().is_some())
}

fn has_number<Clip>(track: &Track<Clip>) -> bool {
    track.votes.likeliest.stars.sure().is_some() || track.votes.likeliest.count.sure().is_some()
}

/// Whether whole cards are above and below a spot in its column, and none is within `reach` of it.
fn is_between(whole: &[Spot], spot: Spot, reach: i32) -> bool {
    let gaps = || {
        whole
            .iter()
            .filter(|other| other.stretch == spot.stretch && (other.left - spot.left).abs() <= reach)
            .map(|other| other.row - spot.row)
    };
    gaps().any(|gap| gap < 0) && gaps().any(|gap| gap > 0) && gaps().all(|gap| gap.abs() > reach)
}

/// A list has its thumbnails on one side. One on the other side is a neighbour's, seen in a swipe that was held halfway.
fn drop_neighbours_photos<Clip>(tracks: &mut [Track<Clip>]) {
    let count = |side| tracks.iter().filter(|track| track.keepsakes.photo_side == Some(side)).count();
    let wrong_side = if count(Side::Left) > count(Side::Right) { Side::Right } else { Side::Left };
    for track in tracks.iter_mut().filter(|track| track.keepsakes.photo_side == Some(wrong_side)) {
        track.keepsakes.drop_photos();
    }
}
