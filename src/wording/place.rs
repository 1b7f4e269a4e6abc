//! A place's name and facts, and what it still needs.

use super::{problem, shortened};
use crate::list::entry::{Field, Guess, Missing};
use crate::list::names;
use crate::list::rating::{Mismatch, Site};
use crate::list::rows::Row;
use crate::number::format::{fixed, grouped, trimmed};
use crate::number::measure::Measure;
use crate::scoring::answer::Answer;

/// A card mentions a forecast that is this far from the stars.
const NOTABLE_STARS: f64 = 0.15;

/// As it stands in a sentence. Places that would read alike are told apart by their letters.
pub fn name(answer: &Answer, row: &Row) -> String {
    let name = shortened(&row.label());
    let reads_alike = |other: &Row| other.id() != row.id() && shortened(other.place.entry().name()) == name;
    let is_ambiguous = answer.has_namesake(row) || (name.contains('…') && answer.rows.iter().any(reads_alike));
    if is_ambiguous { format!("{name} ({})", names::letter(row.letter)) } else { name }
}

/// As it stands at the head of a card.
pub fn title(row: &Row) -> String {
    if row.place.entry().name().is_empty() { format!("Place {}", row.label()) } else { row.label() }
}

/// `4.6★ (812)`, with the site unless that is Google.
pub fn rating(row: &Row) -> Option<String> {
    let rating = row.rating()?;
    let site = if rating.site() == Site::Google { String::new() } else { format!(" {}", rating.site().name()) };
    Some(format!("{}★ ({}){site}", rating.stars(), grouped(rating.reviews().into())))
}

pub fn minutes(minutes: f64) -> String {
    format!("{} min", fixed(minutes, 0))
}

pub fn distance(Measure { amount, unit }: Measure) -> String {
    let step = if amount < 0.1 { 100.0 } else { 10.0 };
    format!("{} {}", trimmed((amount * step).round() / step), unit.symbol())
}

/// The site, where it is not Google or the list has more than one.
pub fn site(row: &Row, has_several_sites: bool) -> Option<&'static str> {
    (has_several_sites || row.site != Site::Google).then(|| row.site.name())
}

/// The price, and how far away it is.
pub fn price_and_distance(row: &Row) -> Vec<String> {
    let (price, away) = (row.place.entry().get(Field::Price).trim(), row.place.values.away);
    let price = (!price.is_empty()).then(|| price.to_owned());
    price.into_iter().chain(away.minutes.map(minutes)).chain(away.distance.map(distance)).collect()
}

/// What next year's diners are expected to give, where that is notably not today's stars.
pub fn expectation(answer: &Answer, row: usize) -> Option<String> {
    let (results, place) = (&answer.results, answer.results.index_of_row(row)?);
    let (rival, expected) = (&results.places[place], results.expected(place));
    let scale = if rival.stars == rival.rating.stars() { "" } else { " on Google’s scale" };
    ((expected - rival.stars.value()).abs() >= NOTABLE_STARS)
        .then(|| format!("Expect about {}{scale}", fixed(expected, 1)))
}

/// What is wrong with a row, if anything.
pub fn error(row: &Row) -> Option<String> {
    let fields = [Field::Stars, Field::Reviews, Field::Minutes, Field::Distance].into_iter().chain(Field::STAR_COUNTS);
    let bad_field = fields.filter_map(|field| row.place.entry().error(field)).map(problem::field).next();
    bad_field.map(str::to_owned).or(row.place.values.mismatch.map(|mismatch| match mismatch {
        Mismatch::Total(total) => format!("Star counts not used: they add up to {}.", grouped(total)),
        Mismatch::Mean(mean) => format!("Star counts not used: they average {}.", fixed(mean, 2)),
    }))
}

/// Why a place has no rating.
pub fn needs(row: &Row) -> &'static str {
    match row.place.values.missing {
        Some(Missing::Both) => "Needs a rating",
        Some(Missing::Stars) => "Needs its stars",
        Some(Missing::Reviews) => "Needs its number of reviews",
        Some(Missing::AnyReviews) => "No reviews yet",
        None => "Its rating needs correcting",
    }
}

pub const GUESSED: &str = "A number is guessed";

pub fn guess(guess: Guess) -> &'static str {
    match guess {
        Guess::DecimalPoint => "Guess: the stars had no decimal point. Check them.",
        Guess::Reviews => "Guess: an unlabelled number was taken for the reviews. Check it.",
        Guess::Columns => "Guess: the columns had no known headings. Check the numbers.",
        Guess::FromStarCounts => "Guess: worked out from the star counts.",
    }
}
