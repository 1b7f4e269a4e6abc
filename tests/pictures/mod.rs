//! The pictures in tests/fixtures/pictures, and the places in its long list.

#[path = "../../examples/pictures/decoded.rs"]
pub mod decoded;

use decoded::Clip;
use forkcast::list::entry::Field;
use forkcast::list::hours::Status;
use forkcast::picture::FoundPlace;
use image::RgbaImage;
use serde::Deserialize;

#[derive(Deserialize)]
struct Listed {
    name: String,
    stars: f64,
    reviews: u32,
    distance: String,
    sponsored: bool,
    photo: [u8; 3],
}

pub fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/pictures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn open(name: &str) -> RgbaImage {
    image::load_from_memory(&file(name)).unwrap().into_rgba8()
}

/// Checks that `places` are exactly these places of list.json, each with its own photo.
#[track_caller]
pub fn assert_listed(places: &[FoundPlace<Clip>], indices: impl IntoIterator<Item = usize>) {
    let all: Vec<Listed> = serde_json::from_slice(&file("list.json")).unwrap();
    let listed: Vec<&Listed> = indices.into_iter().map(|index| &all[index]).collect();
    let names: Vec<&str> = places.iter().map(|place| place.entry.name()).collect();
    assert_eq!(names, listed.iter().map(|place| &place.name).collect::<Vec<_>>());
    for (FoundPlace { entry, clips, .. }, Listed { name, stars, reviews, distance, sponsored, photo }) in
        places.iter().zip(listed)
    {
        let read = [Field::Stars, Field::Reviews, Field::Distance].map(|field| entry.get(field));
        assert_eq!(read, [&format!("{stars:.1}"), &reviews.to_string(), &distance.replace(".0", "")], "{name}");
        assert!(entry.is_ad == *sponsored && entry.hours.status != Status::Unknown, "{entry:?}");
        assert!(clips.photos.first().is_some_and(|clip| clip.has_at_middle(*photo)), "the photo of {name}");
    }
}
