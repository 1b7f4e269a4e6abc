//! Undo takes back the user's own step and nothing else.

mod phone;

use forkcast::app::route::{RouteChange, Screen};
use forkcast::app::{Action, Edit};
use forkcast::list::entry::Field;
use phone::Tab;

const LUNCH: &str = "Rosa's 4.6 812\nGreen Fork 4.9 18\nTandoor 4.2 300";

#[test]
fn a_merge_can_be_undone_only_until_the_list_is_next_changed() {
    let mut me = Tab::with(LUNCH);
    let mut friend = me.friend();
    friend.act(Edit::Heart(friend.id(1)));
    me.tap_link(&friend.link());
    me.act(Edit::RuleOut(me.id(0)));
    friend.tap_link(&me.link());
    me.act(Action::Undo);
    assert!(!me.state.store.history.can_undo());
    me.act(Action::Undo);
    me.tap_link(&friend.link());
    friend.tap_link(&me.link());
    assert_eq!([me.safe(), friend.safe()], ["Rosa's"; 2]);
    assert_eq!((me.rows().len(), me.row("Green Fork").hearts.len()), (3, 1));
}

#[test]
fn redo_merges_again() {
    let mut me = Tab::with(LUNCH);
    let mut friend = me.friend();
    friend.paste("Owl 4.4 90");
    me.tap_link(&friend.link());
    me.act(Action::Undo);
    assert_eq!(me.rows().len(), 3);
    me.act(Action::Redo);
    assert_eq!(me.rows(), friend.rows());
}

#[test]
fn a_step_of_typing_ends_when_its_field_is_left() {
    let mut tab = Tab::new();
    tab.press(0, Field::Stars, "46500");
    tab.press(1, Field::Stars, "4775");
    tab.act(RouteChange::CloseForm);
    tab.act(RouteChange::OpenForm(Some(tab.id(1))));
    tab.press(1, Field::FiveStars, "60");
    tab.act(Action::LeftField);
    tab.press(1, Field::FiveStars, "0");
    for expected in ["60", ""] {
        tab.act(Action::Undo);
        assert_eq!(tab.row("B").place.entry().get(Field::FiveStars), expected);
    }
    assert_eq!(tab.rows(), ["|4.6|500", "|4.7|75"]);
}

#[test]
fn undoing_a_copy_removes_it() {
    let mut tab = Tab::with("a 4.5 10");
    let original = tab.state.route.list;
    tab.act(Action::CopyList);
    assert_eq!(tab.saved(), ["a", "a"]);
    tab.act(Action::Undo);
    assert_eq!((tab.saved().len(), tab.state.route.list), (1, original));
    tab.act(Action::Redo);
    assert!(tab.saved().len() == 2 && tab.state.route.list != original);
}

#[test]
fn undoing_a_deletion_keeps_what_a_reply_has_brought_since() {
    let mut me = Tab::with("a 4.5 10");
    let mut friend = me.friend();
    me.paste("unsent 4.1 30");
    friend.paste("b 4.4 20");
    me.act(Action::Show(Screen::Lists));
    me.act(Action::DeleteList(me.state.route.list));
    me.tap_link(&friend.link());
    assert_eq!(me.names(), "a b");
    me.act(Action::Undo);
    let mut names: Vec<String> = me.names().split(' ').map(str::to_owned).collect();
    names.sort();
    assert_eq!((names, me.saved().len()), (vec!["a".to_owned(), "b".to_owned(), "unsent".to_owned()], 1));
}

#[test]
fn a_place_added_with_a_link_keeps_its_id_after_undo() {
    let mut me = Tab::with(LUNCH);
    let mut friend = me.friend();
    friend.act(Edit::Heart(friend.id(1)));
    friend.link();
    me.paste(&format!("{}\nOwl 4.4 90", friend.sent()));
    friend.tap_link(&me.link());
    me.act(Action::Undo);
    me.paste("Elk 4.0 70");
    friend.tap_link(&me.link());
    assert_eq!(friend.rows()[3..], ["Elk|4.0|70"]);
}
