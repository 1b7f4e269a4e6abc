//! Reads a screen recording of a list being scrolled.
//!
//! Most frames only repeat cards that are already known. So `scroll` follows the list's position, and has a frame read
//! when enough of it is new. A card's position in the list says which `track` it belongs to, where its readings vote.

mod list;
mod motion;
mod scroll;
mod track;
mod votes;

use std::collections::BTreeSet;
use std::ops::Range;

use self::list::List;
use self::motion::Profile;
use self::scroll::Scroll;
use self::track::Track;
use super::card::Card;
use super::findings::{Findings, Place};
use super::icons::IconRow;
use super::pixels::Pixels;
use super::source::{Picture, check_size};
use super::{cards, diagnosis};
use crate::read::Problem;
use crate::read::pictured::{MAX_RECORDING_SECONDS, PictureProblem, Progress};

/// In seconds. A file whose frames stop this long before its stated end is damaged.
const EARLY_END: f64 = 1.0;

pub struct Recording<Clip> {
    seconds: f64,
    /// The end of the latest frame.
    seconds_read: f64,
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
        if self.scroll.advance(Profile::of(&pixels), &time, self.is_last(&time)) {
            self.read(frame, &pixels, time.start);
            let is_nearer_middle = self.specimen.is_none() || time.start <= self.seconds / 2.0;
            if is_nearer_middle && !self.has_places() {
                self.specimen = Some((width, rgba.into_owned()));
            }
        }
        Ok(())
    }

    fn has_places(&self) -> bool {
        self.tracks.iter().any(|track| track.card.is_place())
    }

    fn read(&mut self, frame: &impl Picture<Clip = Clip>, pixels: &Pixels, time: f64) {
        let position = self.scroll.position;
        let mut recalled = Vec::new();
        let cards = cards::read(pixels, |icons: &IconRow| {
            let mut here = self.tracks.iter().enumerate().rev().filter(|(_, track)| track.is_at(icons, position));
            let (index, card) = here.find_map(|(index, track)| Some((index, track.recall(pixels, icons)?)))?;
            recalled.push((icons.rect, index));
            Some(card)
        });
        let mut has_doubts = false;
        for card in &cards {
            if let Some(&(_, index)) = recalled.iter().find(|(icons, _)| *icons == card.icons.rect) {
                self.tracks[index].add_photo(card, frame);
            } else if self.tracks.iter().any(|track| track.floats_at(card, position)) {
                self.overlays.push(card.clone());
            } else {
                let is_its =
                    |track: &Track<Clip>| track.is_at(&card.icons, position) && !track.is_contradicted_by(card);
                let index = self.tracks.iter().rposition(is_its).unwrap_or_else(|| {
                    self.tracks.push(Track::new(card, position));
                    self.tracks.len() - 1
                });
                self.tracks[index].add(card.clone(), position, pixels, frame);
                has_doubts |= self.tracks[index].wants_another_look();
            }
        }
        self.scroll.note_reading(time, !cards.is_empty(), has_doubts);
    }

    pub fn progress(&self) -> Progress {
        let rated = self.tracks.iter().map(|track| &track.card).filter(|card| card.is_place());
        let different: BTreeSet<_> =
            rated.filter_map(|card| Some((card.stars.sure()?, card.count.sure(), card.name.text()))).collect();
        let seconds = self.seconds.ceil() as u32;
        Progress { places: different.len() as u32, seconds_read: (self.seconds_read as u32).min(seconds), seconds }
    }

    fn cause_of_no_places(&self) -> PictureProblem {
        let fragments: Vec<Card> = self.tracks.iter().map(|track| track.card.clone()).collect();
        let pixels = self
            .specimen
            .as_ref()
            .and_then(|(width, rgba)| Pixels::new(rgba, *width, 0..rgba.len() as u32 / 4 / width));
        let cause = pixels.map(|pixels| diagnosis::cause(&pixels, &fragments));
        cause.filter(|&cause| cause != PictureProblem::NoRating).unwrap_or(PictureProblem::NoRatingInRecording)
    }

    /// The places in the frames so far.
    pub fn finish(mut self) -> Result<Findings<Clip>, Problem> {
        self.tracks.retain(|track| track.has_scrolled || !self.overlays.iter().any(|card| card.is_like(&track.card)));
        let ends_early = self.seconds_read < self.seconds - EARLY_END || self.seconds_read <= 0.0;
        if !self.has_places() {
            return Err(if ends_early { PictureProblem::DamagedRecording } else { self.cause_of_no_places() }.into());
        }
        let list = List::of(self.tracks);
        let was_too_fast = list.has_hole || self.scroll.fast_starts.iter().any(|&start| list.has_gap_before(start));
        let places = list.places.into_iter().map(|track| Place::new(&track.card, track.clips)).collect();
        let mut findings = Findings::new(places, PictureProblem::NoRatingInRecording)?;
        findings.cautions.extend(was_too_fast.then_some(PictureProblem::TooFast));
        findings.cautions.extend(ends_early.then_some(PictureProblem::EndsEarly));
        Ok(findings)
    }
}
