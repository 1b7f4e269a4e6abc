//! Hearts, and links that merge.

mod common;
mod phone;

use common::*;
use forkcast::app::panels::Screen;
use forkcast::app::{Action, Edit};
use forkcast::formats::link;
use forkcast::list::List;
use forkcast::list::entry::Field;
use forkcast::list::hours::Status;
use phone::Tab;
use proptest::prelude::*;

const LUNCH: &str = "Rosa's 4.6 812\nGreen Fork 4.9 18\nTandoor 4.2 300";

fn friend_of(tab: &mut Tab) -> Tab {
    Tab::open(Default::default(), &tab.link())
}

#[test]
fn the_message_carries_the_answer_and_then_the_link() {
    let mut tab = Tab::with(LUNCH);
    tab.act(Action::Rename(tab.state.list.id, "Lunch, Gallup".to_owned()));
    let link = tab.link();
    assert_eq!(
        tab.sent(),
        format!("Lunch, Gallup: Rosa's, 4.6★ (812). Feeling lucky: Green Fork.\nhttps://example.org/forkcast/#{link}")
    );
}

#[test]
fn a_reply_says_what_changed_and_undo_takes_it_back_without_an_edit() {
    let mut me = Tab::with(LUNCH);
    let before = me.link();
    let mut friend = friend_of(&mut me);
    friend.paste("Owl 4.4 90");
    friend.act(Edit::RuleOut(friend.id(0), true));
    friend.act(Edit::Heart(friend.id(1)));
    friend.act(Edit::Heart(friend.id(2)));
    me.tap_link(&friend.link());
    assert_eq!(me.notice(), "Untitled list: 1 place added, Rosa's ruled out, 2 hearts.");
    me.act(Action::Undo);
    assert_eq!(me.history[me.at].1, before);
    me.reload();
    friend.tap_link(&me.link());
    assert_eq!((me.rows().len(), friend.notice().as_str()), (3, "Untitled list: nothing new in this link."));
}

#[test]
fn two_hearts_decide_and_never_change_a_score() {
    let mut me = Tab::with(LUNCH);
    let scores = *me.state.answer.results.forecast(2);
    let mut friends = [friend_of(&mut me), friend_of(&mut me)];
    me.act(Edit::Heart(me.id(2)));
    assert!(me.state.answer.group.is_none());
    for (friend, row) in friends.iter_mut().zip([2, 1]) {
        friend.act(Edit::Heart(friend.id(row)));
        me.tap_link(&friend.link());
    }
    assert_eq!(
        (me.line().as_str(), me.state.answer.results.forecast(2)),
        ("2 of 3 want Tandoor. Safe pick: Rosa's.", &scores)
    );
    me.act(Edit::Heart(me.id(1)));
    assert!(me.line().starts_with("2 of 3 want Green Fork."), "the usual rules choose among equals");
    me.act(Edit::Status(me.id(1), Status::Closed));
    me.act(Edit::RuleOut(me.id(2), true));
    assert!(me.state.answer.group.is_none());
}

#[test]
fn a_device_has_one_set_of_hearts_for_a_list_and_another_id_for_the_next() {
    let mut me = Tab::with(LUNCH);
    me.act(Edit::Heart(me.id(0)));
    let (link, id) = (me.link(), me.state.me().unwrap().id);
    me.act(Action::DeleteList(me.state.list.id));
    let mut again = Tab::open(me.disk.clone(), &link);
    again.act(Edit::Heart(again.id(1)));
    assert_eq!((again.state.list.people.len(), again.state.list.people[0].hearts.len()), (1, 2));
    again.act(Action::CopyList);
    again.act(Edit::Heart(again.id(0)));
    assert!(again.state.me().unwrap().id != id && again.state.list.people.len() == 1 && again.saved().len() == 2);
}

#[test]
fn two_people_who_add_one_restaurant_see_one_row_with_both_hearts() {
    let mut me = Tab::with(LUNCH);
    let mut friend = friend_of(&mut me);
    for (tab, text) in [(&mut me, "Café Owl 4.4 1,284"), (&mut friend, "cafe owl 4.4 1.3K")] {
        tab.paste(text);
        tab.act(Edit::Heart(tab.id(3)));
    }
    me.tap_link(&friend.link());
    assert_eq!(me.notice(), "Untitled list: 1 heart.");
    friend.tap_link(&me.link());
    assert_eq!((me.rows().len(), me.state.answer.rows[3].hearts.len(), me.rows()), (4, 2, friend.rows()));
    me.act(Edit::Delete(me.id(3)));
    assert_eq!(me.rows().len(), 3);
}

#[test]
fn a_second_branch_does_not_vanish_while_it_is_being_typed() {
    let mut me = Tab::with("Bean Stop 4.1 300");
    me.reload();
    me.press(1, Field::Name, "Bean Stop");
    me.act(Action::Leave);
    me.press(1, Field::Stars, "413012");
    assert_eq!(me.rows(), ["Bean Stop|4.1|300", "Bean Stop|4.1|3012"]);
}

