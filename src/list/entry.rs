//! One place as typed. The text is the truth and numbers are derived from it, so a bad field loses nothing.

use serde::{Deserialize, Serialize};

use super::drive::Away;
use super::field::{self, FieldError};
use super::hours::Hours;
use super::names;
use super::rating::{Mismatch, Rating, Site, StarCounts, Stars};
use super::text::Text;
use super::time::Moment;
use crate::number::format::trimmed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Stars,
    Reviews,
    Minutes,
    Distance,
    /// `latitude,longitude`.
    Pin,
    OneStar,
    TwoStars,
    ThreeStars,
    FourStars,
    FiveStars,
    Price,
    /// The kind of food.
    Kind,
    Address,
    /// What other sites say, as in `Yelp 3.6 (410)`. It is shown and never scored.
    OtherRatings,
    /// The minutes that stopping there adds to the route.
    Detour,
    /// The card's own words about the place.
    Description,
}

impl Field {
    pub const COUNT: usize = Self::Description as usize + 1;
    pub const STAR_COUNTS: [Self; 5] =
        [Self::OneStar, Self::TwoStars, Self::ThreeStars, Self::FourStars, Self::FiveStars];
    /// The fields that merge as one.
    pub const RATING: [Self; 7] =
        [Self::Stars, Self::Reviews, Self::OneStar, Self::TwoStars, Self::ThreeStars, Self::FourStars, Self::FiveStars];

    /// True for a field that takes any text, and false for one that must be a number.
    fn is_words(self) -> bool {
        matches!(
            self,
            Self::Name | Self::Pin | Self::Price | Self::Kind | Self::Address | Self::OtherRatings | Self::Description
        )
    }
}

/// Something that the reader had to assume. It stays on the row until the user edits a number there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Guess {
    DecimalPoint,
    Reviews,
    Columns,
    FromStarCounts,
}

impl Guess {
    /// Links store a guess by its index here.
    pub const ALL: [Self; 4] = [Self::DecimalPoint, Self::Reviews, Self::Columns, Self::FromStarCounts];
}

/// The default is the least value of every field, which merging relies on.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Entry {
    /// In the order of [`Field`].
    pub texts: [Text; Field::COUNT],
    /// `None` follows the list's site.
    pub site: Option<Site>,
    pub guess: Option<Guess>,
    pub hours: Hours,
    /// It was a sponsored result.
    pub is_ad: bool,
    /// When its minutes or distance were true. Readers leave this empty.
    pub drive_seen: Option<Moment>,
}

impl Entry {
    pub fn get(&self, field: Field) -> &str {
        &self.texts[field as usize]
    }

    /// Shortens a text that is too long. To refuse it instead, pass what [`Text::new`] gives.
    pub fn set(&mut self, field: Field, text: impl Into<Text>) {
        self.texts[field as usize] = text.into();
    }

    pub fn name(&self) -> &str {
        self.get(Field::Name).trim()
    }

    pub fn is_blank(&self) -> bool {
        self.texts.iter().all(|text| text.is_empty())
    }

    /// A field's number in its plainest spelling, with distances in kilometres. Any other text is left as typed.
    pub fn plain(&self, field: Field) -> String {
        let text = self.get(field);
        let number = match field {
            _ if field.is_words() => None,
            Field::Stars => field::stars(text).ok().flatten().map(|stars| stars.to_string()),
            Field::Minutes | Field::Detour => field::minutes(text).ok().flatten().map(trimmed),
            Field::Distance => field::distance(text).ok().flatten().map(|distance| trimmed(distance.value())),
            _ => field::reviews(text).ok().flatten().map(|reviews| reviews.to_string()),
        };
        number.unwrap_or_else(|| text.to_owned())
    }

    /// The five star counts, if any is given and none is bad. An empty one is zero.
    pub fn star_counts(&self) -> Option<StarCounts> {
        let mut counts = [0.0; 5];
        for (count, field) in counts.iter_mut().zip(Field::STAR_COUNTS) {
            *count = field::reviews(self.get(field)).ok()?.unwrap_or(0).into();
        }
        Some(StarCounts(counts)).filter(|counts| counts.total() > 0.0)
    }

    pub fn has_drive(&self) -> bool {
        !self.get(Field::Minutes).is_empty() || !self.get(Field::Distance).is_empty()
    }

    pub fn copy_rating(&mut self, from: &Self) {
        Field::RATING.into_iter().for_each(|field| self.set(field, from.get(field)));
        self.site = from.site;
        self.guess = from.guess;
    }

    pub fn clear_star_counts(&mut self) {
        self.texts[Field::OneStar as usize..=Field::FiveStars as usize].fill(Text::default());
    }

    pub fn error(&self, field: Field) -> Option<FieldError> {
        let text = self.get(field);
        match field {
            _ if field.is_words() => None,
            Field::Stars => field::stars(text).err(),
            Field::Minutes | Field::Detour => field::minutes(text).err(),
            Field::Distance => field::distance(text).err(),
            _ => field::reviews(text).err(),
        }
    }

    pub fn values(&self) -> Values {
        let stars = field::stars(self.get(Field::Stars));
        let reviews = field::reviews(self.get(Field::Reviews));
        let (known_stars, known_reviews) = (stars.ok().flatten(), reviews.ok().flatten());
        let plain = known_stars.zip(known_reviews).and_then(|(stars, reviews)| Rating::new(stars, reviews));
        let counted = plain.zip(self.star_counts()).map(|(rating, counts)| rating.with_counts(counts));
        Values {
            name_key: names::key(self.name()),
            stars: known_stars,
            reviews: known_reviews,
            rating: counted.and_then(Result::ok).or(plain),
            mismatch: counted.and_then(Result::err),
            away: Away {
                minutes: field::minutes(self.get(Field::Minutes)).ok().flatten(),
                distance: field::distance(self.get(Field::Distance)).ok().flatten(),
                detour: field::minutes(self.get(Field::Detour)).ok().flatten(),
            },
            missing: match (stars, reviews) {
                (_, Ok(Some(0))) => Some(Missing::AnyReviews),
                (Ok(None), Ok(None)) => Some(Missing::Both),
                (Ok(None), _) => Some(Missing::Stars),
                (Ok(_), Ok(None)) => Some(Missing::Reviews),
                _ => None,
            },
        }
    }
}

/// What an entry's text comes to.
#[derive(Clone, Debug, PartialEq)]
pub struct Values {
    pub name_key: String,
    pub stars: Option<Stars>,
    pub reviews: Option<u32>,
    /// On the default site, since the entry may follow its list's.
    pub rating: Option<Rating>,
    pub mismatch: Option<Mismatch>,
    pub away: Away,
    pub missing: Option<Missing>,
}

/// What a row must be given before it can be ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    Both,
    Stars,
    Reviews,
    AnyReviews,
}
