//! Reading screenshots. tests/fixtures/pictures/draw.js draws the pictures, and has what is written in them.

use forkcast::list::limits::Limit;
use forkcast::list::rating::Site;
use forkcast::picture;
use forkcast::read::pictured::PictureProblem;
use forkcast::read::{Card, Problem};
use image::{RgbaImage, imageops};

const LUMORA: &str = "Café Lumora\n4.6 ★ (1873) · 0.7 mi\nTapas · €20–30\nClosed · Opens 11 AM";

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/pictures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn open(name: &str) -> RgbaImage {
    image::load_from_memory(&file(name)).unwrap().into_rgba8()
}

fn read(image: &RgbaImage) -> Result<Vec<Card>, Problem> {
    let offset = |row: u32| (4 * image.width() * row) as usize;
    picture::read(image.width(), image.height(), |rows| image.as_raw().get(offset(rows.start)..offset(rows.end)))
}

fn texts(name: &str) -> Vec<String> {
    read(&open(name)).unwrap().into_iter().map(|card| card.text).collect()
}

#[test]
fn each_app_gives_the_same_lines_and_its_own_site() {
    for (name, site) in [
        ("light.png", Site::Google),
        ("one-star.png", Site::Google),
        ("yelp.png", Site::Yelp),
        ("tripadvisor.png", Site::Tripadvisor),
    ] {
        let cards = read(&open(name)).unwrap();
        let found: Vec<_> = cards.iter().map(|card| (card.text.as_str(), card.site)).collect();
        assert_eq!(found, [(LUMORA, Some(site))], "{name}");
    }
}

#[test]
fn a_wrapped_name_is_joined_and_photos_and_labels_are_left_out() {
    assert_eq!(texts("dark.jpg"), ["Harwick & Sons Oyster Room at Silford Quay\n3.8 ★ (52)", LUMORA]);
}

#[test]
fn small_text_with_a_decimal_comma_is_read() {
    assert_eq!(texts("small.png"), [LUMORA.replace("4.6", "4,6")]);
}

#[test]
fn a_name_keeps_only_its_latin_part() {
    assert_eq!(texts("other-script.png"), [LUMORA.replace("Café ", ""), LUMORA.replace("Café Lumora", "")]);
}

#[test]
fn a_place_card_may_have_a_line_under_its_name_and_its_hours_far_below() {
    assert_eq!(texts("place.png"), ["Dunara Grill\n4.2 ★ (906)\nSeafood restaurant\nOpen"]);
}

#[test]
fn a_review_summary_takes_its_name_from_the_title_bar() {
    assert_eq!(texts("summary.png"), ["Dunara Grill\n4.2 ★ (906)"]);
}

#[test]
fn icons_without_a_number_leave_the_rating_to_the_user() {
    let cards = read(&open("icons-only.png")).unwrap();
    assert_eq!((cards[0].text.as_str(), cards[0].site), ("Dunara Grill\n? ★ (906)", Some(Site::Yelp)));
}

#[test]
fn a_reviewers_stars_and_a_label_on_the_map_are_no_places() {
    assert_eq!(read(&open("no-rating.png")), Err(Problem::Picture(PictureProblem::NoRating)));
    assert_eq!(read(&RgbaImage::new(1, 1)), Err(Problem::Picture(PictureProblem::NoRating)));
}

/// Covers the card from each side in turn with its own background, so that no edge gives the cut away.
#[test]
fn a_cut_number_is_right_or_withheld() {
    let whole = open("light.png");
    let strip = read(&whole).unwrap()[0].strip;
    let rows = (strip.y + strip.height / 4..strip.y + strip.height / 2).map(i64::from);
    let columns = (strip.x..strip.x + strip.width).step_by(5).map(i64::from);
    let (width, height) = (i64::from(whole.width()), i64::from(whole.height()));
    let corners = rows.flat_map(|y| [(0, y), (0, y - height)]).chain(columns.flat_map(|x| [(x, 0), (x - width, 0)]));
    let cover = RgbaImage::from_pixel(whole.width(), whole.height(), *whole.get_pixel(0, 0));
    let mut withheld = 0;
    for (x, y) in corners {
        let mut image = whole.clone();
        imageops::replace(&mut image, &cover, x, y);
        for card in read(&image).unwrap_or_default() {
            let numbers = card.text.lines().nth(1).unwrap().split(" · ").next().unwrap();
            let (stars, count) = numbers.split_once(" ★").unwrap();
            assert!(["4.6", "?"].contains(&stars) && [" (1873)", " (?)", ""].contains(&count), "{numbers} at {x}, {y}");
            withheld += usize::from(numbers.contains('?'));
        }
    }
    assert!(withheld > 0);
}

#[test]
fn a_long_screenshot_gives_each_place_once_with_its_strip() {
    let card = open("light.png");
    let first = read(&card).unwrap()[0].strip;
    // Wide, so that a few cards are enough for several bands.
    let mut long = RgbaImage::from_pixel(4000, 9 * card.height(), *card.get_pixel(0, 0));
    (0..9).for_each(|index| imageops::replace(&mut long, &card, 0, i64::from(index * card.height())));
    let found: Vec<_> = read(&long).unwrap().into_iter().map(|card| (card.text, card.strip.y)).collect();
    let expected: Vec<_> = (0..9).map(|index| (LUMORA.to_owned(), first.y + index * card.height())).collect();
    assert_eq!(found, expected);
}

#[test]
fn a_damaged_or_oversized_picture_is_refused_from_its_header() {
    let mut png = file("light.png");
    assert_eq!(picture::checked_size(&png), Ok(open("light.png").dimensions()));
    assert_eq!(picture::checked_size(&png[..12]), Err(Problem::Picture(PictureProblem::Damaged)));
    png[16..24].copy_from_slice([8000_u32.to_be_bytes(), 5001_u32.to_be_bytes()].as_flattened());
    assert_eq!(picture::checked_size(&png), Err(Limit::PictureSize.into()));
    assert_eq!(picture::read(10, 10, |_| Some([0; 12])), Err(Problem::Picture(PictureProblem::Damaged)));
}
