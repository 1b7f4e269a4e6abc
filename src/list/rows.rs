//! A list as it is shown and ranked: one row for each restaurant, from the records that are recorded as being it.

use std::rc::Rc;

use super::place::{Part, Place, PlaceId};
use super::rating::{Rating, Site};
use super::votes::{PersonId, VoteKind};
use super::{List, names, update};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The latest value of each part among the row's records, under the id of the first that is live.
    pub place: Rc<Place>,
    /// The ids of its other records. Deleted ones are among them, since a vote may have been aimed at one.
    pub twins: Vec<PlaceId>,
    pub letter: u32,
    pub site: Site,
    /// Each person once, as [`List::counted_as`] gives them.
    pub hearts: Vec<PersonId>,
    pub rule_outs: Vec<PersonId>,
}

impl Row {
    pub fn id(&self) -> PlaceId {
        self.place.id
    }

    pub fn ids(&self) -> impl Iterator<Item = PlaceId> {
        [self.place.id].into_iter().chain(self.twins.iter().copied())
    }

    pub fn has(&self, id: PlaceId) -> bool {
        self.place.id == id || self.twins.contains(&id)
    }

    /// The name or, without one, the letter.
    pub fn label(&self) -> String {
        match self.place.entry().name() {
            "" => names::letter(self.letter),
            name => name.to_owned(),
        }
    }

    pub fn rating(&self) -> Option<Rating> {
        Some(self.place.values.rating?.on(self.site))
    }

    pub fn voters(&self, kind: VoteKind) -> &[PersonId] {
        if kind == VoteKind::Heart { &self.hearts } else { &self.rule_outs }
    }

    pub fn is_ruled_out(&self) -> bool {
        !self.rule_outs.is_empty()
    }
}

impl Place {
    /// True if it has a whole rating from a site other than `site`.
    pub(super) fn is_rated_elsewhere(&self, site: Site, list_site: Site) -> bool {
        self.values.rating.is_some() && self.entry().site.unwrap_or(list_site) != site
    }
}

impl List {
    /// For each record, the index of the first record of the same restaurant.
    fn heads(&self) -> Vec<usize> {
        // A union-find, in which each record points at an earlier one of its restaurant, or at itself.
        let mut heads: Vec<usize> = (0..self.places.len()).collect();
        let joinable = |id| self.index_of(id).filter(|&index| !self.places[index].record.is_split);
        for (a, b) in self.joins.iter().filter_map(|join| joinable(join.earlier).zip(joinable(join.later))) {
            let [a, b] = [a, b].map(|mut index| {
                while heads[index] != index {
                    heads[index] = heads[heads[index]];
                    index = heads[index];
                }
                index
            });
            heads[a.max(b)] = a.min(b);
        }
        for index in 0..heads.len() {
            heads[index] = heads[heads[index]];
        }
        heads
    }

    pub fn row_count(&self) -> usize {
        let mut is_row = vec![false; self.places.len()];
        self.places.iter().zip(self.heads()).for_each(|(place, head)| is_row[head] |= place.record.is_live());
        is_row.into_iter().filter(|&is_row| is_row).count()
    }

    /// In entry order.
    pub fn rows(&self) -> Vec<Row> {
        let heads = self.heads();
        let mut row_of_head: Vec<Option<usize>> = vec![None; heads.len()];
        let mut rows: Vec<Row> = Vec::with_capacity(heads.len());
        for (place, &head) in self.places.iter().zip(&heads) {
            if place.record.is_live() && row_of_head[head].is_none() {
                row_of_head[head] = Some(rows.len());
                let letter = place.id.number.max(rows.last().map_or(0, |last| last.letter.saturating_add(1)));
                let site = place.entry().site.unwrap_or(self.settings.site);
                let (twins, hearts, rule_outs) = Default::default();
                rows.push(Row { place: place.clone(), twins, letter, site, hearts, rule_outs });
            }
        }
        for (place, &head) in self.places.iter().zip(&heads) {
            if let Some(row) = row_of_head[head].map(|row| &mut rows[row]).filter(|row| row.id() != place.id) {
                row.twins.push(place.id);
            }
        }
        for row in rows.iter_mut().filter(|row| !row.twins.is_empty()) {
            row.place = self.combined(&row.ids().collect::<Vec<_>>());
            row.site = row.place.entry().site.unwrap_or(self.settings.site);
        }
        for vote in self.standing_votes() {
            if let Some(row) = self.index_of(vote.place).and_then(|index| row_of_head[heads[index]]) {
                let voters =
                    if vote.kind == VoteKind::Heart { &mut rows[row].hearts } else { &mut rows[row].rule_outs };
                let person = self.counted_as(vote.person);
                if !voters.contains(&person) {
                    voters.push(person);
                }
            }
        }
        rows
    }

    /// Those of these records that are not deleted.
    pub fn records(&self, ids: &[PlaceId]) -> Vec<&Rc<Place>> {
        ids.iter().filter_map(|&id| self.place(id)).filter(|place| !place.record.is_deleted).collect()
    }

    /// The latest value of each part of these records, the first of which is live. If they are rated on several sites,
    /// the list's own site gives the rating, or else the first record's, and the other ratings go beside it.
    pub(super) fn combined(&self, ids: &[PlaceId]) -> Rc<Place> {
        let (records, list_site) = (self.records(ids), self.settings.site);
        let rated = records.iter().filter(|place| place.values.rating.is_some());
        let sites = rated.map(|place| place.entry().site.unwrap_or(list_site));
        let site = sites.min_by_key(|&site| site != list_site).unwrap_or(list_site);
        let mut record = records[0].record.only(&|part| part != Part::Rating);
        for place in &records {
            for part in
                Part::of_entry().filter(|&part| part != Part::Rating || !place.is_rated_elsewhere(site, list_site))
            {
                if place.record.is_later(&record, part) {
                    record.copy(&place.record, part);
                }
            }
        }
        for place in records.iter().filter(|place| place.is_rated_elsewhere(site, list_site)) {
            update::note_other_rating(&mut record.entry, place, place.entry().site.unwrap_or(list_site));
        }
        Place::new(ids[0], record)
    }
}
