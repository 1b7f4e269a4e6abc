//! The crate's one sort. Each instance of the generic sort adds kilobytes to the download.

use std::cmp::Ordering;

/// The indices `0..len`, sorted by `compare`. Equal items keep their order.
pub fn sorted_indices(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..len).collect();
    indices.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    indices
}

/// Visits each set of equal keys, as their indices in rising order.
pub fn for_each_group(keys: &[String], visit: &mut dyn FnMut(&[usize])) {
    let order = sorted_indices(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
    order.chunk_by(|&a, &b| keys[a] == keys[b]).for_each(visit);
}
