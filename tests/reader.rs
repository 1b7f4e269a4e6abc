//! The reader's refusals, questions and limits, links, pictures' cards, and Forkcast's own export.

mod reading;

use forkcast::formats::csv::ENTERED_COLUMNS;
use forkcast::list::entry::{Entry, Field, Guess};
use forkcast::list::field::{self, FieldError};
use forkcast::list::hours::{Hours, Status};
use forkcast::list::limits::Limit;
use forkcast::list::rating::Site;
use forkcast::list::settings::Settings;
use forkcast::read::{self, Outcome, Problem, Reading, Shape, Source, Subject};
use reading::*;

fn left(read: &Reading) -> Vec<(Option<u32>, Problem)> {
    read.leftovers.iter().map(|leftover| (leftover.row, leftover.problem)).collect()
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, problem) in [
        ("name,stars,reviews\n\"Owl,4.5,12", Problem::OpenQuote),
        ("Ash\nPepper\n4.6\n4.2\n(12)\n(88)", Problem::SeparateColumns),
        ("{\"results\": [", Problem::BrokenJson),
        ("Fuel\n$4.70/Regular", Problem::NoRating),
        ("a\0b\0c\0d\0e", Problem::UnknownFile),
        ("Train 4 1530\nsee you at 5 30", Problem::WholeNumbers),
        ("", Problem::NoRating),
    ] {
        assert_eq!(cause(&outcome(text)), Some(problem), "{text}");
    }
}

#[test]
fn whole_numbers_are_a_rating_only_in_a_line_by_itself_or_with_evidence() {
    assert_eq!(briefs(&reading("\nmoose 4 90\n")), ["moose|4.0|90"]);
    for line in ["moose 4.0 90", "moose 4★ 90", "moose 4 (90)", "moose 4 90 reviews", "moose rated 4, 90"] {
        assert_eq!(briefs(&reading(&format!("Lunch\n{line}"))), ["moose|4.0|90"], "{line}");
    }
    for text in ["Lunch\nmoose 4 90", "* 4 90\n* 5 120"] {
        assert_eq!(cause(&outcome(text)), Some(Problem::WholeNumbers), "{text}");
    }
}

#[test]
fn a_count_that_has_lost_its_k_gets_its_own_hint() {
    assert_eq!(
        ["1.2", "12,34", "1.200", "many"].map(field::reviews),
        [Err(FieldError::DecimalReviews), Err(FieldError::DecimalReviews), Ok(Some(1200)), Err(FieldError::Reviews)]
    );
}

#[test]
fn a_tables_column_rules_places_out() {
    let read = reading("Name,Rating,Reviews,Ruled out\nOwl,4.5,120,yes\nElk,4.2,88,");
    assert!(read.found[0].is_ruled_out && !read.found[1].is_ruled_out);
}

#[test]
fn good_lines_are_read_and_the_rest_is_handed_back() {
    let read = reading("Menu\njoes 4.8 23\nthat taco place\nwok 5.7 120, 3 min\nowl 4.1 60\nopen\ncall");
    assert_eq!(briefs(&read), ["joes|4.8|23", "owl|4.1|60"]);
    assert_eq!(read.found[1].entry.hours.status, Status::Open);
    let texts: Vec<&str> = read.leftovers.iter().map(|leftover| &*leftover.text).collect();
    assert_eq!(texts, ["Menu", "that taco place", "wok 5.7 120, 3 min", "call"]);
    assert_eq!(left(&reading("Blue Heron")), [(None, Problem::NoRating)]);
}

#[test]
fn each_block_has_its_own_shape() {
    let text = "joes 4.8 23\n4.5 (100) bella\n\nKiln\n4.2 (88)\n\n**Owl**\n- Rating: 4.1 (60)\n\nElk\nhttps://maps.app.goo.gl/A1\n\nYak\n4.0(52) · $$";
    assert_eq!(read::shapes(text), [Shape::Typed, Shape::Typed, Shape::Card, Shape::Note, Shape::Share, Shape::Page]);
}

#[test]
fn a_site_comes_only_from_plain_evidence() {
    for (text, site) in [
        ("Owl\n4.5 (120)\nOpen until 10:00 PM", None),
        ("Owl\n4.5(120)\nOpen ⋅ Closes 9 PM", None),
        ("Owl\n4.5(120) · $$\n“Better than Yelp says it is, by a long way”", None),
        ("Yelp Street Diner 4.5 120", None),
        ("name,rating,num_reviews\nOwl,4.5,120", None),
        ("Owl 4.5 (120) on Yelp", Some(Site::Yelp)),
        ("Owl\n4.5 120 Google reviews", Some(Site::Google)),
        ("Owl 4.5 120\nhttps://www.yelp.com/biz/owl-elmwick", Some(Site::Yelp)),
        ("name,rating,user_ratings_total\nOwl,4.5,120", Some(Site::Google)),
    ] {
        assert_eq!(reading(text).found[0].entry.site, site, "{text}");
    }
}

