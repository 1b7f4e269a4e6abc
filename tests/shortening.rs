//! Lists that are too long for a link: what goes, and that the friend's answer is still the sender's.

mod common;
mod phone;

use common::*;
use forkcast::app::panels::PanelChange;
use forkcast::app::route::{RouteChange, Screen};
use forkcast::app::sharing::Scope;
use forkcast::app::{Action, Edit};
use forkcast::formats::link::{self, LeftOut};
use forkcast::list::entry::{Entry, Field};
use forkcast::list::filters::KindRule;
use forkcast::list::hours::{Hours, Status};
use forkcast::list::kinds::family_key;
use forkcast::list::rating::Site;
use forkcast::list::votes::{PersonId, VoteKind};
use forkcast::scoring::answer::Answer;
use forkcast::scoring::models::Mood;
use phone::{Tab, moment};
use proptest::prelude::*;

const KINDS: [&str; 12] = [
    "Mexican",
    "Ramen",
    "Pizza",
    "Barbecue",
    "Vietnamese",
    "American",
    "Thai",
    "Breakfast",
    "Italian",
    "Seafood",
    "Korean",
    "Coffee shop",
];

/// Cards as Maps gives them, with 18-letter names.
fn cards(count: usize, has_addresses: bool) -> String {
    let card = |i: usize| {
        let name =
            format!("Roadside Kitchen {}{}", char::from(b'A' + (i % 26) as u8), char::from(b'a' + (i / 26) as u8));
        let address = if has_addresses { format!("\n{} North Chestnut Blvd", 1000 + 7 * i) } else { String::new() };
        let (stars, price) = (40 + i % 9, ["$10–20", "$20–30", "$$"][i % 3]);
        format!(
            "{name}\n{}.{} ★ ({}) · {}.{} mi\n{} · {price}{address}\nOpen · Closes {} PM\n",
            stars / 10,
            stars % 10,
            131 + 97 * i,
            i / 10,
            1 + i % 9,
            KINDS[i % 12],
            8 + i % 4
        )
    };
    (0..count).map(card).collect()
}

fn addresses(tab: &Tab) -> usize {
    tab.state.list().entries().filter(|entry| !entry.get(Field::Address).is_empty()).count()
}

#[test]
fn thirty_cards_with_hours_fit_whole() {
    let mut me = Tab::with(&cards(30, false));
    let friend = me.friend();
    assert!(me.sent().lines().last().unwrap().len() <= 2000);
    assert!(me.state.list().entries().all(|entry| entry.hours.closes.is_some() && !entry.get(Field::Kind).is_empty()));
    assert_eq!(
        (friend.state.list().entries().collect::<Vec<_>>(), friend.rows().len()),
        (me.state.list().entries().collect(), 30)
    );
}

#[test]
fn the_worst_places_lose_their_details_first_and_both_are_told() {
    let mut me = Tab::with(&cards(24, true));
    let friend = me.friend();
    let (kept, link) = (addresses(&friend), &me.state.sharing.as_ref().unwrap().message.link);
    assert!((1940..=2000).contains(&link.url.len()) && (10..24).contains(&kept) && friend.rows() == me.rows());
    assert_eq!(link.left_out, LeftOut { places: 0, details: 24 - kept as u32 });
    assert!(friend.notice().ends_with(&format!("no room for the details of {} places.", 24 - kept)));
    let has_address = |row: usize| !friend.state.answer().rows[row].place.entry().get(Field::Address).is_empty();
    let shortlist = friend.state.answer().shortlist();
    assert!(
        has_address(friend.state.answer().lead().unwrap())
            && has_address(shortlist[0])
            && !has_address(shortlist[shortlist.len() - 1])
    );
}

#[test]
fn a_pick_that_was_sent_and_then_deleted_corrected_or_closed_stops_being_the_friends() {
    for change in 0..3 {
        let mut me = Tab::with(&cards(70, false));
        let (mut friend, pick, old) = (me.friend(), me.state.answer().lead().unwrap(), me.safe());
        match change {
            0 => me.act(Edit::Delete(me.id(pick))),
            1 => me.type_in(pick, Field::Stars, "2.8"),
            _ => me.act(Edit::Status(me.id(pick), Status::Gone)),
        }
        friend.tap_link(&me.link());
        let newcomer = me.friend();
        assert!(me.safe() != old && friend.safe() == me.safe() && newcomer.safe() == me.safe());
        assert!(newcomer.rows().iter().all(|row| row.starts_with("Roadside")), "a correction alone is no row");
    }
}