#[test]
fn a_days_stops_travel_in_one_link() {
    let mut laptop = Tab::new();
    let mut ids = Vec::new();
    for stop in 0..6 {
        laptop.paste(
            &(0..60).map(|i| format!("Stop {stop} diner {i}x 4.{} {}\n", i % 9, 30 + 20 * i)).collect::<String>(),
        );
        ids.push(laptop.state.list.id);
        laptop.act(Action::NewList);
    }
    laptop.act(Action::Send(ids.clone()));
    assert_eq!(laptop.notice(), "Too many lists: a link holds at most 5.");
    laptop.act(Action::Send(ids[..5].to_vec()));
    let url = laptop.sent().lines().last().unwrap().to_owned();
    let phone = Tab::open(Default::default(), url.split_once('#').unwrap().1);
    assert!(url.len() <= 2000 && phone.saved().len() == 5 && phone.state.panels.screen == Screen::Lists);
    assert_eq!(phone.safe(), "Stop 0 diner 53x");
}

#[test]
fn a_friend_gets_as_many_unrated_names_as_fit_and_is_told() {
    let mut me = Tab::with(&(0..120).fold("name".to_owned(), |names, i| format!("{names}\nRoadside diner number {i}")));
    let friend = friend_of(&mut me);
    let got = friend.rows().len();
    assert!(
        got > 40 && friend.notice().ends_with(&format!("only part of the list: {} places did not fit.", 120 - got))
    );
}

#[test]
fn an_absurd_link_harms_no_saved_list() {
    let mut me = Tab::with(LUNCH);
    let before = me.state.list.clone();
    let mut absurd = List { clock: u32::MAX - 1, ..List::clone(&before) };
    absurd.edit(me.id(0), |record| record.is_deleted = true);
    me.tap_link(&link::encode(&absurd));
    assert!(me.notice().starts_with("This link is damaged") && me.state.list == before && me.saved().len() == 1);
}

type Step = (usize, u8, usize);

/// Three people edit and pass links around. Gives every version that any of them had, as its link carries it.
fn versions(steps: &[Step]) -> Vec<List> {
    let mut copies = [(); 3].map(|()| list(&["a|4.5|10", "b|4.1|20"]));
    let mut versions = vec![copies[0].clone()];
    for (step, &(who, kind, choice)) in steps.iter().enumerate() {
        let list = &mut copies[who];
        let id = list.places[choice % list.places.len()].id;
        match kind {
            0 => _ = list.add(vec![entry(&format!("p{step}|4.2|{step}"))], who as u32).unwrap(),
            1 => list.edit(id, |record| record.entry.set(Field::Name, format!("n{step}"))),
            2 => list.edit(id, |record| record.entry.copy_rating(&entry(&format!("|3.{step}|{step}")))),
            3 => list.edit(id, |record| record.entry.ruled_out ^= true),
            4 => list.edit(id, |record| record.is_deleted ^= true),
            5 => list.edit_settings(|settings| settings.title = format!("t{step}")),
            6 => list.edit_person(who as u32 + 1, |person| person.hearts = vec![id]).unwrap(),
            _ => list.merge(&versions[choice % versions.len()]),
        }
        versions.push(link::decode_own(&link::encode(list)).unwrap());
    }
    versions
}

fn merged(lists: &[&List]) -> String {
    let mut all = lists[0].clone();
    lists.iter().for_each(|list| all.merge(list));
    link::encode(&all)
}

fn any_steps() -> impl Strategy<Value = Vec<Step>> {
    proptest::collection::vec((0..3_usize, 0..9_u8, any::<usize>()), 1..30)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn order_grouping_and_repetition_make_no_difference(steps in any_steps(), picks in any::<[usize; 3]>()) {
        let versions = versions(&steps);
        let [a, b, c] = picks.map(|pick| &versions[pick % versions.len()]);
        let mut group = b.clone();
        group.merge(c);
        prop_assert_eq!(merged(&[a, b, c]), merged(&[c, a, b, a, c]));
        prop_assert_eq!(merged(&[a, b, c]), merged(&[a, &group]));
    }

    #[test]
    fn an_old_link_undoes_nothing_and_an_edit_made_after_seeing_another_wins(steps in any_steps(), pick in any::<usize>()) {
        let versions = versions(&steps);
        let mut all = link::decode_own(&merged(&versions.iter().collect::<Vec<_>>())).unwrap();
        // The empty text is the least, so only its counter can make it win.
        all.edit(all.places[pick % all.places.len()].id, |record| record.entry.set(Field::Name, String::new()));
        all.edit_settings(|settings| settings.title.clear());
        for old in &versions {
            prop_assert_eq!(merged(&[old, &all]), link::encode(&all));
        }
    }

    #[test]
    fn a_merge_invents_no_rating(steps in any_steps()) {
        let versions = versions(&steps);
        let all = link::decode_own(&merged(&versions.iter().collect::<Vec<_>>())).unwrap();
        for place in all.live() {
            let mut seen = versions.iter().filter_map(|list| list.place(place.id));
            prop_assert!(seen.any(|old| old.entry().texts[1..3] == place.entry().texts[1..3]));
        }
    }

    #[test]
    fn a_shortened_link_deletes_nothing(steps in any_steps(), room in 40..300_usize) {
        let whole = versions(&steps).pop().unwrap();
        let part = link::decode_own(&link::shorten(&[(&whole, &answer(&whole))], room).0).unwrap();
        prop_assert_eq!(merged(&[&part, &whole]), link::encode(&whole));
        prop_assert_eq!(part.people, whole.people);
    }
}
