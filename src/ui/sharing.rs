//! What the open Share panel offers: the link, and the same as a QR code.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};

use super::session::Session;
use crate::browser::address;
use crate::link::{self, MAX_LINK_CHARACTERS};

pub struct Sharing {
    pub url: String,
    /// `None` until copying has been tried.
    pub is_copied: Option<bool>,
    /// How many places the link holds, if the list was too long for all of them.
    pub top: Option<usize>,
    pub qr: Option<Qr>,
    /// The whole list that this was made for.
    fragment: String,
}

pub struct Qr {
    /// In modules, each way.
    pub size: i32,
    /// The dark modules, as an SVG path.
    pub path: String,
}

impl Sharing {
    /// `previous` is kept if the list has not changed since.
    pub fn new(session: &Session, previous: Option<Self>) -> Self {
        previous.filter(|previous| previous.fragment == session.fragment).unwrap_or_else(|| {
            let (mut url, mut top) = (address::link(&session.fragment), None);
            if url.len() > MAX_LINK_CHARACTERS {
                let room = MAX_LINK_CHARACTERS.saturating_sub(url.len() - session.fragment.len());
                let list = link::top_places(session.list(), &session.results, room);
                (url, top) = (address::link(&link::encode(&list)), Some(list.rows.len()));
            }
            Self { qr: Qr::of(&url), url, is_copied: None, top, fragment: session.fragment.clone() }
        })
    }
}

impl Qr {
    fn of(url: &str) -> Option<Self> {
        let code = QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low).ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            let mut run = 0;
            // One module past the edge is light, which ends the row's last run.
            for x in 0..=code.size() {
                if code.get_module(x, y) {
                    run += 1;
                } else if run > 0 {
                    write!(path, "M{x} {y}v1h-{run}v-1z").ok();
                    run = 0;
                }
            }
        }
        Some(Self { size: code.size(), path })
    }
}