#[test]
fn a_place_travels_with_all_that_can_filter_it() {
    let mut me = Tab::with(&cards(60, true));
    let mut friend = me.friend();
    assert!(friend.rows().len() < 60);
    let kind = friend.row(&friend.safe()).place.entry().get(Field::Kind).to_owned();
    friend.act(Edit::Kind(kind, KindRule::LeftOut));
    me.tap_link(&friend.link());
    assert_eq!(me.safe(), friend.safe());
    assert!(
        friend
            .state
            .list()
            .entries()
            .all(|entry| !entry.get(Field::Kind).is_empty() && !entry.get(Field::Price).is_empty())
    );
}

#[test]
fn in_a_reply_the_senders_own_additions_go_first() {
    let mut me = Tab::with(&cards(60, true));
    let mut friend = me.friend();
    friend.paste("A Poorly Rated Place That A Friend Is Fond Of 3.1 40");
    friend.link();
    me.tap_link(&friend.link());
    assert_eq!(me.rows().len(), 61);
}

#[test]
fn descriptions_go_for_the_picks_and_for_others_while_there_is_room() {
    let mut whole = list(&[]);
    let described = |i: usize| {
        entry(&format!("Place {i}|4.{}|{}|||||||||||||| Dish {i} is {}", i % 9, 100 + 50 * i, "very ".repeat(20)))
    };
    whole.add((0..30).map(described).collect(), 1);
    let sent = link::shorten(&[(&whole, &answer(&whole))], 1900).1.remove(0);
    let part = answer(&sent.list);
    let is_described = |row: usize| !part.rows[row].place.entry().get(Field::Description).is_empty();
    assert_eq!((sent.left_out, part.rows.len()), (LeftOut::default(), 30));
    assert!(part.picks().into_iter().all(is_described) && !is_described(part.shortlist()[28]));
}

#[test]
fn a_friend_gets_as_many_unrated_names_as_fit_and_is_told() {
    let mut me = Tab::with(&(0..120).fold("name".to_owned(), |names, i| format!("{names}\nRoadside diner number {i}")));
    let friend = me.friend();
    let got = friend.rows().len();
    assert!(
        got > 40 && friend.notice().ends_with(&format!("only part of the list: {} places did not fit.", 120 - got))
    );
}

