//! Votes, and links that merge.

mod phone;

use forkcast::app::route::RouteChange;
use forkcast::app::{Action, Edit};
use forkcast::formats::link;
use forkcast::list::List;
use forkcast::list::entry::Field;
use forkcast::list::filters::KindRule;
use forkcast::list::hours::Status;
use phone::Tab;

const LUNCH: &str = "Rosa's 4.6 812\nGreen Fork 4.9 18\nTandoor 4.2 300";

fn words(tab: &mut Tab) -> String {
    let link = tab.link();
    tab.sent().strip_suffix(&format!("\nhttps://example.org/forkcast/#{link}")).unwrap().to_owned()
}

/// Two people who have each added these lines to the same list, without seeing the other's.
fn both_add(mine: &str, theirs: &str) -> (Tab, Tab) {
    let mut me = Tab::with("Tandoor 4.2 300");
    let mut friend = me.friend();
    me.paste(mine);
    friend.paste(theirs);
    (me, friend)
}

#[test]
fn the_message_says_what_the_link_is_for() {
    let mut me =
        Tab::with("name,stars,reviews,address\nRosa's,4.6,812,12 Main St\nGreen Fork,4.9,18,\nTandoor,4.2,300,");
    me.act(Edit::Town("Gallup".to_owned()));
    assert_eq!(
        words(&mut me),
        "Lunch, Gallup: Rosa's, 4.6★ (812), the best of 3. Feeling lucky: Green Fork. Or heart another:"
    );
    let mut friend = me.friend();
    friend.act(Edit::Heart(friend.id(2)));
    assert_eq!(words(&mut friend), "I want Tandoor.");
    friend.act(Action::SetName("Sam".to_owned()));
    friend.act(Edit::RuleOut(friend.id(1)));
    assert_eq!(words(&mut friend), "Sam wants Tandoor, and not Green Fork.");
    me.act(Edit::Lock(Some(me.id(0))));
    assert_eq!(words(&mut me), "We're going to Rosa's, 12 Main St.");
}

#[test]
fn a_friend_is_asked_to_vote_and_then_to_send_it_until_they_have() {
    let mut me = Tab::with(LUNCH);
    let mut friend = me.friend();
    assert!(friend.state.is_invited() && !friend.state.owes_vote() && !me.state.is_invited());
    friend.act(Edit::Heart(friend.id(1)));
    friend.reload();
    assert!(friend.state.is_invited() && friend.state.owes_vote());
    friend.link();
    friend.act(RouteChange::Overlay(None));
    assert!(friend.state.owes_vote(), "the panel was closed without copying");
    friend.state.device.has_share_sheet = true;
    friend.link();
    assert!(friend.state.owes_vote(), "the share sheet may be cancelled");
    friend.act(Action::WasShared);
    assert!(!friend.state.is_invited() && !friend.state.owes_vote());
    friend.act(Edit::Heart(friend.id(1)));
    assert!(friend.state.owes_vote(), "a heart that was sent has been taken back");
    friend.act(Edit::Heart(friend.id(1)));
    assert!(!friend.state.owes_vote());
    friend.paste("Owl 4.4 90");
    assert!(friend.state.owes_vote());
    friend.link();
    friend.act(Action::Copy);
    assert!(!friend.state.owes_vote());
}

#[test]
fn on_a_friends_list_only_your_own_places_can_be_deleted() {
    let (mut me, mut friend) = both_add("Elk 4.0 70", "Owl 4.4 90");
    me.tap_link(&friend.link());
    friend.tap_link(&me.link());
    friend.reload();
    assert_eq!(["Tandoor", "Elk", "Owl"].map(|name| friend.state.can_delete(friend.row(name))), [false, false, true]);
    assert!(me.state.can_delete(me.row("Owl")));
}

