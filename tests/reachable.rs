//! The pick is a meal that the car can really have: open, what we came for, and on our road.

mod phone;

use forkcast::app::{Action, Edit};
use forkcast::list::entry::Field;
use forkcast::list::example::Example;
use forkcast::list::filters::{Filter, KindRule};
use forkcast::list::hours::Status;
use forkcast::list::kinds::Occasion;
use forkcast::scoring::answer::PassedOver;
use forkcast::scoring::remarks::Remark;
use phone::{Tab, moment};

/// Each row is `name,stars,reviews` and then these columns.
fn table(at: &str, columns: &str, rows: &[&str]) -> Tab {
    let mut tab = Tab::new();
    tab.wait_until(&format!("2027-01-04T{at}"));
    tab.paste(&format!("name,stars,reviews,{columns}\n{}", rows.join("\n")));
    assert_eq!(tab.rows().len(), rows.len());
    tab
}

fn passed_over(tab: &Tab, name: &str) -> Option<PassedOver> {
    let answer = tab.state.answer();
    answer.passed_over[answer.index_of(tab.row(name).id()).unwrap()]
}

fn first_remark(tab: &Tab) -> Remark {
    tab.state.answer().remarks().remove(0)
}

#[test]
fn a_distance_becomes_the_time_of_arrival() {
    let rows = [
        "Closing,4.9,900,58 mi,Open · Closes 12:30 PM",
        "Opening,4.6,900,57 mi,Closed · Opens 12 PM",
        "Far,4.7,900,178 mi,",
    ];
    let mut tab = table("11:40", "distance,hours", &rows);
    assert_eq!([tab.safe(), tab.friend().safe()], ["Opening"; 2]);
    assert_eq!(
        ["Closing", "Far"].map(|name| passed_over(&tab, name)),
        [Some(PassedOver::Closed), Some(PassedOver::TooFar)]
    );
    assert_eq!(tab.state.answer().missed_winners(), [0, 2]);
}

#[test]
fn one_measure_of_nearness_serves_toss_ups_and_filters() {
    let mut tab = table("12:00", "minutes,distance", &["Nine miles,4.6,505,20,9 mi", "Next door,4.6,500,,0.1 mi"]);
    assert_eq!(tab.safe(), "Next door");
    tab.paste("Hour away 4.9 2000 60 min");
    assert_eq!(tab.safe(), "Hour away");
    tab.act(Edit::Furthest(5));
    assert_eq!(tab.safe(), "Next door");
    let along = table("12:00", "minutes,detour", &["Off the road,4.6,505,10,14", "On it,4.6,500,18,1"]);
    assert_eq!(along.safe(), "On it");
}

#[test]
fn a_detour_is_no_drive_and_has_its_own_limit() {
    let mut tab =
        table("12:00", "distance,detour", &["Near,4.3,900,2 mi,2", "Winding,4.7,900,9 mi,12", "Far,4.9,900,178 mi,1"]);
    assert_eq!((tab.safe().as_str(), passed_over(&tab, "Far")), ("Winding", Some(PassedOver::TooFar)));
    tab.act(Edit::LongestDetour(5));
    assert_eq!(
        (tab.safe().as_str(), passed_over(&tab, "Winding")),
        ("Near", Some(PassedOver::Filtered(Filter::Detour)))
    );
}

