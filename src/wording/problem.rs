//! Why something was refused, and what to do about it.

use crate::app::reading::Failure;
use crate::formats::link::LinkError;
use crate::list::field::FieldError;
use crate::list::limits::Limit;
use crate::list::settings::Dial;
use crate::read::Problem;
use crate::read::pictured::PictureProblem;
use crate::say;

pub fn limit(limit: Limit) -> String {
    match limit {
        Limit::Places => say!("limit-places"),
        Limit::InputSize => say!("limit-input"),
        Limit::UnpackedSize => say!("limit-unpacked"),
        Limit::TextLength => say!("limit-text"),
        Limit::Reviews => say!("limit-reviews"),
        Limit::JsonDepth => say!("limit-json"),
        Limit::Lists => say!("limit-lists"),
        Limit::People => say!("limit-people"),
        Limit::Pictures => say!("limit-pictures"),
        Limit::PictureSize => say!("limit-picture-size"),
    }
}

pub fn reading(problem: Problem) -> String {
    match problem {
        Problem::NoRating => say!("text-no-rating"),
        Problem::OutOfRange => say!("text-out-of-range"),
        Problem::NotStars => say!("text-not-stars"),
        Problem::BadCount => say!("text-bad-count"),
        Problem::Ambiguous => say!("text-ambiguous"),
        Problem::SeparateColumns => say!("text-separate-columns"),
        Problem::StrayStarCounts => say!("text-stray-star-counts"),
        Problem::ShortLink => say!("text-short-link"),
        Problem::UnclearColumns => say!("table-unclear-columns"),
        Problem::ExtraCells => say!("table-extra-cells"),
        Problem::OpenQuote => say!("table-open-quote"),
        Problem::SummaryRow => say!("table-summary-row"),
        Problem::WholeNumbers => say!("text-whole-numbers"),
        Problem::UnderPlace => say!("text-under-place"),
        Problem::SectionRow => say!("table-section-row"),
        Problem::HiddenRow => say!("table-hidden-row"),
        Problem::BrokenMap => say!("file-broken-map"),
        Problem::BrokenJson => say!("file-broken-json"),
        Problem::UnknownFile => say!("file-unknown"),
        Problem::DamagedWorkbook => say!("file-damaged-workbook"),
        Problem::Picture(problem) => picture(problem),
        Problem::Limit(over) => limit(over),
    }
}

pub fn link(error: LinkError) -> String {
    match error {
        LinkError::Damaged => say!("link-damaged"),
        LinkError::Newer => say!("link-newer"),
        LinkError::Limit(over) => limit(over),
    }
}

pub fn field(error: FieldError) -> String {
    match error {
        FieldError::Stars => say!("bad-stars"),
        FieldError::Reviews => say!("bad-reviews"),
        FieldError::DecimalReviews => say!("bad-decimal-reviews"),
        FieldError::TooManyReviews => limit(Limit::Reviews),
        FieldError::Minutes => say!("bad-minutes"),
        FieldError::Distance => say!("bad-distance"),
    }
}

pub fn dial(dial: Dial) -> String {
    match dial {
        Dial::BayesMean => say!("bad-bayes-mean"),
        Dial::BayesWeight => say!("bad-bayes-weight"),
        _ => say!("bad-dial"),
    }
}

pub fn picture(problem: PictureProblem) -> String {
    match problem {
        PictureProblem::Damaged => say!("picture-damaged"),
        PictureProblem::NoRating => say!("picture-no-rating"),
        PictureProblem::NoCounts => say!("picture-no-counts"),
        PictureProblem::Percentages => say!("picture-percentages"),
        PictureProblem::SmallText => say!("picture-small-text"),
        PictureProblem::NoRatingInRecording => say!("recording-no-rating"),
        PictureProblem::DamagedRecording => say!("recording-damaged"),
        PictureProblem::Undecodable => say!("recording-undecodable"),
        PictureProblem::RecordingTooLong => say!("recording-too-long"),
        PictureProblem::RecordingTooLarge => say!("recording-too-large"),
        PictureProblem::TooFast => say!("recording-too-fast"),
        PictureProblem::EndsEarly => say!("recording-ends-early"),
        PictureProblem::FileChanged => say!("recording-file-changed"),
        PictureProblem::ScrambledPixels => say!("picture-scrambled"),
        PictureProblem::FaultyArithmetic => say!("picture-faulty-arithmetic"),
    }
}

pub fn failure(failure: Failure) -> String {
    match failure {
        Failure::Unreadable => say!("file-unreadable"),
        Failure::NoReader => say!("reader-missing"),
        Failure::Crashed => say!("reader-crashed"),
    }
}
