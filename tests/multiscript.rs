//! Screenshots in other scripts. The second network stays loaded once it is, so these are apart from tests/picture.rs.

#[path = "../examples/pictures/edges.rs"]
mod edges;
#[expect(dead_code, reason = "the lists of invented places are for the other tests")]
mod pictures;
#[path = "pictures/screenshots.rs"]
mod screenshots;

use std::sync::LazyLock;

use forkcast::list::rating::Site;
use forkcast::picture::multiscript;
use image::{RgbaImage, imageops};
use pictures::decoded;
use screenshots::{places, texts};

const MODEL: &[u8] = include_bytes!("../src/picture/multiscript/model.onnx");

/// For each of these, how many cards asked for the network before it was loaded.
static REQUESTS: LazyLock<[u32; 4]> = LazyLock::new(|| {
    let requests = ["list.jpg", "dark.jpg", "described.png", "abroad.png"].map(|name| {
        places(&pictures::open(name));
        multiscript::take_unread_cards()
    });
    assert!(multiscript::load(MODEL.to_vec()));
    requests
});

fn open(name: &str) -> RgbaImage {
    LazyLock::force(&REQUESTS);
    pictures::open(name)
}

#[test]
fn only_cards_in_other_scripts_ask_for_the_network() {
    assert_eq!(*REQUESTS, [0, 0, 0, 7]);
}

#[test]
fn the_network_is_within_its_size_and_a_damaged_copy_is_refused() {
    assert!(MODEL.len() <= 3_000_000);
    assert!(!multiscript::load(MODEL[..MODEL.len() / 2].to_vec()) && !multiscript::load(b"<!doctype html>".to_vec()));
}

#[test]
fn names_kinds_and_hours_are_read_without_being_told_the_language() {
    assert_eq!(
        texts(&open("abroad.png")),
        [
            "三日月ラーメン 麺屋 | 4.2 | 101 | ラーメン | Open | closes 22:00",
            "东来涮羊肉(人民路店) | 4.2 | 102 | 中餐馆 | Open | closes 22:00",
            "阿財蚵仔煎 | 4.2 | 103 | 中菜館 | Open | closes 22:00",
            "뜰안채 숯불갈비 | 4.2 | 104 | 한식당 | Open | closes 22:00",
            "Шашлычный двор | 4.2 | 105 | Ресторан | Open | closes 22:00",
            "ΤΟ ΣΤΕΚΙ ΤΟΥ ΗΛΙΑ | 4.2 | 106 | Εστιατόριο | Open | closes 22:00",
            "Bar 月 | 4.6 | 1873 | 0.7 mi | €20–30 | Tapas | Closed | opens 11:00",
        ]
    );
}

#[test]
fn a_name_in_a_further_script_is_a_picture_or_its_latin_part_marked_as_cut() {
    let names: Vec<_> =
        places(&open("thai.png")).iter().map(|p| (p.entry.name().to_owned(), p.clips.name.is_some())).collect();
    assert_eq!(names, [("Lumora…".to_owned(), false), (String::new(), true)]);
}

#[test]
fn a_smudged_name_stays_a_picture() {
    let mut image = open("abroad.png");
    let card = places(&image)[2].clips.card.as_ref().unwrap().area;
    let character = imageops::crop_imm(&image, card.left as u32 + 62, card.top as u32, 28, 38).to_image();
    imageops::replace(&mut image, &imageops::blur(&character, 2.5), card.left as i64 + 62, card.top.into());
    let smudged = &places(&image)[2];
    assert_eq!((smudged.entry.name(), smudged.clips.name.is_some()), ("", true));
}

#[test]
fn naver_kakao_and_tabelog_are_another_site() {
    for (name, text) in [
        ("naver.png", "솔밭 가든 | 4.44 | 308 | 한식"),
        ("kakao.png", "달빛 포차 | 4.3 | 16 | 술집"),
        ("tabelog.png", "割烹 花乃井 | 3.72 | 214"),
    ] {
        assert_eq!(texts(&open(name)), [text]);
        assert_eq!(places(&open(name))[0].entry.site, Some(Site::Other), "{name}");
    }
}

#[test]
fn a_card_that_any_edge_cuts_is_never_read_as_another_place() {
    let (views, extra_rows) = edges::extra_rows(&open("tabelog.png"));
    assert!(views > 400 && extra_rows.is_empty(), "{extra_rows:#?}");
}
