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
pub(super) enum Whereabouts {
    Different,
    /// Their numbered street addresses or their pins agree.
    Same,
    Unknown,
}

pub(super) fn compare(a: &Entry, b: &Entry) -> Whereabouts {
    let both = [compare_addresses(a.get(Field::Address), b.get(Field::Address)), compare_pins(a, b)];
    [Whereabouts::Different, Whereabouts::Same]
        .into_iter()
        .find(|found| both.contains(found))
        .unwrap_or(Whereabouts::Unknown)
}

fn compare_addresses(a: &str, b: &str) -> Whereabouts {
    if a.is_empty() || b.is_empty() {
        return Whereabouts::Unknown;
    }
    let (a, b) = (Parts::of(a), Parts::of(b));
    if a.suite.is_some() && b.suite.is_some() && a.suite != b.suite {
        return Whereabouts::Different;
    }
    let (short, long) = if a.words.len() <= b.words.len() { (&a.words, &b.words) } else { (&b.words, &a.words) };
    // The shorter address may stop in the middle of its last word.
    let agrees = |(index, (short_word, long_word)): (usize, (&String, &String))| {
        let may_be_cut = index + 1 == short.len() && !short_word.starts_with(|c: char| c.is_ascii_digit());
        in_full(short_word) == in_full(long_word)
            || (may_be_cut && (in_full(long_word).starts_with(short_word) || short_word.starts_with(long_word)))
    };
    match a.number.as_ref().zip(b.number.as_ref()) {
        _ if !short.iter().zip(long).enumerate().all(agrees) => Whereabouts::Different,
        Some((a, b)) if a != b => Whereabouts::Different,
        Some(_) if !short.is_empty() => Whereabouts::Same,
        _ => Whereabouts::Unknown,
    }
}

struct Parts {
    /// The house number, whether it comes first or last.
    number: Option<String>,
    /// The other words, up to any suite.
    words: Vec<String>,
    suite: Option<String>,
}

impl Parts {
    fn of(address: &str) -> Self {
        let address = address.replace('#', " suite ");
        let words = address.split([' ', ',', '/', '-']).filter(|word| word.contains(char::is_alphanumeric));
        let mut words: Vec<String> = words.map(names::key).collect();
        let is_suite_word = |word: &String| SUITE_WORDS.contains(&word.as_str());
        let inside = words.split_off(words.iter().position(is_suite_word).unwrap_or(words.len()));
        let suite = inside.into_iter().find(|word| !is_suite_word(word));
        let number = words.iter().position(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        Self { number: number.map(|index| words.remove(index)), words, suite }
    }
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

fn compare_pins(a: &Entry, b: &Entry) -> Whereabouts {
    let Some((a, b)) = pin(a).zip(pin(b)) else { return Whereabouts::Unknown };
    // Bhaskara's formula for the cosine of the latitude is good to 0.002, and `cos` would add 3 KB to the download.
    let cosine = (32_400.0 - 4.0 * a.0 * a.0) / (32_400.0 + a.0 * a.0);
    let (north, east) = (a.0 - b.0, (a.1 - b.1) * cosine);
    let degrees = (north * north + east * east).sqrt();
    if degrees * METRES_PER_DEGREE < SAME_PIN_METRES { Whereabouts::Same } else { Whereabouts::Different }
}
