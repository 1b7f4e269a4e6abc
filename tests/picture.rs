//! Reading screenshots. tests/fixtures/pictures/draw.js draws the pictures, and has what is written in them.

#[path = "../examples/pictures/edges.rs"]
mod edges;
mod pictures;
#[path = "pictures/screenshots.rs"]
mod screenshots;

use std::collections::BTreeSet;

use forkcast::list::entry::Field;
use forkcast::list::hours::Status;
use forkcast::list::limits::Limit;
use forkcast::list::rating::Site;
use forkcast::picture::{FoundPlace, screenshot};
use forkcast::read::pictured::PictureProblem;
use image::{DynamicImage, Rgba, RgbaImage, imageops};
use pictures::decoded;
use pictures::{assert_listed, file, open};
use screenshots::{places, read, texts};

const LUMORA: &str = "Café Lumora | 4.6 | 1873 | 0.7 mi | €20–30 | Tapas | Closed | opens 11:00";
const DESCRIBED: &str = "Bright, snug eatery turning out hand-pulled noodles & dumplings, plus sherry.";

#[test]
fn each_layout_gives_the_same_place_and_its_own_site_in_colour_and_in_grey() {
    for (name, site) in [
        ("light.png", Some(Site::Google)),
        ("small.png", Some(Site::Google)),
        ("one-star.png", Some(Site::Google)),
        ("grey-star.png", Some(Site::Google)),
        ("chip.png", None),
        ("yelp.png", Some(Site::Yelp)),
        ("tripadvisor.png", Some(Site::Tripadvisor)),
    ] {
        for image in [open(name), DynamicImage::from(open(name)).grayscale().into_rgba8()] {
            assert_eq!(texts(&image), [LUMORA], "{name}");
            assert_eq!(places(&image)[0].entry.site, site, "{name}");
        }
    }
}

#[test]
fn a_wrapped_name_is_joined_and_an_ad_is_marked() {
    assert_eq!(texts(&open("dark.jpg")), ["Harwick & Sons Oyster Room at Silford Quay | 3.8 | 52 | ad", LUMORA]);
}

#[test]
fn without_the_second_network_a_name_is_clipped_or_marked_as_cut_and_the_colour_of_the_hours_is_read() {
    let [mixed, foreign] = &places(&open("other-script.png"))[..] else { panic!("there are two places") };
    assert_eq!((mixed.entry.name(), mixed.entry.hours.status, &mixed.clips.name), ("Lumora…", Status::Closed, &None));
    assert_eq!((foreign.entry.name(), foreign.entry.hours.status), ("", Status::Open));
    let [name, card] = [&foreign.clips.name, &foreign.clips.card].map(|clip| clip.as_ref().unwrap().area);
    assert!(card.holds(name) && name.height() < card.height() / 2, "{name:?} in {card:?}");
}

#[test]
fn a_place_page_may_have_a_line_under_its_name_and_its_hours_far_below() {
    assert_eq!(texts(&open("place.png")), ["Dunara Grill | 4.2 | 906 | Seafood restaurant | Open | closes 21:00"]);
}

#[test]
fn white_text_on_a_photo_is_read_with_the_hours_under_it() {
    assert_eq!(texts(&open("on-photo.png")), ["Dunara Grill | 4.2 | 906 | Open | closes 21:00"]);
}

#[test]
fn a_review_summary_takes_its_name_from_the_title_bar() {
    assert_eq!(texts(&open("summary.png")), ["Dunara Grill | 4.2 | 906"]);
}

#[test]
fn icons_without_a_number_leave_the_rating_to_the_user() {
    assert_eq!(texts(&open("icons-only.png")), ["Dunara Grill | 906"]);
    assert_eq!(places(&open("icons-only.png"))[0].entry.site, Some(Site::Yelp));
}

#[test]
fn a_border_at_the_edge_changes_nothing() {
    for border in [Rgba([0, 0, 0, 255]), Rgba([0; 4])] {
        let mut image = open("yelp.png");
        imageops::replace(&mut image, &RgbaImage::from_pixel(1, 999, border), 0, 0);
        assert_eq!(texts(&image), [LUMORA]);
    }
}

#[test]
fn each_card_gets_its_own_photo_from_above_below_or_beside_it() {
    for (name, count) in [("list.jpg", 14), ("photos-below.jpg", 2), ("photos-beside.jpg", 2)] {
        assert_listed(&places(&open(name)), 0..count);
    }
}

