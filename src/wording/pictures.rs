//! What went wrong with a picture or a recording, and what to do about it.

use crate::read::pictured::PictureProblem;

pub fn problem(problem: PictureProblem) -> &'static str {
    match problem {
        PictureProblem::Damaged => {
            "That picture is damaged, or of a kind that this browser cannot open. Take the screenshot again."
        }
        PictureProblem::NoRating => {
            "No rating found in the picture. Screenshot the list of results, with its stars in view."
        }
    }
}
