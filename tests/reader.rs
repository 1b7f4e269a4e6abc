//! The reader's refusals and limits, and properties that hold for any text.

mod common;

use common::*;
use forkcast::link::LinkError;
use forkcast::list::entry::Field;
use forkcast::list::limits::Limit;
use forkcast::read::{self, Problem};
use proptest::prelude::*;
use proptest::sample::select;

fn cause(text: &str) -> Problem {
    read_places(text).map_or_else(|problem| problem, |reading| reading.skipped[0].problem)
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, problem) in [
        ("Moon Gate Wok 5.7 (120)", Problem::OutOfRange),
        ("Osteria\n9.2/10 (1,140 reviews)", Problem::NotStars),
        ("Clover\nRatings\n92%\nOverall\n48 ratings", Problem::NotStars),
        ("Dune Diner 4 5", Problem::Ambiguous),
        ("Wok 4.6 (1,2)", Problem::BadCount),
        ("Ash\nPepper\n4.6\n4.2\n(1,2)\n(88)", Problem::SeparateColumns),
        ("https://maps.app.goo.gl/Zz9", Problem::ShortLink),
        ("https://example.org/#v1-BQEDBkNvZmZ", Problem::Link(LinkError::Damaged)),
        ("name,stars,reviews\nOwl,4.5,1,200", Problem::ExtraCells),
        ("name,stars,reviews\n\"Owl,4.5,12\nElk,4.2,88", Problem::OpenQuote),
        ("{\"results\": [", Problem::BrokenJson),
        ("Fuel\n$4.70/Regular", Problem::NoRating),
        ("", Problem::NoRating),
    ] {
        assert_eq!(cause(text), problem, "{text}");
    }
}

#[test]
fn good_lines_are_read_and_the_rest_is_handed_back() {
    let reading = read_places("joes 4.8 23\nthat taco place\nwok 5.7 120, 3 min\nowl 4.1 60").unwrap();
    assert_eq!(reading.found.len(), 2);
    assert_eq!(
        reading.skipped.iter().map(|skipped| &*skipped.text).collect::<Vec<_>>(),
        ["that taco place", "wok 5.7 120, 3 min"]
    );
}

#[test]
fn other_encodings_are_refused_not_garbled() {
    let utf16: Vec<u8> = "name,stars,reviews\nOwl,4.5,12".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&b"name,stars,reviews\nCaf\xe9,4.5,12"[..], &utf16, b"PK\x03\x04\x14\0"] {
        assert_eq!(read::read_bytes(bytes, parse_json), Err(Problem::NotText));
    }
}

#[test]
fn limits_are_exact() {
    let lines = |line: &str, count| (0..count).map(|i| line.replace("{}", &i.to_string())).collect::<String>();
    for (start, line, end) in [
        ("", "Place {} 4.5 20\n", ""),
        ("", "Place {}\n4.5(20)\n", ""),
        ("name,stars,reviews\n", "P{},4.5,20\n", ""),
        ("[", "{\"name\":\"P{}\",\"rating\":4.5},", "0]"),
    ] {
        assert_eq!(read_places(&[start, &lines(line, 5000), end].concat()).unwrap().found.len(), 5000);
        assert_eq!(cause(&[start, &lines(line, 5001), end].concat()), Limit::Places.into());
    }
    assert_eq!(read_places(&format!("{} 4.5 100,000,000", "é".repeat(200))).unwrap().found.len(), 1);
    assert_eq!(cause(&format!("{} 4.5 20", "é".repeat(201))), Limit::TextLength.into());
    assert_eq!(cause("name,stars,reviews\nOwl,4.5,100000001"), Limit::Reviews.into());
    assert_eq!(cause(&"a".repeat(10_000_001)), Limit::InputSize.into());
    assert_eq!(cause(&"77 x ".repeat(200_000)), Problem::NoRating);
    assert_eq!(cause(&"77 x ".repeat(200_001)), Limit::Numbers.into());
    assert_eq!(cause(&"[".repeat(1_000_000)), Limit::JsonDepth.into());
}

#[test]
fn one_long_line_of_repeats_is_not_taken_for_a_list() {
    for piece in ["111 ", "1.1,", "a,", "4.5(1)", "maps.apple.com ", "9"] {
        let line = piece.repeat(1_000_000 / piece.len()) + "x";
        assert!(read_places(&line).map_or(true, |reading| reading.found.is_empty()), "{piece}");
    }
}