#[test]
fn a_long_list_keeps_its_picks_its_rule_outs_and_its_hearts() {
    let rows: Vec<String> =
        (0..400).map(|i| format!("Place number {i}|4.{}|{}", i % 8, 20 + i)).chain(["Lucky|5|9".into()]).collect();
    let mut whole = list(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    let mut friends = whole.clone();
    whole.set_name(PersonId(7), "".into());
    whole.set_vote(whole.places[0].id, PersonId(7), VoteKind::RuleOut, true);
    whole.set_vote(whole.places[8].id, PersonId(7), VoteKind::Heart, true);
    let (fragment, _) = link::shorten(&[(&whole, &answer(&whole))], 1900);
    let sent = link::decode(&fragment).unwrap().remove(0);
    assert!((1850..=1900).contains(&fragment.len()));
    assert!(
        names(&sent.list).ends_with(&["Place number 399", "Lucky"]) && names(&sent.list).contains(&"Place number 8")
    );
    assert_eq!(sent.left_out.places as usize + answer(&sent.list).rows.len(), 401);
    friends.merge(&sent.list);
    assert_eq!(friends, whole);
}

fn trip(stops: usize, places: usize) -> Tab {
    let mut laptop = Tab::new();
    for stop in 0..stops {
        laptop.act(Action::NewList);
        laptop.paste(&cards(places, true).replace("Roadside", &format!("Stop{stop:02}x")));
        laptop.act(Edit::Meal(Some(moment("2027-01-05T08:00").plus(stop as i32 * 480))));
    }
    laptop.act(Action::Show(Screen::Lists));
    laptop.act(Action::Send(Scope::Trip));
    laptop
}

#[test]
fn three_stops_of_eight_travel_whole() {
    let laptop = trip(3, 8);
    assert_eq!(laptop.state.sharing.as_ref().unwrap().message.link.left_out, LeftOut::default());
    assert_eq!(addresses(&Tab::open(Default::default(), &laptop.sent_fragment())), 8);
}

#[test]
fn the_next_twelve_stops_travel_in_one_link_and_one_qr_code_with_their_picks() {
    let mut laptop = trip(13, 30);
    laptop.act(RouteChange::Qr);
    let sharing = laptop.state.sharing.as_ref().unwrap();
    for (url, limit) in [(&sharing.message.link.url, 4000), (&sharing.qr.as_ref().unwrap().url, 2953)] {
        let phone = Tab::open(Default::default(), url.split_once('#').unwrap().1);
        let stops = phone.state.store.trip();
        assert!(
            url.len() <= limit && stops == laptop.state.lists_in(Scope::Trip) && stops.len() == 12,
            "{}",
            url.len()
        );
        for id in stops {
            let [ours, theirs] = [&laptop, &phone].map(|tab| tab.state.store.answer(id).unwrap());
            assert!(picks(ours) == picks(theirs) && theirs.results.places.len() > 1);
        }
    }
}

#[test]
fn the_open_send_panel_follows_a_rename_a_deletion_and_a_tick() {
    let mut laptop = trip(3, 2);
    let (ids, titles) = (laptop.state.lists_in(Scope::Trip), |tab: &Tab| -> Vec<String> {
        link::decode(&tab.sent_fragment())
            .unwrap()
            .into_iter()
            .map(|sent| sent.list.settings.title.to_string())
            .collect()
    });
    laptop.act(Action::Rename(ids[0], "First".to_owned()));
    laptop.act(Action::DeleteList(ids[2]));
    assert_eq!(titles(&laptop), ["First", ""]);
    laptop.act(PanelChange::Tick(ids[1]));
    laptop.act(Action::Send(Scope::Ticked));
    laptop.act(PanelChange::Tick(ids[0]));
    assert_eq!(titles(&laptop), ["First", ""]);
}

/// The lead, the Safe pick and the Feeling Lucky pick.
fn picks(answer: &Answer) -> [Option<String>; 3] {
    [answer.lead(), answer.results.pick(Mood::Safe), answer.results.pick(Mood::Lucky)]
        .map(|row| Some(answer.rows[row?].label()))
}

fn any_places() -> impl Strategy<Value = Vec<Entry>> {
    let extras = (proptest::option::of(1..140_u32), prop_oneof![0..12_usize, Just(11)], 0..8_usize, 0..20_usize);
    proptest::collection::vec((35..=50_u32, any_reviews(), extras), 1..60).prop_map(|places| {
        let numbered = places.into_iter().enumerate();
        let entries = numbered.map(|(index, (tenths, reviews, (minutes, kind, status, site)))| {
            let minutes = minutes.map(|minutes| minutes.to_string()).unwrap_or_default();
            let (price, kind) = ("$".repeat(1 + kind % 3), KINDS[kind]);
            let mut entry =
                entry(&format!("Place {index}|{tenths}|{reviews}|{minutes}||||||||{price}|{kind}|{index} Main St"));
            let seen = Some(moment("2027-01-04T11:30").plus(index as i32 % 3 * 10));
            let hours = Hours { seen, ..Hours::of(Status::ALL.get(status).copied().unwrap_or_default()) };
            if site == 19 {
                entry.set(Field::Detour, "4");
            }
            Entry { hours, drive_seen: seen, site: Site::ALL.get(site).copied(), ..entry }
        });
        entries.collect()
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn at_the_same_clock_the_friends_answer_is_the_senders(
        places in any_places(),
        edits in proptest::collection::vec((0..7_u8, any::<usize>()), 0..8),
        room in 600..1200_usize,
    ) {
        let mut mine = list_of(places);
        let send = |list: &_, room| link::decode_own(&link::shorten(&[(list, &answer(list))], room).0).unwrap();
        let mut theirs = send(&mine, room);
        mine.mark_sent(&|id| theirs.place(id).is_some());
        mine.merge(&theirs);
        for (step, (kind, choice)) in edits.into_iter().enumerate() {
            // Edits to the pick are those that a friend must not miss.
            let now = answer(&mine);
            let id = now.lead().filter(|_| choice % 2 == 0).map_or(mine.places[choice % mine.places.len()].id, |row| now.rows[row].id());
            let person = PersonId(1 + step as u32);
            mine.set_name(person, "".into());
            match kind {
                0 => mine.edit(id, |record| record.is_deleted = true),
                1 => mine.edit(id, |record| record.entry.set(Field::Stars, "2.8".to_owned())),
                2 => mine.edit(id, |record| record.entry.hours = Hours::of(Status::Closed)),
                3 => mine.set_vote(id, person, VoteKind::RuleOut, true),
                4 => mine.set_vote(mine.places[choice % 2 % mine.places.len()].id, person, VoteKind::Heart, true),
                5 => mine.edit_settings(|settings| settings.filters.highest_price = "$$".into()),
                _ => mine.edit_settings(|settings| settings.filters.kind_mut(&family_key(KINDS[choice % 12])).rule = KindRule::ALL[1 + step % 2]),
            }
        }
        let part = send(&mine, room);
        theirs.merge(&part);
        prop_assert_eq!(picks(&answer(&part)), picks(&answer(&mine)));
        prop_assert_eq!(picks(&answer(&theirs)), picks(&answer(&mine)));
    }
}