#[test]
fn one_person_on_two_browsers_counts_once() {
    let mut me = Tab::with(LUNCH);
    let mut browsers = [me.friend(), me.friend()];
    for (browser, name) in browsers.iter_mut().zip(["Sam", "sam "]) {
        browser.act(Action::SetName(name.to_owned()));
        browser.act(Edit::Heart(browser.id(2)));
        me.tap_link(&browser.link());
    }
    assert_eq!(
        (me.lead().as_str(), me.row("Tandoor").hearts.len(), me.state.answer().voters().len()),
        ("Rosa's", 1, 1)
    );
    let [safari, _] = &mut browsers;
    safari.tap_link(&me.link());
    safari.act(Edit::Heart(safari.id(2)));
    me.tap_link(&safari.link());
    assert_eq!(me.row("Tandoor").hearts, []);
}

#[test]
fn a_heart_for_a_deleted_place_is_reported() {
    let mut me = Tab::with(LUNCH);
    let mut friend = me.friend();
    me.act(Edit::Delete(me.id(2)));
    me.reload();
    friend.act(Edit::Heart(friend.id(2)));
    me.tap_link(&friend.link());
    assert!(me.notice().contains("Tandoor") && me.notice().contains("deleted"), "{}", me.notice());
}

#[test]
fn three_people_who_add_one_place_see_one_row_in_any_order() {
    for order in [[2, 1, 0], [2, 0, 1], [1, 2, 0], [1, 0, 2], [0, 1, 2], [0, 2, 1]] {
        let mut host = Tab::with("Tandoor 4.2 300");
        let mut phones = [host.friend(), host.friend(), host];
        for (tab, others) in phones.iter_mut().zip(["Elk 4.0 70\nYak 4.1 60\n", "Owl 4.0 90\n", ""]) {
            tab.paste(&format!("{others}Pho Real 4.8 900"));
        }
        phones[0].act(Edit::RuleOut(phones[0].row("Pho Real").id()));
        let links = phones.each_mut().map(Tab::link);
        for tab in &mut phones {
            order.iter().for_each(|&sender| tab.tap_link(&links[sender]));
        }
        // Each phone has joined its own pairs, and those must add up.
        for link in phones.each_mut().map(Tab::link) {
            for tab in &mut phones {
                tab.tap_link(&link);
                assert!(tab.rows().len() == 5 && tab.row("Pho Real").is_ruled_out(), "{order:?}: {}", tab.names());
            }
        }
    }
}

#[test]
fn a_reply_says_what_changed_and_undo_takes_it_back_without_an_edit() {
    let mut me = Tab::with(LUNCH);
    let mut friend = me.friend();
    let before = link::encode(me.state.list());
    friend.paste("Owl 4.4 90");
    friend.act(Action::SetName("Sam".to_owned()));
    friend.act(Edit::RuleOut(friend.id(0)));
    friend.act(Edit::Heart(friend.id(1)));
    friend.act(Edit::Heart(friend.id(2)));
    me.tap_link(&friend.link());
    assert_eq!(me.notice(), "Lunch · Today: Sam ruled out Rosa's. Sam hearted Green Fork and Tandoor. 1 place added.");
    me.act(Action::Undo);
    assert_eq!(link::encode(me.state.list()), before);
    me.reload();
    friend.tap_link(&me.link());
    assert_eq!((me.rows().len(), friend.notice().as_str()), (3, "Lunch · Today: nothing new in this link."));
}

