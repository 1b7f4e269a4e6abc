//! Reads a screen recording of a list being scrolled.
//!
//! Most frames only repeat cards that are already known. So `scroll` follows the list's position, and has a frame read
//! when enough of it is new. A card's position in the list says which `track` it belongs to, where its sightings vote.
//! Between those frames, only the numbers that are in doubt are read again.

mod keepsakes;
mod list;
mod look;
mod misreadings;
mod motion;
mod scroll;
mod sighting;
mod track;
mod votes;

use std::collections::BTreeSet;
use std::ops::Range;

use self::list::ScrolledList;
use self::scroll::{FrameView, Pace, Scroll};
use self::sighting::CardSighting;
use self::track::Track;
use super::card::Card;
use super::findings::{Findings, FoundPlace};
use super::icons::IconRow;
use super::pixels::Pixels;
use super::source::{Picture, check_size};
use super::{cards, description, diagnosis};
use crate::list::entry::Field;
use crate::read::Problem;
use crate::read::pictured::{MAX_RECORDING_SECONDS, PictureProblem, Progress};

/// Percentages are looked for in one of this many frames that are read, which is about one for each screenful.
const PERCENTAGES_INTERVAL: u32 = 4;
/// In seconds. A file whose frames stop this long before its stated end is damaged.
const EARLY_END: f64 = 1.0;

pub struct Recording<Clip> {
    seconds: f64,
    /// The end of the latest frame.
    seconds_read: f64,
    frames_read: u32,
    /// Some of the places are rated in percentages, and are left out.
    has_percentages: bool,
    scroll: Scroll,
    tracks: Vec<Track<Clip>>,
    /// Cards that stay in place while the list moves.
    overlays: Vec<Card>,
    /// The width and pixels of a frame from near the middle. If no place is found, it may show why.
    specimen: Option<(u32, Vec<u8>)>,
}

impl<Clip> Recording<Clip> {
    pub fn new(seconds: f64) -> Result<Self, Problem> {
        if seconds.round() > MAX_RECORDING_SECONDS.into() {
            return Err(PictureProblem::RecordingTooLong.into());
        }
        Ok(Self {
            seconds,
            seconds_read: 0.0,
            frames_read: 0,
            has_percentages: false,
            scroll: Scroll::default(),
            tracks: Vec::new(),
            overlays: Vec::new(),
            specimen: None,
        })
    }

    /// Call this for each frame in turn, with the seconds during which it is on screen. Returns true if the frame is to
    /// be passed to [`Self::add_frame`]. Most are not, which saves fetching their pixels.
    pub fn advance_to(&mut self, time: &Range<f64>) -> bool {
        self.seconds_read = time.end;
        // A millisecond's grace, for rounded timestamps.
        time.end > self.scroll.next_time() + 0.001 || self.is_last(time)
    }

    fn is_last(&self, time: &Range<f64>) -> bool {
        time.end + (time.end - time.start) / 2.0 >= self.seconds
    }

    pub fn add_frame(&mut self, frame: &impl Picture<Clip = Clip>, time: Range<f64>) -> Result<(), Problem> {
        check_size(frame.size())?;
        let (width, height) = frame.size();
        let rgba = frame.rgba(0..height).ok_or(PictureProblem::DamagedRecording)?;
        let pixels = Pixels::new(&rgba, width, 0..height).ok_or(PictureProblem::DamagedRecording)?;
        let (view, is_worth_reading) = self.scroll.advance(&pixels, &time, self.is_last(&time));
        // Looking for stars in a map takes time, and nothing happens there while the list moves.
        let list = pixels.left_of(self.scroll.list_edge());
        if is_worth_reading {
            self.read(frame, if view.pace == Pace::Scrolling { &list } else { &pixels }, view);
        }
        self.check_numbers(&list, view);
        let is_nearer_middle = self.specimen.is_none() || time.start <= self.seconds / 2.0;
        if is_worth_reading && is_nearer_middle && !self.has_places() {
            self.specimen = Some((width, rgba.into_owned()));
        }
        Ok(())
    }

    fn cards(&self) -> impl Iterator<Item = &Card> {
        self.tracks.iter().map(|track| &track.votes.likeliest)
    }

    fn has_places(&self) -> bool {
        self.cards().any(Card::is_place)
    }

    fn read(&mut self, frame: &impl Picture<Clip = Clip>, pixels: &Pixels, view: FrameView) {
        let mut recalled = Vec::new();
        let cards = cards::read(pixels, |icons: &IconRow| {
            let index = self.tracks.iter().rposition(|track| track.is_at(icons, view.position))?;
            let Some(card) = self.tracks[index].recall(pixels, icons) else {
                return self.tracks[index].read_head(pixels, icons, view);
            };
            recalled.push((icons.rect, index));
            Some(card)
        });
        for card in &cards {
            let known = recalled.iter().find(|(icons, _)| *icons == card.icons.rect).map(|(_, index)| *index);
            let sighting = CardSighting { card: card.clone(), view };
            let Some(index) = known.or_else(|| self.track(sighting, pixels)) else { continue };
            let described = self.description_of(card);
            let keepsakes = &mut self.tracks[index].keepsakes;
            if known.is_none() {
                keepsakes.offer_text(card, view, frame);
            }
            if !self.scroll.is_sliding(card, view) {
                keepsakes.offer_photos(card, view, pixels, frame);
            }
            keepsakes.offer_description(card, view, || described.or_else(|| description::read(pixels, card)));
        }
        if !self.has_percentages && self.frames_read.is_multiple_of(PERCENTAGES_INTERVAL) {
            self.has_percentages = diagnosis::has_percentages(pixels, &cards);
        }
        self.frames_read += 1;
        let may_sharpen = self.tracks.iter().any(|track| track.may_sharpen(view));
        self.scroll.note_reading(pixels, view, &cards, may_sharpen);
    }

