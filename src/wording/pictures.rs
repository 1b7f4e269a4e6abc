//! What went wrong with a picture or a recording, and what to do about it.

use crate::read::pictured::PictureProblem::{self, *};

pub fn problem(problem: PictureProblem) -> &'static str {
    match problem {
        Damaged => "That picture is damaged, or of a kind that this browser cannot open. Take the screenshot again.",
        NoRating => "No rating found in the picture. Screenshot the list of results, with its stars in view.",
        NoCounts => "No review counts are printed there. Sign in to Google Maps, or use its app, to see them.",
        Percentages => "Those ratings are percentages, which cannot be compared with stars. Use Google Maps or Yelp.",
        SmallText => "The text is too small to read. Zoom in, or use the original at its full size.",
        NoRatingInRecording => {
            "No places found in the recording. Scroll the list of results with its stars in view, or use screenshots."
        }
        DamagedRecording => "That recording is damaged or incomplete. Record it again, or use screenshots.",
        Undecodable => "This browser cannot decode that recording's video format. Use screenshots, or another browser.",
        RecordingTooLong => "That recording is longer than 3 minutes. Trim it, or use screenshots.",
        RecordingTooLarge => "That recording is larger than 1.5 GB. Trim it, or use screenshots.",
        TooFast => "Part of the list went by too fast to read. Record that part more slowly, or add screenshots of it.",
        EndsEarly => "The recording is damaged, so only its start was read. Add screenshots of the rest.",
        ScrambledPixels => {
            "This browser scrambles pictures to resist fingerprinting. Allow canvas data for this site, or use another browser."
        }
        FaultyArithmetic => {
            "This browser misread a test picture, a fault known in iOS 16.4 to 17.1. Update it, or paste the places as text."
        }
    }
}
