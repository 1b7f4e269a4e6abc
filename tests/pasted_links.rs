//! Forkcast's own links and messages, pasted with other text.

mod reading;

use reading::*;

const FIRST: &str = "v1-BQEDBkNvZmZlZQMDBkF3YWtlbgIxAU4DAwVBcnJvdwIwASsDAwRSb2NrAjEBWgMDB01hbGxhcmQCMQE6b058e702";
const SECOND: &str = "v3-AQIDBAUGBwgJCgsMDQ4PEA0badf00d";

const MESSAGES: [&str; 12] = [
    "Lunch, Gallup: Rosa's Taqueria, 4.6★ (812), the best of 28. Feeling lucky: Green Fork. Or heart another:",
    "\u{2068}Lunch\u{2069}: \u{2068}Cafe 4.0\u{2069}, 4.6★ (1,812) Yelp. 2 of 3 want it. Closed for now. Safe pick: Owl.",
    "Rosa's, 4.6★ (812).",
    "Lunch: Rosa's, 4.6★ (812).\nTuesday\nDinner: Owl, 4.4★ (90).\nWednesday",
    "Lunch: Rosa's.\nDinner: Owl, 4.4★ (90).",
    "Sam wants Pho Real, and not Big Sky.",
    "Lunch: I want Pho 24.\nDinner: I rule out Big Sky.",
    "Sam rules out Big Sky.",
    "We're going to Rosa's Taqueria, 12 Main St.",
    "Lunch: We're going to Rosa's Taqueria, 12 Main St.\nDinner: Owl, 4.4★ (90), the best of 3. Or heart another:",
    "Lunch, Gallup",
    "Day 2 12:30",
];

/// The places, the leftovers and the links. `{1}` and `{2}` stand for links.
fn read(text: &str) -> [Vec<String>; 3] {
    let link = |fragment| format!("https://example.org/app/#{fragment}");
    let read = reading(&text.replace("{1}", &link(FIRST)).replace("{2}", &link(SECOND)));
    [briefs(&read), read.leftovers.into_iter().map(|leftover| leftover.text).collect(), read.links]
}

#[test]
fn a_message_gives_its_link_and_nothing_else() {
    for message in MESSAGES {
        let joined = message.replace('\n', " ");
        for text in [
            format!("{message}\n{{1}}"),
            format!("{message}\n{{1}}\n").replace('\n', "\r\n"),
            format!("[12:01] Sam: {message}\n{{1}}"),
            format!("[12:01] Sam: {message}\n[12:01] Sam: {{1}}"),
            format!("[12:01] Sam: {joined} {{1}}."),
        ] {
            assert_eq!(read(&text), [vec![], vec![], vec![FIRST]], "{text}");
        }
    }
}

#[test]
fn every_link_opens_and_the_rest_is_read() {
    for message in MESSAGES {
        for (text, links) in [
            ("{m}\n{1}\nalso try Sushi Go 4.8 55", &[FIRST][..]),
            ("{m}\n{1} also try Sushi Go 4.8 55", &[FIRST]),
            ("Sushi Go 4.8 55\n{m}\n{1}", &[FIRST]),
            ("[12:01] Sam: {m}\n{1}\n[12:02] Jo: {m}\n{2}\n[12:03] Jo: also try Sushi Go 4.8 55", &[FIRST, SECOND]),
            ("{m}\n{2}\nSushi Go 4.8 55\n{1}\n{2}", &[SECOND, FIRST]),
        ] {
            let text = text.replace("{m}", message);
            assert_eq!(read(&text), [&["Sushi Go|4.8|55"][..], &[], links], "{text}");
        }
    }
}

#[test]
fn the_users_own_places_above_a_link_are_read() {
    for own in
        ["Owl 4.5 12\n", "Owl 4.5 12 ", "Owl, 4.5★ (12)\n", "Owl\n4.5 (12)\n", "name,stars,reviews\nOwl,4.5,12\n"]
    {
        assert_eq!(read(&format!("{own}{{1}}")), [vec!["Owl|4.5|12"], vec![], vec![FIRST]], "{own}");
    }
    assert_eq!(read("that taco place\nI want Pho Real.\n{1}")[1], ["that taco place"]);
    assert_eq!(
        read("Owl 4.5 12 Rosa's, 4.6★ (812). {1}"),
        [vec![], vec!["Owl 4.5 12 Rosa's, 4.6★ (812)."], vec![FIRST]]
    );
    assert_eq!(read("{1}\n{\"results\": ["), [vec![], vec!["{\"results\": ["], vec![FIRST]]);
}

#[test]
fn a_link_in_a_cell_is_data_and_one_cut_short_is_still_a_link() {
    for text in [
        "name,stars,reviews,note\nOwl,4.5,12,{1}",
        "[{\"name\":\"Owl\",\"rating\":4.5,\"reviews\":12,\"url\":\"{1}\"}]",
        "Owl 4.5 (12)\nhttps://example.com/menu#v2-lunch",
    ] {
        let [places, _, links] = read(text);
        assert_eq!((places, links.len()), (vec!["Owl|4.5|12".to_owned()], 0));
    }
    assert_eq!(read("https://example.org/#v1-BQED"), [vec![], vec![], vec!["v1-BQED"]]);
    assert_eq!(read("Rosa's, 4.6★ (812).\nhttps://example.org/#v1-BQED"), [vec![], vec![], vec!["v1-BQED"]]);
}
