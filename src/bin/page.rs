//! The page.

#[cfg(target_arch = "wasm32")]
fn main() {
    forkcast::wording::locale::set(Box::new(forkcast::browser::locale::BrowserLocale));
    forkcast::ui::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Forkcast runs in a browser. Start it with `make serve`.");
}