    /// From an earlier time that it went by, which saves reading it again.
    fn description_of(&self, card: &Card) -> Option<String> {
        let same = self.tracks.iter().filter(|track| track.votes.likeliest.numbers() == card.numbers());
        let mut described = same.filter(|track| track.keepsakes.description.is_some());
        described.find(|track| track.votes.likeliest.is_like(card))?.keepsakes.description.clone()
    }

    /// Adds a full reading to its track, and returns the track's index. An overlay has none.
    fn track(&mut self, sighting: CardSighting, pixels: &Pixels) -> Option<usize> {
        if self.tracks.iter().any(|track| track.floats_at(&sighting)) {
            self.overlays.push(sighting.card);
            return None;
        }
        let is_its = |track: &Track<Clip>| {
            track.is_at(&sighting.card.icons, sighting.view.position) && !track.is_contradicted_by(&sighting)
        };
        let index = self.tracks.iter().rposition(is_its);
        match index {
            Some(index) => self.tracks[index].add_reading(sighting, pixels),
            None => self.tracks.push(Track::new(sighting, pixels)),
        }
        let index = index.unwrap_or(self.tracks.len() - 1);
        self.tracks[index].is_familiar =
            self.tracks[..index].iter().any(|earlier| earlier.vouches_for(&self.tracks[index]));
        Some(index)
    }

    /// Reads the rating's line alone, of each card that needs it. That takes a fraction of a full reading.
    fn check_numbers(&mut self, pixels: &Pixels, view: FrameView) {
        for track in &mut self.tracks {
            if let Some(icons) = track.icons_to_check(pixels, view) {
                let mut cards = cards::read(&pixels.rows(icons.line().top..icons.line().bottom), |_| None).into_iter();
                let card = cards.find(|card| track.is_at(&card.icons, view.position));
                track.add_check(card, view);
            }
        }
        let is_in_doubt = |track: &Track<Clip>| track.was_seen_in(view) && track.has_doubtful_number();
        self.scroll.is_urgent = view.pace != Pace::Resting && self.tracks.iter().any(is_in_doubt);
    }

    pub fn progress(&self) -> Progress {
        let rated = self.cards().filter(|card| card.is_place());
        let different: BTreeSet<_> =
            rated.filter_map(|card| Some((card.stars.sure()?, card.count.sure(), card.name.text()))).collect();
        let seconds = self.seconds.ceil() as u32;
        Progress { places: different.len() as u32, seconds_read: (self.seconds_read as u32).min(seconds), seconds }
    }

    fn cause_of_no_places(&self) -> PictureProblem {
        let fragments: Vec<Card> = self.cards().cloned().collect();
        let pixels = self
            .specimen
            .as_ref()
            .and_then(|(width, rgba)| Pixels::new(rgba, *width, 0..rgba.len() as u32 / 4 / width));
        let cause = pixels.map(|pixels| diagnosis::cause(&pixels, &fragments));
        cause.filter(|&cause| cause != PictureProblem::NoRating).unwrap_or(PictureProblem::NoRatingInRecording)
    }

    /// The places in the frames so far.
    pub fn finish(mut self) -> Result<Findings<Clip>, Problem> {
        let is_overlay = |track: &Track<Clip>| self.overlays.iter().any(|card| card.is_like(&track.votes.likeliest));
        self.tracks.retain(|track| track.has_scrolled || !is_overlay(track));
        let ends_early = self.seconds_read < self.seconds - EARLY_END || self.seconds_read <= 0.0;
        if !self.has_places() {
            return Err(if ends_early { PictureProblem::DamagedRecording } else { self.cause_of_no_places() }.into());
        }
        let list = ScrolledList::of(self.tracks);
        let was_too_fast = list.has_hole || self.scroll.fast_starts.iter().any(|&start| list.has_gap_before(start));
        let cause = if was_too_fast { PictureProblem::TooFast } else { PictureProblem::NoRatingInRecording };
        let mut findings = Findings::new(list.places.into_iter().map(place_of).collect(), cause)?;
        let cautions = [
            (was_too_fast, PictureProblem::TooFast),
            (self.has_percentages, PictureProblem::Percentages),
            (ends_early, PictureProblem::EndsEarly),
        ];
        findings.cautions.extend(cautions.into_iter().filter(|(applies, _)| *applies).map(|(_, caution)| caution));
        Ok(findings)
    }
}

fn place_of<Clip>(Track { votes, keepsakes, .. }: Track<Clip>) -> FoundPlace<Clip> {
    let mut card = votes.confirmed();
    card.details.set(Field::Description, keepsakes.description.unwrap_or_default());
    FoundPlace::new(&card, keepsakes.clips)
}
