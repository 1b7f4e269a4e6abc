//! Lists as a URL fragment.

mod find;

pub use find::find;
