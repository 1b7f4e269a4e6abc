//! The same place twice is one place.

mod reading;

use forkcast::formats::link;
use forkcast::list::List;
use forkcast::list::entry::Field;
use forkcast::list::hours::Status;
use forkcast::list::import::{ImportOutcome, InputKind, InputPlaces};
use forkcast::list::limits::Limit;
use forkcast::list::rating::Site;
use forkcast::list::votes::{PersonId, VoteKind};
use reading::*;

fn list_of(texts: &[&str]) -> List {
    let mut list = List::default();
    for text in texts {
        import(&mut list, reading(text));
    }
    list
}

fn rows(texts: &[&str]) -> Vec<String> {
    entries(&list_of(texts)).iter().map(brief).collect()
}

#[test]
fn names_match_whatever_their_case_accents_punctuation_or_cut_off_end() {
    for again in ["CAFE WREN AND RYE", "cafe wren & rye!", "Café Wren & R…", "Caf…", "Café Wren & Ry"] {
        assert_eq!(rows(&["Café Wren & Rye 4.5 (120)", &format!("{again}\n4.5 (120)")]), ["Café Wren & Rye|4.5|120"]);
        assert_eq!(rows(&[&format!("{again}\n4.5 (120)"), "Café Wren & Rye 4.5 (120)"]).len(), 1, "{again}");
    }
    assert_eq!(rows(&["Pho… 4.5 (120)", "Pho Ninety 4.5 (120)"]), ["Pho Ninety|4.5|120"]);
    assert_eq!(rows(&["Teamoji - Champaign 4.5 (120)", "Champaign 4.5 (120)"]), ["Teamoji - Champaign|4.5|120"]);
    // A cut name is not enough once the numbers have moved.
    assert_eq!(rows(&["Pho… 4.5 (120)", "Pho Ninety 4.5 (121)"]).len(), 2);
    assert_eq!(rows(&["Pho 4.5 (120)", "Pho Ninety 4.5 (120)"]).len(), 2);
}

#[test]
fn numbers_may_be_rounded_a_little_newer_or_missing() {
    for (first, second, expected) in [
        ("Owl 4.6 (1.3K)", "Owl 4.6 (1,284)", "Owl|4.6|1284"),
        ("Owl 4.6 (1,284)", "Owl 4.6 (1.3K)", "Owl|4.6|1284"),
        ("Owl 4.6 (1,284)", "Owl 4.6 (1.2K)", "Owl|4.6|1284"),
        ("Owl 4.6 (20)", "Owl 4.5 (23)", "Owl|4.5|23"),
        ("Owl 4.6", "Owl 4.6 (20)", "Owl|4.6|20"),
        ("Owl 4.6 (20)", "Owl 4.6", "Owl|4.6|20"),
        ("name\nOwl", "Owl 4.6 (20)", "Owl|4.6|20"),
        ("Owl 4.6 (20)", "Owl\nhttps://maps.app.goo.gl/A1", "Owl|4.6|20"),
    ] {
        assert_eq!(rows(&[first, second]), [expected], "{first}, then {second}");
    }
}

#[test]
fn a_nameless_rating_is_the_place_with_its_exact_count_of_thirty_or_more_or_its_distance() {
    assert_eq!(rows(&["Owl 4.6 (30)", "4.6 (30)"]), ["Owl|4.6|30"]);
    assert_eq!(rows(&["4.6 (30)", "Owl 4.6 (30)"]), ["Owl|4.6|30"]);
    assert_eq!(rows(&["Owl 4.6 (1.2K) 2 mi", "4.6 (1.2K) 2 mi"]), ["Owl|4.6|1200"]);
    for (first, second) in [("(30)", "(31)"), ("(20)", "(20)"), ("(1.2K)", "(1.2K)"), ("(20) 2 mi", "(20) 3 mi")] {
        assert_eq!(rows(&[&format!("Owl 4.6 {first}"), &format!("4.6 {second}")]).len(), 2, "{second}");
    }
    assert_eq!(rows(&["4.6 20\n4.6 20"]).len(), 2);
}

