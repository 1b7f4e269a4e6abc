//! Adding places that were read to a list. One that is there already is updated, not added again.

use std::rc::Rc;

use super::List;
use super::entry::Entry;
use super::limits::{Limit, MAX_PLACES};
use super::matching::{Circumstances, PlaceIndex, has_same_numbers};
use super::place::{Place, PlaceId, Record};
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
pub struct Input {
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

/// A batch matched against a list's rows. The index holds those rows, updated, and then the new places.
struct Matched {
    index: PlaceIndex,
    /// For each place in the index, the last input of the batch that showed it.
    shown_by: Vec<Option<usize>>,
    /// For each entry, its place in the index.
    positions: Vec<usize>,
}

impl List {
    /// Adds a batch of inputs that came together. Past the limit of places, the list is left as it was.
    pub fn import(&mut self, batch: Vec<Input>, nonce: u32) -> Result<Imported, Limit> {
        let rows = self.rows();
        let Matched { index, mut shown_by, positions } = self.match_batch(&rows, batch);
        let likely_row = |place: &Rc<Place>| {
            let at = index.find_likely(place, &|at| at < rows.len() && shown_by[at].is_none())?;
            shown_by[at] = Some(0);
            Some(at)
        };
        let likely: Vec<Option<usize>> = index.places[rows.len()..].iter().map(likely_row).collect();
        let mut known = index.places;
        let new = known.split_off(rows.len());
        if rows.len() + likely.iter().filter(|row| row.is_none()).count() > MAX_PLACES {
            return Err(Limit::Places);
        }

        let mut outcomes: Imported =
            rows.iter().zip(known).map(|(row, now)| self.update_row(row, now.entry())).collect();
        let (mut id, mut added, mut twins) = (self.next_id(nonce), Vec::new(), Vec::new());
        let has_room_for_twins = self.places.len() + new.len() <= MOST_RECORDS_FOR_TWINS;
        for (mut place, likely) in new.into_iter().zip(likely) {
            let row = likely.map(|at| &rows[at]);
            // A reading that was joined to the row before is not kept a second time.
            let is_repeat = |row: &Row| self.records(&row.twins).iter().any(|twin| has_same_numbers(twin, &place));
            if let Some(row) = row.filter(|row| !has_room_for_twins || is_repeat(row)) {
                outcomes.push(self.update_row(row, &updated(&row.place, &place, None)));
                continue;
            }
            Rc::make_mut(&mut place).id = id;
            outcomes.push((id, if row.is_some() { ImportOutcome::Joined } else { ImportOutcome::Added }));
            twins.extend(row.map(|row| (row, place.clone())));
            added.push(place);
            id.number += 1;
        }
        self.merge_places(&added);
        for (row, place) in twins {
            let entry = updated(&row.place, &place, None);
            let (_, ids) = self.record_as_same(row, &Row { place, twins: Vec::new(), ..row.clone() });
            self.prefer(&ids, entry);
        }
        Ok(positions.into_iter().map(|at| outcomes[at]).collect())
    }

    fn update_row(&mut self, row: &Row, entry: &Entry) -> (PlaceId, ImportOutcome) {
        if entry == row.place.entry() {
            return (row.id(), ImportOutcome::Unchanged);
        }
        self.edit_row(row, entry.clone());
        (row.id(), ImportOutcome::Updated)
    }

    fn match_batch(&self, rows: &[Row], batch: Vec<Input>) -> Matched {
        let mut index = PlaceIndex::new(rows.iter().map(|row| row.place.clone()), self.settings.site);
        let (mut shown_by, mut positions) = (vec![None; rows.len()], Vec::new());
        let inputs = batch.len();
        for (input, Input { entries, kind }) in batch.into_iter().enumerate() {
            for entry in entries {
                let new = Place::new(PlaceId::default(), Record::of(entry));
                let circumstances = |at: usize| {
                    let how = Circumstances {
                        is_same_input: shown_by[at].is_some(),
                        is_from_picture: kind == InputKind::Picture,
                    };
                    (kind != InputKind::Table || shown_by[at] != Some(input)).then_some(how)
                };
                let at = index.find_same(&new, &circumstances).unwrap_or(index.places.len());
                if let Some(old) = index.places.get(at) {
                    let entry = updated(old, &new, index.other_site(old, &new));
                    index.places[at] = Place::new(old.id, Record::of(entry));
                } else {
                    index.places.push(new);
                    shown_by.push(None);
                }
                // Nothing will be compared with the rows of a table that comes last.
                if kind != InputKind::Table || input + 1 < inputs {
                    index.make_findable(at);
                }
                shown_by[at] = Some(input);
                positions.push(at);
            }
        }
        Matched { index, shown_by, positions }
    }
}