#[test]
fn a_moving_car_leaves_places_behind_until_it_says_that_it_has_not_moved() {
    let rows = ["First,4.8,900,10,2", "Second,4.5,900,50,3"];
    let mut tab = table("12:00", "minutes,detour", &rows);
    tab.wait_until("2027-01-04T12:24");
    assert_eq!(tab.safe(), "First");
    tab.wait_until("2027-01-04T12:25");
    assert_eq!([tab.safe(), tab.friend().safe()], ["Second"; 2]);
    assert_eq!(
        (first_remark(&tab), tab.state.answer().prospects[1].leg.arrival),
        (Remark::MissedWinner(0), moment("2027-01-04T12:50"))
    );
    tab.act(Edit::NotMoved);
    assert_eq!([tab.safe(), tab.friend().safe()], ["First"; 2]);
    tab.wait_until("2027-01-04T15:00");
    assert_eq!((tab.safe().as_str(), first_remark(&tab)), ("Second", Remark::AllFail(PassedOver::Behind)));

    let mut parked = table("12:00", "minutes,notes", &rows);
    parked.wait_until("2027-01-04T15:00");
    assert_eq!(parked.safe(), "First");
}

#[test]
fn a_limit_on_the_road_lapses_once_the_car_has_passed_it() {
    let mut tab = table("12:00", "minutes,detour", &["Soon,4.4,900,10,2", "Later,4.7,900,50,3"]);
    tab.act(Edit::Furthest(10));
    tab.wait_until("2027-01-04T12:24");
    assert_eq!(tab.safe(), "Soon");
    tab.wait_until("2027-01-04T12:25");
    assert_eq!([tab.safe(), tab.friend().safe()], ["Later"; 2]);
    assert!(!tab.state.answer().settings.filters.is_on(Filter::Distance));
    tab.act(Edit::NotMoved);
    assert_eq!(tab.safe(), "Soon");
}

#[test]
fn a_place_that_has_just_gone_by_is_not_the_closer_one() {
    let mut tab = table("12:00", "minutes,detour", &["Gone by,4.6,500,2,1", "Ahead,4.6,505,20,1"]);
    assert_eq!(tab.safe(), "Gone by");
    tab.wait_until("2027-01-04T12:15");
    assert_eq!(tab.safe(), "Ahead");
}

#[test]
fn a_range_of_hours_is_not_taken_for_open_now() {
    for hours in ["open 5pm-10pm", "Open 5–10 PM", "open daily from 5 PM to 10 PM.", "abierto de 17:00 a 22:00"] {
        let mut tab = Tab::new();
        tab.wait_until("2027-01-04T08:00");
        tab.paste(&format!("Ember House 4.8 (900), {hours}\nEgg Crate 4.4 (600)"));
        assert_eq!([tab.safe(), tab.friend().safe()], ["Egg Crate"; 2], "{hours}");
        tab.wait_until("2027-01-04T18:00");
        assert_eq!(tab.safe(), "Ember House", "{hours}");
    }
}

#[test]
fn a_list_that_is_no_meal_is_named_for_its_occasion() {
    let coffee = ["Drip,4.8,900,Coffee shop", "Beans,4.5,900,Coffee shop"];
    assert_eq!(table("14:00", "kind", &coffee).title(), "Coffee · Today");
    assert_eq!(table("08:00", "kind", &coffee).title(), "Breakfast · Today");
}

#[test]
fn a_place_that_a_note_crosses_out_is_ruled_out() {
    for note in [
        "- ~~Casa Vieja 4.8 (900)~~\n- Luna Grill 4.4 (320)",
        "- ~~**Casa Vieja**~~ 4.8 (900)\n- Luna Grill 4.4 (320)",
        "| Name | Rating | Reviews |\n|---|---|---|\n| ~~Casa Vieja~~ | 4.8 | 900 |\n| Luna Grill | 4.4 | 320 |",
    ] {
        let tab = Tab::with(note);
        assert_eq!((tab.safe().as_str(), passed_over(&tab, "Casa Vieja")), ("Luna Grill", Some(PassedOver::RuledOut)));
    }
}

#[test]
fn a_planned_meal_waits_for_the_drive() {
    let mut tab = table("12:00", "minutes,hours", &["Best,4.8,900,75,Open · Closes 1:30 PM", "Other,4.0,200,5,"]);
    tab.act(Edit::Meal(Some(moment("2027-01-04T12:30"))));
    assert_eq!(
        (tab.safe().as_str(), tab.state.answer().prospects[0].leg.arrival),
        ("Other", moment("2027-01-04T13:15"))
    );
}