#[test]
fn branches_stay_apart_by_their_numbers_address_or_pin() {
    let at = |street: &str| format!("Depot\n4.1(500)\nDiner · {street}");
    let pinned = |latitude: &str| format!("name,stars,reviews,lat,lng\nDepot,4.1,500,{latitude},2.0");
    assert_eq!(rows(&["Depot 4.1 (500)", "Depot 4.1 (90)"]).len(), 2);
    assert_eq!(rows(&["Depot 4.1 (500)", "Depot 3.7 (500)"]).len(), 2);
    assert_eq!(rows(&[&at("12 Elm St"), &at("800 Hwy 7")]).len(), 2);
    assert_eq!(rows(&[&at("12 Elm St"), &at("12 Elm Street")]).len(), 1);
    let count = |first: &str, second: &str, reviews: u32| {
        let table = |address, reviews| format!("name,stars,reviews,address\nDepot,4.1,{reviews},\"{address}\"");
        rows(&[&table(first, 500), &table(second, reviews)]).len()
    };
    for [first, second] in [
        ["Calle de Alcalá, 20", "Calle de Atocha, 95"],
        ["Calle de Alcalá, 20", "Calle de Alcalá, 204"],
        ["Westfield Mall", "Terminal 2"],
        ["100 N Chestnut St", "100 S Chestnut St"],
        ["800 Hwy 7", "800 Hwy 71"],
        ["9 Mall Rd Suite 4", "9 Mall Rd #12"],
    ] {
        assert_eq!([500, 502].map(|reviews| count(first, second, reviews)), [2, 2], "{first}, {second}");
    }
    // At one numbered address it is one place, however the numbers have moved.
    for second in [
        "100 North Chestnut Street",
        "100 N Chestn…",
        "100 N. Chestnut St. Suite 4",
        "N Chestnut St 100",
        "100 N Chestnut St #12",
    ] {
        assert_eq!(count("100 N Chestnut St", second, 900), 1, "{second}");
    }
    assert_eq!(rows(&[&pinned("1.0"), &pinned("1.1")]).len(), 2);
    assert_eq!(rows(&[&pinned("1.0"), &pinned("1.0001")]).len(), 1);
}

#[test]
fn a_repeat_within_a_text_is_merged_and_one_within_a_table_is_not() {
    assert_eq!(rows(&["Owl 4.6 20\nElk 4.1 90\nOwl 4.6 20"]), ["Owl|4.6|20", "Elk|4.1|90"]);
    let table = "name,stars,reviews\nOwl,4.6,20\nOwl,4.6,20";
    assert_eq!(rows(&[table]).len(), 2);
    assert_eq!(rows(&[table, table]).len(), 2);
}

#[test]
fn within_one_paste_only_the_same_numbers_are_one_place() {
    let branch = |stars, miles, hours| format!("McDonald's\n{stars} ★ (1.2K) · {miles} mi\n{hours}\n");
    let near = branch("3.6", "0.3", "Open · Closes 11 PM");
    for (other, expected) in [
        (branch("3.5", "6.1", "Closed · Opens 6 AM"), 2),
        (branch("3.5", "0.3", "Open · Closes 11 PM"), 2),
        (branch("3.6", "0.9", "Open · Closes 11 PM"), 2),
        (branch("3.6", "0.8", "Open · Closes 11 PM"), 1),
        (format!("Sponsored\n{near}"), 1),
    ] {
        assert_eq!(rows(&[&(near.clone() + &other)]).len(), expected, "{other}");
    }
    assert_eq!(rows(&["Owl 4.6 200\nOwl 4.6 201"]).len(), 2);
    assert_eq!(rows(&["Owl 4.6 (212) 20 mi\nOwl 4.6 (212) 24 mi"]).len(), 1);
    let starbucks = |gate, rating| format!("Starbucks\n{rating}\nCoffee shop · 8500 Peña Blvd Concourse {gate}\n\n");
    let (a, b) = (starbucks("A", "4.6 (610)"), starbucks("B", "3.2 (95)"));
    assert_eq!([rows(&[&(a.clone() + &b)]), rows(&[&a, &b])], [["Starbucks|4.6|610", "Starbucks|3.2|95"]; 2]);
}

