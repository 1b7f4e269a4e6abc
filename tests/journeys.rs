//! Back, Reload, a second tab and a full disk.

mod common;
mod phone;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use common::seeded;
use forkcast::app::pasting::PasteTarget;
use forkcast::app::route::{Overlay, RouteChange, Screen};
use forkcast::app::{Action, Edit};
use forkcast::list::ListId;
use forkcast::list::entry::Field;
use forkcast::list::example::Example;
use phone::{Disk, Tab};
use proptest::prelude::*;

#[test]
fn back_does_not_bring_back_a_deleted_list_but_a_tapped_link_does() {
    let mut tab = Tab::with("a 4.5 10");
    let (id, link) = (tab.state.list().id, tab.link());
    tab.act(Action::Show(Screen::Lists));
    tab.act(Action::DeleteList(id));
    assert_eq!(tab.notice(), "Deleted Lunch · Today.");
    tab.go(-1);
    tab.reload();
    assert_eq!((tab.names(), tab.saved().len()), (String::new(), 0));
    tab.tap_link(&link);
    assert_eq!(tab.saved(), ["a"]);
}

#[test]
fn a_reload_that_has_lost_its_history_entry_does_not_bring_back_a_deleted_list() {
    let mut tab = Tab::with("a 4.5 10");
    tab.act(Action::Show(Screen::Lists));
    tab.act(Action::DeleteList(tab.state.route.list));
    // As Chromium leaves it when Reload comes in the middle of Back.
    tab.at = 0;
    tab.history[0].0 = None;
    assert!(!tab.history[0].1.is_empty());
    tab.reload();
    assert_eq!((tab.names(), tab.saved().len(), tab.history[0].1.as_str()), (String::new(), 0, ""));
}

#[test]
fn a_place_added_after_an_old_link_has_brought_a_list_back_gets_an_id_of_its_own() {
    let mut me = Tab::with("a 4.5 10");
    let (old_link, mut friend) = (me.link(), me.friend());
    me.paste("b 4.4 20");
    friend.tap_link(&me.link());
    me.act(Action::DeleteList(me.state.route.list));
    me.tap_link(&old_link);
    me.paste("c 4.3 30");
    me.tap_link(&friend.link());
    assert_eq!(me.rows().len(), 3);
}

#[test]
fn a_damaged_list_is_shown_as_that_and_never_written_over() {
    let mut tab = Tab::with("a 4.5 10");
    let (id, link) = (tab.state.route.list, tab.link());
    tab.disk.values.borrow_mut().values_mut().for_each(|value| value.push_str("damage"));
    let damaged = |tab: &Tab| tab.disk.values.borrow().values().filter(|value| value.ends_with("damage")).count();
    let mut tab = Tab::open(tab.disk.clone(), "");
    tab.paste("b 4.4 20");
    assert!(tab.state.store.is_damaged(id) && tab.state.store.others().any(|other| other == id));
    tab.tap_link(&link);
    assert_eq!((tab.names().as_str(), damaged(&tab), tab.state.store.others().count()), ("a", 1, 3));
}

#[test]
fn a_refused_link_stays_in_the_address() {
    let mut tab = Tab::open(Rc::default(), "v9-damaged");
    tab.reload();
    assert_eq!((tab.history[0].1.as_str(), tab.notice().is_empty()), ("v9-damaged", false));
}

#[test]
fn a_deleted_list_comes_back_with_undo_and_a_second_tap_deletes_no_other() {
    let mut tab = Tab::with("a 4.5 10");
    let id = tab.state.list().id;
    tab.act(Action::NewList);
    tab.paste("b 4.5 10");
    tab.act(Action::DeleteList(id));
    tab.act(Action::DeleteList(id));
    assert_eq!(tab.saved(), ["b"]);
    tab.act(Action::Undo);
    assert_eq!(tab.saved(), ["b", "a"]);
}

