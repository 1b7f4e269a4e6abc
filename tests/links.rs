//! Links: their size, the damage that they survive, and the damage that they notice.

mod common;

use common::*;
use forkcast::formats::directions::MapsApp;
use forkcast::formats::link::{self, LinkError};
use forkcast::list::entry::{Entry, Field, Guess};
use forkcast::list::example::Example;
use forkcast::list::hours::{Hours, Status};
use forkcast::list::limits::Limit;
use forkcast::list::rating::Site;
use forkcast::list::settings::Settings;
use forkcast::list::{List, ListId};
use proptest::prelude::*;
use serde_json::{Value, json};

fn coffee_list() -> List {
    Example::Coffee.list(ListId([255; 6]), u32::MAX)
}

fn coffee() -> String {
    link::encode(&coffee_list())
}

fn ten_places() -> List {
    list(&["Twenty Letters Diner|4.6|12345"; 10])
}

fn decode(fragment: &str) -> Result<List, LinkError> {
    link::decode(fragment).map(|mut sent| sent.remove(0).list)
}

#[test]
fn links_are_short() {
    assert!(coffee().len() <= 140, "{}", coffee().len());
    let mut typed = list(&[""; 10]);
    typed.clock = 200;
    for id in typed.places.iter().map(|place| place.id).collect::<Vec<_>>() {
        typed.edit(id, |record| record.entry = entry("Twenty Letters Diner|4.6|1234|12"));
    }
    let before = link::encode(&typed).len();
    assert!(before <= 600, "{before}");
    let hearts = typed.places[..3].iter().map(|place| place.id).collect();
    typed.edit_person(u32::MAX, |person| (person.name, person.hearts) = ("Priya".into(), hearts)).unwrap();
    assert!(link::encode(&typed).len() - before <= 30);
}

#[test]
fn released_links_open_whole() {
    let released: Vec<Value> = serde_json::from_str(include_str!("fixtures/released/links.json")).unwrap();
    assert!(!released.is_empty());
    for sample in released {
        let list = decode(sample["fragment"].as_str().unwrap()).unwrap();
        let row = |entry: &Entry| {
            json!([entry.texts[..11].join("|"), entry.ruled_out, entry.guess.map(|guess| format!("{guess:?}"))])
        };
        let rows: Vec<Value> = list.live().map(|place| row(place.entry())).collect();
        let opened = json!({"title": list.settings.title, "site": list.settings.site.name(), "dials": list.settings.dials, "rows": rows});
        assert_eq!(opened, sample["list"]);
    }
}

#[test]
fn what_messengers_add_is_ignored() {
    for added in ["?fbclid=IwAR0x-_", "&s=1", ".", ")", "),", "_", "-", "%20", "\nsee you there"] {
        assert_eq!(decode(&(coffee() + added)), Ok(coffee_list()), "{added}");
    }
    for message in [
        "Eat? (https://example.org/app/#{}).",
        "example.org/app/%23{}",
        "#1 pick: https://example.org/?a=b#{}",
        " {}\n",
    ] {
        let message = message.replace("{}", &coffee());
        assert_eq!(link::find(&message).map(decode), Some(Ok(coffee_list())));
    }
    assert_eq!(link::find("Redtail\n4.6(1.4K)\n700 Granite Ave #12b"), None);
}

#[test]
fn every_cut_and_every_changed_character_is_noticed() {
    let whole = link::encode(&ten_places());
    for at in 0..whole.len() {
        assert_eq!(decode(&whole[..at]), Err(LinkError::Damaged));
        assert_eq!(decode(&[&whole[..at], &whole[at + 1..]].concat()), Err(LinkError::Damaged));
        for other in ["A", "b", "2", "-", "_", "é"].into_iter().filter(|other| **other != whole[at..=at]) {
            assert_eq!(decode(&[&whole[..at], other, &whole[at + 1..]].concat()), Err(LinkError::Damaged));
        }
    }
}

#[test]
fn a_link_from_a_newer_version_says_so() {
    // The checksum is zlib's crc32 of `v3-AAAA`.
    assert_eq!(decode("v3-AAAA13227334"), Err(LinkError::Newer));
}

#[test]
fn a_link_past_the_limits_is_refused() {
    let open = |list: &List| decode(&link::encode(list)).and_then(|list| link::check(&list));
    assert_eq!(open(&list(&["a"; 5001])), Err(LinkError::Limit(Limit::Places)));
    assert_eq!(open(&list(&[&"a".repeat(201)])), Err(LinkError::Damaged));
    let mut absurd = list(&["a"]);
    absurd.setting_counters[0] = u32::MAX;
    assert_eq!(open(&absurd), Err(LinkError::Damaged));
    let one = list(&["a"]);
    assert_eq!(link::decode(&link::encode_all(&[(&one, 0); 6])), Err(LinkError::Limit(Limit::Lists)));
}