#[test]
fn a_stop_that_has_passed_is_judged_as_at_its_time() {
    let mut tab = table("07:00", "hours", &["Late,4.9,900,Closed · Opens 11 AM", "Early,4.4,900,Open · Closes 2 PM"]);
    tab.act(Edit::Meal(Some(moment("2027-01-04T08:00"))));
    tab.wait_until("2027-01-04T12:00");
    assert_eq!((tab.safe().as_str(), tab.notice().as_str()), ("Early", ""));
    tab.act(Edit::Meal(Some(moment("2026-12-25T08:00"))));
    assert!(tab.notice().contains("has passed"));
}

#[test]
fn a_status_that_the_user_sets_holds_for_the_meal() {
    let mut tab = table("12:00", "kind", &["Best,4.8,900,Thai", "Other,4.0,200,Thai"]);
    tab.act(Edit::Meal(Some(moment("2027-01-06T19:00"))));
    tab.act(Edit::Status(tab.id(0), Status::Closed));
    assert_eq!([tab.safe(), tab.friend().safe()], ["Other"; 2]);
}

#[test]
fn when_all_may_be_closed_the_likeliest_stay() {
    let rows = ["Steaks,4.9,900,Steak house,Open · Closes 11 PM", "Noon,4.8,900,Thai,Closed · Opens 12 PM Tue"];
    let mut tab = table("21:45", "kind,hours", &rows);
    tab.act(Edit::Meal(Some(moment("2027-01-05T08:00"))));
    assert_eq!((tab.safe().as_str(), first_remark(&tab)), ("Steaks", Remark::AllFail(PassedOver::Closed)));
    tab.paste("Unknown 3.9 200");
    assert_eq!((tab.safe().as_str(), first_remark(&tab)), ("Unknown", Remark::MissedWinner(0)));
}

const TOWN: [&str; 5] = [
    "Scoops,4.9,900,Ice cream shop",
    "Beans,4.8,900,Coffee shop",
    "Inn,4.8,950,Motel",
    "Ramen,4.5,900,Ramen",
    "Tacos,4.3,900,Mexican",
];

#[test]
fn places_of_other_occasions_are_set_aside_unless_they_have_two_hearts() {
    let mut tab = table("12:00", "kind", &TOWN);
    assert_eq!((tab.safe().as_str(), first_remark(&tab)), ("Ramen", Remark::MissedWinner(0)));
    assert!(tab.state.answer().offers(Filter::Occasion));
    tab.act(Edit::Occasion(Occasion::Coffee));
    assert_eq!([tab.safe(), tab.friend().safe()], ["Beans"; 2]);
    tab.act(Edit::ClearFilter(None));
    let mut friend = tab.friend();
    [&mut tab, &mut friend].into_iter().for_each(|tab| tab.act(Edit::Heart(tab.id(0))));
    assert_eq!(tab.lead(), "Ramen");
    tab.tap_link(&friend.link());
    assert_eq!(tab.lead(), "Scoops");
    assert_eq!(table("08:00", "kind", &TOWN).safe(), "Beans", "a coffee shop is a meal at breakfast");
}

#[test]
fn a_lists_occasion_is_the_one_that_most_of_its_places_serve() {
    let tab = table(
        "15:00",
        "kind",
        &["Grill,4.9,900,Steak house", "Beans,4.6,900,Coffee shop", "Cups,4.4,900,Espresso bar"],
    );
    assert_eq!((tab.state.answer().occasion, tab.safe().as_str()), (Occasion::Coffee, "Beans"));
    let tie = table("15:00", "kind", &["Beans,4.9,900,Coffee shop", "Nameless,4.2,900,"]);
    assert_eq!((tie.state.answer().occasion, tie.safe().as_str()), (Occasion::Meal, "Nameless"));
    let motels = table("15:00", "kind", &["Inn,4.2,900,Motel"]);
    assert_eq!((motels.safe().as_str(), first_remark(&motels)), ("Inn", Remark::AllFail(PassedOver::OtherOccasion)));
}