#[test]
fn back_shows_each_list_as_it_was_left_and_saves_nothing() {
    let mut tab = Tab::with("a 4.5 10");
    let first = tab.state.list().id;
    tab.act(Action::NewList);
    tab.paste("b 4.5 10");
    tab.act(Action::OpenList(first));
    tab.type_in(0, Field::Name, "edited");
    tab.act(RouteChange::CloseForm);
    tab.act(Action::Show(Screen::Models));
    let before = tab.saved();
    for (names, screen) in [("edited", Screen::SHORTLIST), ("b", Screen::SHORTLIST), ("edited", Screen::SHORTLIST)] {
        tab.go(-1);
        assert_eq!((tab.names().as_str(), tab.state.route.screen, &tab.saved()), (names, screen, &before));
    }
}

#[test]
fn a_reload_just_after_a_keystroke_loses_nothing() {
    let mut tab = Tab::new();
    for (keys, name) in [("a", "a"), ("bc", "abc")] {
        tab.press(0, Field::Name, keys);
        tab.reload();
        assert_eq!((tab.names().as_str(), tab.saved().len()), (name, 1));
    }
}

#[test]
fn an_example_has_fresh_ids_and_is_saved_once_edited() {
    let mut tab = Tab::new();
    tab.act(Action::Example(Example::Lunch));
    let first = tab.state.list().id;
    tab.reload();
    assert_eq!((tab.names().as_str(), tab.saved().len()), ("Lettuce Greener Care", 0));
    tab.act(Action::Example(Example::Lunch));
    tab.act(Edit::Delete(tab.id(2)));
    assert!(tab.state.list().id != first && tab.saved() == ["Lettuce Greener"]);
}

#[test]
fn two_tabs_keep_both_edits_whether_or_not_they_have_heard_of_each_other() {
    let mut first = Tab::with("a 4.5 10");
    let mut second = Tab::open(first.disk.clone(), &first.link());
    first.paste("b 4.5 20");
    second.type_in(0, Field::Name, "renamed");
    assert_eq!(second.names(), "renamed b");
    first.hear_other_tabs();
    assert_eq!((first.names().as_str(), first.saved().len()), ("renamed b", 1));
}

#[test]
fn a_full_disk_warns_keeps_the_list_and_saves_once_there_is_room() {
    let mut tab = Tab::with("a 4.5 10");
    let id = tab.state.list().id;
    tab.disk.is_full.set(true);
    tab.paste("b 4.5 20");
    tab.reload();
    assert_eq!(tab.names(), "a b");
    tab.act(Action::NewList);
    assert!(tab.state.store.has_unsaved() && tab.saved() == ["a"]);
    assert_eq!(tab.state.store.answer(id).unwrap().rows.len(), 2);
    tab.disk.is_full.set(false);
    tab.act(Action::Show(Screen::Lists));
    assert!(!tab.state.store.has_unsaved() && tab.saved() == ["a b"]);
}

#[test]
fn released_lists_are_migrated_at_start_and_rubbish_is_left_alone() {
    let disk = Rc::new(Disk::default());
    *disk.values.borrow_mut() = serde_json::from_str(include_str!("fixtures/released/storage.json")).unwrap();
    let rubbish = [("forkcast:list:x", "1 v1-broken"), ("forkcast:saved:9", "?"), ("other", "app")];
    disk.values.borrow_mut().extend(rubbish.map(|(key, value)| (key.to_owned(), value.to_owned())));
    let mut tab = Tab::open(disk.clone(), "");
    assert_eq!(tab.saved(), ["Café Wren & Rye B C مطعم =SUM(A1) Birch", "Awaken Arrow Rock Mallard"]);
    assert!(!disk.values.borrow().keys().any(|key| key.contains("sample")));
    let lists = |tab: &Tab| tab.state.store.others().collect::<Vec<_>>();
    let [other, coffee] = lists(&tab)[..] else { panic!() };
    tab.act(Action::Rename(coffee, "Tea".to_owned()));
    tab.act(Action::DeleteList(other));
    tab.reload();
    assert_eq!((lists(&tab), &*tab.state.store.list(coffee).unwrap().settings.title), (vec![coffee], "Tea"));
    assert!(rubbish.iter().all(|(key, value)| disk.values.borrow()[*key] == *value));
}

