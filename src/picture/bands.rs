//! A long screenshot is read in overlapping bands, which bounds the memory and keeps within Safari's canvas limit.

use std::ops::Range;

/// Any phone's screen fits in one band.
const BAND_PIXELS: u32 = 5_000_000;
/// More rows than a card's text takes above or below its rating, at a phone's largest text size.
const OVERLAP: u32 = 600;

pub struct Band {
    pub rows: Range<u32>,
    /// A rating belongs to the one band that owns its row, so that no place comes twice.
    pub own: Range<u32>,
}

pub fn cover(width: u32, height: u32) -> Vec<Band> {
    let band_height = BAND_PIXELS / width;
    let overlap = OVERLAP.min(band_height / 4);
    let mut bands = Vec::new();
    let mut start = 0;
    while start < height {
        let top = start.saturating_sub(overlap);
        let bottom = height.min(top + band_height);
        let end = if bottom == height { height } else { bottom - overlap };
        bands.push(Band { rows: top..bottom, own: start..end });
        start = end;
    }
    bands
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_has_one_owner_and_no_band_is_too_large() {
        for (width, height) in [(1, 1), (1440, 3120), (1080, 37_000), (16_384, 2_400), (2, 20_000_000)] {
            let mut next = 0;
            for Band { rows, own } in cover(width, height) {
                assert_eq!(own.start, next);
                assert!(rows.start <= own.start && own.end <= rows.end);
                assert!(rows.len() as u32 * width <= BAND_PIXELS);
                next = own.end;
            }
            assert_eq!(next, height);
        }
    }
}
