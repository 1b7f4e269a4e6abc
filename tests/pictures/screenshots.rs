//! Reads a fixture as a screenshot.

use forkcast::list::hours::Status;
use forkcast::picture::{Findings, FoundPlace, screenshot};
use forkcast::read::Problem;
use image::RgbaImage;

use crate::pictures::decoded::{Clip, Decoded};

pub fn read(image: &RgbaImage) -> Result<Findings<Clip>, Problem> {
    screenshot::read(&Decoded(image))
}

pub fn places(image: &RgbaImage) -> Vec<FoundPlace<Clip>> {
    read(image).map(|findings| findings.places).unwrap_or_default()
}

/// All that was read of each place, on one line.
pub fn texts(image: &RgbaImage) -> Vec<String> {
    let text = |FoundPlace { entry, .. }: FoundPlace<Clip>| {
        let mut parts = entry.texts.each_ref().map(|text| text.to_string()).to_vec();
        if entry.hours.status != Status::Unknown {
            parts.push(format!("{:?}", entry.hours.status));
        }
        parts.extend(entry.hours.opens.map(|opens| format!("opens {}", opens.time.to_text())));
        parts.extend(entry.hours.closes.map(|closes| format!("closes {}", closes.time.to_text())));
        if entry.is_ad {
            parts.push("ad".to_owned());
        }
        parts.retain(|part| !part.is_empty());
        parts.join(" | ")
    };
    places(image).into_iter().map(text).collect()
}
