//! Pastes and files on their way into a list.

mod phone;

use forkcast::app::pasting::PasteTarget;
use forkcast::app::reading::Failure;
use forkcast::app::route::{Form, RouteChange};
use forkcast::app::typing::Slot;
use forkcast::app::{Action, Edit, Effect};
use forkcast::list::entry::Field;
use forkcast::list::example::Example;
use forkcast::read::Outcome;
use phone::{NOON, Tab, read_text};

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
        ("Added 1 place. The list is Lunch · Today.", &"joes".to_owned())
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
fn leftovers_can_be_cleared_without_what_is_being_typed() {
    let mut tab = Tab::with("joes 4.8 23\nthat taco place");
    type_more(&mut tab, "ne");
    tab.act(Action::ClearLeftovers);
    assert_eq!((tab.quick().as_str(), tab.state.quick.has_leftovers()), ("ne", false));
}

#[test]
fn a_text_that_is_too_long_is_refused_or_shortened_and_the_list_still_opens() {
    let mut tab = Tab::with("Owl 4.4 90");
    tab.paste(&format!("4.5 (100)\nhttps://www.google.com/maps/search/{}", "a".repeat(230)));
    tab.paste(&format!("name,stars,reviews,other_ratings,minutes,km,stars_1,stars_2,stars_3,stars_4,stars_5,ruled_out,site\nElk,4.2,88,{}", "Yelp 1".repeat(33)));
    tab.paste("Elk 4.0 (77) on Tripadvisor");
    let rows = tab.rows();
    tab.reload();
    assert_eq!((tab.rows(), tab.row("Elk").place.entry().get(Field::OtherRatings).chars().count()), (rows, 200));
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
    tab.start_pasting("joes 4.8 23", PasteTarget::Page);
    let (job, ..) = tab.reads.remove(0);
    tab.act(Action::WasRead { job, outcome: Err(Failure::NoReader) });
    assert!(tab.notice().starts_with("The reader could not be loaded"));
    tab.act(Action::Submit);
    tab.finish_reading();
    assert_eq!((tab.names().as_str(), tab.quick().as_str()), ("joes", ""));
}

#[test]
fn a_rating_pasted_into_a_named_row_fills_it() {
    let mut tab = Tab::with("name\nOwl\nElk");
    tab.start_pasting("4.6 (1,234) · 0.3 mi", PasteTarget::Row(Slot::Place(tab.id(1)), Field::Stars));
    tab.finish_reading();
    assert_eq!(tab.rows(), ["Owl||", "Elk|4.6|1234"]);
}

#[test]
fn a_second_paste_leaves_a_rule_out_and_a_heart_in_place() {
    let mut tab = Tab::with("a 4.8 900\nb 4.4 900");
    tab.act(Edit::RuleOut(tab.id(0)));
    tab.act(Edit::Heart(tab.id(1)));
    tab.paste("a 4.8 901\nb 4.4 900");
    assert_eq!(tab.notice(), "Updated a, which seemed to be on the list already. 1 place is already on the list.");
    assert_eq!((tab.safe().as_str(), tab.state.answer().rows[1].hearts.len()), ("b", 1));
}

/// What the picture worker gives for cards that read as this text. Each has a photo.
fn picture(cards: &str) -> Outcome {
    let Outcome::Places(mut reading) = read_text(cards, &[]) else { panic!("no places") };
    reading.found.iter_mut().for_each(|found| found.clippings.photos = vec![vec![0]]);
    Outcome::Places(reading)
}

#[test]
fn a_batch_has_one_notice_and_one_undo_and_a_bad_file_spoils_no_other() {
    let mut tab = Tab::new();
    let second = picture("Owl\n4.5 ★ (120)\nElk\n4.2 ★ (88)\nClosed · Opens 4 PM");
    tab.choose_pictures(vec![picture("Owl 4.5 120\nElk 4.2"), read_text("{\"results\": [", &[]), second], NOON);
    tab.finish_reading();
    assert_eq!(
        tab.notice(),
        "Added 2 places. 1 is closed. file1: That looks like JSON, but it is broken or cut short."
    );
    assert_eq!(tab.rows(), ["Owl|4.5|120", "Elk|4.2|88"]);
    tab.act(Action::Undo);
    assert_eq!(tab.names(), "");
}

