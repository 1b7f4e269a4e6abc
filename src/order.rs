//! Sorting. Everything is sorted through this one function, because each use of `sort_by` adds its own code to the download.

use std::cmp::Ordering;

/// Indices in the order that `compare` gives. Equal ones keep their order.
pub fn sorted(mut indices: Vec<usize>, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}