#[test]
fn two_hearts_decide_and_never_change_a_score() {
    let mut me = Tab::with(LUNCH);
    let scores = *me.state.answer().results.forecast(2);
    let mut friends = [me.friend(), me.friend()];
    me.act(Edit::Heart(me.id(2)));
    assert!(me.state.answer().group.is_none());
    friends[0].act(Action::SetName("Ana".to_owned()));
    for (friend, row) in friends.iter_mut().zip([2, 1]) {
        friend.act(Edit::Heart(friend.id(row)));
        me.tap_link(&friend.link());
    }
    assert_eq!((me.lead().as_str(), me.state.answer().results.forecast(2)), ("Tandoor", &scores));
    assert_eq!(me.line(), "2 of 3 want this. You voted, as did Ana and a friend. Safe pick: Rosa's.");
    me.act(Edit::Heart(me.id(1)));
    assert_eq!(me.lead(), "Green Fork", "the usual rules choose among equals");
    assert!(me.line().starts_with("A tie with Tandoor, at 2 hearts each."));
    me.act(Edit::Status(me.id(1), Status::Closed));
    me.act(Edit::RuleOut(me.id(2)));
    assert!(me.state.answer().group.is_none());
}

#[test]
fn a_lock_outlasts_votes_filters_and_an_unseen_rule_out_but_not_a_seen_one() {
    let mut me = Tab::with(LUNCH);
    let mut friend = me.friend();
    me.act(Edit::Lock(Some(me.id(2))));
    friend.act(Edit::RuleOut(friend.id(2)));
    me.tap_link(&friend.link());
    assert_eq!((me.lead().as_str(), me.line().as_str()), ("Tandoor", "Locked in, though a friend ruled it out."));
    friend.tap_link(&me.link());
    assert_eq!((friend.lead().as_str(), friend.notice().as_str()), ("Tandoor", "Lunch · Today: Tandoor is locked in."));
    friend.act(Edit::RuleOut(friend.id(2)));
    me.tap_link(&friend.link());
    assert_eq!(me.lead(), "Rosa's");
}

#[test]
fn a_lock_outlasts_a_deletion_that_had_not_seen_it() {
    let mut me = Tab::with(LUNCH);
    let mut friend = me.friend();
    me.act(Edit::Lock(Some(me.id(2))));
    [2, 1].into_iter().for_each(|row| friend.act(Edit::Delete(friend.id(row))));
    let links = [me.link(), friend.link()];
    friend.tap_link(&links[0]);
    me.tap_link(&links[1]);
    assert_eq!([me.lead(), friend.lead(), me.notice()], ["Tandoor", "Tandoor", "Lunch · Today: Green Fork deleted."]);
    friend.act(Edit::Delete(friend.id(1)));
    me.tap_link(&friend.link());
    assert_eq!(me.names(), "Rosa's");
}

#[test]
fn a_limit_in_minutes_leaves_out_a_place_that_is_too_far_to_reach() {
    let mut me = Tab::with("Distant 4.8 900 25 mi\nWalk 4.5 400 0.2 mi\nClose 4.2 300 2 min");
    me.act(Edit::Furthest(5));
    assert_eq!(me.safe(), "Walk");
}

#[test]
fn two_cars_that_lock_different_places_end_on_one() {
    let mut me = Tab::with(LUNCH);
    let mut friend = me.friend();
    me.act(Edit::Lock(Some(me.id(1))));
    friend.act(Edit::Lock(Some(friend.id(2))));
    let links = [me.link(), friend.link()];
    friend.tap_link(&links[0]);
    me.tap_link(&links[1]);
    assert!(me.lead() == friend.lead() && me.state.answer().locked.is_some());
}

#[test]
fn bringing_a_place_back_clears_only_the_rule_outs_that_were_seen() {
    let mut me = Tab::with(LUNCH);
    let mut friends = [me.friend(), me.friend()];
    friends.iter_mut().for_each(|friend| friend.act(Edit::RuleOut(friend.id(0))));
    me.tap_link(&friends[0].link());
    me.act(Edit::BringBack(me.id(0)));
    me.tap_link(&friends[0].link());
    assert_eq!(me.safe(), "Rosa's");
    me.tap_link(&friends[1].link());
    assert!(me.row("Rosa's").is_ruled_out());
}