fn shortened(list: &List, room: usize) -> (String, link::Sent) {
    let (fragment, _) = link::shorten(&[(list, &answer(list))], room);
    (fragment.clone(), link::decode(&fragment).unwrap().remove(0))
}

#[test]
fn a_long_list_keeps_its_picks_its_rule_outs_and_its_hearts() {
    let rows: Vec<String> =
        (0..400).map(|i| format!("Place number {i}|4.{}|{}", i % 8, 20 + i)).chain(["Lucky|5|9".into()]).collect();
    let mut whole = list(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    let (out, loved) = (whole.places[0].id, whole.places[8].id);
    let friends = whole.clone();
    whole.edit(out, |record| record.entry.ruled_out = true);
    whole.edit_person(7, |person| person.hearts = vec![loved]).unwrap();
    let (fragment, sent) = shortened(&whole, 1900);
    assert!((1850..=1900).contains(&fragment.len()));
    assert!(
        names(&sent.list).ends_with(&["Place number 399", "Lucky"]) && names(&sent.list).contains(&"Place number 8")
    );
    assert_eq!(sent.left_out as usize + answer(&sent.list).rows.len(), 401);
    let mut merged = friends;
    merged.merge(&sent.list);
    assert_eq!(merged, whole);
}

#[test]
fn kinds_go_first_then_deletions_and_then_unrated_places() {
    let mut whole = list(&["Rated|4.5|20|||||||||$10–20|Barbecue and ribs", "Unrated place", "Deleted"]);
    whole.edit(whole.places[2].id, |record| record.is_deleted = true);
    let mut room = link::encode(&whole).len();
    let mut seen = Vec::new();
    for _ in 0..4 {
        let (fragment, sent) = shortened(&whole, room);
        seen.push((sent.list.places[0].entry().get(Field::Kind).len(), sent.list.places.len(), sent.left_out));
        room = fragment.len() - 1;
    }
    assert_eq!(seen, [(17, 3, 0), (0, 3, 0), (0, 2, 0), (0, 1, 1)]);
}

#[test]
fn directions_go_by_coordinates_or_else_by_name() {
    let links = |fields, town| [MapsApp::Google, MapsApp::Apple].map(|maps| maps.link(&entry(fields), town).unwrap());
    assert_eq!(links("Hut", "Gallup")[1], "https://maps.apple.com/?q=Hut%2C%20Gallup");
    assert_eq!(
        links("Mabel & Moth", ""),
        [
            "https://www.google.com/maps/search/?api=1&query=Mabel%20%26%20Moth",
            "https://maps.apple.com/?q=Mabel%20%26%20Moth"
        ]
    );
    assert_eq!(
        links("Hut|||||39.2,-111.3", "Gallup"),
        [
            "https://www.google.com/maps/dir/?api=1&destination=39.2%2C-111.3",
            "https://maps.apple.com/?daddr=39.2%2C-111.3"
        ]
    );
    assert_eq!(MapsApp::Google.link(&entry("|4.5|20"), "Gallup"), None);
}

fn any_list() -> impl Strategy<Value = List> {
    let text = || prop_oneof![Just(String::new()), "[0-9.,+]{1,11}", "\\PC{1,12}"];
    let site = || proptest::sample::select(&Site::ALL[..]);
    let guess = proptest::option::of(proptest::sample::select(&Guess::ALL[..]));
    let entry = (
        proptest::array::uniform(text()),
        any::<bool>(),
        guess,
        proptest::option::of(site()),
        proptest::sample::select(&Status::ALL[..]),
    );
    let entry = entry.prop_map(|(texts, ruled_out, guess, site, status)| Entry {
        texts,
        ruled_out,
        guess,
        site,
        hours: Hours::of(status),
        is_ad: false,
    });
    (text(), text(), site(), any::<bool>(), proptest::array::uniform(text()), proptest::collection::vec(entry, 0..6))
        .prop_map(|(title, town, site, counts_closed, dials, entries)| List {
            settings: Settings { title, town, site, counts_closed, dials },
            ..list_of(entries)
        })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_list_comes_back_as_typed_from_a_link_that_messengers_leave_alone(list in any_list()) {
        let fragment = link::encode(&list);
        prop_assert!(fragment.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_'));
        prop_assert!(fragment.ends_with(|c: char| c.is_ascii_alphanumeric()));
        prop_assert!(fragment.split('-').all(|run| run.len() < 100));
        prop_assert_eq!(decode(&fragment), Ok(list));
    }

    #[test]
    fn other_text_is_never_a_list(text in "(v[12]-)?[A-Za-z0-9_é-]{0,220}") {
        prop_assert_eq!(decode(&text), Err(LinkError::Damaged));
    }
}
