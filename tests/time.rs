//! Whether a place is open on arrival, when a new meal begins, and the order of a trip.

mod phone;

use forkcast::app::route::Screen;
use forkcast::app::sharing::Scope;
use forkcast::app::{Action, Edit, Effect};
use forkcast::list::entry::Field;
use forkcast::list::time::{Clock, DAY, Moment, Weekday};
use phone::{Tab, moment, read_text};

/// 2027-01-04 is a Monday. `Mon 22:00`, and `Mon+ 22:00` for a week later.
fn on(text: &str) -> String {
    let (day, time) = text.split_once(' ').unwrap();
    let index = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun", "Mon+"].iter().position(|name| *name == day).unwrap();
    format!("2027-01-{:02}T{time}", 4 + index)
}

/// The better of two places has these hours, and is pasted at this time.
fn seen(at: &str, hours: &str) -> Tab {
    let mut tab = Tab::new();
    tab.wait_until(&on(at));
    tab.paste(&format!("Best\n4.8(900)\nCafe\n{hours}\n\nOther\n3.6(200)\nDiner"));
    tab
}

#[test]
fn the_table_of_sightings_holds() {
    let table: [(&str, &str, &[&str], &[&str]); 17] = [
        (
            "Mon 22:00",
            "Closed · Opens 7 AM Tue",
            &["Mon 22:05", "Thu 06:00"],
            &["Tue 08:00", "Thu 12:00", "Mon+ 22:00"],
        ),
        ("Mon 15:00", "Closed · Opens 5 PM", &["Mon 16:00"], &["Mon 18:00", "Tue 12:00"]),
        ("Mon 12:00", "Closed · Opens 11 AM Wed", &["Tue 18:00", "Fri 08:00"], &["Wed 18:00"]),
        ("Mon 12:00", "Open · Closes 3 PM", &["Mon 14:40", "Wed 19:00"], &["Mon 14:15", "Wed 12:00"]),
        ("Mon 14:00", "Closes soon · 2:30 PM · Reopens 5 PM", &["Mon 14:05"], &["Mon 18:00", "Tue 19:00"]),
        (
            "Mon 23:00",
            "Open · Closes 2 AM",
            &["Tue 01:40", "Tue 03:00"],
            &["Mon 23:30", "Tue 00:30", "Tue 12:00", "Wed 01:00"],
        ),
        ("Mon 10:50", "Closed · Opens 11 AM", &[], &["Mon 10:55"]),
        ("Mon 11:05", "Closed · Opens 11 AM", &[], &["Mon 11:05"]),
        ("Tue 08:00", "Closed · Opens 7 AM Tue", &[], &["Tue 08:00"]),
        ("Mon 12:00", "Closed", &["Mon 13:00", "Mon 13:59"], &["Mon 14:00"]),
        ("Mon 12:00", "Permanently closed", &["Mon 12:00", "Mon+ 12:00"], &[]),
        ("Mon 12:00", "Temporarily closed", &["Fri 19:00"], &[]),
        // Midnight, and the turn of the week.
        ("Mon 20:00", "Open · Closes 12 AM", &["Mon 23:45", "Tue 00:15", "Tue 23:45"], &["Mon 23:15", "Tue 08:00"]),
        ("Tue 00:30", "Open · Closes 11:30 PM", &["Tue 00:30"], &["Tue 12:00"]),
        ("Sun 23:00", "Closed · Opens 7 AM Mon", &["Mon+ 06:30"], &["Mon+ 06:50"]),
        (
            "Sat 21:00",
            "Open · Closes 22:00 · Opens 11:00 Mon",
            &["Sun 12:00", "Mon+ 09:00", "Mon+ 22:30"],
            &["Sat 21:00", "Mon+ 12:00"],
        ),
        ("Mon 12:00", "Open · Closes 21:00", &["Mon 20:30"], &["Mon 20:29"]),
    ];
    for (at, hours, passed_over, ranks) in table {
        for (arrival, expected) in
            passed_over.iter().map(|time| (time, "Other")).chain(ranks.iter().map(|time| (time, "Best")))
        {
            let (mut waiting, mut planning) = (seen(at, hours), seen(at, hours));
            waiting.wait_until(&on(arrival));
            planning.act(Edit::Meal(Some(moment(&on(arrival)))));
            assert_eq!(
                [waiting.safe(), planning.safe(), planning.friend().safe()],
                [expected; 3],
                "{hours}, seen {at}, at {arrival}"
            );
        }
    }
}

