//! Carries out the app's effects, and joins the workers to the browser.

#[cfg(feature = "files")]
pub mod files;
#[cfg(feature = "page")]
pub mod locale;
#[cfg(feature = "page")]
pub mod page;
#[cfg(feature = "picture")]
pub mod pictures;
pub mod reading;

/// Smaller and faster than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
