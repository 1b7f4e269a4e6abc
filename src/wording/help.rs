//! How to bring a list in, and what Forkcast is.

use crate::app::System;

pub const HOW_TITLE: &str = "Thirty places in one scroll";

pub fn steps(system: System) -> [&'static str; 4] {
    let (start, scroll) = (
        "In your maps app, search for restaurants, and pull the list of results up.",
        "Flick through the list for about 15 seconds, then stop the recording.",
    );
    let choose = "Come back here, tap Add screenshots or a screen recording, and choose it.";
    match system {
        System::Ios => [
            start,
            "Open Control Centre and tap Screen Recording, the dot in a ring. If it is missing, add it with +.",
            scroll,
            choose,
        ],
        System::Android => [
            start,
            "Swipe down twice from the top and tap Screen record. If it is missing, add it with the pencil.",
            scroll,
            choose,
        ],
        System::Other => [
            "In your maps app, search for restaurants.",
            "Record the screen: Shift-Command-5 on a Mac, or the Snipping Tool on Windows.",
            scroll,
            "Drop the recording here. Or select the list of results, copy it, and paste it here.",
        ],
    }
}

pub const OTHER_WAYS: &str =
    "Screenshots work too, up to 30 at once. So do a pasted list, a spreadsheet, and a typed line like joes 4.8 23.";

pub const ABOUT: [&str; 3] = [
    "Forkcast picks where to eat. It forecasts how next year’s diners will rate each place, so a few glowing reviews count for less than hundreds of good ones.",
    "The Safe pick has the best worst case. Feeling Lucky has more stars, and could turn out better.",
    "There is no server, account or tracking. Lists stay on this device and in the links that you send. Each place’s photo is kept on this device until you delete the place, and is never sent. Your screenshots and recordings are not kept.",
];