#[test]
fn undoing_your_own_rule_out_does_not_outvote_a_friends() {
    let mut me = Tab::with(LUNCH);
    let mut friend = me.friend();
    me.act(Edit::RuleOut(me.id(0)));
    me.act(Action::Undo);
    friend.act(Edit::RuleOut(friend.id(0)));
    me.tap_link(&friend.link());
    assert_eq!((me.notice().as_str(), me.safe().as_str()), ("Lunch · Today: A friend ruled out Rosa's.", "Green Fork"));
}

#[test]
fn each_kind_of_food_and_each_filter_merges_by_itself() {
    let mut me = Tab::with(
        "name,stars,reviews,kind,price\nA,4.8,900,Ramen,$$\nB,4.7,900,Pizza,$\nC,4.6,900,Thai,$20–30\nD,4.5,900,,",
    );
    let mut friend = me.friend();
    me.act(Edit::Kind("Ramen".to_owned(), KindRule::LeftOut));
    friend.act(Edit::Kind("pizza restaurant".to_owned(), KindRule::LeftOut));
    me.tap_link(&friend.link());
    assert_eq!((me.safe().as_str(), me.notice().as_str()), ("C", "Lunch · Today: The filters changed."));
    friend.act(Edit::HighestPrice("$20".to_owned()));
    me.tap_link(&friend.link());
    assert_eq!(me.safe(), "D", "a place whose price and kind are unknown stays");
    me.act(Edit::ClearFilter(None));
    me.tap_link(&friend.link());
    assert_eq!(me.safe(), "A");
}

#[test]
fn a_device_has_one_set_of_hearts_for_a_list_and_another_id_for_the_next() {
    let mut me = Tab::with(LUNCH);
    me.act(Edit::Heart(me.id(0)));
    let (link, id) = (me.link(), me.state.me());
    me.act(Action::DeleteList(me.state.list().id));
    let mut again = Tab::open(me.disk.clone(), &link);
    again.act(Edit::Heart(again.id(1)));
    assert_eq!((again.state.list().people.len(), again.state.list().standing_votes().count()), (1, 2));
    again.act(Action::CopyList);
    again.act(Edit::Heart(again.id(0)));
    assert!(again.state.me() != id && again.state.list().people.len() == 1 && again.saved().len() == 2);
}

#[test]
fn two_people_who_add_one_restaurant_see_one_row_with_both_hearts() {
    let (mut me, mut friend) = both_add("Café Owl 4.4 1,284", "cafe owl 4.4 1.3K");
    [&mut me, &mut friend].into_iter().for_each(|tab| tab.act(Edit::Heart(tab.id(1))));
    me.tap_link(&friend.link());
    assert!(
        me.notice().contains("A friend hearted Café Owl")
            && me.notice().ends_with("which seemed to be on the list already.")
    );
    friend.tap_link(&me.link());
    assert_eq!((me.rows(), me.row("Café Owl").hearts.len()), (friend.rows(), 2));
    assert_eq!(me.rows(), ["Tandoor|4.2|300", "Café Owl|4.4|1284"]);
    me.act(Edit::Delete(me.id(1)));
    friend.tap_link(&me.link());
    assert_eq!(friend.names(), "Tandoor");
}

#[test]
fn a_paste_updates_a_row_that_two_people_added() {
    let (mut me, mut friend) = both_add("Pho Real 4.5 200", "Pho Real 4.5 200");
    me.tap_link(&friend.link());
    me.paste("Pho Real 4.6 205");
    friend.tap_link(&me.link());
    assert_eq!([me.rows(), friend.rows()], [["Tandoor|4.2|300", "Pho Real|4.6|205"]; 2]);
    me.act(Action::Undo);
    assert_eq!(me.rows()[1], "Pho Real|4.5|200");
}

#[test]
fn a_friends_rule_out_of_their_own_copy_is_announced_and_undo_takes_back_the_merge() {
    let (mut me, mut friend) = both_add("Pho Real 4.5 200", "Pho Real 4.5 200");
    friend.act(Edit::RuleOut(friend.id(1)));
    me.tap_link(&friend.link());
    assert_eq!((me.notice().as_str(), me.safe().as_str()), ("Lunch · Today: A friend ruled out Pho Real.", "Tandoor"));
    me.act(Action::Undo);
    friend.tap_link(&me.link());
    assert_eq!((me.safe().as_str(), friend.rows().len()), ("Pho Real", 2));
}