#[test]
fn a_crash_in_a_batch_names_the_picture_and_does_not_blame_the_signal() {
    let mut tab = Tab::new();
    tab.choose_pictures(vec![picture("Owl 4.5 120"), picture("Elk 4.2 88")], NOON);
    let (job, ..) = tab.reads.remove(0);
    tab.act(Action::WasRead { job, outcome: Err(Failure::Crashed) });
    tab.finish_reading();
    assert_eq!(
        tab.notice(),
        "Added 1 place. file0: The reader stopped part of the way through that. Try it again, by itself."
    );
}

#[test]
fn more_than_thirty_pictures_are_refused_at_once() {
    let mut tab = Tab::new();
    tab.choose_pictures(vec![picture("Owl 4.5 120"); 31], NOON);
    assert!(tab.notice().starts_with("Too many pictures") && tab.reads.is_empty());
}

#[test]
fn a_photo_leaves_the_device_with_its_place_and_comes_back_with_undo_whatever_another_tab_does() {
    let mut tab = Tab::new();
    tab.choose_pictures(vec![picture("Owl 4.5 120\nElk 4.2 88")], NOON);
    tab.finish_reading();
    let (id, photos) = (tab.state.list().id, |tab: &Tab| tab.disk.clippings.borrow().len());
    tab.act(Edit::Delete(tab.id(0)));
    assert_eq!(photos(&tab), 1);
    let mut second = Tab::open(tab.disk.clone(), "");
    tab.act(Action::Undo);
    second.hear_other_tabs();
    assert_eq!(photos(&tab), 2);
    tab.act(Action::DeleteList(id));
    assert_eq!(photos(&tab), 0);
    tab.act(Action::Undo);
    assert_eq!(photos(&tab), 2);
}

#[test]
fn cancel_keeps_the_files_that_were_read_and_says_so() {
    let mut tab = Tab::new();
    tab.choose_pictures(vec![picture("Owl 4.5 120"), picture("Elk 4.2 88"), picture("Yak 4.1 70")], NOON);
    tab.read_next();
    tab.act(Action::CancelReading);
    tab.finish_reading();
    assert_eq!(
        (tab.names().as_str(), tab.notice().as_str()),
        ("Owl", "Added 1 place. Cancelled, with 2 files not read.")
    );
}

#[test]
fn deleting_a_list_cancels_what_is_being_read_for_it() {
    let mut tab = Tab::with("a 4.5 10");
    tab.start_pasting("b 4.4 20", PasteTarget::Page);
    tab.act(Action::DeleteList(tab.state.list().id));
    assert!(tab.effects.iter().any(|effect| matches!(effect, Effect::StopWorkers)));
    tab.finish_reading();
    assert_eq!((tab.saved().len(), tab.quick().as_str()), (0, "b 4.4 20\n"));
}

#[test]
fn a_place_being_read_is_shown_after_an_example_and_back() {
    let mut tab = Tab::new();
    type_more(&mut tab, "joes 4.8 23");
    tab.act(Action::Submit);
    tab.act(Action::Example(Example::RoadTrip));
    tab.go(-1);
    tab.finish_reading();
    assert_eq!((tab.names().as_str(), tab.notice().as_str()), ("joes", "Added 1 place."));
}

#[test]
fn correcting_or_erasing_a_line_that_is_being_read_cancels_it() {
    for (changed, expected) in
        [("joes 4.8 230", vec!["joes|4.8|230"]), ("joes 4.7 23\n", vec!["joes|4.7|23"]), ("", vec![])]
    {
        let mut tab = Tab::new();
        type_more(&mut tab, "joes 4.8 23");
        tab.act(Action::Submit);
        tab.act(Action::QuickTyped(changed.to_owned()));
        tab.act(Action::Submit);
        tab.finish_reading();
        assert_eq!(tab.rows(), expected);
        assert_eq!(tab.quick(), "");
    }
}

