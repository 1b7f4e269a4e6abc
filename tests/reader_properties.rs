//! What holds for any text, however it is spelled.

mod reading;

use forkcast::list::entry::{Entry, Field};
use forkcast::read::{Outcome, Problem, Reading};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use reading::*;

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
        (prop_oneof![1..2000_u32, 1..=100_000_000_u32], separators)
            .prop_map(|(count, separator)| (count, grouped(count, separator))),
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

const PIECES: [&str; 44] = [
    "**",
    "*",
    "# ",
    "|",
    "\n|-|-|\n",
    "Rating",
    "[",
    "](x)",
    "\\",
    "\n```\n",
    "    ",
    "&amp;",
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

const NOTE_LINES: [&str; 25] = [
    "Lunch\n{word} 4 {count}",
    "### {word}",
    "* [{word}](https://example.com) {stars} ({count})",
    "\n| Name | Rating | Reviews |\n|-|-|-|\n| {word} | {stars} | {count} |\n",
    "\n| From | Bus |\n|-|-|\n| {word} | 4 | {count} |\n",
    "{word} {stars} {count}",
    "{word} {stars}",
    "- {word}: {stars}/5 ({count} reviews), 12 min",
    "{word}, {stars}, {count}",
    "{word},{stars},{count}",
    "{word} {stars} ({count}) closed",
    "{word}\n{stars} ({count})",
    "{word}\n{stars} {count}",
    "**{word}**\n- Rating: {stars} ({count} reviews)",
    "{word}",
    "\n{word}",
    "ask {word} about the other place",
    "- Try: {word}",
    "{word} menu",
    "{word} 7.5 {count}",
    "{word} 4 5",
    "{word} no reviews",
    "{word} is about $35, 10 min away",
    "{word} https://example.com/{count}",
    "{word} https://maps.app.goo.gl/A1",
];

const TABLE_ROWS: [&str; 10] = [
    "{word},{stars},{count}",
    "{word},{stars},{count}",
    "{word},{stars},",
    "{word},,{count}",
    "{word}",
    "\"{word},{stars},{count}",
    "{word} 12\",{stars},{count}",
    "{word}{long},{stars},{count}",
    "{word},{stars},{count}00000000",
    ",,,{word}",
];

/// A line of a note, or a row of a table.
struct Line {
    text: String,
    word: String,
    stars: String,
    count: String,
}

impl Line {
    fn new((index, (shape, tenths, count)): (usize, (&str, u32, u32))) -> Self {
        let word = format!("Zq{}x", char::from(b'a' + index as u8));
        let (stars, count) = (format!("{}.{}", tenths / 10, tenths % 10), count.to_string());
        Self {
            text: shape.replace("{word}", &word).replace("{stars}", &stars).replace("{count}", &count),
            word,
            stars,
            count,
        }
    }

    /// How many leftovers hold its word, and how many places do with none but its numbers.
    fn times_in(&self, read: &Reading) -> usize {
        let is_own = |entry: &&Entry| {
            entry.name().contains(&self.word)
                && ["", &self.stars].contains(&entry.get(Field::Stars))
                && ["", "0", &self.count].contains(&entry.get(Field::Reviews))
        };
        read.found.iter().map(|found| &found.entry).filter(is_own).count()
            + read.leftovers.iter().filter(|leftover| leftover.text.contains(&self.word)).count()
    }
}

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
        prop_assert_eq!(briefs(&reading(&text)), [format!("{name}|{}.{}|{count}", tenths / 10, tenths % 10)], "{}", text);
    }

    #[test]
    fn any_text_gives_rows_or_a_cause(
        text in prop_oneof!["\\PC{0,60}", vec(select(&PIECES[..]), 0..30).prop_map(|pieces| pieces.concat())],
    ) {
        match outcome(&text) {
            Outcome::Places(reading) => {
                prop_assert!(reading.found.len() + reading.leftovers.len() + reading.links.len() > 0);
                prop_assert!(reading.links.iter().all(|fragment| text.contains(fragment)));
                prop_assert!(reading.found.iter().all(|found| !found.entry.is_blank()));
            }
            Outcome::Question(question) => prop_assert!(question.options.len() > 1),
            Outcome::Refused(problem) => prop_assert!(!matches!(problem, Problem::Limit(_))),
        }
    }

    /// Each line has a word of its own, which must turn up with the line's own numbers or in a leftover.
    #[test]
    fn no_line_of_a_note_vanishes(lines in vec((select(&NOTE_LINES[..]), 10..=50_u32, 10..5000_u32), 1..9)) {
        let lines: Vec<Line> = lines.into_iter().enumerate().map(Line::new).collect();
        let text = lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n");
        let read = reading(&text);
        for line in &lines {
            prop_assert_eq!(line.times_in(&read), 1, "{} in\n{}\n{:?} {:?}", line.word, text, briefs(&read), read.leftovers);
        }
    }

    #[test]
    fn every_row_of_a_table_is_a_place_or_a_numbered_leftover(
        rows in vec((select(&TABLE_ROWS[..]), 10..=50_u32, 10..5000_u32), 1..9),
        delimiter in select(&[",", ";", "\t"][..]),
    ) {
        let rows: Vec<Line> = rows.into_iter().enumerate().map(Line::new).collect();
        let body: String = rows.iter().map(|row| format!("{}\n", row.text)).collect();
        let text = format!("Name,Rating,Reviews\n{body}").replace(',', delimiter).replace("{long}", &"o".repeat(200));
        let read = reading(&text);
        prop_assert_eq!(read.found.len() + read.leftovers.len(), rows.len(), "{}", text);
        for (number, row) in (2..).zip(&rows) {
            prop_assert_eq!(row.times_in(&read), 1, "{} in\n{}", row.word, text);
            let leftover = read.leftovers.iter().find(|leftover| leftover.text.contains(&row.word));
            prop_assert!(leftover.is_none_or(|leftover| leftover.row == Some(number)), "{}", text);
            let is_good = row.text == [&*row.word, &row.stars, &row.count].join(",");
            prop_assert!(!is_good || briefs(&read).contains(&row.text.replace(',', "|")), "{}", text);
        }
    }
}
