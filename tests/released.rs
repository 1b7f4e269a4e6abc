//! Samples of versions 2 to 4, which every later version must open whole. Version 1's are tested with links, journeys
//! and export.

mod common;
mod phone;

use common::*;
use forkcast::app::{Action, Edit};
use forkcast::formats::{csv, link};
use forkcast::list::List;
use forkcast::list::entry::{Entry, Field, Guess};
use forkcast::list::example::Example;
use forkcast::list::filters::{Filter, KindRule};
use forkcast::list::hours::{CardTime, Hours, NamedDay, Status};
use forkcast::list::kinds::Occasion;
use forkcast::list::rating::Site;
use forkcast::list::rows::Row;
use forkcast::list::time::{TimeOfDay, Weekday};
use forkcast::list::votes::{PersonId, VoteKind};
use forkcast::scoring::answer::PassedOver;
use phone::{NOON, Tab, moment};
use serde_json::{Value, json};

const ANA: PersonId = PersonId(9);

/// Something in every field that version 2 had, with each status seen at this time.
fn sample(seen: &str) -> List {
    let hours = |status| Hours { seen: Some(moment(seen)), ..Hours::of(status) };
    let full =
        entry("Café Wren|4.5|1700|12|3 mi|41.1011,-100.7023|60|38|100|290|1212|$10–20|Thai|4 Elm St|Yelp 3.6 (410)");
    let full =
        Entry { site: Some(Site::Google), guess: Some(Guess::Columns), hours: hours(Status::ClosesSoon), ..full };
    let mut list = list_of(vec![full, entry("Deleted|4|9"), entry("مطعم|4.3|88")]);
    let added = list.add(vec![Entry { hours: hours(Status::Gone), ..entry("=Mill|4.9|2050") }], 77)[0];
    let [first, second, third] = [0, 1, 2].map(|index| list.places[index].id);
    list.edit(second, |record| record.is_deleted = true);
    list.set_vote(third, PersonId::NOBODY, VoteKind::RuleOut, true);
    list.set_name(ANA, "Ana".into());
    [first, added].into_iter().for_each(|id| list.set_vote(id, ANA, VoteKind::Heart, true));
    list.edit_settings(|settings| {
        (settings.title, settings.town, settings.site, settings.counts_closed) =
            ("Exit 42 🍜".into(), "Gallup".into(), Site::Yelp, true);
        settings.dials = ["2", "20", "0,5", "0.05", "4.2", "40"].map(Into::into);
    });
    list
}

/// With something in every field that version 3 added.
fn sample_v3() -> List {
    let mut list = sample("2027-01-02T14:05");
    let time = |hour, weekday| {
        Some(CardTime { time: TimeOfDay::new(hour, 30).unwrap(), day: Option::map(weekday, NamedDay::Weekday) })
    };
    let first = list.places[0].id;
    list.edit(first, |record| {
        let entry = &mut record.entry;
        (entry.hours.closes, entry.hours.opens, entry.is_ad) = (time(14, None), time(7, Some(Weekday::Sunday)), true);
    });
    let twin = list.add(vec![entry("مطعم|4.3|88||||||||||Thai")], 78)[0];
    list.join(list.places[2].id, twin);
    list.edit_settings(|settings| {
        (settings.meal, settings.locked) = (Some(moment("2027-01-05T08:00")), Some(first));
        (settings.filters.highest_price, settings.filters.furthest) = ("$20".into(), "10 min".into());
        settings.filters.kind_mut("ramen").rule = KindRule::LeftOut;
    });
    list
}

/// With something in every field that version 4 added.
fn sample_v4() -> List {
    let mut list = sample_v3();
    let seen = Some(moment("2027-01-02T14:05"));
    let mut kiosk = Entry { site: Some(Site::Other), drive_seen: seen, ..entry("売店|3.62|214|25") };
    kiosk.set(Field::Detour, "4");
    kiosk.set(Field::Description, "Rice balls, and \"the best\" miso soup.");
    let opens = Some(CardTime { time: TimeOfDay::new(11, 0).unwrap(), day: Some(NamedDay::Tomorrow) });
    kiosk.hours = Hours { opens, seen, is_set_by_user: true, ..Hours::of(Status::Closed) };
    list.add(vec![kiosk], 79);
    list.edit_settings(|settings| {
        settings.stood_still = Some(moment("2027-01-02T14:30"));
        settings.filters.occasion = Some(Occasion::Coffee);
        settings.filters.longest_detour = "5 min".into();
    });
    list
}

