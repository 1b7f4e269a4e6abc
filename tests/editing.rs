//! Typing, deleting and undoing, through the app.

mod common;
mod phone;

use common::*;
use forkcast::app::pasting::is_for_reader;
use forkcast::app::typing::Slot;
use forkcast::app::{Action, Edit};
use forkcast::list::entry::{Field, Guess};
use forkcast::list::field::{self, FieldError};
use forkcast::list::names::{key, letter};
use phone::Tab;

#[test]
fn fields_read_numbers_as_people_type_them() {
    for text in ["46", "4,6", "4.6", " 4.60 ", "４．６", "٤٫٦", "4.6/5", "★4.6", "4.6 stars"] {
        assert_eq!(field::stars(text).unwrap().unwrap().value(), 4.6, "{text}");
    }
    for text in ["1200", "1,200", "1.200", "1 200", "1’200", "1.2K", "1,2 mil", "(1,200)", "1200 reviews"] {
        assert_eq!(field::reviews(text), Ok(Some(1200)), "{text}");
    }
    for text in ["5.7", "57", "0.9", "-4", "NaN", "inf", "4e0", "460", "4.6.1", "4.6/10"] {
        assert_eq!(field::stars(text), Err(FieldError::Stars), "{text}");
    }
    for text in ["-5", "NaN", "1e3", "0,500", "1,234.567", "12 34"] {
        assert_eq!(field::reviews(text), Err(FieldError::Reviews), "{text}");
    }
    assert_eq!(field::reviews("99999999999999999999999"), Err(FieldError::TooManyReviews));
    assert_eq!(["12", "1 hr 5 min", "1,5 h"].map(field::minutes), [12.0, 65.0, 90.0].map(|minutes| Ok(Some(minutes))));
    assert_close(field::distance("1,200 ft").unwrap().unwrap().value(), 0.36576, 1e-9);
    assert_eq!(field::distance("5 min"), Err(FieldError::Distance));
}

#[test]
fn the_caret_moves_on_only_for_a_digit_that_cannot_be_the_stars() {
    for (keys, expected) in [
        ("46312", "|4.6|312"),
        ("4.65", "|4.65|"),
        ("4.6312", "|4.6312|"),
        ("46", "|46|"),
        ("571", "|571|"),
        ("500", "|500|"),
    ] {
        let mut tab = Tab::new();
        tab.press(0, Field::Stars, keys);
        assert_eq!(tab.rows(), [expected], "{keys}");
    }
    let mut tab = Tab::with("a 4.5 20");
    tab.type_in(0, Field::Stars, "461");
    assert_eq!(tab.rows(), ["a|461|20"]);
}

#[test]
fn a_blank_row_keeps_its_slot_and_every_place_its_letter() {
    let mut tab = Tab::new();
    assert_eq!(tab.state.blank_slots().collect::<Vec<_>>(), [Slot::Typed(0), Slot::Typed(1)]);
    tab.press(1, Field::Stars, "4775");
    assert_eq!((tab.rows(), tab.safe()), (vec!["||".to_owned(), "|4.7|75".to_owned()], "B".to_owned()));
    assert_eq!(tab.state.slot(tab.id(1)), Slot::Typed(1));
    tab.paste("c 4.1 10\nd 4.2 20");
    assert_eq!(tab.state.blank_slots().collect::<Vec<_>>(), [Slot::Typed(2)]);
    tab.act(Edit::Delete(tab.id(2)));
    assert_eq!(tab.state.answer().rows.iter().map(|row| letter(row.letter)).collect::<String>(), "ABD");
    assert_eq!([0, 25, 26, 27, 702].map(letter), ["A", "Z", "AA", "AB", "AAA"]);
}

