//! Whether a place is open on arrival, when a new meal begins, and the order of a trip.

mod phone;

use forkcast::app::pasting::PasteTarget;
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
fn waiting_for_a_meal_planning_it_and_being_sent_it_give_one_answer() {
    for (at, hours, arrival, expected) in [
        ("Mon 22:00", "Closed · Opens 7 AM Tue", "Mon 22:05", "Other"),
        ("Mon 22:00", "Closed · Opens 7 AM Tue", "Tue 08:00", "Best"),
        ("Mon 12:00", "Closed until 11:00 AM tomorrow", "Mon 12:10", "Other"),
        ("Mon 12:00", "Open · Closes 3 PM", "Mon 14:15", "Best"),
        ("Mon 12:00", "Open · Closes 3 PM", "Wed 19:00", "Other"),
        ("Tue 20:00", "Open · Closes 3 PM", "Tue 20:00", "Other"),
        ("Mon 12:00", "Temporarily closed", "Fri 19:00", "Other"),
    ] {
        let (mut waiting, mut planning) = (seen(at, hours), seen(at, hours));
        waiting.wait_until(&on(arrival));
        planning.act(Edit::Meal(Some(moment(&on(arrival)))));
        let picks = [waiting.safe(), planning.safe(), planning.friend().safe()];
        assert_eq!(picks, [expected; 3], "{hours}, seen {at}, at {arrival}");
    }
}

#[test]
fn the_sighting_that_is_entered_later_counts_whatever_the_time_zone() {
    let mut tab = seen("Mon 12:00", "Open · Closes 9 PM");
    tab.disk.clock.set(Clock { offset_minutes: -60, ..tab.disk.clock.get() });
    tab.wait_until(&on("Mon 11:20"));
    tab.paste("Best\n4.8(900)\nCafe\nTemporarily closed");
    assert_eq!((tab.rows().len(), tab.safe().as_str()), (2, "Other"));
}

#[test]
fn the_answer_says_when_it_closes_or_opens() {
    let mut tab = seen("Mon 12:00", "Open · Closes 3 PM");
    for (time, line) in [
        ("Mon 14:15", "Don’t dawdle: it closes at 3 PM."),
        ("Wed 14:15", "Don’t dawdle: it probably closes at 3 PM."),
        ("Wed 14:45", "Best would win, but probably closes at 3 PM."),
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
    tab.type_in(0, Field::Minutes, "");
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
fn a_list_that_is_mostly_closed_offers_the_next_time_at_which_most_of_it_is_open() {
    let mut tab = Tab::new();
    tab.wait_until(&on("Mon 22:00"));
    tab.paste("A\n4.8(900)\nCafe\nClosed · Opens 11 AM Tue\n\nB\n4.5(900)\nCafe\nClosed · Opens 11 AM Tue\n\nC\n3.6(200)\nDiner");
    let later = |tab: &Tab| tab.state.answer().later_meal();
    assert_eq!(later(&tab), Some(moment(&on("Tue 11:00"))));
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
fn what_is_still_being_read_follows_the_places_that_are_moved() {
    let mut tab = Tab::with("Old 4.9 900");
    tab.wait_until(&on("Wed 12:00"));
    tab.start_pasting("First 4.2 300", PasteTarget::Page);
    tab.start_pasting("Second 4.1 200", PasteTarget::Page);
    tab.read_next();
    tab.act(Action::MoveReading);
    tab.finish_reading();
    assert_eq!((tab.saved(), tab.names()), (vec!["Old First Second".to_owned()], "Old First Second".to_owned()));
}

#[test]
fn a_search_for_another_occasion_starts_a_list_and_the_notice_offers_the_other() {
    let coffee = |names: &[&str]| {
        names
            .iter()
            .fold("name,stars,reviews,kind".to_owned(), |table, name| format!("{table}\n{name},4.7,300,Coffee shop"))
    };
    let mut tab = Tab::with("name,stars,reviews,kind\nRamen,4.6,900,Ramen\nTacos,4.4,900,Mexican");
    tab.wait_until(&on("Mon 14:00"));
    tab.paste(&coffee(&["Beans", "Cups", "Drip"]));
    assert_eq!((tab.names().as_str(), tab.offers_to_move()), ("Beans Cups Drip", true));
    tab.act(Action::Undo);
    tab.paste(&coffee(&["Beans", "Cups"]));
    assert_eq!((tab.names().as_str(), tab.offers_to_move()), ("Ramen Tacos Beans Cups", true));
    tab.act(Action::MoveReading);
    assert_eq!(tab.saved(), ["Beans Cups", "Ramen Tacos"]);
    tab.act(Action::Undo);
    assert_eq!(
        (tab.saved(), tab.names()),
        (vec!["Ramen Tacos Beans Cups".to_owned()], "Ramen Tacos Beans Cups".to_owned())
    );
}

#[test]
fn a_meal_is_over_45_minutes_after_the_arrival_that_go_was_tapped_for() {
    for (time, names) in [("Mon 12:54", "a b"), ("Mon 12:55", "b")] {
        let mut tab = Tab::with("a 4.9 900 10 min");
        tab.act(Action::Went(tab.state.route.list, tab.id(0)));
        tab.wait_until(&on(time));
        assert_eq!(tab.safe(), "a");
        tab.paste("b 4.2 300");
        assert_eq!(tab.names(), names);
    }
}

#[test]
fn after_an_hour_away_the_app_returns_to_the_next_stop_and_not_the_last_one_touched() {
    let mut tab = Tab::new();
    for (name, time) in [("lunch", "Mon 14:00"), ("dinner", "Mon 19:00")] {
        tab.act(Action::NewList);
        tab.act(Edit::Meal(Some(moment(&on(time)))));
        tab.paste(&format!("{name} 4.5 100"));
    }
    tab.wait_until(&on("Mon 12:59"));
    assert_eq!([tab.names(), Tab::open(tab.disk.clone(), "").names()], ["dinner"; 2]);
    tab.wait_until(&on("Mon 14:00"));
    assert_eq!([tab.names(), Tab::open(tab.disk.clone(), "").names()], ["lunch"; 2]);
    tab.go(-1);
    assert_eq!(tab.names(), "dinner");
    tab.reload();
    assert_eq!(tab.names(), "lunch");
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