/// Versions before 4 did not date a drive.
fn undated_drive(entry: &Entry) -> Entry {
    Entry { drive_seen: None, ..entry.clone() }
}

/// Everything about a list that a user can see.
fn shown(list: &List) -> impl PartialEq + std::fmt::Debug + use<> {
    let rows: Vec<_> = list
        .rows()
        .into_iter()
        .map(|row| (row.id(), undated_drive(row.place.entry()), row.hearts, row.rule_outs))
        .collect();
    (rows, list.settings.clone(), list.people.iter().map(|person| (person.id, person.name.clone())).collect::<Vec<_>>())
}

fn with_storage(json: &str) -> Tab {
    let mut tab = Tab::new();
    *tab.disk.values.borrow_mut() = serde_json::from_str(json).unwrap();
    tab.reload();
    tab
}

#[test]
fn a_version_2_link_opens_whole_with_its_statuses_seen_when_it_was_first_opened() {
    let link = include_str!("fixtures/released/link-v2.txt");
    let mut tab = Tab::open(Default::default(), link);
    tab.wait_until("2027-01-06T09:00");
    tab.tap_link(link);
    assert_eq!(shown(tab.state.list()), shown(&sample(NOON)));
}

#[test]
fn a_version_2_saved_list_opens_whole_with_its_statuses_seen_when_it_was_saved() {
    let tab = with_storage(include_str!("fixtures/released/storage-v2.json"));
    let expected = sample("2027-01-02T08:53");
    assert_eq!(
        (shown(tab.state.store.list(expected.id).unwrap()), tab.state.store.voter(expected.id).id),
        (shown(&expected), ANA)
    );
}

#[test]
fn a_version_2_export_opens_whole() {
    let (list, expected) =
        (Tab::with(include_str!("fixtures/released/export-v2.csv")).state.list().clone(), sample(NOON));
    assert_eq!(
        (list.entries().map(undated_drive).collect::<Vec<_>>(), &list.settings),
        (expected.entries().cloned().collect(), &expected.settings)
    );
    assert_eq!(list.rows().iter().map(|row| row.is_ruled_out()).collect::<Vec<_>>(), [false, true, false]);
}

fn reply(name: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("fixtures/released/replies-v2.json")).unwrap()[name].take()
}

#[test]
fn replies_in_version_2_merge_in_any_order_and_anyone_can_clear_their_rule_outs() {
    for order in [["reply", "second_reply"], ["second_reply", "reply"]] {
        let mut tab = Tab::open(Default::default(), reply("first").as_str().unwrap());
        tab.paste("Owl 4.0 50");
        order.iter().for_each(|name| tab.tap_link(reply(name).as_str().unwrap()));
        let votes = |tab: &Tab| {
            ["Rosa's", "Green Fork", "Tandoor"].map(|name| (tab.row(name).hearts.len(), tab.row(name).is_ruled_out()))
        };
        assert_eq!((votes(&tab), tab.rows().len()), ([(0, true), (0, false), (1, false)], 4));
        tab.act(Edit::BringBack(tab.id(0)));
        tab.tap_link(reply("second_reply").as_str().unwrap());
        assert_eq!(votes(&tab.friend()), [(0, false), (0, false), (1, false)]);
    }
}

#[test]
fn records_that_version_2_showed_as_one_row_are_one_row() {
    let mut tab = Tab::open(Default::default(), reply("twins").as_str().unwrap());
    let expected: Vec<String> = serde_json::from_value(reply("rows_of_twins")).unwrap();
    assert_eq!([tab.names(), tab.friend().names()], [expected.join(" "), expected.join(" ")]);
    assert_eq!((tab.rows().len(), tab.state.list().live().count()), (8, 11));
}