#[test]
fn food_is_chosen_and_left_out_by_family() {
    let rows = [
        "Forno,4.9,900,Pizzeria",
        "Dash,4.8,900,Pizza delivery",
        "Seoul,4.2,900,Korean restaurant",
        "Tacos,4.5,900,Mexican",
    ];
    let mut tab = table("12:00", "kind", &rows);
    let first = tab.state.answer().families().remove(0);
    assert_eq!((first.kind.as_str(), first.places), ("Pizzeria", 2));
    tab.act(Edit::Kind(first.key, KindRule::LeftOut));
    assert_eq!(tab.safe(), "Tacos");
    tab.act(Edit::Kind("Korean".to_owned(), KindRule::Only));
    assert_eq!(tab.safe(), "Seoul");
    tab.paste("name,stars,reviews,kind\nAnything,4.6,900,Restaurant");
    assert_eq!((tab.safe().as_str(), tab.state.answer().families().len()), ("Anything", 3));
}

fn marks(tab: &Tab) -> Vec<(String, String, bool)> {
    let answer = tab.state.answer();
    let marks = answer.road().map_or(&[][..], |road| &road.marks);
    marks.iter().map(|mark| (answer.rows[mark.row].label(), mark.arrival.time().to_text(), mark.is_beyond)).collect()
}

#[test]
fn the_road_marks_each_point_at_which_waiting_gets_a_better_place() {
    let rows = ["Soon,4.4,900,5", "Worse,4.2,900,30", "Better,4.6,900,50", "No better,4.6,905,90", "Best,4.8,900,140"];
    let mut tab = table("11:50", "minutes", &rows);
    let mark = |name: &str, time: &str, is_beyond| (name.to_owned(), time.to_owned(), is_beyond);
    assert_eq!(
        marks(&tab),
        [mark("Soon", "11:55", false), mark("Better", "12:40", false), mark("Best", "14:10", true)]
    );
    assert_eq!(tab.safe(), "Better");
    for (index, name) in [(2, "Best"), (0, "Soon"), (1, "Better")] {
        tab.act(Edit::Furthest(tab.state.answer().road().unwrap().marks[index].limit_minutes));
        assert_eq!([tab.safe(), tab.friend().safe()], [name; 2]);
        assert_eq!(marks(&tab).iter().filter(|(.., is_beyond)| *is_beyond).count(), 2 - index);
    }
    tab.type_in(4, Field::Minutes, "25");
    tab.type_in(3, Field::Minutes, "25");
    tab.type_in(2, Field::Minutes, "25");
    tab.type_in(1, Field::Minutes, "25");
    assert_eq!(marks(&tab), [], "twenty minutes is no road");
}

#[test]
fn no_mark_is_a_minute_before_a_better_one() {
    let tab = table("11:50", "minutes", &["A,4.0,900,2", "B,4.2,900,7", "C,4.4,900,8", "D,4.7,900,40"]);
    assert_eq!(marks(&tab).into_iter().map(|(name, ..)| name).collect::<Vec<_>>(), ["C", "D"]);
}

#[test]
fn the_example_has_a_road() {
    let mut tab = Tab::new();
    tab.act(Action::Example(Example::RoadTrip));
    let marks: Vec<(String, bool)> = marks(&tab).into_iter().map(|(name, _, is_beyond)| (name, is_beyond)).collect();
    assert_eq!(marks[marks.len() - 2..], [("Rosa’s Taquería".to_owned(), false), ("Casa del Cielo".to_owned(), true)]);
    assert!((3..=4).contains(&marks.len()), "{marks:?}");
}