#[test]
fn a_bar_at_the_bottom_of_the_screen_is_no_part_of_a_photo() {
    for name in ["photos-below.jpg", "photos-beside.jpg"] {
        let mut screen = open(name);
        let photo_in = |screen: &RgbaImage| places(screen)[1].clips.photos[0].area;
        let whole = photo_in(&screen);
        let bar_top = whole.bottom - whole.height() / 8;
        let bar = RgbaImage::from_pixel(screen.width(), 20, Rgba([0, 0, 0, 255]));
        imageops::overlay(&mut screen, &bar, 0, bar_top.into());
        let cut = photo_in(&screen);
        assert!(cut.bottom <= bar_top && cut.top <= whole.top + 2, "{name}: {cut:?} of {whole:?}");
    }
}

#[test]
fn a_card_whose_photo_is_out_of_view_does_not_take_the_next_one() {
    let list = open("list.jpg");
    let [first, second] = [0, 1].map(|index| places(&list)[index].clips.card.as_ref().unwrap().area);
    for bottom in [second.top - 5, second.bottom] {
        let view = imageops::crop_imm(&list, 0, first.top as u32 - 8, list.width(), (bottom - first.top) as u32);
        assert_eq!(places(&view.to_image())[0].clips.photos, []);
    }
}

#[test]
fn a_picture_with_no_place_is_refused_for_its_own_reason() {
    for (name, problem) in [
        ("no-rating.png", PictureProblem::NoRating),
        ("percentages.png", PictureProblem::Percentages),
        ("tiny.png", PictureProblem::SmallText),
    ] {
        assert_eq!(read(&open(name)).err(), Some(problem.into()), "{name}");
    }
    assert_eq!(read(&RgbaImage::new(1, 1)).err(), Some(PictureProblem::NoRating.into()));
}

#[test]
fn ratings_without_counts_come_with_a_caution() {
    assert_eq!(texts(&open("no-counts.png")), [LUMORA.replace(" | 1873", "")]);
    assert_eq!(read(&open("no-counts.png")).unwrap().cautions, [PictureProblem::NoCounts]);
    assert_eq!(read(&open("light.png")).unwrap().cautions, []);
}

#[test]
fn a_card_that_any_edge_cuts_is_never_read_as_another_place() {
    for name in ["light.png", "wrapped.png", "short-names.png"] {
        let (views, extra_rows) = edges::extra_rows(&open(name));
        assert!(views > 400 && extra_rows.is_empty(), "{extra_rows:#?}");
    }
}

#[test]
fn a_wrapped_name_is_marked_as_cut_when_some_of_its_lost_line_shows() {
    let whole = open("wrapped.png");
    let top = places(&whole)[0].clips.card.as_ref().unwrap().area.top as u32;
    let cut = imageops::crop_imm(&whole, 0, top + 20, whole.width(), whole.height()).to_image();
    assert_eq!(texts(&cut), ["…Quay | 3.8 | 52"]);
}

#[test]
fn a_whole_name_is_not_marked_however_near_the_top_edge_it_is() {
    let whole = open("light.png");
    let top = places(&whole)[0].clips.card.as_ref().unwrap().area.top as u32;
    for edge in top - 20..top + 7 {
        let view = imageops::crop_imm(&whole, 0, edge, whole.width(), whole.height()).to_image();
        assert_eq!(texts(&view), [LUMORA], "at {edge}");
    }
}

#[test]
fn a_description_is_read_from_a_paragraph_from_among_the_details_or_from_a_quotation() {
    for (name, description) in [
        ("described.png", DESCRIBED),
        ("desktop.png", "Casual oyster shack with a patio, open 24/7"),
        ("quoted.png", "\"The chowder alone is worth the drive, and the staff were kind …\""),
        ("vegetarian.png", "Vegetarian options"),
    ] {
        assert_eq!(places(&open(name))[0].entry.get(Field::Description), description, "{name}");
    }
}

