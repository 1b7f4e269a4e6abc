//! A file's bytes as text or sheets.

use super::{Problem, Source};

pub fn open(bytes: &[u8]) -> Result<Source, Problem> {
    Ok(Source::Text(std::str::from_utf8(bytes).map_err(|_| Problem::UnknownFile)?.to_owned()))
}
