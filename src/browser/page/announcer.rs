//! Tells a screen reader the picks once they have settled, and not on every key.

use web_sys::Node;

use super::debounce::Debounce;
use super::dom;

const PAUSE_MS: u32 = 1_000;

#[derive(Default)]
pub struct Announcer {
    latest: String,
    timer: Debounce,
}

impl Announcer {
    pub fn say(&mut self, text: String) {
        if text != self.latest {
            self.latest.clone_from(&text);
            self.timer.after(
                PAUSE_MS,
                Box::new(move || {
                    dom::find::<Node>("#spoken").inspect(|region| region.set_text_content(Some(&text)));
                }),
            );
        }
    }
}
