//! Places in order of score.

use crate::scoring::models::{Mood, Score};
use crate::order::sorted_indices;
use crate::list::rating::Place;

#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    /// Indices of the places, best first.
    pub order: Vec<usize>,
    /// Each place's rank, from 1. Equal scores share a rank.
    pub ranks: Vec<usize>,
}

impl Ranking {
    /// Equal scores are listed by reviews, stars and then name, so that entry order decides nothing.
    pub fn new(places: &[Place], scores: &[Score], mood: Mood) -> Self {
        let order = sorted_indices(places.len(), &|a, b| {
            scores[b].get(mood).total_cmp(&scores[a].get(mood)).then_with(|| {
                let evidence = |place: &Place| (place.rating.reviews(), place.rating.stars());
                evidence(&places[b]).cmp(&evidence(&places[a])).then(places[a].name.cmp(&places[b].name))
            })
        });
        let mut ranks = vec![1; places.len()];
        for (above, pair) in order.windows(2).enumerate() {
            let is_tied = scores[pair[0]].get(mood) == scores[pair[1]].get(mood);
            ranks[pair[1]] = if is_tied { ranks[pair[0]] } else { above + 2 };
        }
        Self { order, ranks }
    }

    /// The places that share first rank.
    pub fn winners(&self) -> &[usize] {
        &self.order[..self.order.partition_point(|&place| self.ranks[place] == 1)]
    }
}
