//! Whether a place will be open on arrival.

use forkcast::list::hours::{CardTime, Hours, NamedDay, Status};
use forkcast::list::opening::{OnArrival, Usually, on_arrival};
use forkcast::list::time::{DAY, Moment, TimeOfDay, Weekday};
use proptest::prelude::*;

const DAYS: [&str; 8] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun", "Mon+"];

/// `Mon 22:00`, and `Mon+ 22:00` for a week later.
fn on(text: &str) -> Moment {
    let (day, time) = text.split_once(' ').unwrap();
    Moment::on(20_822 + DAYS.iter().position(|name| *name == day).unwrap() as i32, TimeOfDay::parse(time).unwrap())
}

/// A card such as `Open, closes 22:00, opens 11:00 Mon`.
fn card(seen: &str, text: &str) -> Hours {
    let mut parts = text.split(", ");
    let status = parts.next().unwrap();
    let status = Status::ALL.into_iter().find(|known| format!("{known:?}") == status).unwrap();
    let mut hours = Hours { seen: Some(on(seen)), ..Hours::of(status) };
    for part in parts {
        let words: Vec<&str> = part.split(' ').collect();
        let weekday = |day| DAYS.iter().position(|name| name == day).map(|at| NamedDay::Weekday(Weekday::ALL[at]));
        let day = words.get(2).map(|day| weekday(day).unwrap_or(NamedDay::Tomorrow));
        let time = Some(CardTime { time: TimeOfDay::parse(words[1]).unwrap(), day });
        *(if words[0] == "opens" { &mut hours.opens } else { &mut hours.closes }) = time;
    }
    hours
}

fn result(found: OnArrival) -> &'static str {
    match (found.is_certain(), found.is_passed_over()) {
        (true, true) => "closed",
        (true, false) => "open",
        (false, true) => "unlikely",
        _ if found == OnArrival::Unknown => "unknown",
        _ if found.chance() >= 0.85 => "very likely",
        _ => "likely",
    }
}

