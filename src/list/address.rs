//! Comparing where two entries say that they are.

use super::entry::{Entry, Field};
use super::{field, names};

/// Two apps put one restaurant's pin closer than this.
const SAME_PIN_METRES: f64 = 200.0;
const METRES_PER_DEGREE: f64 = 111_200.0;

/// Each abbreviation, and the word that it stands for.
const ABBREVIATIONS: &str = "n:north s:south e:east w:west ne:northeast nw:northwest se:southeast sw:southwest \
    st:street saint:street ave:avenue av:avenue avda:avenue avenida:avenue rd:road blvd:boulevard bd:boulevard dr:drive \
    hwy:highway pkwy:parkway ln:lane ct:court pl:place sq:square cir:circle ter:terrace trl:trail rte:route mt:mount \
    ft:fort fwy:freeway expy:expressway c:calle r:rue rua:rue";
/// What follows one of these is inside the building.
const SUITE_WORDS: [&str; 6] = ["suite", "ste", "unit", "apt", "floor", "local"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Location {
    Different,
    /// Their numbered street addresses or their pins agree.
    Same,
    Unknown,
}

pub(super) fn compare(a: &Entry, b: &Entry) -> Location {
    let both = [compare_addresses(a.get(Field::Address), b.get(Field::Address)), compare_pins(a, b)];
    [Location::Different, Location::Same].into_iter().find(|found| both.contains(found)).unwrap_or(Location::Unknown)
}

fn compare_addresses(a: &str, b: &str) -> Location {
    if a.is_empty() || b.is_empty() {
        return Location::Unknown;
    }
    let ((a_number, a_words), (b_number, b_words)) = (split(a), split(b));
    let (short, long) = if a_words.len() <= b_words.len() { (&a_words, &b_words) } else { (&b_words, &a_words) };
    // The shorter address may stop in the middle of its last word.
    let agrees = |(index, (short_word, long_word)): (usize, (&String, &String))| {
        let may_be_cut = index + 1 == short.len() && !short_word.starts_with(|c: char| c.is_ascii_digit());
        in_full(short_word) == in_full(long_word)
            || (may_be_cut && (in_full(long_word).starts_with(short_word) || short_word.starts_with(long_word)))
    };
    match a_number.zip(b_number) {
        _ if !short.iter().zip(long).enumerate().all(agrees) => Location::Different,
        Some((a, b)) if a != b => Location::Different,
        Some(_) if !short.is_empty() => Location::Same,
        _ => Location::Unknown,
    }
}

/// The house number, whether it comes first or last, and the other words up to any suite.
fn split(address: &str) -> (Option<String>, Vec<String>) {
    let building = address.split('#').next().unwrap_or_default();
    let words =
        building.split([' ', ',', '/', '-']).filter(|word| word.contains(char::is_alphanumeric)).map(names::key);
    let mut words: Vec<String> = words.take_while(|word| !SUITE_WORDS.contains(&word.as_str())).collect();
    let number = words.iter().position(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    (number.map(|index| words.remove(index)), words)
}

fn in_full(word: &str) -> &str {
    ABBREVIATIONS.split(' ').find_map(|pair| pair.strip_prefix(word)?.strip_prefix(':')).unwrap_or(word)
}

/// The latitude and longitude.
pub fn pin(entry: &Entry) -> Option<(f64, f64)> {
    let degrees = |text: &str| match text.strip_prefix('-') {
        Some(size) => field::decimal(size).map(|size| -size),
        None => field::decimal(text),
    };
    let (latitude, longitude) = entry.get(Field::Pin).split_once(',')?;
    degrees(latitude).zip(degrees(longitude))
}

fn compare_pins(a: &Entry, b: &Entry) -> Location {
    let Some((a, b)) = pin(a).zip(pin(b)) else { return Location::Unknown };
    // Bhaskara's formula for the cosine of the latitude is good to 0.002, and `cos` would add 3 KB to the download.
    let cosine = (32_400.0 - 4.0 * a.0 * a.0) / (32_400.0 + a.0 * a.0);
    let (north, east) = (a.0 - b.0, (a.1 - b.1) * cosine);
    let degrees = (north * north + east * east).sqrt();
    if degrees * METRES_PER_DEGREE < SAME_PIN_METRES { Location::Same } else { Location::Different }
}
