//! Links: their size, the damage that they survive, and the damage that they notice.

mod common;

use common::*;
use forkcast::directions;
use forkcast::link::{self, LinkError};
use forkcast::list::entry::{Entry, Guess};
use forkcast::list::settings::{Settings, Site};
use forkcast::list::{Example, List};
use forkcast::scoring::results::Results;
use proptest::prelude::*;
use serde_json::{Value, json};

fn coffee() -> String {
    link::encode(&List::example(Example::Coffee))
}

fn ten_places() -> List {
    list(&["Twenty Letters Diner|4.6|12345"; 10])
}

#[test]
fn links_are_short() {
    assert!(coffee().len() <= 100, "{}", coffee().len());
    assert!(link::encode(&ten_places()).len() <= 450);
    assert!(link::encode(&list(&["Twenty Letters Diner|4.6|1234|12"; 10])).len() <= 450);
}

#[test]
fn released_links_open_whole() {
    let released: Vec<Value> = serde_json::from_str(include_str!("fixtures/released/links.json")).unwrap();
    assert!(!released.is_empty());
    for sample in released {
        let list = link::decode(sample["fragment"].as_str().unwrap()).unwrap();
        let row = |entry: &Entry| {
            json!([entry.texts.join("|"), entry.ruled_out, entry.guess.map(|guess| format!("{guess:?}"))])
        };
        let rows: Vec<Value> = list.rows.iter().map(|each| row(&each.entry)).collect();
        let opened =
            json!({"title": list.title, "site": list.settings.site.name(), "dials": list.settings.dials, "rows": rows});
        assert_eq!(opened, sample["list"]);
    }
}

#[test]
fn what_messengers_add_is_ignored() {
    for added in ["?fbclid=IwAR0x-_", "&s=1", ".", ")", "),", "_", "-", "%20", "\nsee you there"] {
        assert_eq!(link::decode(&(coffee() + added)), Ok(List::example(Example::Coffee)), "{added}");
    }
    for message in [
        "Eat? (https://example.org/app/#{}).",
        "example.org/app/%23{}",
        "#1 pick: https://example.org/?a=b#{}",
        " {}\n",
    ] {
        let message = message.replace("{}", &coffee());
        assert_eq!(link::find(&message).map(link::decode), Some(Ok(List::example(Example::Coffee))));
    }
    assert_eq!(link::find("Redtail\n4.6(1.4K)\n700 Granite Ave #12b"), None);
}

#[test]
fn every_cut_and_every_changed_character_is_noticed() {
    let whole = link::encode(&ten_places());
    for at in 0..whole.len() {
        assert_eq!(link::decode(&whole[..at]), Err(LinkError::Damaged));
        assert_eq!(link::decode(&[&whole[..at], &whole[at + 1..]].concat()), Err(LinkError::Damaged));
        for other in ["A", "b", "2", "-", "_", "é"].into_iter().filter(|other| **other != whole[at..=at]) {
            assert_eq!(link::decode(&[&whole[..at], other, &whole[at + 1..]].concat()), Err(LinkError::Damaged));
        }
    }
}

#[test]
fn a_link_from_a_newer_version_says_so() {
    // The checksum is zlib's crc32 of `v2-AAAA`.
    assert_eq!(link::decode("v2-AAAAd87ea091"), Err(LinkError::Newer));
}

#[test]
fn a_link_past_the_limits_is_refused() {
    for too_much in [list(&["a"; 5001]), list(&[&"a".repeat(201)])] {
        assert_eq!(link::decode(&link::encode(&too_much)), Err(LinkError::Damaged));
    }
}

#[test]
fn the_top_of_a_long_list_fits_and_keeps_its_picks() {
    let rows: Vec<String> =
        (0..400).map(|i| format!("Place number {i}|4.{}|{}", i % 8, 20 + i)).chain(["Lucky|5|9".into()]).collect();
    let whole = list(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    let top = link::top_places(&whole, &Results::new(&whole, None), 1900);
    assert!((1850..=1900).contains(&link::encode(&top).len()));
    assert!(names(&top).ends_with(&["Place number 399", "Lucky"]));
}

#[test]
fn directions_go_by_coordinates_or_else_by_name() {
    assert_eq!(
        directions::links(&entry("Mabel & Moth")).unwrap(),
        [
            "https://www.google.com/maps/search/?api=1&query=Mabel%20%26%20Moth",
            "https://maps.apple.com/?q=Mabel%20%26%20Moth"
        ]
    );
    assert_eq!(
        directions::links(&entry("Hut|||||39.2,-111.3")).unwrap(),
        [
            "https://www.google.com/maps/dir/?api=1&destination=39.2%2C-111.3",
            "https://maps.apple.com/?daddr=39.2%2C-111.3"
        ]
    );
    assert_eq!(directions::links(&entry("|4.5|20")), None);
}

fn any_list() -> impl Strategy<Value = List> {
    let text = || prop_oneof![Just(String::new()), "[0-9.,+]{1,11}", "\\PC{1,12}"];
    let entry = (
        proptest::array::uniform(text()),
        any::<bool>(),
        proptest::option::of(proptest::sample::select(&Guess::ALL[..])),
    );
    let entries =
        proptest::collection::vec(entry.prop_map(|(texts, ruled_out, guess)| Entry { texts, ruled_out, guess }), 0..6);
    (text(), proptest::sample::select(&Site::ALL[..]), proptest::array::uniform(text()), entries).prop_map(
        |(title, site, dials, entries)| List { title, settings: Settings { site, dials }, ..List::of(entries) },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_list_comes_back_as_typed_from_a_link_that_messengers_leave_alone(list in any_list()) {
        let fragment = link::encode(&list);
        prop_assert!(fragment.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_'));
        prop_assert!(fragment.ends_with(|c: char| c.is_ascii_alphanumeric()));
        prop_assert!(fragment.split('-').all(|run| run.len() < 100));
        prop_assert_eq!(link::decode(&fragment), Ok(list));
    }

    #[test]
    fn other_text_is_never_a_list(text in "(v1-)?[A-Za-z0-9_é-]{0,220}") {
        prop_assert_eq!(link::decode(&text), Err(LinkError::Damaged));
    }
}