#[test]
fn a_shared_place_joins_the_list_last_touched_for_three_hours() {
    let mut tab = Tab::with("a 4.5 10");
    let first = tab.state.list().id;
    tab.act(Action::Rename(first, "Lunch".to_owned()));
    tab.act(Action::NewList);
    tab.paste("b 4.5 10");
    tab.act(Action::OpenList(first));
    let share = |text| {
        let mut shared = Tab::open(tab.disk.clone(), text);
        shared.finish_reading();
        shared
    };
    let shared = share("text=c%204.1%2030");
    assert_eq!((shared.names().as_str(), shared.notice().as_str()), ("a c", "Added 1 place. The list is Lunch."));
    tab.disk.set_time("2027-01-04T15:01");
    assert_eq!(share("text=d%204.1%2030").names(), "d");
    assert!(share("empty-share").notice().starts_with("The share arrived empty."));
}

#[test]
fn deleting_the_open_list_can_be_undone_after_back() {
    let mut tab = Tab::with("a 4.5 10");
    tab.act(Action::Show(Screen::Lists));
    tab.act(Action::DeleteList(tab.state.list().id));
    tab.go(-1);
    assert!(tab.state.notice.as_ref().unwrap().offers_undo());
    tab.act(Action::Undo);
    assert_eq!((tab.names().as_str(), tab.saved().len()), ("a", 1));
}

#[test]
fn back_closes_a_sheet_and_passes_over_one_that_was_closed_by_a_tap() {
    let mut tab = Tab::with("a 4.5 10");
    tab.act(Action::Show(Screen::Models));
    tab.act(RouteChange::Overlay(Some(Overlay::Meal)));
    tab.go(-1);
    assert_eq!((tab.state.route.screen, tab.state.route.overlay), (Screen::Models, None));
    tab.act(RouteChange::Overlay(Some(Overlay::Why)));
    tab.go(-1);
    assert_eq!((tab.state.route.screen, tab.state.route.overlay), (Screen::Models, None));
    for sheet in [Some(Overlay::Menu), Some(Overlay::About), None, Some(Overlay::Add), None] {
        tab.act(RouteChange::Overlay(sheet));
    }
    tab.go(-1);
    assert_eq!((tab.state.route.screen, tab.at), (Screen::SHORTLIST, 0));
}

#[test]
fn two_tabs_that_save_at_the_same_moment_lose_nothing() {
    let mut first = Tab::with("a 4.5 10");
    let mut second = Tab::open(first.disk.clone(), "");
    let before = first.disk.values.borrow().clone();
    first.paste("b 4.5 20");
    // The second tab reads storage before the first one's write has reached it, and its own write wins.
    *first.disk.values.borrow_mut() = before;
    second.paste("c 4.5 30");
    first.hear_other_tabs();
    second.hear_other_tabs();
    assert!(
        [first.names(), second.names(), first.saved().concat()]
            .iter()
            .all(|names| names == "a b c" || names == "a c b")
    );
}

#[test]
fn undo_takes_back_only_this_tabs_own_step() {
    let mut first = Tab::with("a 4.5 10\nb 4.4 20");
    let mut second = Tab::open(first.disk.clone(), "");
    first.act(Edit::Delete(first.id(0)));
    first.type_in(0, Field::Stars, "3.0");
    second.hear_other_tabs();
    second.type_in(0, Field::Name, "renamed");
    second.paste("c 4.1 30");
    first.hear_other_tabs();
    first.act(Action::Undo);
    first.act(Action::Undo);
    second.hear_other_tabs();
    assert_eq!([first.rows(), second.rows()], [["a|4.5|10", "renamed|4.4|20", "c|4.1|30"]; 2]);
}

