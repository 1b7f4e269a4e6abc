//! Why something was refused, and what to do about it.

use crate::formats::link::LinkError;
use crate::list::field::FieldError;
use crate::list::limits::Limit;
use crate::list::settings::Dial;
use crate::read::Problem;

pub fn limit(limit: Limit) -> &'static str {
    match limit {
        Limit::Places => "Too many places: a list holds at most 5,000.",
        Limit::InputSize => "Too large: the limit is 10 MB at a time.",
        Limit::UnpackedSize => "That workbook is too large: the limit is 100 MB unpacked.",
        Limit::TextLength => "Too long: a name or field holds at most 200 characters.",
        Limit::Reviews => "Too many reviews: the limit is 100 million for a place.",
        Limit::JsonDepth => "That JSON is nested too deeply: the limit is 32 levels.",
        Limit::Lists => "Too many lists: a link holds at most 12.",
        Limit::People => "Too many people: a list holds the hearts of at most 20.",
        Limit::Pictures => "Too many pictures or recordings: choose at most 30 at a time.",
        Limit::PictureSize => {
            "That picture is too large: the limit is 25 MB and 40 megapixels. Take shorter screenshots."
        }
    }
}

pub fn reading(problem: Problem) -> &'static str {
    match problem {
        Problem::NoRating => "No rating found. Write a name, stars and reviews, like joes 4.8 23.",
        Problem::OutOfRange => "The rating is outside 1 to 5 stars.",
        Problem::NotStars => "Percentages and marks out of 4 or 10 are not ratings of 1 to 5 stars.",
        Problem::BadCount => "The number of reviews is not a whole number like 1,234 or 1.2K.",
        Problem::Ambiguous => {
            "Cannot tell the stars from the reviews. Write the stars with a decimal point, like 4.0 5."
        }
        Problem::SeparateColumns => {
            "Names, ratings and counts came apart, so pairing them is not safe. Copy one at a time."
        }
        Problem::StrayStarCounts => "Star counts need all five lines, under their place.",
        Problem::ShortLink => {
            "That link holds no name or rating, and a web page cannot open a short link. Take a screenshot instead."
        }
        Problem::UnclearColumns => "Cannot tell which column is which. Use one heading each: name, stars, reviews.",
        Problem::ExtraCells => {
            "There are more cells than there are headings. Put quotes around any cell with a comma in it."
        }
        Problem::OpenQuote => "A quotation mark is never closed.",
        Problem::SummaryRow => "A total or an average is not a place.",
        Problem::UnderPlace => "This line was taken as a detail of another place. If it is a place, add it by itself.",
        Problem::SectionRow => "This row looks like a heading. If it is a place, add its stars and reviews.",
        Problem::HiddenRow => "This row is hidden in the spreadsheet, so it was left out.",
        Problem::BrokenMap => "That looks like a KML or GPX map file, but it is broken or cut short.",
        Problem::BrokenJson => "That looks like JSON, but it is broken or cut short.",
        Problem::UnknownFile => "That is not a picture, a spreadsheet or text. Try a screenshot, or a CSV.",
        Problem::DamagedWorkbook => "That workbook is damaged or locked. Save it again, or paste its cells.",
        Problem::Picture(problem) => super::pictures::problem(problem),
        Problem::Limit(over) => limit(over),
    }
}

pub fn link(error: LinkError) -> &'static str {
    match error {
        LinkError::Damaged => "This link is damaged: it was cut short or changed on the way. Ask for it again.",
        LinkError::Newer => "This link is from a newer Forkcast. Update the app, then open it again.",
        LinkError::Limit(over) => limit(over),
    }
}

pub fn field(error: FieldError) -> &'static str {
    match error {
        FieldError::Stars => "Stars run from 1 to 5, like 4.6.",
        FieldError::Reviews => "Reviews are a whole number, like 500.",
        FieldError::DecimalReviews => "Reviews are a whole number. For 1.2K, write 1200.",
        FieldError::TooManyReviews => limit(Limit::Reviews),
        FieldError::Minutes => "Minutes are a number, like 12.",
        FieldError::Distance => "Write a distance like 5 km or 3 mi.",
    }
}

pub fn dial(dial: Dial) -> &'static str {
    match dial {
        Dial::BayesMean => "C runs from 1 to 5.",
        Dial::BayesWeight => "m is a number from 0 up.",
        _ => "M runs from 0.01 to 50.",
    }
}
