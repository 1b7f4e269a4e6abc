//! What goes into the reader and what comes out. These cross between the page and its workers.

use serde::{Deserialize, Serialize};

use super::pictured::{Clippings, PictureProblem};
use crate::list::entry::Entry;
use crate::list::limits::Limit;
use crate::list::rating::Mismatch;
use crate::list::settings::Settings;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Text(String),
    /// A workbook.
    Sheets(Vec<Sheet>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    pub rows: Vec<Vec<String>>,
    /// The rows that its owner has hidden or filtered out. They are empty in `rows`.
    pub hidden: Vec<Leftover>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "there is one for each input, and it is nearly always places")]
pub enum Outcome {
    /// With at least one place, leftover or link.
    Places(Reading),
    /// Read it again with the index of the option that the user chooses, after any earlier choices.
    Question(Question),
    Refused(Problem),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub found: Vec<Found>,
    pub leftovers: Vec<Leftover>,
    /// The places are rows of a table or items of a list in a file, so no two are the same place.
    pub is_table: bool,
    /// A table's headings that were not used, when it lacks names, stars or counts.
    pub unused_columns: Vec<String>,
    /// The fragments of Forkcast's own links in the text, in order. They may be damaged.
    pub links: Vec<String>,
    /// What the user should know about a picture or recording that did give places.
    pub cautions: Vec<PictureProblem>,
    /// From Forkcast's own export. The number of its locked place is an index into `found`.
    pub settings: Option<Settings>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Found {
    pub entry: Entry,
    /// Set when star counts were left out for disagreeing with the rating.
    pub mismatch: Option<Mismatch>,
    pub clippings: Clippings,
    /// A table's column says so.
    pub is_ruled_out: bool,
}

/// Input that became no place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leftover {
    pub text: String,
    pub problem: Problem,
    /// In a table, its row's number from 1, as a spreadsheet shows it.
    pub row: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub about: Subject,
    pub options: Vec<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    Sheet,
    StarsColumn,
    ReviewsColumn,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    /// The sheet's name or the column's heading. Empty if it has none.
    pub label: String,
    /// Its first few places or cells.
    pub samples: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Problem {
    NoRating,
    /// Outside 1 to 5 stars.
    OutOfRange,
    /// A percentage, or a mark out of four or ten.
    NotStars,
    BadCount,
    /// Which number is the stars cannot be told.
    Ambiguous,
    /// Names, ratings and counts came apart.
    SeparateColumns,
    StrayStarCounts,
    ShortLink,
    UnclearColumns,
    ExtraCells,
    OpenQuote,
    SummaryRow,
    BrokenJson,
    /// A file that is no text, workbook or picture.
    UnknownFile,
    DamagedWorkbook,
    Picture(PictureProblem),
    Limit(Limit),
    /// A line with numbers that was taken for a detail of the place above it.
    UnderPlace,
    SectionRow,
    HiddenRow,
    /// KML or GPX.
    BrokenMap,
    /// They would be a rating in a line by itself, and in a longer text may be a time or a phone number.
    WholeNumbers,
}

impl From<PictureProblem> for Problem {
    fn from(problem: PictureProblem) -> Self {
        Self::Picture(problem)
    }
}

impl From<Limit> for Problem {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}
