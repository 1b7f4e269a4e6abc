//! Giving each column its role, and asking when two fit one equally.

use super::cells::Cells;
use super::fit::{ColumnSample, Fit};
use super::rows::TableRow;
use crate::list::entry::Guess;
use crate::list::rating::Site;
use crate::number::measure::Unit;
use crate::read::columns::{self, Column};
use crate::read::data_row::site_named;
use crate::read::question::{Answers, SAMPLES, Stop};
use crate::read::{Choice, Problem, Subject};

/// Nobody drives this long for a meal.
const MAX_MINUTES: u32 = 240;

pub struct Layout {
    /// Each useful cell's index and meaning, surest first.
    pub columns: Vec<(usize, Column)>,
    pub site: Option<Site>,
    pub guess: Option<Guess>,
    /// A heading says which column holds the stars.
    pub are_stars_headed: bool,
}

/// The indices of the columns that fit best.
fn best<T: Ord + Copy>(fits: &[Option<T>]) -> Vec<usize> {
    let least = fits.iter().flatten().min();
    (0..fits.len()).filter(|&index| least.is_some() && fits[index].as_ref() == least).collect()
}

impl Layout {
    pub fn new(
        heading: Option<&TableRow>,
        rows: &[TableRow],
        is_comma_separated: bool,
        answers: &mut Answers,
    ) -> Result<Self, Stop> {
        // A hand-made heading, such as `Review count`, says nothing about a site or a unit.
        let is_key = |text: &str, key: &str| !text.contains(' ') && columns::key(text) == key;
        let has_key = |key: &str| heading.is_some_and(|row| row.filled().any(|text| is_key(text, key)));
        let all = candidates(heading, rows, columns::unit_of_distance(&has_key));
        let describe = |index: usize| Choice {
            label: all[index].heading.to_owned(),
            samples: all[index].cells.0.iter().take(SAMPLES).map(|&cell| cell.to_owned()).collect(),
        };

        let name = name(&all);
        let (options, are_stars_guessed) = star_options(&all, name, heading.is_some())?;
        let stars = answers.choose(Subject::StarsColumn, &options, &describe)?;

        let fits = count_fits(&all, name, stars, rows.len());
        let mut options = paired(&all, stars, &fits).unwrap_or_else(|| best(&fits));
        let minutes = if heading.is_none() { minutes(&all, stars, &options, is_comma_separated)? } else { None };
        options.retain(|&index| Some(index) != minutes);
        let reviews = answers.choose(Subject::ReviewsColumn, &options, &describe)?;
        let is_count_guessed = matches!(options[..], [index] if heading.is_some() && fits[index] == Some(Fit::Cells));

        let roles = [
            (name, Column::Name),
            (stars, Column::Stars),
            (reviews, Column::Reviews),
            (minutes, Column::Away(Unit::Minutes)),
        ];
        let mut columns: Vec<_> = roles.into_iter().filter_map(|(index, column)| Some((index?, column))).collect();
        let is_free = |index: &usize| columns.iter().all(|(taken, _)| taken != index);
        let mut facts: Vec<_> =
            (0..all.len()).filter(is_free).filter_map(|index| Some((index, all[index].as_fact()?))).collect();
        facts.sort_by_key(|&(_, (_, rank))| rank);
        columns.extend(facts.into_iter().map(|(index, (column, _))| (index, column)));

        let site = [stars, reviews].into_iter().flatten().find_map(|index| site_named(all[index].heading));
        Ok(Self {
            columns,
            are_stars_headed: stars.is_some_and(|stars| all[stars].known.is_some()),
            site: site.or_else(|| columns::site_of_keys(&has_key)),
            guess: (are_stars_guessed || is_count_guessed || minutes.is_some()).then_some(Guess::Columns),
        })
    }

    pub fn index_of(&self, wanted: Column) -> Option<usize> {
        self.columns.iter().find(|(_, column)| *column == wanted).map(|(index, _)| *index)
    }
}

/// `api_unit` is that of a column headed just `distance`.
fn candidates<'a>(heading: Option<&'a TableRow>, rows: &'a [TableRow], api_unit: Unit) -> Vec<ColumnSample<'a>> {
    let candidate = |index| {
        let text = heading.map_or("", |row| row.cell(index));
        let api_distance = (text == "distance").then_some((Column::Away(api_unit), usize::MAX));
        ColumnSample {
            heading: text,
            known: api_distance.or(columns::column(text)),
            cells: Cells::of(rows.iter().map(|row| row.cell(index))),
        }
    };
    let width = heading.into_iter().chain(rows).map(|row| row.cells.len()).max().unwrap_or(0);
    // Cells beyond the heading are a row's mistake, and no column.
    (0..heading.map_or(width, |row| row.width.min(width))).map(candidate).collect()
}

