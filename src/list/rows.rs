//! A list as it is shown and ranked. A restaurant that two people added is one row here, and stays two places in the
//! list, so that merging never depends on a guess.

use std::rc::Rc;

use super::List;
use super::import::updated;
use super::matching::{Known, Match};
use super::names;
use super::place::{Place, PlaceId, Record};
use super::rating::{Rating, Site};

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// With whatever its twins add.
    pub place: Rc<Place>,
    /// The same restaurant, as others added it.
    pub twins: Vec<PlaceId>,
    pub letter: u32,
    pub site: Site,
    /// Indices of the list's people.
    pub hearts: Vec<usize>,
}

impl Row {
    pub fn ids(&self) -> impl Iterator<Item = PlaceId> {
        [self.place.id].into_iter().chain(self.twins.iter().copied())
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
}

impl List {
    /// `apart` is the place being typed in, which must not vanish into a twin under the caret.
    pub fn rows(&self, apart: Option<PlaceId>) -> Vec<Row> {
        let has_one_author = self.live().zip(self.live().skip(1)).all(|(a, b)| a.id.author == b.id.author);
        let mut known = Known::new(self.settings.site);
        let mut rows: Vec<Row> = Vec::new();
        // A part of a list may say of a place only that it is ruled out.
        let is_shown =
            |place: &Place| Some(place.id) == apart || !(place.entry().is_blank() && place.record.was_ruled_out());
        for (letter, place) in self.lettered().filter(|(_, place)| is_shown(place)) {
            let is_free = |index: usize| rows[index].ids().all(|id| id.author != place.id.author);
            let twin = (!has_one_author && Some(place.id) != apart).then(|| known.find(place, &is_free)).flatten();
            if let Some(found @ (Match::Same(index) | Match::OtherSite(index))) = twin {
                rows[index].join(place, (found != Match::Same(index)).then_some(self.settings.site));
                continue;
            }
            if !has_one_author {
                known.push(place.clone());
            }
            let site = place.entry().site.unwrap_or(self.settings.site);
            rows.push(Row { place: place.clone(), twins: Vec::new(), letter, site, hearts: Vec::new() });
        }
        for row in &mut rows {
            let has_heart = |&person: &usize| row.ids().any(|id| self.people[person].hearts.binary_search(&id).is_ok());
            row.hearts = (0..self.people.len()).filter(has_heart).collect();
        }
        rows
    }
}

impl Row {
    fn join(&mut self, twin: &Place, list_site: Option<Site>) {
        let entry = updated(&self.place, twin, list_site);
        self.site = entry.site.unwrap_or(self.site);
        self.place = Place::new(self.place.id, Record { entry, ..self.place.record.clone() });
        self.twins.push(twin.id);
    }
}