#[test]
fn a_later_reading_is_joined_unless_it_is_much_further_or_two_places_fit() {
    assert_eq!(rows(&["Owl 4.6 (200) 2 mi", "Owl 4.5 (204) 4 mi"]), ["Owl|4.5|204"]);
    assert_eq!(rows(&["Owl 4.6 (200) 2 mi", "Owl 4.5 (204) 4.1 mi"]).len(), 2);
    let card = |miles: &str, hours: &str| format!("Owl\n4.5 ★ (2.3K) · {miles} mi\nDiner\n{hours}");
    let mut list = list_of(&[&card("12", "Open · Closes 9 PM")]);
    assert_eq!(import(&mut list, reading(&card("12", "Closes soon · 9 PM"))), [ImportOutcome::Updated]);
    assert_eq!(import(&mut list, reading(&card("0.4", "Closes soon · 9 PM"))), [ImportOutcome::Joined]);
    assert_eq!(entries(&list).iter().map(|entry| entry.get(Field::Distance)).collect::<Vec<_>>(), ["0.4 mi"]);
    // Of two branches that fit, the one nearest in distance is updated.
    let branches =
        list_of(&["Depot 4.6 (2.1K) 3 mi\nDepot 4.6 (2.1K) 8.8 mi", "Depot 4.6 (2.1K) 7 mi\nDepot 4.6 (2.1K) 1.2 mi"]);
    assert_eq!(
        entries(&branches).iter().map(|entry| entry.get(Field::Distance)).collect::<Vec<_>>(),
        ["1.2 mi", "7 mi"]
    );
    assert_eq!(rows(&["Owl 4.6 (200)", "Owl 4.6 (207)"]).len(), 2);
    assert_eq!(rows(&["Owl 4.6 200\nOwl 4.5 203", "Owl 4.6 202"]).len(), 3);
    // The sure match keeps its place, though the likely one comes first.
    assert_eq!(rows(&["Owl 4.6 200", "Owl 4.5 203\nOwl 4.6 200"]), ["Owl|4.6|200", "Owl|4.5|203"]);
}

#[test]
fn in_pictures_a_long_name_may_be_a_letter_or_two_out() {
    let count = |first: &str, second: &str, kind| {
        let batch =
            [first, second].map(|name| InputPlaces { kind, ..input(reading(&format!("{name}\n4.5 ★ (120)"))) });
        let mut list = List::default();
        list.import(batch.into(), 1);
        list.row_count()
    };
    assert_eq!(count("Corner Pharmacy", "Comer Pharmacy", InputKind::Picture), 1);
    assert_eq!(count("Corner Pharmacy", "Comer Pharmacy", InputKind::Text), 2);
    assert_eq!(count("Canteen 27 Grill", "Grill", InputKind::Picture), 1);
    assert_eq!(count("Oozu", "Ooza", InputKind::Picture), 2);
    assert_eq!(count("Noodle Bar 66", "Noodle Bar 68", InputKind::Picture), 2);
}

