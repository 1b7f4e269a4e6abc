//! A list and its scores as CSV. docs/formats.md describes the columns.

use csv::{QuoteStyle, WriterBuilder};

use super::spreadsheet::guard;
use crate::list::List;
use crate::list::entry::Field;
use crate::list::filters::KindRule;
use crate::list::hours::{NamedDay, Status};
use crate::list::rating::Site;
use crate::list::rows::Row;
use crate::list::settings::Settings;
use crate::list::time::Moment;
use crate::number::format::{fixed, scientific};
use crate::scoring::answer::Answer;
use crate::scoring::models::{Model, Mood, Scale};
use crate::scoring::results::Results;

/// The first columns, which hold what was entered.
pub const ENTERED_COLUMNS: &str =
    "name,stars,reviews,minutes,km,stars_1,stars_2,stars_3,stars_4,stars_5,ruled_out,site";

/// The columns after the scores, up to the dials. From `title` on they are the list's, and the same in every row.
const VERSION_2_COLUMNS: &str = "status,price,kind,latitude,longitude,hearts,address,other_ratings,distance,\
    closes_soon,guess,own_site,title,town,list_site,open_only";

/// The column of each of `Dial::ALL`.
pub const DIAL_COLUMNS: [&str; 6] = ["bote_m_safe", "bote_m_lucky", "ebs_m_safe", "ebs_m_lucky", "bayes_c", "bayes_m"];

/// The columns that version 3 added. From `meal` on they are the list's.
const VERSION_3_COLUMNS: &str =
    "opens,closes,sponsored,opens_day,closes_day,seen,locked,meal,highest_price,furthest,kinds_left_out,kinds_only";

/// The columns that version 4 added. From `occasion` on they are the list's.
const VERSION_4_COLUMNS: &str = "detour,description,drive_seen,status_by_user,occasion,longest_detour,stood_still";
/// The word for each of `Occasion::ALL`.
pub const OCCASIONS: [&str; 4] = ["meal", "coffee", "sweet", "drinks"];
/// The word for each of `Weekday::ALL`.
pub const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/// The `guess` column's word for each of `Guess::ALL`.
pub const GUESSES: [&str; 4] = ["decimal_point", "reviews", "columns", "star_counts"];

const DECIMALS: usize = 7;
/// The forecast, the chance of being best, and each model's two.
const SCORES: usize = 2 + 2 * Model::ALL.len();

pub fn write(list: &List, answer: &Answer) -> Option<Vec<u8>> {
    let mut heading: Vec<String> =
        ENTERED_COLUMNS.split(',').chain(["forecast", "chance_best"]).map(Into::into).collect();
    for model in Model::ALL {
        heading.extend(["_safe", "_lucky"].map(|mood| model.key() + mood));
    }
    heading.extend(VERSION_2_COLUMNS.split(',').chain(DIAL_COLUMNS).map(Into::into));
    heading.extend(VERSION_3_COLUMNS.split(',').chain(VERSION_4_COLUMNS.split(',')).map(Into::into));
    let mut records = vec![heading];
    for (index, row) in answer.rows.iter().enumerate().filter(|(_, row)| !row.place.entry().is_blank()) {
        let place = answer.results.index_of_row(index);
        let scores = place.map_or_else(|| vec![String::new(); SCORES], |place| scores(&answer.results, place));
        let added = [version_2_cells, version_3_cells, version_4_cells].map(|cells| cells(row, &list.settings));
        records.push([entered(row), scores, added.concat()].concat());
    }
    // Excel reads UTF-8 only after a byte-order mark, which some other programs trip on. ASCII needs none.
    let start = if records.iter().flatten().all(|cell| cell.is_ascii()) { "" } else { "\u{feff}" };
    // Some spreadsheets split on semicolons and tabs too, which could start a formula in the middle of a name.
    let splits = records.iter().flatten().any(|cell| cell.contains([';', '\t']));
    let mut writer = WriterBuilder::new()
        .quote_style(if splits { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary })
        .from_writer(Vec::from(start));
    records.iter().try_for_each(|record| writer.write_record(record).ok())?;
    writer.into_inner().ok()
}

fn site_word(site: Site) -> String {
    site.name().to_ascii_lowercase()
}

fn entered(row: &Row) -> Vec<String> {
    let entry = row.place.entry();
    let fields = [Field::Name, Field::Stars, Field::Reviews, Field::Minutes, Field::Distance];
    let texts = fields.into_iter().chain(Field::STAR_COUNTS).map(|field| guard(entry.plain(field)));
    texts.chain([row.is_ruled_out().to_string(), site_word(row.site)]).collect()
}

