//! What a line says beside the rating: open or closed, price, kind, address, distance, detour and pin.

use super::span::{Kind, Span};
use super::words::*;
use super::{address, daily_hours, hours};
use crate::list::entry::{Entry, Field};
use crate::list::field;
use crate::list::hours::Status;
use crate::list::kinds::Food;
use crate::list::rating::Site;
use crate::list::time::DAY;
use crate::number::format::trimmed;
use crate::number::measure::Measure;
use crate::number::words::{lower_case, words};
use crate::read::map_link;

/// More words than this make a sentence, such as somebody's review.
const MAX_PART_WORDS: usize = 10;
const MAX_KIND_WORDS: usize = 4;
/// Facts come early in a line.
const MAX_TOKENS: usize = 120;
/// No drive averages more than this.
const FASTEST_KM_PER_HOUR: f64 = 130.0;

const FIELDS: [Field; 9] = {
    use Field::*;
    [Minutes, Detour, Distance, Pin, Price, Kind, Address, Reviews, Description]
};

#[derive(Default)]
pub struct Facts {
    /// Its kind is any short phrase, so the caller drops the kind unless the phrase's position shows it to be one.
    pub entry: Entry,
    /// The kind is in the table of foods.
    pub is_food: bool,
    /// Some part of the line is none of the facts, or is only a kind.
    pub has_other_words: bool,
}

impl Facts {
    pub fn of(line: Span) -> Self {
        let mut facts = Self { has_other_words: line.has(Kind::Quote) || line.len() > MAX_TOKENS, ..Self::default() };
        let line = line.take(MAX_TOKENS);
        let mut times = hours::TimesReader::new(line);
        let unquoted = line.split(|span| span.is(Kind::Quote)).step_by(2);
        for clause in unquoted.flat_map(|span| span.split(is_separator)) {
            if clause.has_more_words_than(MAX_PART_WORDS) {
                facts.has_other_words = true;
                continue;
            }
            let is_only_time = times.read(clause, &mut facts.entry.hours) && hours::status(clause) == Status::Unknown;
            if !is_only_time {
                let ends_part = |span: Span| span.first() == "," || span.is(Kind::Open) || span.is(Kind::Close);
                clause.split(ends_part).for_each(|part| facts.read_part(part.skip_marks(), line));
            }
        }
        if matches!(facts.entry.hours.status, Status::Unknown | Status::Open) && !line.has(Kind::Quote) {
            facts.entry.hours = daily_hours::read(line).unwrap_or(facts.entry.hours);
        }
        if let Some(location) = address::after_kind(line, is_kind) {
            facts = facts.with_kind_if(|facts| !location.as_str().contains(facts.entry.get(Field::Kind)));
            facts.note(Field::Address, location.as_str());
        }
        // Yelp starts its line of price and hours with the town.
        let first = line.skip_marks().take_while(|span| !span.is(Kind::Dot));
        let is_yelp_line = facts.entry.hours.status != Status::Unknown
            && line.has(Kind::Price)
            && line.any(|span| span.first() == "•");
        facts.with_kind_if(|facts| !is_yelp_line || first.has_word(&FOODS) || !facts.is_all_kind(first))
    }

    /// Whether the whole of `span` was read as the kind.
    pub fn is_all_kind(&self, span: Span) -> bool {
        self.entry.get(Field::Kind) == span.as_str()
    }

    /// Whether it holds anything besides a kind.
    pub fn is_telling(&self) -> bool {
        let is_known = |&field: &Field| field != Field::Kind && !self.entry.get(field).is_empty();
        self.entry.hours.status != Status::Unknown || FIELDS.iter().any(is_known)
    }

    pub fn with_kind_if(mut self, keep: impl FnOnce(&Self) -> bool) -> Self {
        if !keep(&self) {
            self.entry.set(Field::Kind, "");
        }
        self
    }

