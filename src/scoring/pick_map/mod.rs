//! The map of picks: at which stars and reviews one more place would become a model's pick.

mod axes;
mod contour;
mod labels;
mod trial;

pub use axes::Axes;
pub use contour::{Point, Polyline};
pub use labels::{LabelSpot, Labeller};
pub use trial::Contest;

/// The map is sampled this many times across and up, and each line is then found between the samples.
const COLUMNS: u32 = 24;
const ROWS: u32 = 8;

/// The borders of the parts of the map where one more place would lead. There may be none, or several.
pub fn lines(contest: &Contest, axes: Axes) -> Vec<Polyline> {
    // Reviews are whole, so each column stands at a whole number.
    let mut columns: Vec<f64> =
        (0..=COLUMNS).map(|step| axes.x(axes.reviews_at(f64::from(step) / f64::from(COLUMNS)))).collect();
    columns.dedup();
    let rows: Vec<f64> = (0..=ROWS).map(|step| f64::from(step) / f64::from(ROWS)).collect();
    // Between two whole counts the lead is interpolated, or a line would be a staircase where reviews are few.
    let lead = |[x, y]: Point| {
        let (stars, exact, nearest) = (axes.stars_at(y), axes.unrounded_reviews_at(x), axes.reviews_at(x));
        let (lead, excess) = (contest.lead(stars, nearest), exact - f64::from(nearest));
        if excess.abs() < 1e-3 {
            return lead;
        }
        lead + excess.abs() * (contest.lead(stars, if excess > 0.0 { nearest + 1 } else { nearest - 1 }) - lead)
    };
    contour::trace(&columns, &rows, &lead)
}
