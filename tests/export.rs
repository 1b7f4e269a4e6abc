//! The CSV, and importing it again.

mod common;

use common::*;
use forkcast::editor::Editor;
use forkcast::export;
use forkcast::list::List;
use forkcast::list::entry::{Entry, Field};
use forkcast::list::settings::{Dial, Site};
use forkcast::scoring::results::Results;
use proptest::prelude::*;

fn csv(list: &List) -> String {
    String::from_utf8(export::csv(list, &Results::new(list, None))).unwrap()
}

fn imported(text: &str) -> List {
    let mut editor = Editor::default();
    paste(&mut editor, text);
    editor.list().clone()
}

fn everything() -> List {
    let out = Entry { ruled_out: true, ..entry("Out|4.1|9") };
    let rows = [
        "Café, \"Wren\"|4.5|1700|12|3 mi||60|38|100|290|1212",
        "|46|1.2K",
        "Half|4.4",
        "Bad|5.7|-3",
        "New||0",
        "Total|4.0|0",
    ];
    let mut list = List::of(rows.into_iter().map(entry).chain([out, entry("Odd|4.8|100||||60|20|10|5|5")]).collect());
    list.settings.site = Site::Yelp;
    list
}

#[test]
fn has_the_documented_columns_and_a_row_for_every_place() {
    let text = csv(&list(&["|46|500", "", "Half|4.4"]));
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(
        lines[0],
        "name,stars,reviews,minutes,km,stars_1,stars_2,stars_3,stars_4,stars_5,ruled_out,site,forecast,chance_best,\
         forecast_safe,forecast_lucky,bote_safe,bote_lucky,ebs_safe,ebs_lucky,average_safe,average_lucky,bound_safe,\
         bound_lucky,bayes_safe,bayes_lucky,beta_safe,beta_lucky,dirichlet_safe,dirichlet_lucky"
    );
    assert!(lines[1].starts_with(",4.6,500,,,,,,,,false,google,4."));
    let number = |column: usize| lines[1].split(',').nth(column).unwrap().parse::<f64>().unwrap();
    assert_close(number(16), 0.92_f64.powf(5.0 * 500_f64.log10()), 1e-9);
    assert_close(number(26), 4.5015, 5e-5);
    assert_eq!(lines[2..], [format!("Half,4.4,,,,,,,,,false,google{}", ",".repeat(18))]);
}

#[test]
fn a_score_too_small_for_a_float_keeps_its_digits() {
    let mut list = list(&["|1|100000000"; 1000]);
    list.settings.dials[Dial::BoteSafe as usize] = "50".to_owned();
    // 0.001 · 0.2^550
    assert_eq!(csv(&list).lines().nth(1).unwrap().split(',').nth(16), Some("3.6855102e-388"));
}

#[test]
fn formulas_stay_text() {
    let text = csv(&list(&["=1+1", "+x", "-y", "@z", "a|=cmd"]));
    let starts: Vec<&str> = text.lines().skip(1).map(|line| line.split(",,").next().unwrap()).collect();
    assert_eq!(starts, ["'=1+1", "'+x", "'-y", "'@z", "a,'=cmd"]);
}

#[test]
fn importing_restores_every_place_as_entered() {
    assert_eq!(csv(&imported(&csv(&everything()))), csv(&everything()));
}

#[test]
fn a_released_export_opens_whole() {
    assert_eq!(csv(&imported(include_str!("fixtures/released/export.csv"))), csv(&everything()));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_name_comes_back_unchanged(name in "['=+@\"-]{0,3}[\\PC,;|\"]{0,20}[^\\s\\pC]") {
        let mut place = entry("|4.5|20");
        place.set(Field::Name, name.trim().to_owned());
        let restored = imported(&csv(&List::of(vec![place])));
        prop_assert_eq!(names(&restored), [name.trim(), ""]);
    }
}
