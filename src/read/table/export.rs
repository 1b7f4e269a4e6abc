//! Forkcast's own CSV export. It is taken as it stands, mistakes included, so that it restores what was entered.

use super::rows::TableRow;
use crate::formats::csv::{DIAL_COLUMNS, ENTERED_COLUMNS, GUESSES, OCCASIONS, WEEKDAYS};
use crate::formats::spreadsheet::unguard;
use crate::list::entry::{Entry, Field, Guess};
use crate::list::field;
use crate::list::filters::{Filters, KindRule};
use crate::list::hours::{CardTime, Hours, NamedDay, Status};
use crate::list::kinds::{self, Occasion};
use crate::list::limits::{Limit, MAX_PLACES};
use crate::list::place::PlaceId;
use crate::list::rating::Site;
use crate::list::settings::Settings;
use crate::list::text::Text;
use crate::list::time::{Moment, TimeOfDay, Weekday};
use crate::read::data_row::is_yes;
use crate::read::{Found, Problem, Reading, map_link};

const TEXTS: [(&str, Field); 15] = [
    ("name", Field::Name),
    ("stars", Field::Stars),
    ("reviews", Field::Reviews),
    ("minutes", Field::Minutes),
    ("stars_1", Field::OneStar),
    ("stars_2", Field::TwoStars),
    ("stars_3", Field::ThreeStars),
    ("stars_4", Field::FourStars),
    ("stars_5", Field::FiveStars),
    ("price", Field::Price),
    ("kind", Field::Kind),
    ("address", Field::Address),
    ("other_ratings", Field::OtherRatings),
    ("detour", Field::Detour),
    ("description", Field::Description),
];
/// In kilometres: more than the export's rounding, and less than any edit.
const DISTANCE_SLACK: f64 = 0.001;

pub struct Export(Vec<String>);

impl Export {
    /// `None` unless the heading has all of the export's first columns. Rows copied without it are known by their site.
    pub fn new(heading: Option<&TableRow>, first: Option<&TableRow>) -> Option<Self> {
        let entered = ENTERED_COLUMNS.split(',');
        let Some(heading) = heading else {
            Site::named(first?.cell(entered.clone().count() - 1))?;
            return Some(Self(entered.map(str::to_owned).collect()));
        };
        let names: Vec<String> =
            (0..heading.cells.len()).map(|index| heading.cell(index).to_ascii_lowercase()).collect();
        entered.clone().all(|name| names.iter().any(|other| other == name)).then_some(Self(names))
    }

