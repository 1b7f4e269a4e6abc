//! Recording that two records are one restaurant, and splitting them again.

use super::candidates::Candidates;
use super::entry::{Entry, Field};
use super::matching::MatchEvidence;
use super::place::{Part, Place, PlaceId, Record};
use super::rows::Row;
use super::update::{has_fuller_name, has_surer_rating};
use super::{Join, List};

impl List {
    /// These rows as they are shown, and as each of their records was read.
    pub(super) fn candidates(&self, rows: &[Row]) -> Candidates {
        let mut candidates = Candidates::new(self.settings.site);
        for (position, row) in rows.iter().enumerate() {
            candidates.add(position, row.place.clone());
            for place in row.ids().filter_map(|id| self.place(id)).filter(|place| place.record.is_live()) {
                if *place != row.place {
                    candidates.add(position, place.clone());
                }
                if let Some(as_read) = place.record.entry_as_read() {
                    candidates.add(position, Place::unlisted(as_read.clone()));
                }
            }
        }
        candidates
    }

    /// Merges another device's copy, and joins the places that are new here to those that they repeat. Returns the
    /// records that were joined on a likely match and not a sure one.
    pub fn take_in(&mut self, theirs: &Self) -> Vec<PlaceId> {
        let ours = self.clone();
        self.merge(theirs);
        self.keep_locked_place();

        let is_in =
            |list: &Self, row: &Row| row.ids().any(|id| list.place(id).is_some_and(|place| !place.record.is_stub));
        let mut rows = self.rows();
        // Two rows that one side already had together were kept apart on purpose.
        rows.retain(|row| is_in(&ours, row) != is_in(theirs, row) && !row.place.record.is_split);
        let (known, new): (Vec<Row>, Vec<Row>) = rows.into_iter().partition(|row| is_in(&ours, row));
        if new.is_empty() {
            return Vec::new();
        }
        let newcomers: Vec<_> = new.iter().map(|row| row.place.clone()).collect();
        let mut likely = Vec::new();
        for (row, found) in new.iter().zip(self.candidates(&known).pair_up(&newcomers, false)) {
            let Some(found) = found else { continue };
            self.join_rows(&known[found.position], row);
            if found.evidence == MatchEvidence::Likely {
                likely.push(row.id());
            }
        }
        likely
    }

    /// A deletion that was made without seeing the lock does not end it.
    fn keep_locked_place(&mut self) {
        if let Some(id) = self.settings.locked.filter(|&id| !self.rows().iter().any(|row| row.has(id))) {
            // A stub has nothing left to show.
            self.edit(id, |record| record.is_deleted &= record.is_stub);
        }
    }

    pub fn join(&mut self, a: PlaceId, b: PlaceId) {
        let join = Join { earlier: a.min(b), later: a.max(b) };
        if let Err(index) = self.joins.binary_search(&join) {
            self.joins.insert(index, join);
        }
    }

    /// Keeps the fuller name and the surer rating.
    fn join_rows(&mut self, a: &Row, b: &Row) {
        self.join(a.id(), b.id());
        let (earlier, later) = if a.id() < b.id() { (a, b) } else { (b, a) };
        let ids: Vec<PlaceId> = earlier.ids().chain(later.ids()).collect();
        let latest = self.combined(&ids);
        let mut entry = latest.entry().clone();
        for row in [a, b] {
            if has_fuller_name(&row.place, &latest) {
                entry.set(Field::Name, row.place.entry().get(Field::Name));
            }
            if has_surer_rating(&row.place, &latest) {
                entry.copy_rating(row.place.entry());
            }
        }
        self.prefer(&ids, entry);
    }

    /// Makes a row show `entry` by stamping, for each part, a record that already holds that value. The other records
    /// keep theirs, so a split gives each restaurant its own back.
    pub(super) fn prefer(&mut self, ids: &[PlaceId], entry: Entry) {
        let (shown, mut wanted) = (self.combined(ids), Record::of(entry));
        for part in Part::of_entry() {
            if wanted.compare(&shown.record, part).is_eq() {
                continue;
            }
            let records = self.records(ids);
            let holder = records.iter().find(|place| place.record.compare(&wanted, part).is_eq()).or(records.last());
            let id = holder.map_or(ids[0], |place| place.id);
            wanted.set_counter(part, self.tick());
            self.amend(id, &|record| record.copy(&wanted, part));
        }
    }

    /// Makes each of these records a row of its own. The other records of its row stay together.
    pub fn split(&mut self, ids: &[PlaceId]) {
        for row in self.rows().iter().filter(|row| !row.twins.is_empty()) {
            let is_leaving =
                |id: &PlaceId| ids.contains(id) && self.place(*id).is_some_and(|place| place.record.is_live());
            let (leaving, staying): (Vec<PlaceId>, Vec<PlaceId>) = row.ids().partition(is_leaving);
            for &id in &leaving {
                self.edit(id, |record| record.is_split = true);
            }
            if !leaving.is_empty() {
                staying.iter().skip(1).for_each(|&id| self.join(staying[0], id));
            }
        }
    }
}
