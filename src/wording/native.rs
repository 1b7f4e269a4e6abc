//! The locale outside a browser, for tests. Messages are the real ones; numbers, times and lists are written in English.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::locale::{Locale, MomentStyle, Value};
use crate::list::time::Moment;
use crate::number::format::{fixed, grouped};

const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

pub struct NativeLocale(FluentBundle<FluentResource>);

impl NativeLocale {
    /// Panics unless `locales/` has a sound file for this language.
    pub fn new(language: &str) -> Self {
        let path = format!("{}/locales/{language}.ftl", env!("CARGO_MANIFEST_DIR"));
        let resource = FluentResource::try_new(std::fs::read_to_string(&path).expect(&path));
        let mut bundle = FluentBundle::new(vec![language.parse().expect("a language tag")]);
        bundle.add_resource(resource.map_err(|(_, errors)| errors).expect(&path)).expect(&path);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(count) => Some(grouped(count.value as u64)),
            _ => None,
        }));
        Self(bundle)
    }
}

impl Locale for NativeLocale {
    /// Panics if the message, or an argument that it uses, is missing.
    fn message(&self, id: &str, arguments: &[(&str, Value)]) -> String {
        let mut named = FluentArgs::new();
        for &(name, value) in arguments {
            match value {
                Value::Text(text) => named.set(name, text),
                Value::Count(count) => named.set(name, count),
            }
        }
        let pattern = self.0.get_message(id).and_then(|message| message.value()).expect(id);
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&named), &mut errors);
        assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    }

    fn number(&self, value: f64, fewest_decimals: usize, most_decimals: usize) -> String {
        let digits = fixed(value, most_decimals);
        let (whole, decimals) = digits.split_once('.').unwrap_or((&digits, ""));
        let whole = whole.parse().map_or(whole.to_owned(), grouped);
        match &decimals[..decimals.trim_end_matches('0').len().max(fewest_decimals)] {
            "" => whole,
            decimals => format!("{whole}.{decimals}"),
        }
    }

    fn moment(&self, moment: Moment, style: MomentStyle) -> String {
        let (year, month, day) = moment.date();
        let month = MONTHS[month as usize - 1];
        let weekday = format!("{:?}", moment.weekday());
        let hour = (moment.time().hour() + 11) % 12 + 1;
        let half = if moment.time().hour() < 12 { "AM" } else { "PM" };
        match (style, moment.time().minute()) {
            (MomentStyle::Time, 0) => format!("{hour} {half}"),
            (MomentStyle::Time, minute) => format!("{hour}:{minute:02} {half}"),
            (MomentStyle::Weekday, _) => weekday,
            (MomentStyle::ShortWeekday, _) => weekday[..3].to_owned(),
            (MomentStyle::Date, _) => format!("{month} {day}"),
            (MomentStyle::DateWithYear, _) => format!("{month} {day}, {year}"),
        }
    }

    fn list(&self, items: &[String]) -> String {
        match items {
            [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
            _ => items.concat(),
        }
    }
}