#[test]
fn deleting_your_copy_leaves_a_friends_copy_and_heart() {
    for has_friend_merged in [false, true] {
        let (mut me, mut friend) = both_add("Pho Real 4.5 200", "Pho Real 4.5 200");
        if has_friend_merged {
            friend.tap_link(&me.link());
        }
        friend.act(Edit::Heart(friend.id(1)));
        me.act(Edit::Delete(me.id(1)));
        me.tap_link(&friend.link());
        friend.tap_link(&me.link());
        assert_eq!([&me, &friend].map(|tab| tab.row("Pho Real").hearts.len()), [1, 1]);
    }
}

#[test]
fn a_split_is_never_overridden_by_matching() {
    let (mut me, mut friend) = both_add("Subway 4.1 300", "Subway 4.0 303");
    let early = me.link();
    me.tap_link(&friend.link());
    me.act(Edit::Split(me.state.notice.as_ref().unwrap().report().unwrap().likely_records()));
    (0..9).for_each(|key| friend.act(Edit::Town(key.to_string())));
    friend.tap_link(&early);
    assert_eq!((me.rows().len(), friend.rows().len()), (3, 2));
    me.tap_link(&friend.link());
    friend.tap_link(&me.link());
    assert!(
        me.rows() == friend.rows()
            && me.rows().contains(&"Subway|4.0|303".to_owned())
            && me.rows().contains(&"Subway|4.1|300".to_owned())
    );
}

#[test]
fn on_joining_another_sites_rating_goes_beside_the_first() {
    let (mut me, mut friend) = both_add("Owl 3.6 (410) on Yelp", "Owl 4.6 1284");
    me.tap_link(&friend.link());
    assert_eq!(
        (me.rows()[1].as_str(), me.row("Owl").place.entry().get(Field::OtherRatings)),
        ("Owl|4.6|1284", "Yelp 3.6 (410)")
    );
}

#[test]
fn a_second_branch_that_is_typed_in_the_form_stays() {
    let mut me = Tab::with("Subway 4.1 300");
    let mut friend = me.friend();
    me.reload();
    me.press(1, Field::Name, "Subway");
    me.press(1, Field::Stars, "41301");
    me.act(Edit::Heart(me.id(0)));
    me.reload();
    friend.tap_link(&me.link());
    assert_eq!([me.rows(), friend.rows()], [["Subway|4.1|300", "Subway|4.1|301"]; 2]);
}

#[test]
fn every_link_in_a_paste_is_opened_and_the_rest_is_read() {
    let mut me = Tab::with(LUNCH);
    let replies = [1, 2].map(|row| {
        let mut friend = me.friend();
        friend.act(Edit::Heart(friend.id(row)));
        friend.link();
        friend.sent()
    });
    me.paste(&format!("{}\n{}\nalso try Sushi Go 4.8 55", replies[0], replies[1]));
    assert_eq!((me.state.answer().voters().len(), me.rows().len(), me.quick().as_str()), (2, 4, ""));
    me.act(Action::Undo);
    assert_eq!((me.state.answer().voters().len(), me.rows().len()), (0, 3));
}

#[test]
fn an_absurd_link_harms_no_saved_list() {
    let mut me = Tab::with(LUNCH);
    let before = me.state.list().clone();
    let mut absurd = List { clock: u32::MAX - 1, ..List::clone(&before) };
    absurd.edit(me.id(0), |record| record.is_deleted = true);
    me.tap_link(&link::encode(&absurd));
    assert!(me.notice().starts_with("This link is damaged") && *me.state.list() == before && me.saved().len() == 1);
}