/// The leftmost of the best.
fn name(all: &[ColumnSample]) -> Option<usize> {
    // A column headed `Food` or `Site` holds the names only if it comes first.
    let may_be_name =
        |&index: &usize| index == 0 || !matches!(all[index].known, Some((Column::Kind | Column::Site, _)));
    best(&all.iter().map(ColumnSample::as_name).collect::<Vec<_>>()).into_iter().find(may_be_name)
}

/// The columns that fit equally, and whether a single one is only a guess.
fn star_options(all: &[ColumnSample], name: Option<usize>, has_heading: bool) -> Result<(Vec<usize>, bool), Problem> {
    let fit = |(index, column): (usize, &ColumnSample)| column.as_stars().filter(|_| Some(index) != name);
    let fits: Vec<_> = all.iter().enumerate().map(fit).collect();
    let options = best(&fits);
    let best_fit = fits.iter().flatten().min().map(|&(_, fit)| fit);
    let is_headed = best_fit.is_some_and(|fit| fit < Fit::Cells);
    if !is_headed && all.iter().any(|column| matches!(column.known, Some((Column::OtherScale, _)))) {
        return Err(Problem::NotStars);
    }
    // With no heading, the stars are the column that has the counts after it.
    let is_before_counts = |&index: &usize| all.get(index + 1).is_some_and(|next| next.cells.are_counts());
    let in_order: Vec<usize> = options.iter().copied().filter(is_before_counts).collect();
    if !has_heading && options.len() > 1 && in_order.len() == 1 {
        return Ok((in_order, true));
    }
    let is_guess = options.len() == 1 && !is_headed && has_heading;
    Ok((options, is_guess))
}

fn count_fits(all: &[ColumnSample], name: Option<usize>, stars: Option<usize>, rows: usize) -> Vec<Option<Fit>> {
    let needs_count = stars.is_some_and(|stars| !all[stars].cells.are_whole_ratings());
    let fit = |(index, column): (usize, &ColumnSample)| {
        // A small number before both the name and the stars only numbers the rows.
        let is_numbering = Some(index) < name.min(stars) && column.cells.largest() <= Some(rows as u32);
        let is_id = column.cells.are_serial() && stars.is_none_or(|stars| index != stars + 1);
        let fit = column.as_reviews().filter(|_| ![name, stars].contains(&Some(index)))?;
        (fit != Fit::Cells || (needs_count && !is_numbering && !is_id)).then_some(fit)
    };
    all.iter().enumerate().map(fit).collect()
}

/// The counts whose headings are about the same rating as the stars': `Dining votes` for `Dining rating`.
/// Another site's count is never among them.
fn paired(all: &[ColumnSample], stars: Option<usize>, fits: &[Option<Fit>]) -> Option<Vec<usize>> {
    let stars = &all[stars?];
    let best_of = |test: &dyn Fn(&ColumnSample, Fit) -> bool| {
        best(&all.iter().zip(fits).map(|(column, fit)| fit.filter(|&fit| test(column, fit))).collect::<Vec<_>>())
    };
    let alike = best_of(&|column, fit| fit <= Fit::Hint && column.qualifier() == stars.qualifier());
    if !alike.is_empty() && !stars.qualifier().is_empty() {
        return Some(alike);
    }
    let site = site_named(stars.heading);
    let of_site =
        best_of(&|column, _| site.is_none() || site_named(column.heading).is_none_or(|other| Some(other) == site));
    let both: Vec<usize> = of_site.iter().copied().filter(|index| alike.contains(index)).collect();
    Some(if both.is_empty() { of_site } else { both })
}

/// With no heading, only `name, stars, reviews, minutes` is known well enough to read without asking.
fn minutes(
    all: &[ColumnSample],
    stars: Option<usize>,
    counts: &[usize],
    is_comma_separated: bool,
) -> Result<Option<usize>, Problem> {
    let &[reviews, next, ..] = counts else { return Ok(None) };
    // An unquoted `1,900` is not 1 review and 900 minutes, and neither is an answer to offer.
    if is_comma_separated && next == reviews + 1 && all[next].cells.0.iter().any(|cell| cell.len() == 3) {
        return Err(Problem::UnclearColumns);
    }
    let is_usual_order = counts.len() == 2 && stars.is_some_and(|stars| stars + 1 == reviews) && next == reviews + 1;
    let are_small = all[next].cells.largest() < all[reviews].cells.largest().min(Some(MAX_MINUTES));
    Ok((is_usual_order && are_small).then_some(next))
}
