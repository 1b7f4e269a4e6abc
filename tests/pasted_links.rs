//! Forkcast's own links and messages, pasted with other text.

mod reading;

use forkcast::formats::link::{self, LeftOut};
use forkcast::list::{List, ListId};
use reading::*;

const DAMAGED: &str = "v3-AQIDBAUGBwgJCgsMDQ4PEA0badf00d";

/// Each line is for one list. The English ones are as released versions word them.
const MESSAGES: [&str; 18] = [
    "Lunch, Gallup: Rosa's, 4.6★ (812), the best of 28. Feeling lucky: Big Sky. Or heart another:",
    "\u{2068}Lunch\u{2069}: \u{2068}Cafe 4.0\u{2069}, 4.6★ (1,812) Yelp. 2 of 3 want it. Closed for now. Safe pick: Big Sky.",
    "Rosa's, 4.6★ (812).",
    "Lunch: Rosa's, 4.6★ (812).\nTuesday\nDinner: Big Sky, 4.4★ (90).\nWednesday",
    "Lunch: Rosa's.\nDinner: Big Sky, 4.4★ (90).",
    "Sam wants Pho 24, and not Big Sky.",
    "Lunch: I want Pho 24.\nDinner: I rule out Big Sky.",
    "Sam rules out Big Sky.",
    "We're going to Rosa's, 12 Main St.",
    "Lunch: We're going to Rosa's, 12 Main St.\nDinner: Big Sky, 4.4★ (90), the best of 3. Or heart another:",
    "Lunch, Gallup",
    "Comida: Rosa's, 4,6★ (1.812), el mejor de 28. O vota por otro:",
    "Déjeuner\u{a0}: Rosa's, 4,6★ (1\u{202f}812), le meilleur sur 28. Ou votez pour un autre\u{a0}:",
    "Sam möchte zu Pho 24, aber nicht zu Big Sky.",
    "ランチ：Rosa's、4.6★（1,812）。28軒中の本命です。ほかの店にも投票できます：",
    "Big Skyに行きます。",
    "Sam haluaa paikkaan Pho 24.",
    "Обед: Rosa's, 4,6★ (812).",
];

/// The fragment of a link that has a list for each line of the message.
fn fragment_for(message: &str) -> String {
    let found = reading("Rosa's 4.6 812\nCafe 4.0: 4.6 (1,812)\nBig Sky 4.4 90\nPho 24: 4.1 (55)").found;
    let list = |number: usize| {
        let entries = found.iter().map(|found| found.entry.clone()).collect();
        let mut list = List::of(ListId([number as u8; 6]), 1, entries);
        list.settings.title = "Lunch, Gallup".into();
        list
    };
    let lists: Vec<List> = (1..=message.lines().count()).map(list).collect();
    link::encode_all(&lists.iter().map(|list| (list, LeftOut::default())).collect::<Vec<_>>())
}

/// The places, the leftovers and the links. `{m}` stands for the message, `{1}` for its link and `{2}` for a damaged one.
fn read(text: &str, message: &str) -> [Vec<String>; 3] {
    let fragment = fragment_for(message);
    let link = |fragment: &str| format!("https://example.org/app/#{fragment}");
    let text = text.replace("{m}", message).replace("{1}", &link(&fragment)).replace("{2}", &link(DAMAGED));
    let read = reading(&text);
    let links = read.links.iter().map(|link| link.replace(&fragment, "{1}").replace(DAMAGED, "{2}")).collect();
    [briefs(&read), read.leftovers.into_iter().map(|leftover| leftover.text).collect(), links]
}

#[test]
fn a_message_gives_its_link_and_nothing_else() {
    for message in MESSAGES {
        for text in [
            "{m}\n{1}",
            "{m}\n\n{1}",
            &format!("{message}\n{{1}}\n").replace('\n', "\r\n"),
            "[12:01] Sam: {m}\n{1}",
            "[12:01] Sam: {m}\n[12:01] Sam: {1}",
            &format!("[12:01] Sam: {} {{1}}.", message.trim_end_matches("\nWednesday").replace('\n', " ")),
        ] {
            assert_eq!(read(text, message), [vec![], vec![], vec!["{1}"]], "{text} with {message}");
        }
    }
}

#[test]
fn every_link_opens_and_the_rest_is_read() {
    for message in MESSAGES {
        for (text, links) in [
            ("{m}\n{1}\nalso try Sushi Go 4.8 55", &["{1}"][..]),
            ("{m}\n{1} also try Sushi Go 4.8 55", &["{1}"]),
            ("Sushi Go 4.8 55\n{m}\n{1}", &["{1}"]),
            ("[12:01] Sam: {m}\n{1}\n[12:02] Jo: {2}\n[12:03] Jo: also try Sushi Go 4.8 55", &["{1}", "{2}"]),
            ("{2}\nSushi Go 4.8 55\n{1}\n{2}", &["{2}", "{1}"]),
        ] {
            assert_eq!(read(text, message), [&["Sushi Go|4.8|55"][..], &[], links], "{text} with {message}");
        }
    }
}

#[test]
fn a_note_above_a_link_or_its_message_is_handed_back() {
    for note in ["that taco place", "Ask Dana about parking.", "駐車場はあります。"] {
        for text in ["{1}", "{m}\n{1}"] {
            assert_eq!(read(&format!("{note}\n{text}"), "I want Big Sky."), [vec![], vec![note], vec!["{1}"]]);
        }
    }
    assert_eq!(read("Rosa's takes only cash.\n{m}\n{1}", "I want Big Sky.")[1], ["Rosa's takes only cash."]);
}

#[test]
fn the_users_own_places_above_a_link_are_read() {
    for own in [
        "Owl 4.5 12\n",
        "Owl 4.5 12 ",
        "Owl, 4.5★ (12)\n",
        "Owl, 4.5★ (12).\n",
        "Owl\n4.5 (12)\n",
        "name,stars,reviews\nOwl,4.5,12\n",
    ] {
        assert_eq!(read(&format!("{own}{{1}}"), "Lunch"), [vec!["Owl|4.5|12"], vec![], vec!["{1}"]], "{own}");
    }
    assert_eq!(
        read("Owl 4.5 12 {m} {1}", "Rosa's, 4.6★ (812)."),
        [vec![], vec!["Owl 4.5 12 Rosa's, 4.6★ (812)."], vec!["{1}"]]
    );
    assert_eq!(read("{1}\n{\"results\": [", "Lunch"), [vec![], vec!["{\"results\": ["], vec!["{1}"]]);
}

#[test]
fn a_link_in_a_cell_is_data_and_one_cut_short_is_still_a_link() {
    for text in [
        "name,stars,reviews,note\nOwl,4.5,12,{1}",
        "[{\"name\":\"Owl\",\"rating\":4.5,\"reviews\":12,\"url\":\"{1}\"}]",
        "Owl 4.5 (12)\nhttps://example.com/menu#v2-lunch",
    ] {
        let [places, _, links] = read(text, "Lunch");
        assert_eq!((places, links.len()), (vec!["Owl|4.5|12".to_owned()], 0));
    }
    for text in ["https://example.org/#v1-BQED", "{m}\nhttps://example.org/#v1-BQED"] {
        assert_eq!(read(text, "Rosa's, 4.6★ (812)."), [vec![], vec![], vec!["v1-BQED"]]);
    }
}
