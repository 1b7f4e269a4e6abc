//! The CSV, and importing it again.

mod common;
mod phone;

use common::*;
use forkcast::formats;
use forkcast::list::List;
use forkcast::list::entry::{Entry, Field, Guess};
use forkcast::list::filters::KindRule;
use forkcast::list::hours::{CardTime, Hours, NamedDay, Status};
use forkcast::list::rating::Site;
use forkcast::list::settings::Dial;
use forkcast::list::time::{Moment, TimeOfDay, Weekday};
use forkcast::list::votes::{PersonId, VoteKind};
use phone::Tab;
use proptest::prelude::*;

fn csv(list: &List) -> String {
    String::from_utf8(formats::csv::write(list, &answer(list)).unwrap()).unwrap()
}

fn imported(text: &str) -> List {
    List::clone(Tab::with(text).state.list())
}

fn everything() -> List {
    let rows = [
        "Café, \"Wren\"|4.5|1700|12|3 mi||60|38|100|290|1212",
        "|46|1.2K",
        "Half|4.4",
        "Bad|5.7|-3",
        "New||0",
        "Total|4.0|0",
    ];
    let mut list = list_of(
        rows.into_iter().map(entry).chain([entry("Out|4.1|9"), entry("Odd|4.8|100||||60|20|10|5|5")]).collect(),
    );
    list.set_vote(list.places[6].id, PersonId::NOBODY, VoteKind::RuleOut, true);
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
         bound_lucky,bayes_safe,bayes_lucky,beta_safe,beta_lucky,dirichlet_safe,dirichlet_lucky,status,price,kind,latitude,\
         longitude,hearts,address,other_ratings,distance,closes_soon,guess,own_site,title,town,list_site,open_only,\
         bote_m_safe,bote_m_lucky,ebs_m_safe,ebs_m_lucky,bayes_c,bayes_m,opens,closes,sponsored,opens_day,closes_day,seen,\
         locked,meal,highest_price,furthest,kinds_left_out,kinds_only,detour,description,drive_seen,status_by_user,\
         occasion,longest_detour,stood_still"
    );
    assert!(lines[1].starts_with(",4.6,500,,,,,,,,false,google,4."));
    let number = |column: usize| lines[1].split(',').nth(column).unwrap().parse::<f64>().unwrap();
    assert_close(number(16), 0.92_f64.powf(5.0 * 500_f64.log10()), 1e-9);
    assert_close(number(26), 4.5015, 5e-5);
    assert_eq!(
        lines[2..],
        [format!(
            "Half,4.4,,,,,,,,,false,google{}0,,,,false,,false,,,google,true,,,,,,,,,false,,,,false,,,,,,,,,false,,,",
            ",".repeat(24)
        )]
    );
}

#[test]
fn a_score_too_small_for_a_float_keeps_its_digits() {
    let mut list = list(&["|1|100000000"; 1000]);
    list.settings.dials[Dial::BoteSafe as usize] = "50".into();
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
    let mut list = everything();
    let full = entry(
        "Full; of it|4.2|77|8|800 ft|-41.1011,-100.7023||||||$10–20|Thai|4 Elm St|Yelp 3.6 (410)|4|=Noodles, made by hand.",
    );
    let time = |hour, weekday| {
        Some(CardTime { time: TimeOfDay::new(hour, 30).unwrap(), day: Option::map(weekday, NamedDay::Weekday) })
    };
    let seen = Moment::parse("2027-01-02T14:05");
    let hours = Hours {
        status: Status::ClosesSoon,
        closes: time(14, None),
        opens: time(7, Some(Weekday::Sunday)),
        seen,
        is_set_by_user: true,
    };
    list.edit(list.places[0].id, |record| record.entry.drive_seen = seen);
    let full =
        Entry { site: Some(Site::Google), guess: Some(Guess::Reviews), hours, is_ad: true, drive_seen: seen, ..full };
    let added =
        list.add(vec![full, Entry { hours: Hours { seen, ..Hours::of(Status::Gone) }, ..entry("Gone|4.9|3") }], 1)[0];
    list.edit_settings(|settings| {
        (settings.title, settings.town, settings.counts_closed) = ("=Lunch".into(), "Gallup".into(), true);
        settings.dials[Dial::BayesMean as usize] = "4.2".into();
        (settings.meal, settings.locked) = (Moment::parse("2027-01-05T08:00"), Some(added));
        (settings.filters.highest_price, settings.filters.furthest) = ("$20".into(), "10 min".into());
        settings.filters.kind_mut("ramen").rule = KindRule::LeftOut;
        settings.filters.occasion = Some(forkcast::list::kinds::Occasion::Sweet);
        settings.filters.longest_detour = "5 min".into();
        settings.stood_still = seen;
    });
    let restored = imported(&csv(&list));
    assert_eq!(csv(&restored), csv(&list));
    assert!(csv(&list).contains(
        r#""07:30","14:30","true","sun","","2027-01-02T14:05","true","2027-01-05T08:00","$20","10 min","ramen""#
    ));
    assert_eq!(restored.entries().nth(8), list.entries().nth(8));
}

#[test]
fn a_released_export_opens_whole() {
    let entered = |list: &List| -> Vec<String> {
        csv(list).lines().map(|line| line.split(",yelp,").next().unwrap().to_owned()).collect()
    };
    let restored = imported(include_str!("fixtures/released/export.csv"));
    assert_eq!((entered(&restored), restored.settings.site), (entered(&everything()), Site::Yelp));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_name_comes_back_unchanged(name in "['=+@\"-]{0,3}[\\PC,;|\"]{0,20}[^\\s\\pC]") {
        let mut place = entry("|4.5|20");
        place.set(Field::Name, name.trim().to_owned());
        let restored = imported(&csv(&list_of(vec![place])));
        prop_assert_eq!(names(&restored), [name.trim()]);
    }
}