    fn cell<'a>(&self, row: &'a TableRow, name: &str) -> &'a str {
        self.0
            .iter()
            .position(|other| other == name)
            .and_then(|index| row.cells.get(index))
            .map_or("", |cell| unguard(cell))
    }

    pub fn read(&self, rows: &mut dyn Iterator<Item = TableRow>) -> Result<Reading, Limit> {
        let mut reading = Reading { is_table: true, ..Reading::default() };
        for row in rows {
            let entry =
                if row.has_open_quote { Err(Problem::OpenQuote) } else { self.entry(&row, &mut reading.settings) };
            let is_ruled_out = is_yes(self.cell(&row, "ruled_out"));
            if let Some(settings) =
                reading.settings.as_mut().filter(|_| entry.is_ok() && is_yes(self.cell(&row, "locked")))
            {
                settings.locked = Some(PlaceId { number: reading.found.len() as u32, nonce: 0 });
            }
            let found = entry.map(|entry| Found { entry, is_ruled_out, ..Found::default() });
            reading.add(found.map_err(|problem| row.leftover(problem)))?;
        }
        Ok(reading)
    }

    /// The first row also gives the settings.
    fn entry(&self, row: &TableRow, settings: &mut Option<Settings>) -> Result<Entry, Problem> {
        let cell = |name| self.cell(row, name);
        let list_site = settings.get_or_insert_with(|| self.settings(row)).site;
        let mut entry = Entry {
            site: Site::named(cell("site")).filter(|&site| is_yes(cell("own_site")) || site != list_site),
            guess: GUESSES.iter().position(|&word| word == cell("guess")).map(|index| Guess::ALL[index]),
            hours: self.hours(row),
            is_ad: is_yes(cell("sponsored")),
            drive_seen: Moment::parse(cell("drive_seen")),
            ..Entry::default()
        };
        for (name, field) in TEXTS {
            entry.set(field, Text::new(cell(name))?);
        }
        entry.set(Field::Distance, distance(cell("distance"), cell("km")));
        entry.set(Field::Pin, map_link::coordinates(cell("latitude"), cell("longitude")).unwrap_or_default());
        if entry.is_blank() { Err(Problem::NoRating) } else { Ok(entry) }
    }

    fn hours(&self, row: &TableRow) -> Hours {
        let cell = |name| self.cell(row, name);
        let card_time = |time, day| {
            let weekday =
                WEEKDAYS.iter().position(|word| word.eq_ignore_ascii_case(cell(day))).map(|index| Weekday::ALL[index]);
            let tomorrow = cell(day).eq_ignore_ascii_case("tomorrow").then_some(NamedDay::Tomorrow);
            Some(CardTime { time: TimeOfDay::parse(cell(time))?, day: weekday.map(NamedDay::Weekday).or(tomorrow) })
        };
        let status = match cell("status").to_ascii_lowercase().as_str() {
            "open" if is_yes(cell("closes_soon")) => Status::ClosesSoon,
            "open" => Status::Open,
            "closed" => Status::Closed,
            "gone" => Status::Gone,
            _ => return Hours::default(),
        };
        let (opens, closes) = (card_time("opens", "opens_day"), card_time("closes", "closes_day"));
        Hours {
            status,
            opens,
            closes,
            seen: Moment::parse(cell("seen")),
            is_set_by_user: is_yes(cell("status_by_user")),
        }
    }

    fn settings(&self, row: &TableRow) -> Settings {
        let text = |name| Text::from(self.cell(row, name));
        let occasion = OCCASIONS.iter().position(|word| word.eq_ignore_ascii_case(self.cell(row, "occasion")));
        let mut filters = Filters {
            occasion: occasion.map(|index| Occasion::ALL[index]),
            highest_price: text("highest_price"),
            furthest: text("furthest"),
            longest_detour: text("longest_detour"),
            kinds: Vec::new(),
        };
        for (column, rule) in [("kinds_left_out", KindRule::LeftOut), ("kinds_only", KindRule::Only)] {
            for kind in kinds::split(self.cell(row, column)).take(MAX_PLACES) {
                filters.kind_mut(&kinds::family_key(kind)).rule = rule;
            }
        }
        let open_only = self.cell(row, "open_only");
        Settings {
            title: text("title"),
            town: text("town"),
            // Version 1 has only `site`, which was the list's.
            site: Site::named(self.cell(row, "list_site")).or(Site::named(self.cell(row, "site"))).unwrap_or_default(),
            counts_closed: !open_only.is_empty() && !is_yes(open_only),
            dials: DIAL_COLUMNS.map(text),
            meal: Moment::parse(self.cell(row, "meal")),
            filters,
            locked: None,
            stood_still: Moment::parse(self.cell(row, "stood_still")),
        }
    }
}

/// The text as typed, unless `km` has been edited since.
fn distance(typed: &str, km: &str) -> String {
    let value = |text| field::distance(text).ok().flatten().map(|distance| distance.value());
    match (value(typed), field::decimal(km)) {
        (Some(typed_km), Some(km)) if (typed_km - km).abs() < DISTANCE_SLACK => typed.to_owned(),
        (_, Some(_)) => format!("{km} km"),
        _ => if km.is_empty() { typed } else { km }.to_owned(),
    }
}
