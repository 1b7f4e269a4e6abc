//! The Safe and Feeling Lucky picks: Forecast's scores, framed by common sense. Data only; `ui` has the words.

use crate::scoring::models::{Mood, Score};
use crate::order::sorted_indices;
use crate::list::rating::{Away, Place, Rating};

/// Half of the step to which Maps rounds.
pub const TOSS_UP_STARS: f64 = 0.05;
/// With fewer reviews a place may lead, but a near miss is not called a tie.
const TOSS_UP_REVIEWS: u32 = 10;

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
    /// The places that it is a toss-up with, best first.
    pub tied_with: Vec<usize>,
    /// Set when it won the toss-up by being the closest.
    pub closest_by: Option<Closeness>,
}

impl Pick {
    pub fn is_toss_up(&self) -> bool {
        !self.tied_with.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closeness {
    Minutes,
    Distance,
}

impl Closeness {
    /// In order of preference.
    pub const BOTH: [Self; 2] = [Self::Minutes, Self::Distance];

    /// In minutes or kilometres.
    pub fn of(self, away: Away) -> Option<f64> {
        match self {
            Self::Minutes => away.minutes,
            Self::Distance => away.distance.map(|distance| distance.value()),
        }
    }
}

impl Verdict {
    /// `forecasts` holds each place's Forecast score.
    pub fn new(places: &[Place], forecasts: &[Score]) -> Option<Self> {
        let by_stars = by_stars(places);
        let safe = choose(places, forecasts, &by_stars, Mood::Safe, f64::MIN)?;
        let more_stars = by_stars.partition_point(|&i| places[i].rating.stars() > places[safe.place].rating.stars());
        let lucky = choose(places, forecasts, &by_stars[..more_stars], Mood::Lucky, forecasts[safe.place].lucky);
        Some(Self { safe, lucky, by_stars })
    }

    pub fn pick(&self, mood: Mood) -> &Pick {
        mood.choose(None, self.lucky.as_ref()).unwrap_or(&self.safe)
    }
}

fn evidence(rating: &Rating) -> (u32, u32) {
    (rating.stars().millionths(), rating.reviews())
}

/// Most stars first, then most reviews, then by name so that entry order decides nothing.
fn by_stars(places: &[Place]) -> Vec<usize> {
    sorted_indices(places.len(), &|a, b| {
        evidence(&places[b].rating).cmp(&evidence(&places[a].rating)).then_with(|| places[a].name.cmp(&places[b].name))
    })
}

/// The places that no other matches on both stars and reviews and beats on one. Of identical places, the first.
pub fn candidates(places: &[Place], by_stars: &[usize]) -> Vec<usize> {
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
fn choose(places: &[Place], forecasts: &[Score], by_stars: &[usize], mood: Mood, to_beat: f64) -> Option<Pick> {
    let score = |place: usize| forecasts[place].get(mood);
    let leader = candidates(places, by_stars).into_iter().max_by(|&a, &b| score(a).total_cmp(&score(b)))?;
    if score(leader) <= to_beat {
        return None;
    }
    let mut near = by_stars.to_vec();
    near.retain(|&place| {
        let rating = &places[place].rating;
        // A twin of the leader ties with it however few reviews they have.
        let may_tie = rating.reviews() >= TOSS_UP_REVIEWS || evidence(rating) == evidence(&places[leader].rating);
        place != leader && may_tie && score(place) > to_beat && (score(place) - score(leader)).abs() <= TOSS_UP_STARS
    });
    let mut tied = vec![leader];
    tied.extend(sorted_indices(near.len(), &|a, b| score(near[b]).total_cmp(&score(near[a]))).iter().map(|&i| near[i]));
    let closest = closest(places, &tied);
    let place = tied.remove(closest.map_or(0, |(index, _)| index));
    Some(Pick { place, tied_with: tied, closest_by: closest.map(|(_, by)| by) })
}

/// Which of the tied places is closest, if they can all be compared and are not all equally close.
fn closest(places: &[Place], tied: &[usize]) -> Option<(usize, Closeness)> {
    Closeness::BOTH.into_iter().find_map(|by| {
        let away: Vec<f64> = tied.iter().map(|&place| by.of(places[place].away)).collect::<Option<_>>()?;
        let nearest = (0..away.len()).min_by(|&a, &b| away[a].total_cmp(&away[b]))?;
        away.iter().any(|&other| other > away[nearest]).then_some((nearest, by))
    })
}
