//! Reading a screen recording, mostly from frames that scroll through tests/fixtures/pictures/list.jpg.

mod pictures;

use std::ops::Range;
use std::sync::LazyLock;

use forkcast::list::entry::Field;
use forkcast::picture::recording::Recording;
use forkcast::picture::{Findings, screenshot};
use forkcast::read::Problem;
use forkcast::read::pictured::{PictureProblem, Progress};
use image::{Rgba, RgbaImage, imageops};
use pictures::decoded::{Clip, Decoded};
use pictures::{assert_listed, open};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

static LIST: LazyLock<RgbaImage> = LazyLock::new(|| open("list.jpg"));
const PLACES: usize = 14;
const HEIGHT: u32 = 860;
/// The list's header stays at the top of the screen.
const HEADER: u32 = 64;
const RATE: f64 = 30.0;

fn end() -> u32 {
    LIST.height() - HEIGHT
}

/// The offset at which a place's photo is just under the header.
fn offset_of(place: usize) -> u32 {
    static TOPS: LazyLock<Vec<i32>> = LazyLock::new(|| {
        let places = screenshot::read(&Decoded(&LIST)).unwrap().places;
        places.into_iter().map(|place| place.clips.photos[0].area.top).collect()
    });
    TOPS[place] as u32 - HEADER - 12
}

fn screen_of(list: &RgbaImage, offset: u32) -> RgbaImage {
    RgbaImage::from_fn(list.width(), HEIGHT, |x, y| *list.get_pixel(x, if y < HEADER { y } else { y + offset }))
}

fn screen(offset: u32) -> RgbaImage {
    screen_of(&LIST, offset)
}

/// Each move to the next stop takes `frames`, starting fast and slowing down.
fn flicks(stops: &[u32], frames: u32) -> Vec<u32> {
    let flick = |pair: &[u32]| {
        let [from, to] = [pair[0], pair[1]].map(f64::from);
        (0..=frames).map(move |frame| (to - (to - from) * (1.0 - f64::from(frame) / f64::from(frames)).powi(2)) as u32)
    };
    stops.windows(2).flat_map(flick).collect()
}

fn scrolled(stops: &[u32], frames: u32) -> Vec<RgbaImage> {
    flicks(stops, frames).into_iter().map(screen).collect()
}

fn still(frame: RgbaImage) -> Vec<RgbaImage> {
    vec![frame; 8]
}

fn show(recording: &mut Recording<Clip>, frame: &RgbaImage, time: Range<f64>) {
    if recording.advance_to(&time) {
        recording.add_frame(&Decoded(frame), time).unwrap();
    }
}

fn play(frames: &[RgbaImage], seconds: f64) -> Recording<Clip> {
    let mut recording = Recording::new(seconds).unwrap();
    for (index, frame) in frames.iter().enumerate() {
        show(&mut recording, frame, index as f64 / RATE..(index + 1) as f64 / RATE);
    }
    recording
}

fn read(frames: &[RgbaImage]) -> Result<Findings<Clip>, Problem> {
    play(frames, frames.len() as f64 / RATE).finish()
}

#[track_caller]
fn assert_gives(frames: &[RgbaImage], places: impl IntoIterator<Item = usize>) {
    let findings = read(frames).unwrap();
    assert_listed(&findings.places, places);
    assert_eq!(findings.cautions, []);
}

#[test]
fn any_way_of_scrolling_gives_each_place_once() {
    for seed in 0..6 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut stops = vec![0];
        while let Some(&last) = stops.last().filter(|&&last| last < end()) {
            let flick = if random.random_bool(0.2) { 0 } else { random.random_range(-700..1800) };
            stops.push(last.saturating_add_signed(flick).min(end()));
        }
        assert_gives(&scrolled(&stops, random.random_range(16..28)), 0..PLACES);
    }
}

#[test]
fn other_screens_add_nothing_and_the_list_may_come_back() {
    let other = imageops::resize(&open("no-rating.png"), LIST.width(), HEIGHT, imageops::FilterType::Triangle);
    let upside_down = imageops::flip_vertical(&screen(0));
    let parts = [
        still(other.clone()),
        scrolled(&[0, 0, 1500], 20),
        still(upside_down),
        scrolled(&[1500, end()], 30),
        still(other),
    ];
    assert_gives(&parts.concat(), 0..PLACES);
}

#[test]
fn a_notification_with_a_rating_is_no_place() {
    let notification = imageops::crop_imm(&open("small.png"), 0, 45, LIST.width(), 110).to_image();
    assert!(screenshot::read(&Decoded(&notification)).is_ok());
    let mut frames = scrolled(&[0, 1200, 2400, end()], 20);
    frames[15..45].iter_mut().for_each(|frame| imageops::replace(frame, &notification, 0, 10));
    assert_gives(&frames, 0..PLACES);
}

#[test]
fn a_second_search_adds_its_own_places() {
    let frames = [still(screen(0)), still(screen(offset_of(9))), scrolled(&[offset_of(9), end()], 30)].concat();
    assert_gives(&frames, (0..2).chain(9..PLACES));
}

