//! Compares the places read from a picture with its labels.

use std::fmt;

use forkcast::list::entry::{Entry, Field};
use forkcast::list::hours::Status;
use forkcast::list::rating::{Site, Stars};
use forkcast::picture::FoundPlace;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use crate::decoded::Clip;

#[derive(Deserialize)]
pub struct Labels {
    pub file: String,
    pub app: String,
    places: Vec<Label>,
    /// Partly hidden, so they may be missed, but not misread.
    #[serde(default)]
    may_also: Vec<Label>,
}

#[derive(Deserialize)]
struct Label {
    name: String,
    stars: Option<f64>,
    reviews: Option<u32>,
    distance: Option<String>,
    status: Option<String>,
    /// The colour at the middle of its first photo, where that is in view.
    photo: Option<[u8; 3]>,
}

#[derive(Default)]
pub struct Tally {
    right: u32,
    of: u32,
}

impl Tally {
    fn add(&mut self, is_right: bool) -> bool {
        self.right += u32::from(is_right);
        self.of += 1;
        is_right
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} of {}", self.right, self.of)
    }
}

#[derive(Default)]
pub struct Score {
    /// Name, stars and count.
    pub whole: Tally,
    pub numbers: Tally,
    pub distance: Tally,
    pub status: Tally,
    pub site: Tally,
    pub photo: Tally,
    pub wrong_photos: u32,
    /// Rows with a rating or a count that is not their place's.
    pub wrong: u32,
    /// Rows beyond one for each place.
    pub extra: usize,
}

impl Label {
    /// Letter for letter, but for the width of a letter and the style of an apostrophe.
    fn has_name_of(&self, entry: &Entry) -> bool {
        let plain = |name: &str| name.nfkc().collect::<String>().replace(['’', '`'], "'");
        plain(&self.name) == plain(entry.name())
    }

    fn has_numbers_of(&self, entry: &Entry) -> bool {
        let values = entry.values();
        (values.stars, values.reviews) == (self.stars.and_then(Stars::new), self.reviews)
    }

    /// This alone tells two branches of a chain apart.
    fn has_distance_of(&self, entry: &Entry) -> bool {
        let mut labelled = Entry::default();
        labelled.set(Field::Distance, self.distance.clone().unwrap_or_default());
        entry.plain(Field::Distance) == labelled.plain(Field::Distance)
    }

    fn allows_numbers_of(&self, entry: &Entry) -> bool {
        let values = entry.values();
        values.stars.is_none_or(|stars| Some(stars) == self.stars.and_then(Stars::new))
            && values.reviews.is_none_or(|reviews| Some(reviews) == self.reviews)
    }
}

impl Score {
    /// Returns the faults.
    pub fn add(&mut self, labels: &Labels, places: &[FoundPlace<Clip>]) -> Vec<String> {
        let entries: Vec<&Entry> = places.iter().map(|place| &place.entry).collect();
        let mut faults = Vec::new();
        let all = || labels.places.iter().chain(&labels.may_also);
        let extra = entries.len().saturating_sub(all().count());
        self.extra += extra;
        if extra > 0 {
            faults.push(format!("{extra} more rows than places"));
        }
        for &entry in &entries {
            let is_named = all().any(|label| label.has_name_of(entry));
            if !all().any(|label| (label.has_name_of(entry) || !is_named) && label.allows_numbers_of(entry)) {
                self.wrong += 1;
                faults.push(format!("WRONG NUMBER in {}", described(entry)));
            }
        }
        for label in &labels.places {
            let closeness = |place: &&FoundPlace<Clip>| {
                (
                    label.has_name_of(&place.entry),
                    label.has_numbers_of(&place.entry),
                    label.has_distance_of(&place.entry),
                )
            };
            let place = places.iter().max_by_key(closeness);
            let place = place.filter(|place| label.has_name_of(&place.entry) || label.has_numbers_of(&place.entry));
            let entry = place.map(|place| &place.entry);
            let mut missed = self.add_place(label, entry, Site::named(labels.app.trim_end_matches("-search")));
            missed.extend(label.photo.and_then(|colour| self.add_photo(colour, place?.clips.photos.first())));
            if !missed.is_empty() {
                let found = entry.map_or("nothing".to_owned(), described);
                faults.push(format!("{} of {:?}: read {found}", missed.join(", "), label.name));
            }
        }
        faults
    }

    fn add_photo(&mut self, colour: [u8; 3], clip: Option<&Clip>) -> Option<&'static str> {
        let is_its = clip.map(|clip| clip.has_at_middle(colour));
        self.wrong_photos += u32::from(is_its == Some(false));
        (!self.photo.add(is_its == Some(true))).then_some(if clip.is_some() { "WRONG PHOTO" } else { "photo" })
    }

    fn add_place(&mut self, label: &Label, entry: Option<&Entry>, site: Option<Site>) -> Vec<&'static str> {
        let has_name = entry.is_some_and(|entry| label.has_name_of(entry));
        let has_numbers = entry.is_some_and(|entry| label.has_numbers_of(entry));
        self.whole.add(has_name && has_numbers);
        let mut checks = vec![("name", has_name), ("numbers", self.numbers.add(has_numbers))];
        if label.distance.is_some() {
            checks.push(("distance", self.distance.add(entry.is_some_and(|entry| label.has_distance_of(entry)))));
        }
        if let Some(status) = &label.status {
            checks
                .push(("status", self.status.add(entry.is_some_and(|entry| entry.hours.status == status_of(status)))));
        }
        if site.is_some() {
            checks.push(("site", self.site.add(entry.is_some_and(|entry| entry.site == site))));
        }
        checks.into_iter().filter(|(_, is_right)| !is_right).map(|(what, _)| what).collect()
    }
}

fn status_of(label: &str) -> Status {
    match label.to_lowercase().as_str() {
        "closes soon" => Status::ClosesSoon,
        "closed" | "opens soon" | "fechado" => Status::Closed,
        "temporarily closed" | "permanently closed" => Status::Gone,
        _ => Status::Open,
    }
}

fn described(entry: &Entry) -> String {
    let [stars, reviews, distance] = [Field::Stars, Field::Reviews, Field::Distance].map(|field| entry.get(field));
    format!("{:?} {stars} ({reviews}) {distance} {:?}", entry.name(), entry.hours.status)
}