    /// Gives the entry what it lacks, and says whether that was anything.
    pub fn fill(self, entry: &mut Entry) -> bool {
        let hours_before = entry.hours;
        let new = self.entry.hours;
        if new.status == Status::Gone || entry.hours.status == Status::Unknown {
            entry.hours.status = new.status;
        }
        // A card may give its times on the line under its status.
        let agree = (entry.hours.status == Status::Closed) == (new.status == Status::Closed);
        if entry.hours.status != Status::Gone && (new.status == Status::Unknown || agree) {
            entry.hours.opens = entry.hours.opens.or(new.opens);
            entry.hours.closes = entry.hours.closes.or(new.closes);
        }
        entry.site = entry.site.or(self.entry.site);
        let mut is_new = entry.hours != hours_before;
        for field in FIELDS {
            if entry.get(field).is_empty() && !self.entry.get(field).is_empty() {
                entry.set(field, self.entry.get(field));
                is_new = true;
            }
        }
        is_new
    }

    fn note(&mut self, field: Field, text: &str) {
        if self.entry.get(field).is_empty() {
            self.entry.set(field, text);
        }
    }

    fn read_part<'a>(&mut self, part: Span<'a>, line: Span<'a>) {
        let status = hours::status(part);
        if status == Status::Gone || self.entry.hours.status == Status::Unknown {
            self.entry.hours.status = status;
        }
        for span in part.positions() {
            match span.kind() {
                // `$4.70/Regular` is fuel.
                Some(Kind::Price) if span.rest().first() != "/" || span.skip(2).is_word(&FACT_FILLERS) => {
                    self.note(Field::Price, span.first());
                }
                Some(Kind::Measure) => self.read_measure(span, part),
                Some(Kind::Url) => {
                    let link = map_link::read(span.first()).unwrap_or_default();
                    self.entry.site = self.entry.site.or(link.site);
                    self.note(Field::Pin, &link.coordinates.unwrap_or_default());
                }
                _ => {}
            }
        }
        if status != Status::Unknown {
            return;
        } else if part.as_str().eq_ignore_ascii_case("quick detour") {
            return self.note(Field::Detour, "0");
        } else if self.entry.get(Field::Address).contains(part.as_str()) {
            return;
        } else if let Some(address) = address::around(line, part) {
            if address.as_str().contains(self.entry.get(Field::Kind)) {
                self.entry.set(Field::Kind, "");
            }
            return self.note(Field::Address, address.as_str());
        }
        let has_amount = part.has(Kind::Measure) || part.has(Kind::Price);
        let is_only_amount = has_amount && part.has_only(&[&FACT_FILLERS, &DETOUR]);
        self.has_other_words |= part.has(Kind::Number) || (part.has(Kind::Word) && !is_only_amount);
        // What follows an address is its town.
        let is_town = !self.entry.get(Field::Address).is_empty() && !part.has_word(&FOODS);
        // Sites write a kind with a capital, so `cheap` is a remark.
        let is_remark = part.is_lower_case() && Food::of(part.as_str()) == Food::Other && !part.has_word(&FOODS);
        if is_kind(part) && !is_town && !is_remark && self.entry.get(Field::Kind).is_empty() {
            self.note(Field::Kind, part.as_str());
            self.is_food = part.words().all(|word| FOODS.has(word) || Food::of(word) != Food::Other);
        }
    }

    fn read_measure(&mut self, span: Span, part: Span) {
        let Some((measure, _)) = Measure::split(span.first(), None) else { return };
        let is_about_hours = hours::status(part) != Status::Unknown || daily_hours::read(part).is_some();
        let is_travel = !part.has_word(&OTHER_TIMES) && !is_about_hours;
        if !measure.unit.is_time() {
            self.note(Field::Distance, &[&trimmed(measure.amount), measure.unit.symbol()].join(" "));
        } else if is_travel && measure.value() < f64::from(DAY) {
            let field = if is_detour(span, part) { Field::Detour } else { Field::Minutes };
            self.note(field, &trimmed(measure.value()));
        }
    }
}