#[test]
fn a_description_that_is_cut_or_blurred_is_whole_or_left_out() {
    let whole = open("described.png");
    let bottom = places(&whole)[0].clips.card.as_ref().unwrap().area.bottom as u32;
    let cut_below = (bottom..bottom + 80).step_by(2).map(|edge| imageops::crop_imm(&whole, 0, 0, whole.width(), edge));
    let cut_beside = (300..whole.width()).step_by(7).map(|edge| imageops::crop_imm(&whole, 0, 0, edge, whole.height()));
    let blurred = [0.8, 1.2, 1.6, 2.0].map(|sigma| imageops::blur(&whole, sigma));
    let views = cut_below.chain(cut_beside).map(|view| view.to_image()).chain(blurred);
    let read = views.flat_map(|view| places(&view)).map(|place| place.entry.get(Field::Description).to_owned());
    assert_eq!(read.collect::<BTreeSet<_>>(), ["", DESCRIBED].map(String::from).into());
}

#[test]
fn a_detour_is_not_taken_for_the_drive() {
    let read = places(&open("detours.png"));
    let minutes: Vec<_> =
        read.iter().map(|FoundPlace { entry, .. }| (entry.get(Field::Detour), entry.get(Field::Minutes))).collect();
    assert_eq!(minutes, [("4", ""), ("7", ""), ("12", ""), ("0", "")]);
}

#[test]
fn spanish_hours_are_read_with_their_times() {
    let hours: Vec<_> =
        texts(&open("spanish.png")).iter().map(|text| text.split_once("Tapas | ").unwrap().1.to_owned()).collect();
    assert_eq!(hours, ["Closed | opens 20:30", "Open | closes 23:00", "Open | closes 01:30"]);
}

#[test]
fn percentages_among_stars_are_left_out_with_a_caution() {
    let findings = read(&open("some-percentages.png")).unwrap();
    assert_eq!((findings.places.len(), findings.cautions), (1, vec![PictureProblem::Percentages]));
}

/// Covers the card from each side with its own background, so that no edge gives the cut away.
#[test]
fn a_number_that_is_cut_from_the_side_is_right_or_withheld() {
    let whole = open("light.png");
    let card = places(&whole)[0].clips.card.as_ref().unwrap().area;
    let cover = RgbaImage::from_pixel(whole.width(), whole.height(), *whole.get_pixel(0, 0));
    let mut withheld = 0;
    for x in (card.left..card.right).step_by(5).flat_map(|x| [x, x - whole.width() as i32]) {
        let mut image = whole.clone();
        imageops::replace(&mut image, &cover, x.into(), 0);
        for FoundPlace { entry, .. } in places(&image) {
            let [stars, count] = [Field::Stars, Field::Reviews].map(|field| entry.get(field));
            assert!(["4.6", ""].contains(&stars) && ["1873", ""].contains(&count), "{stars} ({count}) at {x}");
            withheld += usize::from(count.is_empty());
        }
    }
    assert!(withheld > 0);
}

#[test]
fn a_long_screenshot_gives_each_place_once() {
    let list = open("list.jpg");
    // So wide that it is read in several bands.
    let mut wide = RgbaImage::from_pixel(3000, list.height(), *list.get_pixel(0, 0));
    imageops::replace(&mut wide, &list, 0, 0);
    assert_listed(&places(&wide), 0..14);
}

#[test]
fn a_pop_up_on_the_map_does_not_repeat_its_place() {
    let card = open("light.png");
    let mut desktop = RgbaImage::new(3 * card.width(), card.height());
    [0, 2].into_iter().for_each(|column| imageops::replace(&mut desktop, &card, (column * card.width()).into(), 0));
    assert_eq!(texts(&desktop), [LUMORA]);
}

#[test]
fn a_damaged_or_oversized_picture_is_refused_from_its_header() {
    let mut png = file("light.png");
    assert_eq!(screenshot::check_header(&png), Ok(()));
    assert_eq!(screenshot::check_header(&png[..12]), Err(PictureProblem::Damaged.into()));
    png[16..24].copy_from_slice([8000_u32.to_be_bytes(), 5001_u32.to_be_bytes()].as_flattened());
    assert_eq!(screenshot::check_header(&png), Err(Limit::PictureSize.into()));
}

#[test]
fn a_video_is_told_from_a_picture_in_the_same_kind_of_container() {
    for (brand, is_picture) in [("heic", true), ("avif", true), ("isom", false), ("mp42", false), ("qt  ", false)] {
        assert_eq!(
            screenshot::is_picture(format!("\0\0\0\x18ftyp{brand}\0\0\0\0{brand}{brand}").as_bytes()),
            is_picture
        );
    }
}
