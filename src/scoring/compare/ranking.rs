//! Places in order of score.

use crate::order::sorted;
use crate::scoring::models::{Mood, Score};
use crate::scoring::verdict::Rival;

#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    /// Indices of the places, best first.
    pub order: Vec<usize>,
    /// Each place's rank, from 1. Equal scores share a rank.
    pub ranks: Vec<usize>,
}

impl Ranking {
    /// Equal scores are listed by reviews, stars and then name, so that entry order decides nothing.
    pub fn new(places: &[Rival], scores: &[Score], mood: Mood) -> Self {
        let order = sorted((0..places.len()).collect(), &|a, b| {
            let evidence = |place: &Rival| (place.rating.reviews(), place.stars);
            let by_score = scores[b].get(mood).total_cmp(&scores[a].get(mood));
            by_score
                .then_with(|| (evidence(&places[b]), places[a].name()).cmp(&(evidence(&places[a]), places[b].name())))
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
