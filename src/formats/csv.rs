//! A list and its scores as CSV. docs/formats.md describes the columns.

/// The first columns, which hold what was entered.
pub const ENTERED_COLUMNS: &str =
    "name,stars,reviews,minutes,km,stars_1,stars_2,stars_3,stars_4,stars_5,ruled_out,site";

/// The last columns, after the scores. From `title` on they are the list's, and the same in every row.
pub const LAST_COLUMNS: &str = "status,price,kind,latitude,longitude,hearts,address,other_ratings,distance,\
    closes_soon,guess,own_site,title,town,list_site,open_only,bote_m_safe,bote_m_lucky,ebs_m_safe,ebs_m_lucky,bayes_c,bayes_m";

/// The `guess` column's word for each of `Guess::ALL`.
pub const GUESSES: [&str; 4] = ["decimal_point", "reviews", "columns", "star_counts"];