#[test]
fn places_and_photos_that_load_late_are_read() {
    let blanked = |offset, from: u32, to: u32, shade| {
        let mut frame = screen(offset);
        imageops::replace(
            &mut frame,
            &RgbaImage::from_pixel(999, to - from, Rgba([shade, shade, shade, 255])),
            0,
            from.into(),
        );
        frame
    };
    let (photo, waiting) = (HEADER + 10, offset_of(5));
    let parts = [
        still(blanked(0, photo, photo + 135, 230)),
        still(screen(0)),
        scrolled(&[0, waiting - 500], 15),
        still(blanked(waiting, offset_of(6) - waiting + HEADER, HEIGHT, 255)),
        still(screen(waiting)),
        scrolled(&[waiting, end()], 30),
    ];
    assert_gives(&parts.concat(), 0..PLACES);
}

#[test]
fn a_stretch_that_goes_by_too_fast_is_reported_unless_it_is_seen_again() {
    let jump = [0, 150, 400, 700, end() - 500, end() - 250, end() - 100, end()];
    let frames: Vec<RgbaImage> = jump.into_iter().flat_map(|offset| [screen(offset), screen(offset)]).collect();
    let findings = read(&frames).unwrap();
    assert!(findings.places.len() < PLACES);
    assert_eq!(findings.cautions, [PictureProblem::TooFast]);
    let again = read(&[frames, scrolled(&[end(), 0], 60)].concat()).unwrap();
    assert_eq!((again.places.len(), again.cautions), (PLACES, vec![]));
}

/// The list with a place's count drawn in place of the one before, as an encoder may draw a moving frame.
fn with_count_of_next(place: usize) -> RgbaImage {
    let places = screenshot::read(&Decoded(&LIST)).unwrap().places;
    let [row, next_row] = [place, place + 1].map(|index| places[index].clips.card.as_ref().unwrap().area.bottom - 78);
    let mut list = LIST.clone();
    let count = imageops::crop_imm(&*LIST, 110, next_row as u32, 200, 24).to_image();
    imageops::replace(&mut list, &count, 110, row.into());
    let misread = &screenshot::read(&Decoded(&list)).unwrap().places[place].entry;
    assert_eq!(misread.get(Field::Reviews), places[place + 1].entry.get(Field::Reviews));
    list
}

#[test]
fn a_number_that_moving_frames_show_wrongly_is_outvoted_or_withheld() {
    let spoilt = with_count_of_next(4);
    let right = screenshot::read(&Decoded(&LIST)).unwrap().places.remove(4).entry;
    let offsets = flicks(&[offset_of(1), offset_of(7)], 20);
    let mut kept = 0;
    for first in (2..11).step_by(2) {
        let frame =
            |(index, &offset)| screen_of(if (first..first + 2).contains(&index) { &spoilt } else { &LIST }, offset);
        let places = read(&offsets.iter().enumerate().map(frame).collect::<Vec<_>>()).unwrap().places;
        let named = places.iter().filter(|place| place.entry.name() == right.name());
        let counts: Vec<&str> = named.map(|place| place.entry.get(Field::Reviews)).collect();
        assert!(counts == [right.get(Field::Reviews)] || counts == [""], "{counts:?} from frame {first}");
        kept += usize::from(counts != [""]);
    }
    assert!(kept >= 3, "{kept}");
}

#[test]
fn a_number_on_which_two_rests_disagree_is_withheld() {
    let frames = [still(screen_of(&with_count_of_next(0), 0)), still(screen(10))].concat();
    let places = read(&frames).unwrap().places;
    assert_eq!((places.len(), places[0].entry.get(Field::Reviews)), (2, ""));
    assert_ne!(places[0].entry.get(Field::Stars), "");
}

#[test]
fn a_card_that_is_only_glimpsed_is_reported_and_not_ranked() {
    let frames = [still(screen(0)), vec![screen(offset_of(7)); 3], still(screen(0))].concat();
    let findings = read(&frames).unwrap();
    assert_listed(&findings.places, 0..2);
    assert_eq!(findings.cautions, [PictureProblem::TooFast]);
}

#[test]
fn a_card_that_comes_into_view_just_before_the_list_reloads_is_read() {
    let mut lengths = Vec::new();
    for short_of_third in [620, 560, 500] {
        let stop = offset_of(2) - short_of_third;
        let shown = screenshot::read(&Decoded(&screen(stop))).unwrap().places.len();
        let frames = [still(screen(0)), scrolled(&[0, stop], 14), still(screen(offset_of(9)))].concat();
        let places = read(&frames).unwrap().places;
        assert!(places.len() >= shown + 2, "{stop}");
        lengths.push(places.len());
    }
    assert!(lengths.contains(&5), "{lengths:?}");
}