#[test]
fn undo_says_what_it_took_back_and_redo_restores_it() {
    let mut tab = Tab::with("a 4.5 10\nb 4.6 20");
    tab.press(1, Field::Reviews, "00");
    assert_eq!(tab.notice(), "");
    tab.act(Action::Undo);
    assert_eq!((tab.notice().as_str(), tab.rows()[1].as_str()), ("Undone: Edited b.", "b|4.6|20"));
    tab.act(Action::Undo);
    assert_eq!((tab.notice().as_str(), tab.rows().len()), ("Undone: Read 2 places.", 0));
    tab.act(Action::Redo);
    tab.act(Action::Redo);
    assert_eq!(tab.rows(), ["a|4.5|10", "b|4.6|2000"]);
}

#[test]
fn the_same_deletion_twice_is_one_step() {
    let mut tab = Tab::with("a 4.5 10\nb 4.6 20");
    let id = tab.id(0);
    for _ in 0..2 {
        tab.act(Edit::Delete(id));
    }
    assert_eq!((tab.notice().as_str(), tab.names()), ("Deleted a.", "b".to_owned()));
    tab.act(Action::Undo);
    assert_eq!(tab.names(), "a b");
}

#[test]
fn not_this_one_shows_the_next_and_can_be_undone() {
    let mut tab = Tab::with("a 4.8 900\nb 4.4 900");
    tab.act(Edit::RuleOut(tab.id(0)));
    assert_eq!((tab.notice().as_str(), tab.safe().as_str(), tab.rows().len()), ("Ruled out a.", "b", 2));
    tab.act(Action::Undo);
    assert_eq!(tab.safe(), "a");
}

#[test]
fn past_a_limit_the_list_is_as_it_was() {
    let mut tab = Tab::with(&(0..5000).map(|i| format!("P{i} 4.5 {}\n", 10 + i)).collect::<String>());
    let before = tab.state.list().clone();
    assert_eq!(tab.state.blank_slots().count(), 0);
    tab.paste("One more 4.5 9");
    assert!(tab.notice().starts_with("Too many places") && tab.quick() == "One more 4.5 9\n");
    tab.type_in(0, Field::Name, &"é".repeat(201));
    assert!(tab.notice().starts_with("Too long"));
    assert_eq!(*tab.state.list(), before);
}

#[test]
fn a_guess_is_marked_until_a_number_is_edited() {
    let mut tab = Tab::with("Thistle\n45\n(139)");
    assert_eq!(tab.notice(), "Added 1 place. 1 has a guess to check.");
    tab.type_in(0, Field::Name, "Pie");
    assert_eq!(tab.state.answer().rows[0].place.entry().guess, Some(Guess::DecimalPoint));
    tab.type_in(0, Field::Stars, "4.4");
    assert_eq!(tab.state.answer().rows[0].place.entry().guess, None);
}

#[test]
fn a_piece_of_a_field_is_left_to_the_field() {
    for (field, text) in
        [(Field::Name, "Route 66"), (Field::Name, "Cafe 4.0"), (Field::Stars, "4.6/5"), (Field::Reviews, "1,234\n")]
    {
        assert!(!is_for_reader(field, text), "{text}");
    }
    for (field, text) in [
        (Field::Name, "joes 4.8 23"),
        (Field::Stars, "4.6 (1,234)"),
        (Field::Name, "a\nb"),
        (Field::Name, "https://x.y"),
    ] {
        assert!(is_for_reader(field, text), "{text}");
    }
}

#[test]
fn names_match_whatever_their_case_accents_and_apostrophes() {
    assert_eq!(["Rosa’s Taquería", "ROSA'S TAQUERIA", "rosaʼs taqueri\u{301}a"].map(key), ["rosastaqueria"; 3]);
    for [a, b] in [["ΤΑΒΕΡΝΑ", "Ταβέρνα"], ["ΓΎΡΟΣ", "γυρος"], ["ЁЛКА", "Елка"], ["ＫＦＣ", "kfc"], ["مَطْعَم", "مطعم"]]
    {
        assert_eq!(key(a), key(b));
    }
}