/// `+4 min`, `4 min detour` or `adds 4 min`.
fn is_detour(minutes: Span, part: Span) -> bool {
    let is_only_measure = part.positions().filter(|span| span.is(Kind::Measure)).count() == 1;
    let word_before = words(part.before(minutes).as_str()).last().unwrap_or_default();
    minutes.text_before().trim_end_matches(' ').ends_with(['+', '＋'])
        || minutes.rest().is_word(&DETOUR)
        || DETOUR.has(word_before)
        || (is_only_measure && part.has_word(&DETOUR))
}

/// A search along a route prints each place's distance and its detour. So a card's minutes that are too few for its
/// distance are a detour, whatever their wording.
pub fn settle_detour(card: &mut Entry) {
    let minutes = field::minutes(card.get(Field::Minutes));
    let (Ok(Some(minutes)), Ok(Some(distance))) = (minutes, field::distance(card.get(Field::Distance))) else { return };
    if minutes / 60.0 * FASTEST_KM_PER_HOUR < distance.value() {
        card.set(Field::Minutes, "");
        if card.get(Field::Detour).is_empty() {
            card.set(Field::Detour, trimmed(minutes));
        }
    }
}

/// A dot, or the dash or full stop that a screenshot's text makes of one.
fn is_separator(span: Span) -> bool {
    let is_spaced = || !span.is_glued() && !span.rest().is_glued();
    // `Live wait: 42 - 57 mins`.
    let is_range = || {
        let lower = span.text_before().trim_end().rsplit(' ').next().unwrap_or_default();
        let upper = Measure::split(span.rest().first(), None).filter(|(upper, _)| upper.unit.is_time());
        lower.parse().is_ok_and(|lower: u8| upper.is_some_and(|(upper, _)| f64::from(lower) < upper.amount))
    };
    let is_dash = span.is(Kind::Dash) || span.first() == ".";
    span.is(Kind::Dot) || span.first() == ";" || (is_dash && is_spaced() && !is_range())
}

fn is_kind(part: Span) -> bool {
    let is_plain = |span: Span| matches!(span.kind(), Some(Kind::Word | Kind::Dash)) || "&/'’".contains(span.first());
    // `Clos` and `Open` are what is left of a status, and a lone letter of an icon.
    let is_fragment =
        part.as_str().len() < 3 || "closed".starts_with(&lower_case(part.as_str())) || hours::starts_status(part);
    part.all(is_plain)
        && !part.has_more_words_than(MAX_KIND_WORDS)
        && !part.has_only(&[&BOILERPLATE, &AD_LABELS, &REVIEW_WORDS, &LINKING])
        && !is_fragment
}

/// The first kind in what a label or a column gives as one: `Thai` from `Thai, noodles (Isan)`.
pub fn kind_in(value: Span<'_>) -> Option<&str> {
    let ends = |span: Span| is_separator(span) || span.is(Kind::Open) || span.first() == ",";
    let kind = value.skip_marks().take_while(|span| !ends(span));
    let kind = kind.as_str().trim_end_matches(['.', '\'', '"', ']']);
    (words(kind).count() <= MAX_KIND_WORDS).then_some(kind)
}

/// The site that these words name, or link to.
pub fn site(span: Span) -> Option<Site> {
    let span = span.take(MAX_TOKENS);
    // `Resy: 4.8` is Resy's rating, and `4.8, book on Resy` is not.
    let is_label = span.has_only(&[&OTHER_SITES, &LINKING, &RATING_LABELS, &RATING_QUALIFIERS, &REVIEW_WORDS]);
    let named = span.words().find_map(site_of_word);
    let labelled = (is_label && span.has_word(&OTHER_SITES)).then_some(Site::Other);
    let links = span.positions().filter(|span| span.is(Kind::Url));
    named.or(labelled).or_else(|| links.filter_map(|url| map_link::read(url.first())).find_map(|link| link.site))
}
