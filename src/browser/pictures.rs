//! Decoding a picture with the browser, for the picture worker.

use web_sys::Blob;

use crate::read::{Problem, Source};

pub async fn read(_file: &Blob) -> Result<Source, Problem> {
    Err(Problem::DamagedPicture)
}