#[test]
fn the_centre_of_a_map_is_never_a_pin() {
    for url in ["maps/place/Owl/@41.2,-100.8,14z", "maps/search/Owl/@41.2,-100.8,14z", "maps?q=Owl&ll=41.2,-100.8"] {
        let entry = &reading(&format!("https://www.google.com/{url}")).found[0].entry;
        assert_eq!((entry.name(), entry.get(Field::Pin)), ("Owl", ""));
    }
}

#[test]
fn a_bad_row_is_numbered_and_spoils_no_other() {
    let long = "o".repeat(201);
    let read = reading(&format!(
        "Lunch\r\n\r\nname,stars,reviews,note\r\nOwl,4.5,12,\"two\r\nlines\"\r\n\"Elk,4.2,88\r\n\r\n{long},4.1,9\r\n\
         Yak,4.0,100000001\r\nFox,4.3,1,200,\r\nEmu,4.4,70\r\nTotal,,170"
    ));
    assert_eq!(briefs(&read), ["Owl|4.5|12", "Emu|4.4|70"]);
    let problems =
        [Problem::OpenQuote, Limit::TextLength.into(), Limit::Reviews.into(), Problem::ExtraCells, Problem::SummaryRow];
    assert_eq!(left(&read), [5, 7, 8, 9, 11].map(Some).into_iter().zip(problems).collect::<Vec<_>>());

    let read = reading(&format!("[{{\"name\":\"{long}\",\"rating\":4}},{{\"name\":\"Owl\",\"rating\":4}}]"));
    assert_eq!((briefs(&read), left(&read)), (vec!["Owl|4.0|".to_owned()], vec![(None, Limit::TextLength.into())]));
}

#[test]
fn columns_that_fit_equally_are_asked_about() {
    let ask = |source: &Source, choices: &[usize]| match outcome_of(source, choices) {
        Outcome::Question(question) => {
            (question.about, question.options[1].label.clone(), question.options[1].samples.join(" "))
        }
        other => panic!("no question: {other:?}"),
    };
    let source =
        Source::Text("Name,Lunch score,Dinner score,Seen,Heard\nOwl,4.1,3.9,310,1200\nElk,4.5,4.2,44,870".into());
    assert_eq!(ask(&source, &[]), (Subject::StarsColumn, "Dinner score".into(), "3.9 4.2".into()));
    assert_eq!(ask(&source, &[7]).0, Subject::StarsColumn);
    assert_eq!(ask(&source, &[1]), (Subject::ReviewsColumn, "Heard".into(), "1200 870".into()));
    assert_eq!(briefs(&places(outcome_of(&source, &[1, 0]))), ["Owl|3.9|310", "Elk|4.2|44"]);
}

#[test]
fn a_chosen_rating_takes_its_own_count_and_site() {
    let source =
        Source::Text("Name,Google rating,Google reviews,Yelp rating,Yelp reviews\nOwl,4.6,1200,3.9,410".into());
    for (choice, expected, site) in [(0, "Owl|4.6|1200", Site::Google), (1, "Owl|3.9|410", Site::Yelp)] {
        let entry = &places(outcome_of(&source, &[choice])).found[0].entry;
        assert_eq!((&*brief(entry), entry.site), (expected, Some(site)));
    }
    assert_eq!(briefs(&reading("Name,Google rating,Yelp reviews\nOwl,4.6,410")), ["Owl|4.6|"]);
}

#[test]
fn unused_columns_are_named_when_a_number_is_missing() {
    assert_eq!(reading("Name,Rating,Phone,Who\nOwl,4.5,5550142,Sam").unused_columns, ["Phone", "Who"]);
    assert!(reading("Name,Rating,Reviews,Who\nOwl,4.5,120,Sam").unused_columns.is_empty());
}

#[test]
fn the_released_export_is_imported_whole() {
    let read = reading(&std::fs::read_to_string("tests/fixtures/released/export.csv").unwrap());
    let expected = [
        "Café, \"Wren\"|4.5|1700",
        "|4.6|1200",
        "Half|4.4|",
        "Bad|5.7|-3",
        "New||0",
        "Total|4.0|0",
        "Out|4.1|9",
        "Odd|4.8|100",
    ];
    assert_eq!(briefs(&read), expected);
    assert_eq!(read.found[0].entry.texts[3..11].join("|"), "12|4.828032 km||60|38|100|290|1212");
    assert!(read.found[6].is_ruled_out && read.found.iter().all(|found| found.entry.site.is_none()));
    assert_eq!(read.settings, Some(Settings { site: Site::Yelp, ..Settings::default() }));
}

