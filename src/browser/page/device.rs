//! What kind of device this is, and the choices that it remembers.

use gloo::utils::window;

use super::storage::Storage;
use super::{address, share};
use crate::app::{Device, System};
use crate::formats::directions::MapsApp;
use crate::formats::saved::KeyValues;

const MAPS_KEY: &str = "forkcast:maps";
const NAME_KEY: &str = "forkcast:name";

pub fn read(storage: &Storage) -> Device {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    let is_apple = agent.contains("Mac OS X");
    let system = match (is_apple, agent.contains("Android")) {
        // An iPad calls itself a Mac.
        (true, _) if agent.contains("iPhone") || navigator.max_touch_points() > 0 => System::Ios,
        (_, true) => System::Android,
        _ => System::Other,
    };
    let maps = if storage.get(MAPS_KEY).map_or(is_apple, |choice| choice == "apple") {
        MapsApp::Apple
    } else {
        MapsApp::Google
    };
    let name = storage.get(NAME_KEY).unwrap_or_default().into();
    Device {
        page: address::page(),
        system,
        has_share_sheet: share::has_sheet(),
        maps,
        is_maps_chosen: storage.get(MAPS_KEY).is_some(),
        name,
    }
}

pub fn remember_maps(storage: &Storage, maps: MapsApp) {
    storage.set(MAPS_KEY, if maps == MapsApp::Apple { "apple" } else { "google" });
}

pub fn remember_name(storage: &Storage, name: &str) {
    storage.set(NAME_KEY, name);
}
