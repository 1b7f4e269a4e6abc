//! The Models screen, which the page fetches on demand. `static/models.js` calls it.

#[cfg(target_arch = "wasm32")]
mod exports {
    use forkcast::browser::locale::BrowserLocale;
    use forkcast::browser::page::models::send_edit;
    use forkcast::formats::link;
    use forkcast::list::time::Moment;
    use forkcast::ui::models::{self, HandedList};
    use forkcast::wording::locale;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    pub fn show(fragment: &str, now: i32, is_wide: bool, on_edit: js_sys::Function) {
        locale::set(Box::new(BrowserLocale));
        let on_edit = (move |edit| send_edit(&on_edit, &edit)).into();
        models::show(link::decode_own(fragment).map(|list| HandedList { list, now: Moment(now), is_wide, on_edit }));
    }

    #[wasm_bindgen]
    pub fn hide() {
        models::show(None);
    }
}

fn main() {}