#[test]
fn a_version_2_export_is_imported_whole() {
    let later_columns = "status,price,kind,latitude,longitude,hearts,address,other_ratings,distance,closes_soon,guess,\
        own_site,title,town,list_site,open_only,bote_m_safe,bote_m_lucky,ebs_m_safe,ebs_m_lucky,bayes_c,bayes_m";
    let list = "'=Trip,Gallup,yelp,false,2,,\"0,5\",,4.2,40";
    let read = reading(&format!(
        "\u{feff}{ENTERED_COLUMNS},forecast,{later_columns}\n\
         '@Owl,4.5,120,,4.828032,,,,,,true,yelp,4.3,open,$$,Thai,41.1,'-100.7,3,4 Elm St,Google 4.1 (9),3 mi,true,columns,false,{list}\n\
         Elk,4.2,88,,9,,,,,,false,yelp,4.1,gone,,,,,0,,,3 mi,false,,true,{list}\n"
    ));
    let mut owl = Entry { guess: Some(Guess::Columns), hours: Hours::of(Status::ClosesSoon), ..Entry::default() };
    let texts = "@Owl|4.5|120||3 mi|41.1,-100.7||||||$$|Thai|4 Elm St|Google 4.1 (9)";
    owl.texts.iter_mut().zip(texts.split('|')).for_each(|(text, field)| *text = field.into());
    assert_eq!((&read.found[0].entry, read.found[0].is_ruled_out), (&owl, true));
    let elk = &read.found[1].entry;
    assert_eq!((elk.site, elk.hours.status, elk.get(Field::Distance)), (Some(Site::Yelp), Status::Gone, "9 km"));
    let dials = ["2", "", "0,5", "", "4.2", "40"].map(str::to_owned);
    let settings = Settings {
        title: "=Trip".into(),
        town: "Gallup".into(),
        site: Site::Yelp,
        counts_closed: true,
        dials: dials.map(Into::into),
        ..Settings::default()
    };
    assert_eq!(read.settings, Some(settings));
}

#[test]
fn limits_are_exact() {
    let cause = |text: &str| cause(&outcome(text));
    let lines = |line: &str, count| (0..count).map(|i| line.replace("{}", &i.to_string())).collect::<String>();
    for (start, line, end) in [
        ("", "Place {} 4.5 20\n", ""),
        ("", "Place {}\n4.5(20)\n", ""),
        ("name,stars,reviews\n", "P{},4.5,20\n", ""),
        ("[", "{\"name\":\"P{}\",\"rating\":4.5},", "0]"),
    ] {
        assert_eq!(reading(&[start, &lines(line, 5000), end].concat()).found.len(), 5000);
        assert_eq!(cause(&[start, &lines(line, 5001), end].concat()), Some(Limit::Places.into()));
    }
    assert_eq!(reading(&format!("{} 4.5 100,000,000", "é".repeat(200))).found.len(), 1);
    assert_eq!(cause(&format!("{} 4.5 20", "é".repeat(201))), Some(Limit::TextLength.into()));
    assert_eq!(cause("name,stars,reviews\nOwl,4.5,100000001"), Some(Limit::Reviews.into()));
    assert_eq!(cause(&"a".repeat(10_000_000)), Some(Problem::NoRating));
    assert_eq!(cause(&"a".repeat(10_000_001)), Some(Limit::InputSize.into()));
    assert_eq!(cause(&"77 x ".repeat(200_001)), Some(Problem::NoRating));
    assert_eq!(cause(&"[".repeat(1_000_000)), Some(Limit::JsonDepth.into()));
}

#[test]
fn one_long_line_of_repeats_is_not_taken_for_a_list() {
    for (piece, problem) in [
        ("111 ", Problem::NoRating),
        ("1.1,", Problem::NoRating),
        ("a,", Problem::NoRating),
        ("9", Problem::NoRating),
        ("[a](b) **c** ", Problem::NoRating),
        ("4.5(1)", Limit::Places.into()),
        ("maps.apple.com ", Problem::ShortLink),
    ] {
        let line = piece.repeat(1_000_000 / piece.len()) + "x";
        assert_eq!(cause(&outcome(&line)), Some(problem), "{piece}");
    }
}