#[test]
fn the_box_is_not_rewritten_while_a_word_is_being_composed() {
    let mut tab = Tab::new();
    tab.start_pasting("joes 4.8 23\nthat taco place", PasteTarget::QuickBox);
    tab.act(Action::Composing(true));
    type_more(&mut tab, "ne");
    tab.finish_reading();
    type_more(&mut tab, "xt");
    assert_eq!((tab.names().as_str(), tab.quick().as_str()), ("joes", "joes 4.8 23\nthat taco place\nnext"));
    tab.act(Action::Composing(false));
    assert_eq!(tab.quick(), "that taco place\nnext");
}

#[test]
fn a_paste_goes_to_the_reader_or_to_the_caret() {
    let is_inserted = |typed: &str, text: &str, target| {
        let mut tab = Tab::new();
        type_more(&mut tab, typed);
        tab.start_pasting(text, target);
        let is_inserted = tab.effects.iter().any(|effect| matches!(effect, Effect::InsertText(_)));
        assert_ne!(is_inserted, tab.reads.len() == 1);
        is_inserted
    };
    assert!(is_inserted("joes ", "4.8 23", PasteTarget::QuickBox) && !is_inserted("", "4.8 23", PasteTarget::QuickBox));
    assert!(is_inserted("", "Route 66", PasteTarget::Row(Slot::Typed(0), Field::Name)));
    assert!(is_inserted("", "joes 4.8 23", PasteTarget::OtherField));
}

#[test]
fn typing_stays_in_the_form_until_done_and_a_paste_leads_to_the_shortlist() {
    let mut tab = Tab::with("a 4.5 10");
    assert!(!tab.state.shows_form());
    type_more(&mut tab, "b 4.4 20");
    tab.act(Action::Submit);
    tab.finish_reading();
    tab.paste("c 4.3 30");
    tab.reload();
    assert_eq!(tab.state.route.screen.form(), Form::Opened);
    tab.act(RouteChange::CloseForm);
    assert!(!tab.state.shows_form());
}

#[test]
fn real_places_never_join_the_invented_example() {
    let mut tab = Tab::new();
    tab.act(Action::Example(Example::RoadTrip));
    assert_eq!((tab.rows().len(), tab.safe().as_str()), (21, "Rosa’s Taquería"));
    assert_eq!(
        tab.state.answer().lucky().map(|row| tab.state.answer().rows[row].label()).as_deref(),
        Some("Green Fork")
    );
    tab.act(Edit::Heart(tab.id(0)));
    tab.reload();
    tab.act(Action::Rename(tab.state.route.list, "Mine".to_owned()));
    tab.act(RouteChange::OpenForm(None));
    assert_eq!(tab.state.blank_slots().count(), 0);
    type_more(&mut tab, "a 4.5 10");
    tab.act(Action::Submit);
    tab.finish_reading();
    assert_eq!((tab.names().as_str(), tab.notice().as_str()), ("a", "Added 1 place."));
}

#[test]
fn two_columns_that_fit_are_asked_about() {
    let mut tab = Tab::with("name,dining rating,delivery rating,reviews\nOwl,4.5,3.9,120\nElk,4.2,4.4,88");
    assert!(tab.rows().is_empty() && tab.state.store.jobs[0].question.is_some());
    tab.act(Action::Choose(1));
    tab.finish_reading();
    assert_eq!(tab.rows(), ["Owl|3.9|120", "Elk|4.4|88"]);
}

#[test]
fn a_pasted_message_opens_its_link() {
    let mut sender = Tab::with("a 4.5 100\nb 4.9 12");
    sender.link();
    let tab = Tab::with(&sender.sent());
    assert_eq!((tab.state.list().id, tab.quick().as_str()), (sender.state.list().id, ""));
}

#[test]
fn every_paste_case_that_names_a_pick_gives_it() {
    let mut checked = 0;
    for file in std::fs::read_dir("tests/fixtures/paste").unwrap() {
        for line in std::fs::read_to_string(file.unwrap().path()).unwrap().lines() {
            let case: serde_json::Value = serde_json::from_str(line).unwrap();
            let Some(pick) = case["safe"].as_str() else { continue };
            assert_eq!(Tab::with(case["input"].as_str().unwrap()).safe(), pick, "{}", case["id"]);
            checked += 1;
        }
    }
    assert!(checked >= 10, "only {checked} cases name a pick");
}
