//! Reading a screen recording, from frames that scroll through tests/fixtures/pictures/list.jpg.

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

fn screen(offset: u32) -> RgbaImage {
    RgbaImage::from_fn(LIST.width(), HEIGHT, |x, y| *LIST.get_pixel(x, if y < HEADER { y } else { y + offset }))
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

#[test]
fn a_number_that_one_frame_shows_wrongly_is_outvoted() {
    // The first frames show the second place's rating line under the first place's name.
    let [first, second] = [0, 1].map(|index| {
        screenshot::read(&Decoded(&LIST)).unwrap().places[index].clips.card.as_ref().unwrap().area.bottom as u32 - 78
    });
    let mut wrong = screen(0);
    imageops::replace(&mut wrong, &imageops::crop_imm(&*LIST, 110, second, 200, 24).to_image(), 110, first.into());
    let misread = &screenshot::read(&Decoded(&wrong)).unwrap().places[0].entry;
    assert_eq!(misread.get(Field::Reviews), read(&[screen(0)]).unwrap().places[1].entry.get(Field::Reviews));
    let frames = [still(wrong), scrolled(&[10, 60], 30), scrolled(&[60, 0], 30), scrolled(&[0, end()], 60)].concat();
    assert_gives(&frames, 0..PLACES);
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
