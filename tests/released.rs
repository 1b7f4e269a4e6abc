//! Version 2's samples, which every later version must open whole. Version 1's are tested with links, journeys and export.

mod common;
mod phone;

use common::*;
use forkcast::formats::link;
use forkcast::list::List;
use forkcast::list::entry::{Entry, Guess};
use forkcast::list::hours::{Hours, Status};
use forkcast::list::rating::Site;
use phone::Tab;

/// Something in every field, by two authors.
fn sample() -> List {
    let full =
        entry("Café Wren|4.5|1700|12|3 mi|41.1011,-100.7023|60|38|100|290|1212|$10–20|Thai|4 Elm St|Yelp 3.6 (410)");
    let full =
        Entry { site: Some(Site::Google), guess: Some(Guess::Columns), hours: Hours::of(Status::ClosesSoon), ..full };
    let mut list = list_of(vec![full, entry("Deleted|4|9"), entry("مطعم|4.3|88")]);
    let added = list.add(vec![Entry { hours: Hours::of(Status::Gone), ..entry("=Mill|4.9|2050") }], 77).unwrap();
    let [first, second, third] = [0, 1, 2].map(|index| list.places[index].id);
    list.edit(second, |record| record.is_deleted = true);
    list.edit(third, |record| record.entry.ruled_out = true);
    list.edit_person(9, |person| (person.name, person.hearts) = ("Ana".into(), vec![first, added])).unwrap();
    list.edit_settings(|settings| {
        (settings.title, settings.town, settings.site, settings.counts_closed) =
            ("Exit 42 🍜".into(), "Gallup".into(), Site::Yelp, true);
        settings.dials = ["2", "20", "0,5", "0.05", "4.2", "40"].map(Into::into);
    });
    list
}

#[test]
fn a_version_2_link_and_saved_list_open_whole() {
    let mut tab = Tab::new();
    *tab.disk.values.borrow_mut() = serde_json::from_str(include_str!("fixtures/released/storage-v2.json")).unwrap();
    tab.reload();
    let linked = link::decode_own(include_str!("fixtures/released/link-v2.txt")).unwrap();
    let expected = sample();
    for list in [&linked, &tab.state.library.list(expected.id).unwrap()] {
        assert_eq!(
            (&list.settings, &list.people, list.setting_counters),
            (&expected.settings, &expected.people, expected.setting_counters)
        );
        assert!(list.live().eq(expected.live()) && list.places.len() == 4);
    }
    assert_eq!(tab.state.library.me(expected.id), Some(9));
}

#[test]
fn a_version_2_export_opens_whole() {
    let (list, expected) = (Tab::with(include_str!("fixtures/released/export-v2.csv")).state.list.clone(), sample());
    assert_eq!(
        (list.entries().collect::<Vec<_>>(), &list.settings),
        (expected.entries().collect(), &expected.settings)
    );
}
