//! What a line says beside the rating: open or closed, price, kind, address, distance and pin.

use super::span::{Kind, Span};
use super::words::*;
use super::{address, hours};
use crate::list::entry::{Entry, Field};
use crate::list::hours::Status;
use crate::list::limits::check_length;
use crate::list::rating::Site;
use crate::list::time::DAY;
use crate::number::format::trimmed;
use crate::number::measure::Measure;
use crate::number::words::lower_case;
use crate::read::map_link;

/// More words than this make a sentence, such as somebody's review.
const MAX_PART_WORDS: usize = 10;
const MAX_KIND_WORDS: usize = 4;
/// Facts come early in a line.
const MAX_TOKENS: usize = 120;

const FIELDS: [Field; 7] =
    [Field::Minutes, Field::Distance, Field::Pin, Field::Price, Field::Kind, Field::Address, Field::Reviews];

#[derive(Default)]
pub struct Facts {
    /// Its kind is any short phrase, which only its position can vouch for.
    pub entry: Entry,
    /// The kind is in the table of foods.
    pub is_food: bool,
    /// Some part is none of the facts, or is only a kind.
    pub has_other_words: bool,
}

impl Facts {
    pub fn of(line: Span) -> Self {
        let (mut facts, mut times) = (Self::default(), hours::Times::new(line.take(MAX_TOKENS)));
        for unquoted in line.take(MAX_TOKENS).split(|span| span.is(Kind::Quote)).step_by(2) {
            let clauses = unquoted.split(is_separator).filter(|clause| !clause.has_more_words_than(MAX_PART_WORDS));
            let mut seen = 0;
            for clause in clauses {
                seen += clause.words().count();
                if times.read(clause, &mut facts.entry.hours) && hours::status(clause) == Status::Unknown {
                    continue;
                }
                let is_minor = |span: Span| {
                    (span.first() == "," && !address::is_before_house_number(span))
                        || matches!(span.kind(), Some(Kind::Open | Kind::Close))
                };
                clause.split(is_minor).for_each(|part| facts.read_part(part));
            }
            facts.has_other_words |= seen < unquoted.words().count();
        }
        facts.has_other_words |= line.has(Kind::Quote) || line.len() > MAX_TOKENS;
        if let Some(location) = address::after_kind(line.take(MAX_TOKENS), is_kind) {
            facts = facts.with_kind_if(|facts| facts.entry.get(Field::Kind) != location.as_str());
            facts.note(Field::Address, location.as_str());
        }
        // Yelp starts its line of price and hours with the town.
        let first = line.skip_marks().take_while(|span| !span.is(Kind::Dot));
        let is_yelp_line = facts.entry.hours.status != Status::Unknown
            && line.has(Kind::Price)
            && line.any(|span| span.first() == "•");
        facts.with_kind_if(|facts| {
            !is_yelp_line || first.has_word(&FOODS) || facts.entry.get(Field::Kind) != first.as_str()
        })
    }

    /// Whether it holds anything besides a kind.
    pub fn is_telling(&self) -> bool {
        let is_known = |&field: &Field| field != Field::Kind && !self.entry.get(field).is_empty();
        self.entry.hours.status != Status::Unknown || FIELDS.iter().any(is_known)
    }

    /// Drops the kind unless the test vouches for it.
    pub fn with_kind_if(mut self, test: impl FnOnce(&Self) -> bool) -> Self {
        if !test(&self) {
            self.forget(Field::Kind);
        }
        self
    }

    pub fn forget(&mut self, field: Field) {
        self.entry.set(field, String::new());
    }

    /// Gives the entry what it lacks, and says whether that was anything.
    pub fn fill(mut self, entry: &mut Entry) -> bool {
        let status = self.entry.hours.status;
        let mut is_new =
            status != entry.hours.status && (status == Status::Gone || entry.hours.status == Status::Unknown);
        if is_new {
            entry.hours.status = status;
        }
        // A card may give its times on the line under its status.
        let (ours, theirs) = (&mut entry.hours, self.entry.hours);
        let (opens, closes) = (ours.opens.or(theirs.opens), ours.closes.or(theirs.closes));
        if ours.status != Status::Gone && (status == Status::Unknown || hours::agree(ours.status, status)) {
            is_new |= (opens, closes) != (ours.opens, ours.closes);
            (ours.opens, ours.closes) = (opens, closes);
        }
        for field in FIELDS {
            let text = std::mem::take(&mut self.entry.texts[field as usize]);
            if entry.get(field).is_empty() && !text.is_empty() && check_length(&text).is_ok() {
                entry.set(field, text);
                is_new = true;
            }
        }
        entry.site = entry.site.or(self.entry.site);
        is_new
    }

    fn note(&mut self, field: Field, text: &str) {
        if self.entry.get(field).is_empty() {
            self.entry.set(field, text.to_owned());
        }
    }

    fn read_part(&mut self, part: Span) {
        let part = part.skip_marks();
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
                Some(Kind::Measure) => self.read_measure(span.first(), part),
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
        } else if let Some(address) = address::street(part) {
            return self.note(Field::Address, address.as_str());
        }
        let has_amount = part.has(Kind::Measure) || part.has(Kind::Price);
        self.has_other_words |=
            part.has(Kind::Number) || !part.words().all(|word| has_amount && FACT_FILLERS.has(word));
        // What follows an address is its town.
        let is_town = !self.entry.get(Field::Address).is_empty() && !part.has_word(&FOODS);
        if is_kind(part) && !is_town && self.entry.get(Field::Kind).is_empty() {
            self.note(Field::Kind, part.as_str());
            self.is_food = part.has_only(&[&FOODS]);
        }
    }

    fn read_measure(&mut self, text: &str, part: Span) {
        let Some((measure, _)) = Measure::split(text, None) else { return };
        if !measure.unit.is_time() {
            self.note(Field::Distance, &[&trimmed(measure.amount), measure.unit.symbol()].join(" "));
        } else if !part.has_word(&OTHER_TIMES)
            && measure.value() < f64::from(DAY)
            && hours::status(part) == Status::Unknown
        {
            self.note(Field::Minutes, &trimmed(measure.value()));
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

/// The site that these words name, or link to.
pub fn site(span: Span) -> Option<Site> {
    let span = span.take(MAX_TOKENS);
    let linked =
        || span.positions().filter(|span| span.is(Kind::Url)).find_map(|url| map_link::read(url.first())?.site);
    span.words().find_map(Site::named).or_else(linked)
}
