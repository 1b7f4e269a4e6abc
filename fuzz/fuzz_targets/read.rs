//! Any text gives places that a list can take, or a cause.

#![no_main]

use forkcast::list::List;
use forkcast::list::import::{InputKind, InputPlaces};
use forkcast::list::limits::check_length;
use forkcast::read::{Outcome, Source, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match read(&Source::Text(text.to_owned()), &[1], |json| serde_json::from_str(json).ok()) {
        Outcome::Places(reading) => {
            assert!(reading.found.len() + reading.leftovers.len() + reading.links.len() > 0);
            // The reader drops stray control characters, also from inside a link.
            let printed = text.replace(char::is_control, "");
            assert!(reading.links.iter().all(|fragment| printed.contains(fragment)));
            let entries: Vec<_> = reading.found.into_iter().map(|found| found.entry).collect();
            assert!(entries.iter().flat_map(|entry| &entry.texts).all(|text| check_length(text).is_ok()));
            List::default().import(vec![InputPlaces { entries, kind: InputKind::Text }], 1);
        }
        Outcome::Question(question) => assert!(question.options.len() > 1),
        Outcome::Refused(_) => {}
    }
});
