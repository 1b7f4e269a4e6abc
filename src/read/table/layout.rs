//! Giving each column its role, and asking when two fit one equally.

use super::cells::Cells;
use super::fit::{Candidate, Fit};
use super::rows::Row;
use crate::list::entry::Guess;
use crate::list::rating::Site;
use crate::number::measure::Unit;
use crate::read::columns::{self, Column};
use crate::read::question::{Answers, SAMPLES, Stop};
use crate::read::record::site_named;
use crate::read::{Choice, Problem, Subject};

pub struct Layout {
    /// Each useful cell's index and meaning, surest first.
    pub columns: Vec<(usize, Column)>,
    pub site: Option<Site>,
    pub guess: Option<Guess>,
}

/// The indices of the columns that fit best.
fn best<T: Ord + Copy>(fits: &[Option<T>]) -> Vec<usize> {
    let least = fits.iter().flatten().min();
    (0..fits.len()).filter(|&index| least.is_some() && fits[index].as_ref() == least).collect()
}

impl Layout {
    pub fn new(
        heading: Option<&Row>,
        rows: &[Row],
        is_comma_separated: bool,
        answers: &mut Answers,
    ) -> Result<Self, Stop> {
        let width = heading.into_iter().chain(rows).map(|row| row.cells.len()).max().unwrap_or(0);
        // A hand-made heading, such as `Review count`, says nothing about a site or a unit.
        let has_key = |key: &str| {
            heading.is_some_and(|row| row.filled().any(|text| !text.contains(' ') && columns::key(text) == key))
        };
        let candidate = |index| {
            let text = heading.map_or("", |row| row.cell(index));
            let api_distance =
                (text == "distance").then(|| (Column::Away(columns::unit_of_distance(&has_key)), usize::MAX));
            Candidate { heading: text, known: api_distance.or(columns::column(text)), cells: Cells::of(rows, index) }
        };
        // Cells beyond the heading are a row's mistake, and no column.
        let width = heading.map_or(width, |row| row.width.min(width));
        let all: Vec<Candidate> = (0..width).map(candidate).collect();
        let describe = |index: usize| Choice {
            label: all[index].heading.to_owned(),
            samples: all[index].cells.0.iter().take(SAMPLES).map(|&cell| cell.to_owned()).collect(),
        };

        // A column headed `Food` or `Site` holds the names only if it comes first.
        let may_be_name =
            |&index: &usize| index == 0 || !matches!(all[index].known, Some((Column::Kind | Column::Site, _)));
        let name = best(&all.iter().map(Candidate::as_name).collect::<Vec<_>>()).into_iter().find(may_be_name);
        let star_fits: Vec<_> = (0..width).map(|index| all[index].as_stars().filter(|_| Some(index) != name)).collect();
        let mut options = best(&star_fits);
        let is_headed = options.first().is_some_and(|&index| star_fits[index].is_some_and(|(_, fit)| fit < Fit::Cells));
        if !is_headed && all.iter().any(|column| column.known.is_some_and(|(column, _)| column == Column::OtherScale)) {
            return Err(Problem::NotStars.into());
        }
        // Under a heading, whole numbers up to five may be anything.
        options.retain(|&index| {
            star_fits[index] != Some((true, Fit::Poor))
                || all[index].known.is_some()
                || all.iter().all(|column| column.known.is_none())
        });
        // With no heading, the stars are the column that has the counts after it.
        let is_before_counts = |&index: &usize| all.get(index + 1).is_some_and(|next| next.cells.are_counts());
        let is_by_order =
            heading.is_none() && options.len() > 1 && options.iter().copied().filter(is_before_counts).count() == 1;
        options.retain(|index| !is_by_order || is_before_counts(index));
        let stars = answers.choose(Subject::StarsColumn, &options, &describe)?;

        let mut count_fits: Vec<_> = all.iter().map(Candidate::as_reviews).collect();
        for (index, fit) in count_fits.iter_mut().enumerate() {
            // A small number before both the name and the stars only numbers the rows.
            let is_numbering = Some(index) < name.min(stars) && all[index].cells.largest() <= Some(rows.len() as u32);
            let is_id = all[index].cells.are_serial() && stars.is_none_or(|stars| index != stars + 1);
            let is_doubtful = is_numbering || is_id || stars.is_none_or(|stars| all[stars].cells.are_whole_ratings());
            *fit = fit.filter(|&fit| ![name, stars].contains(&Some(index)) && !(fit == Fit::Cells && is_doubtful));
        }
        let mut options = paired(&all, stars, &count_fits).unwrap_or_else(|| best(&count_fits));
        let minutes = minutes(&all, stars, &options, is_comma_separated).filter(|_| heading.is_none()).transpose()?;
        options.retain(|&index| Some(index) != minutes);
        let reviews = answers.choose(Subject::ReviewsColumn, &options, &describe)?;

        let roles = [
            (name, Column::Name),
            (stars, Column::Stars),
            (reviews, Column::Reviews),
            (minutes, Column::Away(Unit::Minutes)),
        ];
        let mut columns: Vec<_> = roles.into_iter().filter_map(|(index, column)| Some((index?, column))).collect();
        let is_taken = |index| columns.iter().any(|&(other, _)| other == index);
        let mut facts: Vec<_> = (0..width)
            .filter(|&index| !is_taken(index))
            .filter_map(|index| Some((index, all[index].as_fact()?)))
            .collect();
        facts.sort_by_key(|&(_, (_, rank))| rank);
        columns.extend(facts.into_iter().map(|(index, (column, _))| (index, column)));

        let is_by_cells = reviews.is_some_and(|index| count_fits[index] == Some(Fit::Cells) && options.len() == 1);
        let is_plain = heading.is_none()
            && minutes.is_none()
            && !is_by_order
            && stars.is_some_and(|index| all[index].cells.are_decimal_stars());
        let is_unheaded_stars = !is_headed && stars.is_some() && best(&star_fits).len() == 1;
        let site = [stars, reviews].into_iter().flatten().find_map(|index| site_named(all[index].heading));
        Ok(Self {
            columns,
            site: site.or_else(|| columns::site_of_keys(&has_key)),
            guess: ((is_by_cells || is_unheaded_stars) && !is_plain).then_some(Guess::Columns),
        })
    }

    pub fn index_of(&self, wanted: Column) -> Option<usize> {
        self.columns.iter().find(|(_, column)| *column == wanted).map(|(index, _)| *index)
    }
}

/// The counts whose headings are about the same rating as the stars': `Dining votes` for `Dining rating`.
/// Another site's count is never among them.
fn paired(all: &[Candidate], stars: Option<usize>, fits: &[Option<Fit>]) -> Option<Vec<usize>> {
    let stars = &all[stars?];
    let best_of = |test: &dyn Fn(&Candidate, Fit) -> bool| {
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
    all: &[Candidate],
    stars: Option<usize>,
    counts: &[usize],
    is_comma_separated: bool,
) -> Option<Result<usize, Problem>> {
    let &[reviews, next, ..] = counts else { return None };
    // An unquoted `1,900` is not 1 review and 900 minutes, and neither is an answer to offer.
    if is_comma_separated && next == reviews + 1 && all[next].cells.0.iter().any(|cell| cell.len() == 3) {
        return Some(Err(Problem::UnclearColumns));
    }
    let is_usual_order = counts.len() == 2 && stars? + 1 == reviews && next == reviews + 1;
    (is_usual_order && all[next].cells.largest() < all[reviews].cells.largest()).then_some(Ok(next))
}