#[test]
fn undoing_a_merge_reaches_other_tabs_and_is_not_offered_once_one_has_edited() {
    let mut first = Tab::with("a 4.5 10");
    let mut friend = first.friend();
    friend.paste("b 4.4 20");
    let mut second = Tab::open(first.disk.clone(), "");
    second.type_in(0, Field::Name, "A1");
    first.hear_other_tabs();
    first.tap_link(&friend.link());
    second.hear_other_tabs();
    first.act(Action::Undo);
    second.hear_other_tabs();
    assert_eq!([first.names(), second.names(), first.saved().concat()], ["A1"; 3]);
    first.tap_link(&friend.link());
    second.hear_other_tabs();
    second.paste("c 4.1 30");
    first.hear_other_tabs();
    assert_eq!((first.notice().as_str(), first.names().as_str()), ("", "A1 b c"));
}

#[test]
fn with_storage_full_a_heart_is_still_yours_after_a_reload() {
    let link = Tab::with("a 4.5 10\nb 4.4 20").link();
    let mut tab = Tab::open(Rc::new(Disk { is_full: true.into(), ..Disk::default() }), &link);
    tab.act(Edit::Heart(tab.id(1)));
    tab.reload();
    assert_eq!(tab.row("b").hearts, [tab.state.me()]);
    tab.act(Edit::Heart(tab.id(1)));
    assert_eq!(tab.row("b").hearts, []);
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Two tabs add, delete and wander. Every place that was added and not deleted must be in exactly one saved list.
    #[test]
    fn no_journey_loses_a_row_or_saves_a_list_twice(steps in proptest::collection::vec((0..2_usize, 0..15_u8, any::<usize>()), 1..40)) {
        let disk = Rc::new(Disk::default());
        let mut tabs = [Tab::open(disk.clone(), ""), Tab::open(disk.clone(), "")];
        let (mut expected, mut links) = (BTreeMap::<ListId, BTreeSet<String>>::new(), Vec::new());
        for (step, (tab, kind, choice)) in steps.into_iter().enumerate() {
            let tab = &mut tabs[tab];
            let (id, name, rows) = (tab.state.list().id, format!("Zed{step}x"), tab.rows().len());
            match kind {
                0 | 1 => tab.start_pasting(&format!("{name} 4.5 {}", 100 + step), PasteTarget::Page),
                2 => tab.type_in(rows, Field::Name, &name),
                3 if rows > 0 => {
                    expected.entry(id).or_default().remove(&tab.state.answer().rows[choice % rows].label());
                    tab.act(Edit::Delete(tab.id(choice % rows)));
                }
                4 if rows > 0 => {
                    tab.act(Edit::Delete(tab.id(choice % rows)));
                    tab.act(Action::Undo);
                }
                5 => tab.act(Action::NewList),
                6 => tab.go(-1),
                7 => tab.go(1),
                // What exists only in this tab's memory has a warning on it.
                8 if !disk.is_full.get() => {
                    tab.finish_reading();
                    tab.act(Action::Refresh);
                    tab.reload();
                }
                9 if rows > 0 => links.push(tab.link()),
                10 if !links.is_empty() => tab.tap_link(&links[choice % links.len()]),
                11 => tab.hear_other_tabs(),
                12 => disk.is_full.set(choice % 2 == 0),
                13 => tab.act(Action::Show(Screen::TABS[choice % 3])),
                _ => tab.finish_reading(),
            }
            if kind <= 2 {
                expected.entry(id).or_default().insert(name);
            }
        }
        disk.is_full.set(false);
        for tab in &mut tabs {
            tab.finish_reading();
            tab.act(Action::Refresh);
        }
        let found: Vec<BTreeSet<String>> = tabs[0].saved().iter().map(|names| names.split(' ').map(str::to_owned).collect()).collect();
        let expected: BTreeSet<_> = expected.into_values().filter(|names| !names.is_empty()).collect();
        prop_assert_eq!((found.len(), found.into_iter().collect::<BTreeSet<_>>()), (expected.len(), expected));
    }
}
