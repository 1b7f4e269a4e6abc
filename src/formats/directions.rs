//! Links that open directions in a maps app. Neither form needs a key.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::list::entry::{Entry, Field};

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-');
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MapsApp {
    #[default]
    Google,
    Apple,
}

impl MapsApp {
    pub fn other(self) -> Self {
        if self == Self::Google { Self::Apple } else { Self::Google }
    }

    pub fn search(self, text: &str) -> String {
        let start = match self {
            Self::Google => "https://www.google.com/maps/search/?api=1&query=",
            Self::Apple => "https://maps.apple.com/?q=",
        };
        format!("{start}{}", utf8_percent_encode(text, RESERVED))
    }

    /// The place's own page, with its photos and menu: a search for its name, address and town, where those are known.
    /// A pin would open a bare spot on the map.
    pub fn look(self, entry: &Entry, town: &str) -> Option<String> {
        let mut parts = vec![entry.name(), entry.get(Field::Address).trim()];
        parts.retain(|part| !part.is_empty());
        if parts.is_empty() {
            return None;
        }
        if !town.trim().is_empty() {
            parts.push(town.trim());
        }
        Some(self.search(&parts.join(", ")))
    }

    /// Directions to the pin if there is one, or else a search for the place.
    pub fn link(self, entry: &Entry, town: &str) -> Option<String> {
        let start = match self {
            Self::Google => "https://www.google.com/maps/dir/?api=1&destination=",
            // The older `?daddr=` is reported to misplace coordinates from iOS 18.4 on.
            Self::Apple => "https://maps.apple.com/directions?destination=",
        };
        match entry.get(Field::Pin) {
            "" => self.look(entry, town),
            pin => Some(format!("{start}{}", utf8_percent_encode(pin, RESERVED))),
        }
    }
}
