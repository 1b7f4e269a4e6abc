//! A place's facts, and what its row still needs.

use super::{problem, shortened};
use crate::list::entry::{Field, Guess, Missing};
use crate::list::hours::Status;
use crate::list::rating::{Mismatch, Site};
use crate::list::rows::Row;
use crate::list::{List, names};
use crate::number::format::{counted, fixed, grouped, trimmed};
use crate::number::measure::Measure;
use crate::scoring::answer::Answer;

/// As it stands in a sentence. Branches of a chain are told apart by their letters.
pub fn name(answer: &Answer, row: &Row) -> String {
    let key = &row.place.values.name_key;
    let has_namesake =
        !key.is_empty() && answer.rows.iter().filter(|other| other.place.values.name_key == *key).nth(1).is_some();
    let name = shortened(&row.label());
    if has_namesake { format!("{name} ({})", names::letter(row.letter)) } else { name }
}

/// `4.6★ (812)`.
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

pub fn status(status: Status) -> &'static str {
    match status {
        Status::Unknown => "Not known",
        Status::Open => "Open",
        Status::ClosesSoon => "Closes soon",
        Status::Closed => "Closed",
        Status::Gone => "Closed down",
    }
}

/// What is known besides the rating, the most useful first.
pub fn facts(row: &Row) -> Vec<String> {
    let (entry, away) = (row.place.entry(), row.place.values.away);
    let mut facts = Vec::from_iter((entry.hours.status > Status::Open).then(|| status(entry.hours.status).to_owned()));
    facts.extend(away.minutes.map(minutes).into_iter().chain(away.distance.map(distance)));
    facts.extend([Field::Price, Field::Kind].map(|field| entry.get(field).trim().to_owned()));
    facts.retain(|fact| !fact.is_empty());
    facts
}

/// The facts beside a row's numbers, after whatever keeps it from being ranked.
pub fn row_facts(row: &Row) -> Vec<String> {
    let entry = row.place.entry();
    let needs = row.place.values.missing.filter(|_| !entry.is_blank()).map(missing);
    let site = entry.site.filter(|&site| site != Site::Google).map(Site::name);
    let first = entry.ruled_out.then_some("Ruled out").or(needs).into_iter().chain(site);
    first.map(str::to_owned).chain(facts(row)).collect()
}

/// Whose hearts a row has, unless the only one is this device's, which its button shows. `me` is this device's id among the list's people.
pub fn hearts(list: &List, row: &Row, me: Option<u32>) -> String {
    let people = || row.hearts.iter().map(|&index| &list.people[index]);
    if people().all(|person| Some(person.id) == me) {
        return String::new();
    }
    let mut names = Vec::from_iter(people().any(|person| Some(person.id) == me).then(|| "You".to_owned()));
    let named = people().filter(|person| Some(person.id) != me && !person.name.trim().is_empty());
    names.extend(named.map(|person| shortened(person.name.trim())));
    let unnamed = row.hearts.len() - names.len();
    names.extend((unnamed > 0).then(|| counted(unnamed, "friend")));
    names.join(", ")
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

fn missing(missing: Missing) -> &'static str {
    match missing {
        Missing::Both => "Needs a rating",
        Missing::Stars => "Needs stars",
        Missing::Reviews => "Needs reviews",
        Missing::AnyReviews => "No reviews yet",
    }
}

pub fn guess(guess: Guess) -> &'static str {
    match guess {
        Guess::DecimalPoint => "Guess: the stars had no decimal point. Check them.",
        Guess::Reviews => "Guess: an unlabelled number was taken for the reviews. Check it.",
        Guess::Columns => "Guess: the columns had no known headings. Check the numbers.",
        Guess::FromStarCounts => "Guess: worked out from the star counts.",
    }
}
