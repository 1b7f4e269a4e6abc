//! Reading screenshots.
