//! Lists as links, saved lists and CSV, and places as links to a maps app.

pub mod csv;
pub mod directions;
pub mod link;
pub mod migration;
pub mod saved;
pub mod spreadsheet;