#[test]
fn the_answer_says_when_it_closes_or_opens() {
    let mut tab = seen("Mon 12:00", "Open · Closes 3 PM");
    for (time, line) in [
        ("Mon 14:15", "Don’t dawdle: it closes at 3 PM."),
        ("Wed 14:15", "Don’t dawdle: it usually closes at 3 PM."),
        ("Wed 14:45", "Best would win, but is usually closed from 3 PM."),
    ] {
        tab.wait_until(&on(time));
        assert_eq!(tab.line(), line);
    }
    assert_eq!(seen("Mon 10:50", "Closed · Opens 11 AM").line(), "A short wait: it opens at 11 AM.");
}

#[test]
fn a_place_that_is_about_to_close_is_not_called_closed() {
    let mut tab = Tab::new();
    tab.wait_until(&on("Mon 21:35"));
    tab.paste("Best\n4.8(900)\nCafe\nOpen · Closes 10 PM");
    assert_eq!(tab.notice(), "Added 1 place. 1 closes too soon.");
    assert_eq!(tab.line(), "Every rated place in the running is closed, or closes too soon for a meal.");
}

#[test]
fn arrival_counts_the_drive_for_now_and_the_clock_once_a_meal_has_begun() {
    let mut tab = seen("Mon 14:00", "Open · Closes 3 PM");
    tab.type_in(0, Field::Minutes, "35");
    assert_eq!(tab.safe(), "Other");
    tab.act(Edit::Meal(Some(moment(&on("Mon 12:30")))));
    assert_eq!(tab.safe(), "Best");
    tab.wait_until(&on("Mon 14:45"));
    assert_eq!(tab.safe(), "Other");
}

#[test]
fn a_pictures_hours_were_seen_when_it_was_taken() {
    let mut tab = Tab::new();
    tab.choose_pictures(
        vec![read_text("Best\n4.8(900)\nCafe\nClosed\n\nOther\n3.6(200)\nDiner", &[])],
        &on("Mon 07:00"),
    );
    tab.finish_reading();
    assert_eq!(tab.safe(), "Best");
}

#[test]
fn a_list_that_is_mostly_closed_offers_the_next_meal_at_which_it_is_not() {
    let mut tab = Tab::new();
    tab.wait_until(&on("Mon 22:00"));
    tab.paste("A\n4.8(900)\nCafe\nClosed · Opens 11 AM Tue\n\nB\n4.5(900)\nCafe\nClosed · Opens 11 AM Tue\n\nC\n3.6(200)\nDiner");
    let later = |tab: &Tab| tab.state.answer().later_meal();
    assert_eq!(later(&tab), Some(moment(&on("Tue 12:30"))));
    tab.act(Edit::Meal(later(&tab)));
    assert!(tab.effects.iter().any(|effect| matches!(effect, Effect::PersistStorage)));
    assert_eq!((tab.safe().as_str(), tab.title().as_str(), later(&tab)), ("A", "Lunch · Tomorrow", None));
}

#[test]
fn a_new_meal_is_a_new_list_which_can_be_put_in_the_old_one() {
    let mut tab = Tab::with("Portland 4.9 900");
    tab.wait_until(&on("Mon 14:55"));
    tab.paste("Salem 4.1 90");
    tab.wait_until("2027-02-08T18:00");
    tab.reload();
    tab.paste("Illinois 4.2 300");
    assert_eq!(tab.notice(), "Added 1 place. This is a new list, since Lunch · Jan 4 was for another meal.");
    assert_eq!(
        (tab.title(), tab.saved()),
        ("Dinner · Today".to_owned(), vec!["Illinois".to_owned(), "Portland Salem".to_owned()])
    );
    tab.act(Action::MoveReading);
    assert_eq!([tab.names(), tab.saved().concat()], ["Portland Salem Illinois"; 2]);
}