fn version_2_cells(row: &Row, settings: &Settings) -> Vec<String> {
    let entry = row.place.entry();
    let text = |text: &str| guard(text.to_owned());
    let status = match entry.hours.status {
        Status::Unknown => "",
        Status::Open | Status::ClosesSoon => "open",
        Status::Closed => "closed",
        Status::Gone => "gone",
    };
    // A negative number is no formula, and must stay a number.
    let degrees = |part: &str| {
        let is_number =
            part.strip_prefix('-').is_some_and(|size| size.bytes().all(|b| b == b'.' || b.is_ascii_digit()));
        if is_number { part.to_owned() } else { text(part) }
    };
    let (latitude, longitude) = entry.get(Field::Pin).split_once(',').unwrap_or_default();
    let mut cells = vec![text(status), text(entry.get(Field::Price)), text(entry.get(Field::Kind))];
    cells.extend([degrees(latitude), degrees(longitude), row.hearts.len().to_string()]);
    cells.extend([Field::Address, Field::OtherRatings, Field::Distance].map(|field| text(entry.get(field))));
    cells.push((entry.hours.status == Status::ClosesSoon).to_string());
    cells.extend([text(entry.guess.map_or("", |guess| GUESSES[guess as usize])), entry.site.is_some().to_string()]);
    cells.extend([text(&settings.title), text(&settings.town), site_word(settings.site)]);
    cells.push((!settings.counts_closed).to_string());
    cells.extend(settings.dials.iter().map(|dial| text(dial)));
    cells
}

fn version_3_cells(row: &Row, settings: &Settings) -> Vec<String> {
    let (entry, filters) = (row.place.entry(), &settings.filters);
    let times = [entry.hours.opens, entry.hours.closes];
    let kinds = |rule| {
        filters.kinds.iter().filter(|kind| kind.rule == rule).map(|kind| &*kind.key).collect::<Vec<_>>().join(",")
    };
    let mut cells = times.map(|time| time.map(|time| time.time.to_text()).unwrap_or_default()).to_vec();
    cells.push(entry.is_ad.to_string());
    cells.extend(times.map(|time| {
        match time.and_then(|time| time.day) {
            None => "",
            Some(NamedDay::Tomorrow) => "tomorrow",
            Some(NamedDay::Weekday(day)) => WEEKDAYS[day as usize],
        }
        .to_owned()
    }));
    cells.extend([
        moment(entry.hours.seen),
        settings.locked.is_some_and(|id| row.has(id)).to_string(),
        moment(settings.meal),
    ]);
    let limits = [
        filters.highest_price.to_string(),
        filters.furthest.to_string(),
        kinds(KindRule::LeftOut),
        kinds(KindRule::Only),
    ];
    cells.extend(limits.map(guard));
    cells
}

fn version_4_cells(row: &Row, settings: &Settings) -> Vec<String> {
    let (entry, filters) = (row.place.entry(), &settings.filters);
    vec![
        guard(entry.plain(Field::Detour)),
        guard(entry.plain(Field::Description)),
        moment(entry.drive_seen),
        entry.hours.is_set_by_user.to_string(),
        filters.occasion.map_or("", |occasion| OCCASIONS[occasion as usize]).to_owned(),
        guard(filters.longest_detour.to_string()),
        moment(settings.stood_still),
    ]
}

fn moment(moment: Option<Moment>) -> String {
    moment.map(Moment::to_text).unwrap_or_default()
}

fn scores(results: &Results, place: usize) -> Vec<String> {
    let chance = results.chance_best(place);
    let chance = if chance > 0.0 { fraction(chance.ln()) } else { "0".to_owned() };
    let mut cells = vec![fixed(results.expected(place), DECIMALS), chance];
    for model in Model::ALL {
        cells.extend(Mood::BOTH.map(|mood| {
            let score = results.scores(model)[place].get(mood);
            if model.definition().scale == Scale::Stars { fixed(score, DECIMALS) } else { fraction(score) }
        }));
    }
    cells
}

/// A number up to 1, from its logarithm, with all its significant digits however small it is.
fn fraction(ln: f64) -> String {
    if ln.exp() >= 0.001 { fixed(ln.exp(), DECIMALS + 3) } else { scientific(ln, DECIMALS) }
}
