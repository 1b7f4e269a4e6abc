//! Links that open directions in a maps app. Neither form needs a key.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::list::entry::{Entry, Field};

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-');
/// How a search starts, for each app.
const SEARCHES: [&str; 2] = ["https://www.google.com/maps/search/?api=1&query=", "https://maps.apple.com/?q="];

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

    /// A search for restaurants nearby.
    pub fn restaurants(self) -> String {
        [SEARCHES[self as usize], "restaurants"].concat()
    }

    /// To the pin if there is one, or else a search for the name, with the address and town where they are known.
    pub fn link(self, entry: &Entry, town: &str) -> Option<String> {
        let (text, prefixes) = match (entry.get(Field::Pin), entry.name()) {
            ("", "") => return None,
            ("", name) => {
                let mut parts = vec![name, entry.get(Field::Address).trim(), town.trim()];
                parts.retain(|part| !part.is_empty());
                (parts.join(", "), SEARCHES)
            }
            (pin, _) => (
                pin.to_owned(),
                ["https://www.google.com/maps/dir/?api=1&destination=", "https://maps.apple.com/?daddr="],
            ),
        };
        Some(format!("{}{}", prefixes[self as usize], utf8_percent_encode(&text, RESERVED)))
    }
}