#[test]
fn typing_opening_from_lists_and_a_meal_that_is_near_keep_the_list() {
    let touches: [fn(&mut Tab); 3] = [
        |tab| tab.type_in(0, Field::Stars, "4.8"),
        |tab| tab.act(Action::OpenList(tab.state.list().id)),
        |tab| tab.wait_until(&on("Wed 17:00")),
    ];
    for touch in touches {
        let mut tab = Tab::with("a 4.9 900");
        tab.act(Edit::Meal(Some(moment(&on("Wed 19:00")))));
        tab.wait_until(&on("Tue 12:00"));
        touch(&mut tab);
        tab.paste("b 4.2 300");
        assert_eq!(tab.names(), "a b");
    }
}

#[test]
fn summer_time_moves_no_meal_and_ends_none_early() {
    let mut tab = Tab::new();
    tab.disk.clock.set(Clock { offset_minutes: -7 * 60, ..tab.disk.clock.get() });
    tab.wait_until("2027-03-14T01:00");
    tab.paste("Best\n4.8(900)\nCafe\nClosed · Opens 8 AM\n\nOther\n3.6(200)\nDiner");
    tab.disk.clock.set(Clock { offset_minutes: -6 * 60, ..tab.disk.clock.get() });
    // Three and a half hours on the wall, and two and a half in truth.
    tab.wait_until("2027-03-14T04:30");
    tab.paste("Third 3.5 100");
    assert_eq!((tab.rows().len(), tab.safe().as_str()), (3, "Other"));
    tab.wait_until("2027-03-14T08:00");
    assert_eq!(tab.safe(), "Best");
}

#[test]
fn a_trip_arrives_in_order_and_the_app_opens_on_the_next_stop() {
    let mut laptop = Tab::new();
    for (name, time) in [("c", "Wed 19:00"), ("a", "Tue 08:00"), ("b", "Tue 12:30")] {
        laptop.act(Action::NewList);
        laptop.act(Edit::Meal(Some(moment(&on(time)))));
        laptop.paste(&format!("{name} 4.5 100"));
    }
    laptop.act(Action::Send(Scope::Trip));
    let phone = Tab::open(Default::default(), &laptop.sent_fragment());
    assert_eq!(
        (phone.names().as_str(), phone.state.route.screen, phone.saved().concat().as_str()),
        ("a", Screen::SHORTLIST, "abc")
    );
    for (time, opened, order) in
        [("Tue 10:59", "a", "abc"), ("Tue 11:00", "b", "bca"), ("Tue 16:00", "", "cba"), ("Wed 09:00", "c", "cba")]
    {
        phone.disk.set_time(&on(time));
        let tab = Tab::open(phone.disk.clone(), "");
        assert_eq!((tab.names().as_str(), tab.saved().concat().as_str()), (opened, order), "{time}");
    }
}

#[test]
fn dates_are_those_of_the_calendar() {
    // From `date -u -d DATE +%s`, in days.
    for (text, day, weekday) in [
        ("2000-02-29T00:00", 11_016, Weekday::Tuesday),
        ("2027-01-04T00:00", 20_822, Weekday::Monday),
        ("2028-12-31T00:00", 21_549, Weekday::Sunday),
        ("2100-03-01T00:00", 47_541, Weekday::Monday),
    ] {
        assert_eq!((moment(text), moment(text).weekday()), (Moment(day * DAY), weekday));
    }
    assert!(
        (20_000..22_000).map(|day| Moment(day * DAY + 755)).all(|time| Moment::parse(&time.to_text()) == Some(time))
    );
    assert_eq!(["2027-02-29T08:00", "2027-13-01T08:00", "0002-01-01T08:00", ""].map(Moment::parse), [None; 4]);
}
