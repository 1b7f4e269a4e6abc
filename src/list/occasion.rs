//! Is it what we came for? Which occasions a place serves, and which one a list is for.

use super::kinds::{self, Occasion};

/// The occasions that a kind of place serves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Served {
    /// For each of [`Occasion::ALL`]. `None` if the kind is unknown.
    occasions: Option<[bool; Occasion::ALL.len()]>,
    /// Coffee shops and bakeries are a meal at breakfast alone.
    is_breakfast: bool,
}

impl Served {
    pub fn by(kind: &str) -> Self {
        let Some(is_breakfast) = kinds::serves(kind, Occasion::Meal, true) else { return Self::default() };
        let occasions = Occasion::ALL.map(|occasion| kinds::serves(kind, occasion, false) == Some(true));
        Self { occasions: Some(occasions), is_breakfast }
    }

    /// `None` if the kind is unknown.
    pub fn includes(self, occasion: Occasion, is_breakfast: bool) -> Option<bool> {
        let occasions = self.occasions?;
        Some(if occasion == Occasion::Meal && is_breakfast { self.is_breakfast } else { occasions[occasion as usize] })
    }
}

/// How many of the places serve each of [`Occasion::ALL`]. An unknown kind counts as a meal.
pub fn tally(places: &[Served], is_breakfast: bool) -> [usize; Occasion::ALL.len()] {
    Occasion::ALL.map(|occasion| {
        let serves = |served: &&Served| served.includes(occasion, is_breakfast).unwrap_or(occasion == Occasion::Meal);
        places.iter().filter(serves).count()
    })
}

/// The occasion that most of the places serve, since that is what was searched for. A tie goes to a meal.
pub fn commonest(places: &[Served], is_breakfast: bool) -> Occasion {
    let counts = tally(places, is_breakfast);
    // Of equal counts `max_by_key` gives the last.
    Occasion::ALL.into_iter().rev().max_by_key(|&occasion| counts[occasion as usize]).unwrap_or_default()
}
