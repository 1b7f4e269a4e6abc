//! Typing, deleting, importing and undoing.

mod common;

use common::*;
use forkcast::editor::{Edit, Editor};
use forkcast::import::Summary;
use forkcast::list::List;
use forkcast::list::entry::{Field, Guess, Missing};
use forkcast::list::field::{self, FieldError};
use forkcast::list::limits::Limit;
use forkcast::list::rating::letter;
use forkcast::list::settings::Site;

fn editor(rows: &[&str]) -> Editor {
    let mut editor = Editor::default();
    editor.open(list(rows));
    editor.forget_steps();
    editor
}

fn type_into(editor: &mut Editor, row: usize, field: Field, text: &str) -> Result<(), Limit> {
    editor.apply(Edit::Type(editor.list().rows[row].id, field, text.to_owned()))
}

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
    for text in ["-5", "1.2", "12,34", "NaN", "1e3", "0,500", "1,234.567", "12 34"] {
        assert_eq!(field::reviews(text), Err(FieldError::Reviews), "{text}");
    }
    assert_eq!(field::reviews("99999999999999999999999"), Err(FieldError::TooManyReviews));
    assert_eq!(["12", "1 hr 5 min", "1,5 h"].map(field::minutes), [12.0, 65.0, 90.0].map(|minutes| Ok(Some(minutes))));
    assert_close(field::distance("1,200 ft").unwrap().unwrap().value(), 0.36576, 1e-9);
    assert_eq!(field::distance("5 min"), Err(FieldError::Distance));
}

#[test]
fn a_rating_is_complete_after_two_digits() {
    assert!(["46", "4.6", "4,6", "50"].into_iter().all(field::is_complete_rating));
    assert!(!["4", "4.", "5", "5.7", ""].into_iter().any(field::is_complete_rating));
}

#[test]
fn one_blank_row_always_waits_and_ids_are_never_reused() {
    let mut editor = Editor::default();
    type_into(&mut editor, 0, Field::Name, "a").unwrap();
    assert_eq!(names(editor.list()), ["a", ""]);
    assert_eq!(editor.list().rows[0].values.missing, Some(Missing::Both));
    let ids: Vec<u32> = editor.list().rows.iter().map(|row| row.id).collect();
    type_into(&mut editor, 0, Field::Name, "").unwrap();
    assert_eq!(editor.list().rows.iter().map(|row| row.id).collect::<Vec<_>>(), ids[..1]);
    type_into(&mut editor, 0, Field::Stars, "4").unwrap();
    assert!(editor.list().rows[1].id > ids[1]);
    assert_eq!([0, 25, 26, 27, 702].map(letter), ["A", "Z", "AA", "AB", "AAA"]);
}

#[test]
fn undo_keeps_what_was_typed_since() {
    let mut editor = editor(&["a|4|10", "b|4|20", "c|4|30"]);
    editor.apply(Edit::Delete(editor.list().rows[1].id)).unwrap();
    paste(&mut editor, "d 4.5 10\ne 4.6 20");
    type_into(&mut editor, 0, Field::Name, "typed").unwrap();
    type_into(&mut editor, 3, Field::Reviews, "21").unwrap();
    type_into(&mut editor, 4, Field::Name, "new").unwrap();
    editor.open(List::default());
    assert_eq!(names(editor.list()), [""]);
    for expected in [
        &["typed", "c", "d", "e", "new", ""][..],
        &["typed", "c", "e", "new", ""],
        &["typed", "b", "c", "e", "new", ""],
    ] {
        editor.undo().unwrap();
        assert_eq!(names(editor.list()), expected);
    }
    assert_eq!(editor.last_step(), None);
}

#[test]
fn a_ruled_out_row_stays_but_is_not_ranked() {
    let mut editor = editor(&["a|4|10", "b|4|20"]);
    editor.apply(Edit::ToggleRuledOut(editor.list().rows[0].id)).unwrap();
    assert_eq!((editor.list().entries().count(), editor.list().places()[0].position), (2, 1));
}

#[test]
fn past_a_limit_the_list_is_as_it_was() {
    let mut editor = editor(&["a|4|10"; 5000]);
    let before = editor.list().clone();
    assert_eq!(type_into(&mut editor, 5000, Field::Stars, "4"), Err(Limit::Places));
    assert_eq!(editor.add(vec![entry("b")], None), Err(Limit::Places));
    assert_eq!(type_into(&mut editor, 0, Field::Name, &"é".repeat(201)), Err(Limit::TextLength));
    assert_eq!(editor.list(), &before);
    assert_eq!(type_into(&mut editor, 0, Field::Name, &"é".repeat(200)), Ok(()));
}

#[test]
fn pasting_twice_adds_nothing_but_a_tables_twins_both_arrive() {
    let mut editor = editor(&["Joes|48|1.2K"]);
    let table = "name,stars,reviews\njoes,4.8,1200\nTwin,4,10\nTwin,4,10\nNew,,";
    assert_eq!(paste(&mut editor, table), Summary { added: 3, repeats: 1, unranked: 1, ..Summary::default() });
    assert_eq!(paste(&mut editor, table), Summary { repeats: 4, ..Summary::default() });
}

#[test]
fn a_paste_sets_the_site_only_of_an_empty_list() {
    let mut editor = Editor::default();
    assert_eq!(paste(&mut editor, "Finch\n★ 4.2 (318) on Yelp").new_site, Some(Site::Yelp));
    let summary = paste(&mut editor, "Wren\n4.5 of 5 bubbles 64 reviews");
    assert_eq!((summary.mixes_sites, editor.list().settings.site), (true, Site::Yelp));
    editor.undo().and_then(|()| editor.undo()).unwrap();
    assert_eq!(editor.list().settings.site, Site::Google);
}

#[test]
fn a_guess_is_marked_until_a_number_is_edited() {
    let mut editor = Editor::default();
    assert_eq!(paste(&mut editor, "Thistle\n45\n(139)").guessed, 1);
    type_into(&mut editor, 0, Field::Name, "Pie").unwrap();
    assert_eq!(editor.list().rows[0].entry.guess, Some(Guess::DecimalPoint));
    type_into(&mut editor, 0, Field::Stars, "4.4").unwrap();
    assert_eq!(editor.list().rows[0].entry.guess, None);
}