#[test]
fn a_version_3_link_saved_list_and_export_open_whole() {
    let expected = sample_v3();
    assert_eq!((expected.rows().len(), expected.live().count()), (3, 4));
    assert_eq!(shown(&link::decode_own(include_str!("fixtures/released/link-v3.txt")).unwrap()), shown(&expected));
    let tab = with_storage(include_str!("fixtures/released/storage-v3.json"));
    assert_eq!(
        (shown(tab.state.store.list(expected.id).unwrap()), tab.state.store.voter(expected.id).id),
        (shown(&expected), ANA)
    );
    let mut imported = List::clone(Tab::with(include_str!("fixtures/released/export-v3.csv")).state.list());
    [0, 2].into_iter().for_each(|row| imported.set_vote(imported.places[row].id, ANA, VoteKind::Heart, true));
    imported.edit(imported.places[0].id, |record| record.entry.drive_seen = None);
    assert_eq!(csv::write(&imported, &answer(&imported)), csv::write(&expected, &answer(&expected)));
}

fn reply_v3(name: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("fixtures/released/replies-v3.json")).unwrap()[name].take()
}

fn rows_as_released(tab: &Tab) -> Value {
    let row = |row: &Row| {
        json!([row.place.entry().texts.join("|").trim_end_matches('|'), row.hearts.len(), row.is_ruled_out()])
    };
    tab.state.answer().rows.iter().map(row).collect()
}

#[test]
fn version_3s_joins_splits_and_filters_hold_in_any_order_and_in_storage() {
    let mut tabs = vec![with_storage(&reply_v3("storage").to_string())];
    assert!(tabs[0].disk.values.borrow().keys().all(|key| key.starts_with("forkcast:v4:")));
    let id = tabs[0].state.store.others().next().unwrap();
    tabs[0].act(Action::OpenList(id));
    for order in [["first", "reply", "merged"], ["merged", "reply", "first"]] {
        let mut tab = Tab::new();
        order.iter().for_each(|name| tab.tap_link(reply_v3(name).as_str().unwrap()));
        tabs.push(tab);
    }
    for tab in &mut tabs {
        assert_eq!(
            [rows_as_released(tab), rows_as_released(&tab.friend())],
            [reply_v3("rows_of_merged"), reply_v3("rows_of_merged")]
        );
        assert_eq!(tab.state.answer().passed_over[1], Some(PassedOver::Filtered(Filter::Kind)));
    }
}

#[test]
fn version_3s_messages_shortened_links_and_example_open() {
    for message in ["first_message", "reply_message"] {
        let tab = Tab::with(reply_v3(message).as_str().unwrap());
        assert_eq!((tab.row("Slice").rating().unwrap().reviews(), tab.quick().as_str()), (900, ""));
    }
    let part = Tab::open(Default::default(), reply_v3("shortened").as_str().unwrap());
    assert_eq!(
        json!([part.rows().len(), part.lead()]),
        json!([reply_v3("places_in_shortened"), reply_v3("pick_of_shortened")])
    );
    assert!(Example::is_invented(Tab::open(Default::default(), reply_v3("example").as_str().unwrap()).state.list()));
}

#[test]
fn a_list_that_version_3_saved_with_too_long_a_name_opens_again() {
    let tab = with_storage(&reply_v3("storage_with_long_name").to_string());
    assert_eq!(tab.saved(), [format!("Owl {}…", "a".repeat(199))]);
}

#[test]
fn a_full_disk_loses_no_old_list() {
    let mut tab = Tab::new();
    *tab.disk.values.borrow_mut() = serde_json::from_value(reply_v3("storage")).unwrap();
    tab.disk.is_full.set(true);
    tab.reload();
    tab.reload();
    assert_eq!(tab.saved(), ["Rosa's Taqueria Slice Pho Real Subway Subway"]);
}

#[test]
fn a_version_4_link_saved_list_and_export_open_whole() {
    let expected = sample_v4();
    let linked = link::decode_own(include_str!("fixtures/released/link-v4.txt")).unwrap();
    let tab = with_storage(include_str!("fixtures/released/storage-v4.json"));
    let saved = tab.state.store.list(expected.id).unwrap();
    assert_eq!([shown(&linked), shown(saved)], [shown(&expected), shown(&expected)]);

    let imported = Tab::with(include_str!("fixtures/released/export-v4.csv"));
    for list in [&linked, saved, imported.state.list()] {
        assert_eq!(list.entries().last(), expected.entries().last());
        assert_eq!(list.settings.stood_still, expected.settings.stood_still);
        assert_eq!(list.settings.filters.occasion, Some(Occasion::Coffee));
        assert_eq!(list.settings.filters.longest_detour, expected.settings.filters.longest_detour);
    }
}
