//! How to bring a list in, and what Forkcast is.

use crate::app::System;
use crate::say;

pub fn steps(system: System) -> [String; 4] {
    let on_phone = |record| [say!("help-search-phone"), record, say!("help-scroll"), say!("help-choose")];
    match system {
        System::Ios => on_phone(say!("help-record-ios")),
        System::Android => on_phone(say!("help-record-android")),
        System::Other => {
            [say!("help-search-laptop"), say!("help-record-laptop"), say!("help-scroll"), say!("help-copy-laptop")]
        }
    }
}

pub fn about() -> [String; 3] {
    [say!("about-forecast"), say!("about-picks"), say!("about-privacy")]
}
