//! Telling a row that heads a part of a table, such as `Day 1 - Denver`, from a place that has no rating yet.

use super::rows::TableRow;
use crate::read::text;

pub struct Sections {
    /// The table starts with a lone cell and has more further down, each over some places.
    are_regular: bool,
    /// Most rows follow one another, so a blank row means something.
    is_tight: bool,
    previous: Option<u32>,
}

fn is_lone(row: &TableRow) -> bool {
    row.filled().count() == 1
}

impl Sections {
    /// `None` unless most of the first rows of data have several cells.
    pub fn new(data: &[TableRow]) -> Option<Self> {
        let lone = data.iter().filter(|row| is_lone(row)).count();
        let is_over_place = |index: usize| data.get(index + 1).is_some_and(|next| !is_lone(next));
        let are_over_places = (0..data.len()).all(|index| !is_lone(&data[index]) || is_over_place(index));
        let adjacent = data.windows(2).filter(|pair| pair[1].number == pair[0].number + 1).count();
        let are_regular = is_lone(data.first()?) && lone > 1 && are_over_places;
        (3 * lone < 2 * data.len()).then_some(Self {
            are_regular,
            is_tight: 2 * adjacent >= data.len(),
            previous: None,
        })
    }

    /// Call it for each row in order.
    pub fn is_heading(&mut self, row: &TableRow) -> bool {
        let follows_blank = self.previous.replace(row.number).is_some_and(|previous| row.number > previous + 1);
        is_lone(row)
            && (self.are_regular || (follows_blank && self.is_tight) || row.filled().all(text::is_section_title))
    }
}