/// The cards of photos-beside.jpg side by side under an empty map, swiped to each of `stops` in turn.
fn swiped(stops: &[f64]) -> Vec<RgbaImage> {
    let list = open("photos-beside.jpg");
    let (width, places) = (list.width(), screenshot::read(&Decoded(&list)).unwrap().places);
    let frame = |position: f64| {
        let mut frame = RgbaImage::from_pixel(width, HEIGHT, *list.get_pixel(2, list.height() / 2));
        for (index, place) in places.iter().enumerate() {
            let top = place.clips.card.as_ref().unwrap().area.top as u32 - 10;
            let card = imageops::crop_imm(&list, 0, top, width, 170).to_image();
            imageops::replace(&mut frame, &card, ((index as f64 - position) * f64::from(width)) as i64, 650);
        }
        frame
    };
    let swipe = |pair: &[f64]| -> Vec<f64> {
        (0..20).map(|step| pair[0] + (pair[1] - pair[0]) * (f64::from(step) / 10.0).min(1.0)).collect()
    };
    stops.windows(2).flat_map(swipe).map(frame).collect()
}

#[test]
fn cards_that_are_swiped_sideways_are_each_one_place_with_its_own_photo() {
    let listed = screenshot::read(&Decoded(&open("photos-beside.jpg"))).unwrap().places;
    for stops in [&[0.0, 0.0, 1.0][..], &[0.0, 0.0, 0.4, 1.0], &[0.0, 0.0, 1.0, 0.55, 0.0]] {
        let findings = read(&swiped(stops)).unwrap();
        assert_eq!((findings.places.len(), &findings.cautions[..]), (2, &[][..]), "{stops:?}");
        for (found, listed) in findings.places.iter().zip(&listed) {
            assert_eq!(found.entry.texts, listed.entry.texts);
            let photo = &listed.clips.photos[0].image;
            let [red, green, blue, _] = photo.get_pixel(photo.width() / 2, photo.height() / 2).0;
            assert!(found.clips.photos[0].has_at_middle([red, green, blue]), "{stops:?}");
        }
    }
}

#[test]
fn a_strip_gives_three_photos_and_marked_ones_give_way() {
    let photos_in = |picture: &RgbaImage| {
        let clips = screenshot::read(&Decoded(picture)).unwrap().places.remove(0).clips;
        clips.photos.iter().map(|photo| photo.area).collect::<Vec<_>>()
    };
    let [first, second, third] = photos_in(&screen(0))[..] else { panic!("not three photos") };
    let painted = |is_white: &dyn Fn(i32, i32) -> bool| {
        let mut picture = screen(0);
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            if is_white(x as i32, y as i32) {
                *pixel = Rgba([255; 4]);
            }
        }
        picture
    };
    let triangle =
        |x: i32, y: i32| (first.centre() - 7..first.centre() + 9 - 2 * (y - first.middle()).abs()).contains(&x);
    assert_eq!(photos_in(&painted(&triangle)), [second, third]);
    let letters = |x: i32, y: i32| {
        (first.bottom - 16..first.bottom - 6).contains(&y) && (first.left..first.left + 90).contains(&x) && x % 10 < 6
    };
    assert_eq!(photos_in(&painted(&letters)), [second, third, first]);
}

#[test]
fn descriptions_are_read_and_percentages_are_reported_as_in_a_screenshot() {
    for file in ["described.png", "some-percentages.png"] {
        let (shot, recorded) = (screenshot::read(&Decoded(&open(file))).unwrap(), read(&still(open(file))).unwrap());
        let entries =
            |findings: &Findings<Clip>| findings.places.iter().map(|place| place.entry.clone()).collect::<Vec<_>>();
        assert_eq!((entries(&recorded), &recorded.cautions), (entries(&shot), &shot.cautions));
        let has_description = entries(&recorded).iter().any(|entry| !entry.get(Field::Description).is_empty());
        assert!(has_description || recorded.cautions == [PictureProblem::Percentages], "{file}");
    }
}

#[test]
fn a_frame_that_lasts_is_read_though_no_other_shows_that_view() {
    let mut recording = Recording::new(4.0).unwrap();
    for (offset, time) in [(0, 0.0..2.0), (100, 2.0..2.01), (offset_of(1), 2.01..3.99), (100, 3.99..4.0)] {
        show(&mut recording, &screen(offset), time);
    }
    assert_listed(&recording.finish().unwrap().places, 0..3);
}

#[test]
fn frames_that_stop_early_give_their_places_and_a_caution() {
    let recording = play(&vec![screen(0); 60], 10.0);
    assert_eq!(recording.progress(), Progress { places: 2, seconds_read: 2, seconds: 10 });
    let findings = recording.finish().unwrap();
    assert_eq!((findings.places.len(), findings.cautions), (2, vec![PictureProblem::EndsEarly]));
    assert_eq!(play(&[], 10.0).finish().err(), Some(PictureProblem::DamagedRecording.into()));
}

#[test]
fn a_recording_that_is_too_long_or_has_no_places_is_refused() {
    assert!(Recording::<Clip>::new(180.2).is_ok());
    assert_eq!(Recording::<Clip>::new(181.0).err(), Some(PictureProblem::RecordingTooLong.into()));
    assert_eq!(read(&still(open("no-rating.png"))).err(), Some(PictureProblem::NoRatingInRecording.into()));
    assert_eq!(read(&still(open("percentages.png"))).err(), Some(PictureProblem::Percentages.into()));
}