fn grouped(count: u32, separator: &str) -> String {
    forkcast::number::format::grouped(count.into()).replace(',', separator)
}

/// A count and one way to write it.
fn spelled_count() -> impl Strategy<Value = (u32, String)> {
    let separators = select(&["", ",", ".", "'", "’", " ", "\u{a0}", "\u{202f}", "\u{66c}"][..]);
    let thousands = select(
        &["K", "k", " mil", " B", " rb", " тыс.", " тис.", " tys.", " tis.", " tn", "천", "千", " ألف", " هزار"][..],
    );
    let suffixes = prop_oneof![
        thousands.prop_map(|suffix| (100, suffix)),
        select(&["万", "萬", "만"][..]).prop_map(|suffix| (1000, suffix))
    ];
    prop_oneof![
        (any_reviews(), separators).prop_map(|(count, separator)| (count, grouped(count, separator))),
        (10..999_u32, select(&[".", ","][..]), suffixes).prop_map(|(tenths, mark, (size, suffix))| (
            tenths * size,
            format!("{}{mark}{}{suffix}", tenths / 10, tenths % 10)
        )),
        (1..100_u32, 0..100_u32, 0..1000_u32)
            .prop_map(|(a, b, c)| (a * 100_000 + b * 1000 + c, format!("{a},{b:02},{c:03}"))),
    ]
}

const LAYOUTS: [&str; 8] = [
    "{name}\n{stars}({count}) · $10–20\nDiner · 418 Quarry Rd",
    "{name}\n{stars}\n({count})",
    "{name}\n{stars} stars {count} reviews",
    "{name} {stars} {count}",
    "- {name}: {stars}/5 ({count} reviews)",
    "{name}\nCafe · Elmwick\n★ {stars} ({count}) on Yelp",
    "Name\tRating\tReviews\n{name}\t{stars}\t{count}",
    "[{\"title\": \"{name}\", \"rating\": \"{stars}\", \"reviews\": \"{count}\"}]",
];

const PIECES: [&str; 32] = [
    "4.6",
    "4,6",
    "5",
    "45",
    "(",
    ")",
    "1,234",
    "1.2K",
    " ",
    "\n",
    "\n\n",
    "★",
    "·",
    "reviews",
    "stars",
    "Joe's",
    "é",
    "万",
    "٤",
    "\"",
    ",",
    ";",
    "\t",
    "/5",
    "min",
    "-",
    "https://maps.apple.com/?q=",
    "%C3",
    "Excellent",
    "name",
    "{\"",
    "No",
];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_place_reads_back_the_same_in_any_spelling(
        name in "Z[a-z]{3,9}( [A-Z]é[a-z]{2,6})?",
        tenths in 10..=50_u32,
        mark in select(&[".", ",", "٫"][..]),
        (count, spelled) in spelled_count(),
        zero in select(&['0', '０', '٠', '۰'][..]),
        layout in select(&LAYOUTS[..]),
    ) {
        let script = |text: &str| text.chars().map(|c| c.to_digit(10).map_or(c, |d| char::from_u32(zero as u32 + d).unwrap())).collect::<String>();
        let stars = script(&format!("{}{mark}{}", tenths / 10, tenths % 10));
        let text = layout.replace("{name}", &name).replace("{stars}", &stars).replace("{count}", &script(&spelled));
        let found = read_places(&text).map(|reading| reading.found).unwrap_or_default();
        let read: Vec<_> = found.iter().map(|found| [Field::Name, Field::Stars, Field::Reviews].map(|field| found.entry.get(field).to_owned())).collect();
        prop_assert_eq!(read, [[name, format!("{}.{}", tenths / 10, tenths % 10), count.to_string()]], "{}", text);
    }

    #[test]
    fn any_text_gives_rows_or_a_cause(
        text in prop_oneof!["\\PC{0,60}", proptest::collection::vec(select(&PIECES[..]), 0..30).prop_map(|pieces| pieces.concat())],
    ) {
        if let Ok(reading) = read_places(&text) {
            prop_assert!(reading.found.len() + reading.skipped.len() > 0);
            prop_assert!(reading.found.iter().all(|found| !found.entry.is_blank()));
        }
    }
}
