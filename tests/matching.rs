//! The same place twice is one place.

mod reading;

use forkcast::list::List;
use forkcast::list::entry::Field;
use forkcast::list::hours::Status;
use forkcast::list::import::Fate;
use forkcast::list::limits::Limit;
use forkcast::list::rating::Site;
use reading::*;

fn list_of(texts: &[&str]) -> List {
    let mut list = List::default();
    for text in texts {
        import(&mut list, reading(text));
    }
    list
}

fn rows(texts: &[&str]) -> Vec<String> {
    list_of(texts).entries().map(brief).collect()
}

#[test]
fn names_match_whatever_their_case_accents_punctuation_or_cut_off_end() {
    for again in ["CAFE WREN AND RYE", "cafe wren & rye!", "Café Wren & R…", "Caf…", "Café Wren & Ry"] {
        assert_eq!(rows(&["Café Wren & Rye 4.5 (120)", &format!("{again}\n4.5 (120)")]), ["Café Wren & Rye|4.5|120"]);
        assert_eq!(rows(&[&format!("{again}\n4.5 (120)"), "Café Wren & Rye 4.5 (120)"]).len(), 1, "{again}");
    }
    assert_eq!(rows(&["Pho… 4.5 (120)", "Pho Ninety 4.5 (121)"]), ["Pho Ninety|4.5|121"]);
    assert_eq!(rows(&["Pho Ninety 4.5 (121)", "Pho… 4.5 (122)"]), ["Pho Ninety|4.5|122"]);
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
fn a_nameless_rating_is_the_place_with_exactly_its_numbers() {
    assert_eq!(rows(&["Owl 4.6 (20)", "4.6 (20)"]), ["Owl|4.6|20"]);
    assert_eq!(rows(&["4.6 (20)", "Owl 4.6 (20)"]), ["Owl|4.6|20"]);
    assert_eq!(rows(&["Owl 4.6 (20)", "4.6 (21)"]), ["Owl|4.6|20", "|4.6|21"]);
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
fn an_update_keeps_the_id_and_the_rule_out_and_says_what_it_did() {
    let mut list = list_of(&["Owl 4.6 20\nElk 4.1 90"]);
    let id = list.places[0].id;
    list.edit(id, |record| record.entry.ruled_out = true);
    let fates = import(&mut list, reading("Owl 4.6 21 closed\nElk 4.1 90\nYak 4.4 12"));
    assert_eq!(fates, [Fate::Updated, Fate::Unchanged, Fate::Added]);
    let entry = list.place(id).unwrap().entry();
    assert_eq!((&*brief(entry), entry.ruled_out, entry.hours.status), ("Owl|4.6|21", true, Status::Closed));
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
    assert_eq!(import(&mut list, reading("Place 7, 4.5, 21")), [Fate::Updated]);
    let before = list.clone();
    let entries = reading("Place 8, 4.5, 21\nOwl 4.1 90").found.into_iter().map(|found| found.entry).collect();
    assert_eq!(list.import(entries, false, 1), Err(Limit::Places));
    assert_eq!(list, before);
}
