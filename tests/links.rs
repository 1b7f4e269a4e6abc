//! Links: their size, the damage that they survive, and the damage that they notice.

mod common;

use base64ct::{Base64UrlUnpadded, Encoding};
use common::*;
use forkcast::formats::directions::MapsApp;
use forkcast::formats::link::{self, LeftOut, LinkError};
use forkcast::list::entry::{Entry, Guess};
use forkcast::list::example::Example;
use forkcast::list::filters::Filters;
use forkcast::list::hours::{CardTime, Hours, NamedDay, Status};
use forkcast::list::kinds::Occasion;
use forkcast::list::limits::Limit;
use forkcast::list::rating::Site;
use forkcast::list::rows::Row;
use forkcast::list::settings::Settings;
use forkcast::list::text::Text;
use forkcast::list::time::{Moment, TimeOfDay, Weekday};
use forkcast::list::votes::{PersonId, VoteKind};
use forkcast::list::{List, ListId};
use proptest::prelude::*;
use proptest::sample::select;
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
    typed.set_name(PersonId(u32::MAX), "Priya".into());
    (0..3).for_each(|at| typed.set_vote(typed.places[at].id, PersonId(u32::MAX), VoteKind::Heart, true));
    assert!(link::encode(&typed).len() - before <= 30);
}

#[test]
fn released_links_open_whole() {
    let released: Vec<Value> = serde_json::from_str(include_str!("fixtures/released/links.json")).unwrap();
    assert!(!released.is_empty());
    for sample in released {
        let list = decode(sample["fragment"].as_str().unwrap()).unwrap();
        let row = |row: &Row| {
            let entry = row.place.entry();
            json!([entry.texts[..11].join("|"), row.is_ruled_out(), entry.guess.map(|guess| format!("{guess:?}"))])
        };
        let rows: Vec<Value> = list.rows().iter().map(row).collect();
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
    // The checksum is zlib's crc32 of `v5-AAAA`.
    assert_eq!(decode("v5-AAAAc57b9029"), Err(LinkError::Newer));
}

#[test]
fn a_link_past_the_limits_is_refused() {
    let open = |list: &List| {
        decode(&link::encode(list)).and_then(|list| {
            link::check_counters(&list)?;
            list.check_growth(&List::default()).map_err(LinkError::Limit)
        })
    };
    assert_eq!(open(&list(&["a"; 5001])), Err(LinkError::Limit(Limit::Places)));
    let mut absurd = list(&["a"]);
    absurd.setting_counters[0] = u32::MAX;
    assert_eq!(open(&absurd), Err(LinkError::Damaged));
    let one = list(&["a"]);
    assert_eq!(link::decode(&link::encode_all(&[(&one, LeftOut::default()); 13])), Err(LinkError::Limit(Limit::Lists)));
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
            "https://maps.apple.com/directions?destination=39.2%2C-111.3"
        ]
    );
    assert_eq!(MapsApp::Google.link(&entry("|4.5|20"), "Gallup"), None);
}

fn any_hours() -> impl Strategy<Value = Hours> {
    let time = || {
        let parts = (
            0..24_u32,
            0..60_u32,
            proptest::option::of(prop_oneof![
                select(&Weekday::ALL[..]).prop_map(NamedDay::Weekday),
                Just(NamedDay::Tomorrow)
            ]),
        );
        proptest::option::of(
            parts.prop_map(|(hour, minute, day)| CardTime { time: TimeOfDay::new(hour, minute).unwrap(), day }),
        )
    };
    let known = (select(&Status::ALL[1..]), time(), time(), any_moment(), any::<bool>());
    prop_oneof![
        Just(Hours::default()),
        known.prop_map(|(status, opens, closes, seen, is_set_by_user)| Hours {
            status,
            opens,
            closes,
            seen,
            is_set_by_user
        })
    ]
}

fn any_moment() -> impl Strategy<Value = Option<Moment>> {
    proptest::option::of((1..Moment::LATEST.0).prop_map(Moment))
}

fn any_list() -> impl Strategy<Value = List> {
    let text = || {
        prop_oneof![Just(String::new()), "[0-9.,+]{1,11}( mi| km)?", "(Thai|Pho)", "\\PC{1,12}"].prop_map(Text::from)
    };
    let site = || select(&Site::ALL[..]);
    let guess = proptest::option::of(select(&Guess::ALL[..]));
    let entry = (
        proptest::array::uniform(text()),
        any::<bool>(),
        guess,
        proptest::option::of(site()),
        any_hours(),
        any_moment(),
    );
    let entry = entry.prop_map(|(texts, is_ad, guess, site, hours, drive_seen)| Entry {
        drive_seen,
        texts,
        is_ad,
        guess,
        site,
        hours,
    });
    let filters = (text(), text(), text(), proptest::option::of(select(&Occasion::ALL[..]))).prop_map(
        |(highest_price, furthest, longest_detour, occasion)| Filters {
            highest_price,
            furthest,
            longest_detour,
            occasion,
            kinds: Vec::new(),
        },
    );
    let settings = (text(), text(), site(), any::<bool>(), proptest::array::uniform(text()), any_moment(), filters);
    (settings, proptest::collection::vec(entry, 0..6)).prop_map(
        |((title, town, site, counts_closed, dials, meal, filters), entries)| {
            let list = list_of(entries);
            let locked = list.places.last().map(|place| place.id);
            List {
                settings: Settings {
                    title,
                    town,
                    site,
                    counts_closed,
                    dials,
                    meal,
                    filters,
                    locked,
                    stood_still: meal,
                },
                ..list
            }
        },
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
        prop_assert_eq!(decode(&fragment), Ok(list));
    }

    /// Damage that comes with a true checksum reaches the payload's reader, which must refuse it or give a sound list.
    #[test]
    fn a_changed_payload_is_refused_or_gives_a_list_that_can_be_shown_and_sent(
        list in any_list(),
        version in 1..=4_u32,
        changes in proptest::collection::vec(any::<(usize, u8)>(), 1..4),
    ) {
        let fragment = [released_fragments().remove(0), include_str!("fixtures/released/link-v2.txt").trim().to_owned(), include_str!("fixtures/released/link-v3.txt").trim().to_owned(), link::encode(&list)];
        let mut payload = payload_of(&fragment[version as usize - 1]);
        prop_assert!(link::decode(&link::seal(version, &payload)).is_ok());
        for (at, byte) in changes {
            let at = at % payload.len();
            payload[at] = byte;
        }
        for sent in link::decode(&link::seal(version, &payload)).unwrap_or_default() {
            prop_assert_eq!(answer(&decode(&link::encode(&sent.list)).unwrap()).lead(), answer(&sent.list).lead());
        }
    }
}

fn released_fragments() -> Vec<String> {
    let released: Vec<Value> = serde_json::from_str(include_str!("fixtures/released/links.json")).unwrap();
    released.iter().map(|sample| sample["fragment"].as_str().unwrap().to_owned()).collect()
}

/// Takes off the envelope that docs/formats.md describes.
fn payload_of(fragment: &str) -> Vec<u8> {
    let body: Vec<u8> = fragment.as_bytes()[2..].chunks(97).flat_map(|run| &run[1..]).copied().collect();
    Base64UrlUnpadded::decode_vec(str::from_utf8(&body[..body.len() - 8]).unwrap()).unwrap()
}
