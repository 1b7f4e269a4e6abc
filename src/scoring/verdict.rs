//! The Safe and Feeling Lucky picks: Forecast's scores, framed by common sense.

use std::rc::Rc;

use super::models::forecast::sites::on_googles_scale;
use super::models::{Context, Mood, Score};
use crate::list::place::Place;
use crate::list::rating::{Rating, Stars};
use crate::order::sorted;

/// Half of the step to which Maps rounds.
pub const TOSS_UP_STARS: f64 = 0.05;
/// With fewer reviews a place may lead, but a near miss is not called a tie.
pub const FEW_REVIEWS: u32 = 10;

/// A place that is being ranked.
#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    /// Its index among the list's rows.
    pub row: usize,
    pub place: Rc<Place>,
    pub rating: Rating,
    /// As the verdict compares them: on Google's scale, if the list mixes sites.
    pub stars: Stars,
    /// In minutes: the drive, with any detour added.
    pub nearness: Option<f64>,
}

impl Rival {
    pub fn new(row: usize, place: Rc<Place>, rating: Rating, nearness: Option<f64>, context: &Context) -> Self {
        let converted =
            context.mixes_sites.then(|| Stars::new(on_googles_scale(rating.site(), rating.r(), &context.totals)));
        Self { row, place, rating, nearness, stars: converted.flatten().unwrap_or(rating.stars()) }
    }

    pub fn name(&self) -> &str {
        self.place.entry().name()
    }

    fn evidence(&self) -> (Stars, u32) {
        (self.stars, self.rating.reviews())
    }

    /// Matches `other` on both stars and reviews, and beats it on one.
    pub fn outclasses(&self, other: &Self) -> bool {
        self.evidence() > other.evidence() && self.rating.reviews() >= other.rating.reviews()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub safe: Pick,
    /// `None` when the Safe pick is also the Feeling Lucky pick.
    pub lucky: Option<Pick>,
    /// Every place, most stars first.
    pub by_stars: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    pub place: usize,
    /// The candidate with the highest score. It is the pick, unless a closer place ties with it.
    pub leader: usize,
    /// The places that it is a toss-up with, nearest in score first.
    pub tied_with: Vec<usize>,
    /// It won the toss-up by being the closest.
    pub is_closest: bool,
}

impl Pick {
    pub fn is_toss_up(&self) -> bool {
        !self.tied_with.is_empty()
    }
}

impl Verdict {
    /// `forecasts` holds each place's Forecast score.
    pub fn new(places: &[Rival], forecasts: &[Score]) -> Option<Self> {
        let by_stars = by_stars(places);
        let safe = choose(places, forecasts, &by_stars, Mood::Safe, f64::MIN)?;
        let more_stars = by_stars.partition_point(|&i| places[i].stars > places[safe.place].stars);
        let lucky = choose(places, forecasts, &by_stars[..more_stars], Mood::Lucky, forecasts[safe.place].lucky);
        Some(Self { safe, lucky, by_stars })
    }

    pub fn pick(&self, mood: Mood) -> &Pick {
        mood.choose(None, self.lucky.as_ref()).unwrap_or(&self.safe)
    }
}

/// Most stars first, then most reviews, then by name so that entry order decides nothing.
fn by_stars(places: &[Rival]) -> Vec<usize> {
    sorted((0..places.len()).collect(), &|a, b| {
        places[b].evidence().cmp(&places[a].evidence()).then_with(|| places[a].name().cmp(places[b].name()))
    })
}

/// The places that no other matches on both stars and reviews and beats on one. Of identical places, the first.
pub fn candidates(places: &[Rival], by_stars: &[usize]) -> Vec<usize> {
    let mut most_reviews = 0;
    let mut candidates = by_stars.to_vec();
    candidates.retain(|&place| {
        let reviews = places[place].rating.reviews();
        let has_more = reviews > most_reviews;
        most_reviews = most_reviews.max(reviews);
        has_more
    });
    candidates
}

/// The pick among `by_stars`, of those that score above `to_beat`.
fn choose(places: &[Rival], forecasts: &[Score], by_stars: &[usize], mood: Mood, to_beat: f64) -> Option<Pick> {
    let score = |place: usize| forecasts[place].get(mood);
    let leader = candidates(places, by_stars).into_iter().max_by(|&a, &b| score(a).total_cmp(&score(b)))?;
    if score(leader) <= to_beat {
        return None;
    }
    let mut near = by_stars.to_vec();
    near.retain(|&place| {
        // A twin of the leader ties with it however few reviews they have.
        let may_tie =
            places[place].rating.reviews() >= FEW_REVIEWS || places[place].evidence() == places[leader].evidence();
        place != leader && may_tie && score(place) > to_beat && (score(place) - score(leader)).abs() <= TOSS_UP_STARS
    });
    let mut tied = vec![leader];
    tied.extend(sorted(near, &|a, b| score(b).total_cmp(&score(a))));
    let closest = closest(places, &tied);
    let place = tied.remove(closest.unwrap_or(0));
    let gap = |other: usize| (score(other) - score(place)).abs();
    let tied_with = sorted(tied, &|a, b| gap(a).total_cmp(&gap(b)));
    Some(Pick { place, leader, tied_with, is_closest: closest.is_some() })
}

/// The closest of the tied places whose nearness is known, unless those are all equally close.
fn closest(places: &[Rival], tied: &[usize]) -> Option<usize> {
    let known = || tied.iter().enumerate().filter_map(|(index, &place)| Some((index, places[place].nearness?)));
    let (nearest, least) = known().min_by(|a, b| a.1.total_cmp(&b.1))?;
    known().any(|(_, minutes)| minutes > least).then_some(nearest)
}