#[test]
fn an_update_keeps_the_rule_out_says_what_it_did_and_can_be_split_off() {
    let mut list = list_of(&["Owl 4.6 20\nElk 4.1 90\nYak 4.4"]);
    list.set_vote(list.places[0].id, PersonId(7), VoteKind::RuleOut, true);
    let outcomes = import(&mut list, reading("Owl 4.6 21 closed\nElk 4.1 90\nYak 4.4 12\nHen 4.0 5"));
    assert_eq!(
        outcomes,
        [ImportOutcome::Joined, ImportOutcome::Unchanged, ImportOutcome::Updated, ImportOutcome::Added]
    );
    let row = list.rows().remove(0);
    assert_eq!(
        (&*brief(row.place.entry()), row.is_ruled_out(), row.place.entry().hours.status),
        ("Owl|4.6|21", true, Status::Closed)
    );
    list.split(&row.twins);
    assert_eq!(
        entries(&list).iter().map(brief).collect::<Vec<_>>(),
        ["Owl|4.6|20", "Elk|4.1|90", "Yak|4.4|12", "Owl|4.6|21", "Hen|4.0|5"]
    );
}

#[test]
fn a_place_that_was_corrected_is_known_as_it_was_read_and_keeps_the_correction() {
    let card = "Comer Deli\n4.5 ★ (36) · 2 mi\nDiner\nOpen · Closes 9 PM";
    let mut list = list_of(&[card]);
    let mut entry = entries(&list).remove(0);
    entry.set(Field::Name, "Corner");
    entry.set(Field::Reviews, "86");
    list.correct(&list.rows()[0], entry.clone());
    let mut list = link::decode_own(&link::encode(&list)).unwrap();
    assert_eq!((import(&mut list, reading(card)), entries(&list)), (vec![ImportOutcome::Unchanged], vec![entry]));
    import(&mut list, reading(&card.replace("2 mi", "1 mi")));
    let [entry] = &entries(&list)[..] else { panic!("two rows") };
    assert_eq!((brief(entry).as_str(), entry.get(Field::Distance)), ("Corner|4.5|86", "1 mi"));
}

#[test]
fn a_second_site_is_noted_on_the_row_and_is_no_rival() {
    let google = "Owl 4.6 1200\nDepot 4.1 500\nDepot 3.7 90";
    let list =
        list_of(&[google, "Name,Yelp rating,Yelp reviews\nOwl,3.6,410\nDepot,3.0,40", "Owl 4.0 (77) on Tripadvisor"]);
    let entries: Vec<_> = list.entries().collect();
    assert_eq!(brief(entries[0]), "Owl|4.6|1200");
    assert_eq!((entries[0].site, entries[0].get(Field::OtherRatings)), (None, "Yelp 3.6 (410), Tripadvisor 4.0 (77)"));
    // Which branch Yelp means cannot be told.
    assert_eq!((entries.len(), entries[3].site), (4, Some(Site::Yelp)));
}

#[test]
fn a_second_site_with_like_numbers_does_not_replace_the_first() {
    let list = list_of(&["Owl 4.6 20", "Owl 4.5 (23) on Yelp"]);
    let entry = list.entries().next().unwrap();
    assert_eq!((&*brief(entry), entry.site, entry.get(Field::OtherRatings)), ("Owl|4.6|20", None, "Yelp 4.5 (23)"));
    // The very same numbers were Yelp's all along.
    let list = list_of(&["Owl 4.5 23", "Owl 4.5 (23) on Yelp"]);
    assert_eq!(list.entries().map(|entry| entry.site).collect::<Vec<_>>(), [Some(Site::Yelp)]);
}

#[test]
fn a_full_list_takes_updates_and_refuses_more_places() {
    let text: String = (0..5000).map(|number| format!("Place {number}, 4.5, 20\n")).collect();
    let mut list = list_of(&[&text]);
    assert_eq!(import(&mut list, reading("Place 7, 4.5, 21")), [ImportOutcome::Joined]);
    let before = list.clone();
    assert_eq!(list.check_growth(&List::default()), Ok(()));
    import(&mut list, reading("Place 8, 4.5, 21\nOwl 4.1 90"));
    assert_eq!(list.check_growth(&before), Err(Limit::Places));
}
