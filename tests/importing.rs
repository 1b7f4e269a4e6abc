//! Pastes and files on their way into a list.

mod phone;

use forkcast::app::{Action, Edit};
use forkcast::read::{Card, Source, Strip};
use phone::Tab;

fn type_more(tab: &mut Tab, text: &str) {
    tab.act(Action::QuickTyped(tab.quick() + text));
}

#[test]
fn a_line_stays_in_the_box_until_it_has_joined_the_list_that_it_was_meant_for() {
    let link = Tab::with("friend 4.2 50").link();
    let mut tab = Tab::new();
    type_more(&mut tab, "joes 4.8 23");
    tab.act(Action::Submit);
    type_more(&mut tab, "next pl");
    tab.tap_link(&link);
    assert_eq!(tab.quick(), "joes 4.8 23\nnext pl");
    tab.finish_reading();
    assert_eq!((tab.quick().as_str(), tab.names().as_str()), ("next pl", "friend"));
    assert_eq!(
        (tab.notice().as_str(), &tab.saved()[0]),
        ("Added 1 place. The list is Untitled list.", &"joes".to_owned())
    );
}

#[test]
fn leftovers_stay_apart_from_the_next_line_and_outlast_a_reload() {
    let mut tab = Tab::with("joes 4.8 23\nthat taco place");
    assert!(tab.notice().starts_with("Added 1 place. Not read: “that taco place”. No rating found."));
    tab.paste("joes 4.8 23\nthat taco place");
    type_more(&mut tab, "4.5 100");
    tab.act(Action::Submit);
    tab.finish_reading();
    tab.reload();
    assert_eq!(
        (tab.rows(), tab.quick().as_str()),
        (vec!["joes|4.8|23".to_owned(), "|4.5|100".to_owned()], "that taco place\n")
    );
}

#[test]
fn a_second_enter_does_not_read_a_line_again() {
    let mut tab = Tab::new();
    type_more(&mut tab, "4.8 23");
    tab.act(Action::Submit);
    tab.act(Action::Submit);
    tab.finish_reading();
    assert_eq!((tab.rows().len(), tab.notice().as_str(), tab.quick().as_str()), (1, "Added 1 place.", ""));
}

#[test]
fn without_the_reader_the_text_stays_and_can_be_tried_again() {
    let mut tab = Tab::new();
    tab.start_pasting("joes 4.8 23", None);
    let (job, ..) = tab.reads.remove(0);
    tab.act(Action::WasRead { job, outcome: None });
    assert!(tab.notice().starts_with("The reader could not be loaded"));
    tab.act(Action::Submit);
    tab.finish_reading();
    assert_eq!((tab.names().as_str(), tab.quick().as_str()), ("joes", ""));
}

#[test]
fn a_rating_pasted_into_a_named_row_fills_it() {
    let mut tab = Tab::with("name\nOwl\nElk");
    tab.start_pasting("4.6 (1,234) · 0.3 mi", Some(1));
    tab.finish_reading();
    assert_eq!(tab.rows(), ["Owl||", "Elk|4.6|1234"]);
}

#[test]
fn a_second_paste_leaves_a_rule_out_and_a_heart_in_place() {
    let mut tab = Tab::with("a 4.8 900\nb 4.4 900");
    tab.act(Edit::RuleOut(tab.id(0), true));
    tab.act(Edit::Heart(tab.id(1)));
    tab.paste("a 4.8 901\nb 4.4 900");
    assert_eq!(tab.notice(), "Updated 1 place. 1 place is already on the list.");
    assert_eq!((tab.safe().as_str(), tab.state.answer.rows[1].hearts.len()), ("b", 1));
}

fn picture(cards: &[&str]) -> Source {
    Source::Cards(
        cards.iter().map(|text| Card { text: (*text).to_owned(), site: None, strip: Strip::default() }).collect(),
    )
}

#[test]
fn a_batch_has_one_notice_and_one_undo_and_a_bad_file_spoils_no_other() {
    let mut tab = Tab::new();
    let (owl, elk) = ("Owl\n4.5 ★ (120)", "Elk\n4.2 ★ (88)\nClosed · Opens 4 PM");
    tab.import(vec![picture(&[owl, "Elk\n4.2 ★ (?)"]), Source::Text("{\"results\": [".into()), picture(&[owl, elk])]);
    assert_eq!(
        tab.notice(),
        "Added 2 places. 1 is closed. file1: That looks like JSON, but it is broken or cut short."
    );
    assert_eq!((tab.rows(), tab.state.origins.len()), (vec!["Owl|4.5|120".to_owned(), "Elk|4.2|88".to_owned()], 4));
    tab.act(Action::Undo);
    assert_eq!(tab.names(), "");
}

#[test]
fn more_than_thirty_pictures_are_refused_at_once() {
    let mut tab = Tab::new();
    tab.import(vec![picture(&["Owl\n4.5 ★ (120)"]); 31]);
    assert_eq!((tab.notice().as_str(), tab.rows().len()), ("Too many pictures: choose at most 30 at a time.", 0));
}

#[test]
fn two_columns_that_fit_are_asked_about() {
    let mut tab = Tab::with("name,dining rating,delivery rating,reviews\nOwl,4.5,3.9,120\nElk,4.2,4.4,88");
    assert!(tab.rows().is_empty() && tab.state.jobs[0].question.is_some());
    tab.act(Action::Choose(1));
    tab.finish_reading();
    assert_eq!(tab.rows(), ["Owl|3.9|120", "Elk|4.4|88"]);
}

#[test]
fn a_pasted_message_opens_its_link() {
    let mut sender = Tab::with("a 4.5 100\nb 4.9 12");
    sender.link();
    let tab = Tab::with(&sender.sent());
    assert_eq!((tab.state.list.id, tab.quick().as_str()), (sender.state.list.id, ""));
}

#[test]
fn every_paste_case_that_names_a_pick_gives_it() {
    let cases = include_str!("fixtures/paste/kinds.jsonl")
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let picks: Vec<_> = cases
        .filter_map(|case| Some((case["safe"].as_str()?.to_owned(), Tab::with(case["input"].as_str()?).safe())))
        .collect();
    assert!(!picks.is_empty() && picks.iter().all(|(expected, found)| found == expected), "{picks:?}");
}
