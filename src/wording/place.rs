//! A place's name and facts, and what it still needs.

use super::{number, problem, shortened};
use crate::list::drive::{Drive, Journey};
use crate::list::entry::{Field, Guess, Missing};
use crate::list::names;
use crate::list::rating::{Mismatch, Site};
use crate::list::rows::Row;
use crate::number::measure::Measure;
use crate::say;
use crate::scoring::answer::{Answer, Prospect};

/// A card mentions a forecast that is this far from the stars.
const NOTABLE_STARS: f64 = 0.15;

/// As it stands in a sentence. Places that would read alike are told apart.
pub fn name(answer: &Answer, row: &Row) -> String {
    let name = shortened(&title(row));
    if !answer.has_namesake(row) && !name.contains('…') {
        return name;
    }
    let reads_alike = |other: &&Row| {
        other.place.values.name_key == row.place.values.name_key || shortened(other.place.entry().name()) == name
    };
    let alike: Vec<&Row> = answer.rows.iter().filter(|other| other.id() != row.id()).filter(reads_alike).collect();
    if alike.is_empty() { name } else { say!("namesake", name, detail = distinction(row, &alike)) }
}

/// Its street or else how far away it is, if none of the others has the same. Failing those, its letter.
fn distinction(row: &Row, others: &[&Row]) -> String {
    let away = |row: &Row| {
        let away = row.place.values.away;
        away.distance.map(distance).or(away.minutes.map(minutes)).unwrap_or_default()
    };
    let details: [fn(&Row) -> String; 2] = [street, away];
    for detail in details {
        let own = detail(row);
        if !own.is_empty() && others.iter().all(|other| detail(other) != own) {
            return own;
        }
    }
    names::letter(row.letter)
}

/// As it stands at the head of a card.
pub fn title(row: &Row) -> String {
    if row.place.entry().name().is_empty() { say!("unnamed-place", letter = row.label()) } else { row.label() }
}

/// `4.6★ (812)`, with the site unless that is Google.
pub fn rating(row: &Row) -> Option<String> {
    let rating = row.rating()?;
    let stars = number::stars(rating.stars());
    Some(match rating.site() {
        Site::Google => say!("rating", stars, reviews = rating.reviews()),
        other => say!("rating-on-site", stars, reviews = rating.reviews(), site = site_name(other)),
    })
}

pub fn minutes(minutes: f64) -> String {
    match minutes.round() as u32 {
        minutes @ ..90 => say!("minutes", minutes),
        minutes => say!("hours-and-minutes", hours = minutes / 60, minutes = minutes % 60),
    }
}

pub fn distance(Measure { amount, unit }: Measure) -> String {
    let step = if amount < 0.1 { 100.0 } else { 10.0 };
    format!("{} {}", number::trimmed((amount * step).round() / step), unit.symbol())
}

pub fn site_name(site: Site) -> String {
    if site == Site::Other { say!("another-site") } else { site.name().to_owned() }
}

/// The site, where it is not Google or the list has more than one.
pub fn site(row: &Row, has_several_sites: bool) -> Option<String> {
    (has_several_sites || row.site != Site::Google).then(|| site_name(row.site))
}

/// The drive that is still ahead, if that is known.
pub fn drive_left(answer: &Answer, row: usize) -> Option<Drive> {
    let Prospect { leg, .. } = &answer.prospects[row];
    match answer.journey {
        Journey::Moving { .. } if leg.overdue > 0 => None,
        // The card's minutes were true when it was seen, and the car has driven on since.
        Journey::Moving { last_seen, .. } if last_seen < answer.now => {
            leg.drive.map(|_| Drive { minutes: leg.arrival.minutes_after(answer.now).into(), is_estimate: true })
        }
        _ => leg.drive,
    }
}

pub fn drive(drive: Drive) -> String {
    let time = minutes(drive.minutes.max(1.0));
    if drive.is_estimate { say!("about-time", time) } else { time }
}

/// The drive, the distance and the detour. A drive that is only estimated from the distance is not repeated.
pub fn away(row: &Row, drive_left: Option<Drive>) -> Vec<String> {
    let away = row.place.values.away;
    let detour = |detour: f64| if detour < 1.0 { say!("quick-detour") } else { say!("detour", time = minutes(detour)) };
    let facts = [
        drive_left.filter(|_| away.minutes.is_some()).map(drive),
        away.distance.map(distance),
        away.detour.map(detour),
    ];
    facts.into_iter().flatten().collect()
}

pub fn street(row: &Row) -> String {
    shortened(row.place.entry().get(Field::Address).split(',').next().unwrap_or_default().trim())
}

/// What next year's diners are expected to give, where that is notably not today's stars.
pub fn expectation(answer: &Answer, row: usize) -> Option<String> {
    let index = answer.results.index_of_row(row)?;
    let place = &answer.results.places[index];
    let expected = answer.results.expected(index);
    if (expected - place.stars.value()).abs() < NOTABLE_STARS {
        return None;
    }
    let stars = number::fixed(expected, 1);
    Some(if place.stars == place.rating.stars() {
        say!("expect", stars)
    } else {
        say!("expect-on-googles-scale", stars)
    })
}

/// What is wrong with a row, if anything.
pub fn error(row: &Row) -> Option<String> {
    let fields = [Field::Stars, Field::Reviews, Field::Minutes, Field::Distance, Field::Detour]
        .into_iter()
        .chain(Field::STAR_COUNTS);
    let bad_field = fields.filter_map(|field| row.place.entry().error(field)).map(problem::field).next();
    bad_field.or(row.place.values.mismatch.map(|mismatch| match mismatch {
        Mismatch::Total(total) => say!("star-counts-total", total = number::fixed(total as f64, 0)),
        Mismatch::Mean(mean) => say!("star-counts-mean", stars = number::fixed(mean, 2)),
    }))
}

/// Why a place has no rating.
pub fn needs(row: &Row) -> String {
    match row.place.values.missing {
        Some(Missing::Both) => say!("needs-rating"),
        Some(Missing::Stars) => say!("needs-stars"),
        Some(Missing::Reviews) => say!("needs-reviews"),
        Some(Missing::AnyReviews) => say!("needs-any-reviews"),
        None => say!("needs-correcting"),
    }
}

pub fn guess(guess: Guess) -> String {
    match guess {
        Guess::DecimalPoint => say!("guess-decimal-point"),
        Guess::Reviews => say!("guess-reviews"),
        Guess::Columns => say!("guess-columns"),
        Guess::FromStarCounts => say!("guess-star-counts"),
    }
}