#[test]
fn the_table_of_sightings_holds() {
    let table = [
        ("Mon 22:00", "Closed, opens 7:00 Tue", "Mon 22:05", "closed"),
        ("Mon 22:00", "Closed, opens 7:00 Tue", "Tue 7:00", "open"),
        ("Mon 22:00", "Closed, opens 7:00 Tue", "Tue 8:00", "very likely"),
        ("Mon 22:00", "Closed, opens 7:00 Tue", "Thu 12:00", "very likely"),
        ("Mon 15:00", "Closed, opens 17:00", "Mon 18:00", "very likely"),
        ("Mon 15:00", "Closed, opens 17:00", "Tue 8:00", "unlikely"),
        ("Mon 12:00", "Closed, opens 11:00 tomorrow", "Mon 12:10", "closed"),
        ("Mon 12:00", "Open, closes 15:00", "Mon 14:15", "open"),
        ("Mon 12:00", "Open, closes 15:00", "Mon 14:30", "open"),
        ("Mon 12:00", "Open, closes 15:00", "Mon 14:40", "closed"),
        ("Mon 12:00", "Open, closes 15:00", "Wed 19:00", "unlikely"),
        ("Mon 12:00", "Open, closes 15:00", "Wed 12:00", "very likely"),
        ("Mon 14:00", "ClosesSoon, closes 14:30, opens 17:00", "Mon 16:00", "closed"),
        ("Mon 14:00", "ClosesSoon, closes 14:30, opens 17:00", "Mon 18:00", "very likely"),
        ("Mon 14:00", "ClosesSoon, closes 14:30, opens 17:00", "Tue 15:30", "unlikely"),
        ("Mon 14:00", "ClosesSoon, closes 14:30, opens 17:00", "Wed 19:00", "very likely"),
        ("Mon 23:00", "Open, closes 2:00", "Mon 23:30", "open"),
        ("Mon 23:00", "Open, closes 2:00", "Tue 1:40", "closed"),
        ("Mon 23:00", "Open, closes 2:00", "Tue 4:30", "unlikely"),
        ("Mon 10:50", "Closed, opens 11:00", "Mon 10:55", "open"),
        ("Mon 11:05", "Closed, opens 11:00", "Mon 11:05", "very likely"),
        ("Tue 8:00", "Closed, opens 7:00 Tue", "Tue 8:00", "very likely"),
        ("Tue 20:00", "Open, closes 15:00", "Tue 20:00", "unlikely"),
        ("Tue 20:00", "Open, closes 15:00", "Wed 12:00", "very likely"),
        ("Tue 0:30", "Open, closes 23:30", "Tue 0:30", "closed"),
        ("Mon 8:00", "Open, closes 22:00, opens 17:00", "Mon 8:00", "closed"),
        ("Mon 8:00", "Open, closes 2:00, opens 17:00", "Mon 19:00", "very likely"),
        ("Mon 18:00", "Open, closes 22:00, opens 17:00", "Mon 19:00", "open"),
        ("Mon 18:00", "Open, closes 22:00, opens 17:00", "Tue 8:00", "closed"),
        ("Mon 11:40", "Open, closes 22:00", "Mon 6:00", "unlikely"),
        ("Tue 5:30", "Open, closes 14:00", "Tue 8:00", "open"),
        ("Mon 12:00", "Closed, opens 11:00 Wed", "Tue 18:00", "closed"),
        ("Mon 12:00", "Closed, opens 11:00 Wed", "Fri 8:00", "unlikely"),
        ("Sun 23:00", "Closed, opens 7:00 Mon", "Mon+ 6:30", "closed"),
        ("Sun 23:00", "Closed, opens 7:00 Mon", "Mon+ 6:50", "open"),
        ("Sat 21:00", "Open, closes 22:00, opens 11:00 Mon", "Sun 12:00", "closed"),
        ("Sat 21:00", "Open, closes 22:00, opens 11:00 Mon", "Mon+ 12:00", "very likely"),
        ("Mon 12:00", "Closed", "Mon 13:00", "closed"),
        ("Mon 12:00", "Closed", "Mon 19:00", "unknown"),
        ("Mon 8:00", "Closed", "Tue 8:00", "unlikely"),
        ("Mon 12:00", "ClosesSoon", "Mon 12:05", "open"),
        ("Mon 12:00", "ClosesSoon", "Mon 12:40", "unlikely"),
        // All that is kept of `Open 24 hours`.
        ("Mon 12:00", "Open", "Tue 3:00", "unknown"),
        ("Mon 12:00", "Unknown", "Tue 3:00", "unknown"),
        ("Mon 12:00", "Gone", "Mon+ 12:00", "closed"),
    ];
    let mut wrong = Vec::new();
    for kind in ["", "Cafe", "Diner", "Mexican restaurant", "Steak house"] {
        for (seen, text, arrival, expected) in table {
            let found = on_arrival(&card(seen, text), kind, on(arrival));
            // The kind may make a likely thing a little less so, and never turns it round.
            if result(found) != expected && (kind.is_empty() || (result(found), expected) != ("likely", "very likely"))
            {
                wrong.push(format!("{kind}, {text}, seen {seen}, at {arrival}: {found:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_kind_decides_where_the_card_says_little() {
    let breakfast = |seen, text, kind| on_arrival(&card(seen, text), kind, on("Tue 8:00"));
    assert!(breakfast("Mon 21:45", "Open, closes 23:00", "Steak house").chance() < 0.1);
    assert!(!breakfast("Mon 12:00", "Open, closes 15:00", "Diner").is_passed_over());
    assert!(!breakfast("Mon 14:00", "Open, closes 18:00", "Coffee shop").is_passed_over());
}

#[test]
fn the_time_that_matters_is_named() {
    let at = |text, arrival| on_arrival(&card("Mon 12:00", text), "", on(arrival));
    assert_eq!(at("Open, closes 15:00", "Mon 14:15"), OnArrival::OpenUntil(on("Mon 15:00")));
    assert_eq!(at("Open, closes 15:00", "Mon 14:45"), OnArrival::ClosedFrom(on("Mon 15:00")));
    assert_eq!(at("Closed, opens 17:00", "Mon 16:50"), OnArrival::OpensShortly(on("Mon 17:00")));
    assert_eq!(at("Closed, opens 17:00", "Mon 16:00"), OnArrival::ClosedUntil(on("Mon 17:00")));
    let OnArrival::ProbablyClosed(_, usually) = at("Open, closes 15:00", "Wed 19:00") else { panic!() };
    assert_eq!(usually, Some(Usually::Closes(on("Wed 15:00"))));
}

#[test]
fn a_status_that_the_user_set_holds_whenever_the_meal_is() {
    let set =
        |text| on_arrival(&Hours { is_set_by_user: true, ..card("Mon 12:00", text) }, "Steak house", on("Thu 8:00"));
    assert_eq!([set("Closed"), set("Open, closes 23:00")], [OnArrival::Closed, OnArrival::Open]);
}

#[test]
fn the_hour_of_a_sighting_days_ahead_is_no_evidence() {
    let at = |seen| on_arrival(&card(seen, "Open, closes 21:00"), "", on("Fri 8:00"));
    assert_eq!(at("Mon 7:30"), at("Mon 16:00"));
    assert!(at("Thu 7:30").chance() > at("Thu 16:00").chance() + 0.4);
}

fn card_time() -> impl Strategy<Value = Option<CardTime>> {
    let days: Vec<_> = Weekday::ALL.map(NamedDay::Weekday).into_iter().chain([NamedDay::Tomorrow]).collect();
    let time = (0..DAY, prop::option::of(prop::sample::select(days)));
    prop::option::of(time.prop_map(|(minutes, day)| CardTime { time: Moment(minutes).time(), day }))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::with_cases(4_000) })]

    #[test]
    fn nothing_is_certain_once_the_cards_times_are_long_past(
        status in prop::sample::select(&Status::ALL[..4]), opens in card_time(), closes in card_time(),
        seen in 0..7 * DAY, later in 9 * DAY..20 * DAY,
    ) {
        let seen = on("Mon 0:00").plus(seen);
        let hours = Hours { opens, closes, seen: Some(seen), ..Hours::of(status) };
        let found = on_arrival(&hours, "Diner", seen.plus(later));
        prop_assert!(!found.is_certain());
        prop_assert_eq!(found.chance(), on_arrival(&hours, "Diner", seen.plus(later + 7 * DAY)).chance());
    }
}
