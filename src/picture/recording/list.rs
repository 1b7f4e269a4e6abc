//! Turns a recording's tracks into one list, with each place once.

use super::scroll::Stretch;
use super::track::Track;
use crate::list::matching::TELLING_COUNT;
use crate::picture::name::Name;
use crate::picture::rating::Number;

pub struct List<Clip> {
    /// In the order in which they were first seen.
    pub places: Vec<Track<Clip>>,
    /// A card between two of the places went by without being read.
    pub has_hole: bool,
}

impl<Clip> List<Clip> {
    pub fn of(tracks: Vec<Track<Clip>>) -> Self {
        let rows: Vec<(Stretch, i32)> = tracks
            .iter()
            .filter(|track| track.card.is_whole())
            .map(|track| (track.stretches[0], track.row()))
            .collect();
        // Whole cards go first, so that a fragment finds its place whenever that was seen.
        let (whole, partial): (Vec<_>, Vec<_>) =
            tracks.into_iter().enumerate().partition(|(_, track)| track.card.is_whole());
        let has_counts = whole.len() > partial.iter().filter(|(_, track)| track.card.count == Number::Absent).count();
        let mut places: Vec<(usize, Track<Clip>)> = Vec::new();
        let mut has_hole = false;
        for (order, track) in whole.into_iter().chain(partial) {
            let neighbours = || rows.iter().filter(|(stretch, _)| *stretch == track.stretches[0]).map(|(_, row)| *row);
            let reach = 4 * track.card.icons.unit();
            let is_within_list = neighbours().any(|row| row < track.row())
                && neighbours().any(|row| row > track.row())
                && neighbours().all(|row| (row - track.row()).abs() > reach);
            // Where the list prints counts, a rating without one is on some other screen.
            let is_stray = has_counts && track.card.count == Number::Absent && !is_within_list;
            if let Some((first, same)) = places.iter_mut().find(|(_, place)| is_same(place, &track)) {
                *first = order.min(*first);
                same.absorb(track);
            } else if track.card.is_place() && !is_stray && (track.has_scrolled || has_number(&track)) {
                // A name alone, glimpsed once, may be from a screen that was sliding away.
                places.push((order, track));
            } else {
                // Gold specks in a photo can pass for cut stars, so only a legible number shows that a card was there.
                has_hole |= is_within_list && has_number(&track);
            }
        }
        places.sort_by_key(|(order, _)| *order);
        Self { places: places.into_iter().map(|(_, track)| track).collect(), has_hole }
    }

    /// Whether places are on both sides of the break before `stretch`, and no place seen twice joins the two sides.
    pub fn has_gap_before(&self, stretch: Stretch) -> bool {
        let all = || self.places.iter().flat_map(|place| &place.stretches).copied();
        let (before, after) =
            (all().filter(|&other| other < stretch).max(), all().filter(|&other| other >= stretch).min());
        let Some((before, after)) = before.zip(after) else { return false };
        let mut joined = vec![before];
        let mut next = 0;
        while let Some(&current) = joined.get(next) {
            for place in self.places.iter().filter(|place| place.stretches.contains(&current)) {
                for other in &place.stretches {
                    if !joined.contains(other) {
                        joined.push(*other);
                    }
                }
            }
            next += 1;
        }
        !joined.contains(&after)
    }
}

fn is_same<Clip>(place: &Track<Clip>, other: &Track<Clip>) -> bool {
    let are_both_nameless = [place, other].iter().all(|track| matches!(track.card.name, Name::Unreadable(_)));
    let are_neighbours = place.stretches.contains(&other.stretches[0]);
    let may_be_chance = are_both_nameless && are_neighbours && place.card.count.sure() < Some(TELLING_COUNT);
    place.card.is_like(&other.card) && !may_be_chance
}

fn has_number<Clip>(track: &Track<Clip>) -> bool {
    track.card.stars.sure().is_some() || track.card.count.sure().is_some()
}
