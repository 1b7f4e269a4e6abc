//! Adding places that were read to a list. One that is there already is updated, not added again.

use std::rc::Rc;

use super::List;
use super::candidates::Candidates;
use super::entry::Entry;
use super::limits::MAX_PLACES;
use super::matching::{Circumstances, MatchEvidence, Seen, other_site};
use super::place::{Place, PlaceId, Record};
use super::rating::Site;
use super::rows::Row;
use super::update::updated;

/// Past this many records, a likely match updates its place and is not kept as a record that could be split off.
const MOST_RECORDS_FOR_TWINS: usize = 2 * MAX_PLACES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputKind {
    Text,
    /// A table or a JSON list, whose rows are never one restaurant.
    Table,
    Picture,
}

/// The places that one paste or file gave.
pub struct InputPlaces {
    pub entries: Vec<Entry>,
    pub kind: InputKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportOutcome {
    Added,
    Updated,
    Unchanged,
    /// It was joined to a place that it probably is, and can be split off again.
    Joined,
}

/// What became of each entry of a batch.
pub type Imported = Vec<(PlaceId, ImportOutcome)>;

impl List {
    /// Adds a batch of inputs that came together.
    pub fn import(&mut self, batch: Vec<InputPlaces>, nonce: u32) -> Imported {
        let are_from_pictures = batch.iter().any(|input| input.kind == InputKind::Picture);
        let (newcomers, positions) = without_repeats(batch, self.settings.site);
        let rows = self.rows();
        let matches = self.candidates(&rows).pair_up(&newcomers, are_from_pictures);
        let has_room_for_twins = self.places.len() + newcomers.len() <= MOST_RECORDS_FOR_TWINS;

        let mut next_id = self.next_id(nonce);
        let (mut outcomes, mut added, mut twins) = (Vec::new(), Vec::new(), Vec::new());
        for (mut new, found) in newcomers.into_iter().zip(matches) {
            let row = found.map(|found| &rows[found.position]);
            let is_likely = found.is_some_and(|found| found.evidence == MatchEvidence::Likely) && has_room_for_twins;
            if let Some(row) = row.filter(|_| !is_likely) {
                outcomes.push(self.update_row(row, &new));
                continue;
            }
            Rc::make_mut(&mut new).id = next_id;
            outcomes.push((next_id, if is_likely { ImportOutcome::Joined } else { ImportOutcome::Added }));
            next_id.number += 1;
            if let Some(row) = row {
                twins.push((row, new.clone()));
            }
            added.push(new);
        }
        self.merge_places(&added);
        for (row, twin) in twins {
            let record = self.reread(row, &twin);
            self.join(row.id(), twin.id);
            self.prefer(&row.ids().chain([twin.id]).collect::<Vec<_>>(), record.entry);
        }
        positions.into_iter().map(|position| outcomes[position]).collect()
    }

    fn update_row(&mut self, row: &Row, new: &Place) -> (PlaceId, ImportOutcome) {
        let record = self.reread(row, new);
        let is_changed = record.entry != *row.place.entry();
        self.edit_row(row, record);
        (row.id(), if is_changed { ImportOutcome::Updated } else { ImportOutcome::Unchanged })
    }

    /// The row's record with what a new reading adds. A value that was read before undoes no correction.
    fn reread(&self, row: &Row, new: &Place) -> Record {
        let update = |old: &Place| Record::of(updated(old, new, other_site(old, new, self.settings.site)));
        let (mut record, mut fresh) = (row.place.record.clone(), update(&row.place));
        if let Some(as_read) = record.entry_as_read() {
            let read_before = Place::unlisted(as_read.clone());
            let read_now = update(&read_before);
            let news = read_now.differing_parts(&read_before.record);
            for part in fresh.differing_parts(&record).into_iter().filter(|part| !news.contains(part)) {
                fresh.copy(&record, part);
            }
            record.as_read = Some(Rc::new(read_now));
        }
        Record { entry: fresh.entry, ..record }
    }
}

/// A batch's places once each, and for each of its entries the position of that place.
fn without_repeats(batch: Vec<InputPlaces>, list_site: Site) -> (Vec<Rc<Place>>, Vec<usize>) {
    let mut candidates = Candidates::new(list_site);
    let (mut places, mut positions) = (Vec::<Rc<Place>>::new(), Vec::new());
    // For each place, the last input that showed it.
    let mut shown_by: Vec<usize> = Vec::new();
    let inputs = batch.len();
    for (input, InputPlaces { entries, kind }) in batch.into_iter().enumerate() {
        // Nothing will be compared with the rows of a table that comes last.
        let is_compared_later = kind != InputKind::Table || input + 1 < inputs;
        for new in entries.into_iter().map(Place::unlisted) {
            let circumstances = |position: usize| {
                let seen = if shown_by[position] == input { Seen::InOneInput } else { Seen::InOneBatch };
                let is_same_table = kind == InputKind::Table && seen == Seen::InOneInput;
                (!is_same_table).then_some(Circumstances { seen, is_from_picture: kind == InputKind::Picture })
            };
            let position = candidates.find(&new, &circumstances).map_or(places.len(), |found| found.position);
            let is_repeat = places.get(position) == Some(&new);
            if let Some(old) = places.get_mut(position) {
                *old = Place::unlisted(updated(old, &new, other_site(old, &new, list_site)));
                shown_by[position] = input;
            } else {
                places.push(new);
                shown_by.push(input);
            }
            if is_compared_later && !is_repeat {
                candidates.add(position, places[position].clone());
            }
            positions.push(position);
        }
    }
    (places, positions)
}
