//! What kind of device this is, and the choices that it remembers.

use gloo::utils::window;

use super::storage::Storage;
use super::{address, share};
use crate::app::{Device, System};
use crate::formats::directions::MapsApp;
use crate::formats::saved::Store;
use crate::list::limits::check_length;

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
    let name = storage.get(NAME_KEY).filter(|name| check_length(name).is_ok()).unwrap_or_default();
    Device { page: address::page(), system, has_share_sheet: share::has_sheet(), maps, name }
}

pub fn remember_maps(storage: &Storage, maps: MapsApp) {
    storage.set(MAPS_KEY, if maps == MapsApp::Apple { "apple" } else { "google" });
}

pub fn remember_name(storage: &Storage, name: &str) {
    storage.set(NAME_KEY, name);
}
