//! Links that open directions in a maps app. Neither form needs a key.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::list::entry::{Entry, Field};

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-');

/// Google's link, then Apple's: to the coordinates if there are any, or else a search for the name.
pub fn links(entry: &Entry) -> Option<[String; 2]> {
    let (text, prefixes) = match (entry.get(Field::Pin), entry.get(Field::Name).trim()) {
        ("", "") => return None,
        ("", name) => (name, ["https://www.google.com/maps/search/?api=1&query=", "https://maps.apple.com/?q="]),
        (point, _) => {
            (point, ["https://www.google.com/maps/dir/?api=1&destination=", "https://maps.apple.com/?daddr="])
        }
    };
    Some(prefixes.map(|prefix| format!("{prefix}{}", utf8_percent_encode(text, RESERVED))))
}
