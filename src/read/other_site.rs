//! Telling that a whole list is from another site, such as Tabelog, whose ratings would mislead as Google's.

use super::Reading;
use super::text::words::site_of_word;
use crate::list::entry::{Entry, Field};
use crate::list::rating::Site;
use crate::number::words::words;

/// Nearly all of Tabelog's ratings are under this, and few of those that people shortlist on Google.
const TABELOG_TOP: f64 = 4.0;

/// Gives another site to the places that have none, if the title above them names one and no other. Google, Yelp and
/// Tripadvisor print one decimal, so it is also enough that most ratings have two and are as low as Tabelog's.
pub fn mark(reading: &mut Reading, text: &str) {
    let Some(first) = reading.found.first().filter(|_| reading.settings.is_none()) else { return };
    let title = text.split_once(first.entry.name()).map_or("", |(title, _)| title);
    let sites: Vec<Site> = words(title).filter_map(site_of_word).collect();
    let is_named = !sites.is_empty() && sites.iter().all(|&site| site == Site::Other);

    let is_like_tabelog = |entry: &Entry| {
        let has_two_decimals = entry.get(Field::Stars).len() == "3.58".len();
        has_two_decimals
            && entry.star_counts().is_none()
            && entry.values().stars.is_some_and(|stars| stars.value() < TABELOG_TOP)
    };
    let alike = reading.found.iter().filter(|found| is_like_tabelog(&found.entry)).count();
    if is_named || 2 * alike > reading.found.len() {
        for found in &mut reading.found {
            found.entry.site.get_or_insert(Site::Other);
        }
    }
}
