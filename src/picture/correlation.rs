//! How alike two grids of grey are, whatever their brightness and contrast.

/// Scales the cells to a mean of zero and a length of one.
pub fn normalise(cells: &mut [f32]) {
    let mean = cells.iter().sum::<f32>() / cells.len() as f32;
    let length = cells.iter().map(|cell| (cell - mean).powi(2)).sum::<f32>().sqrt().max(1.0);
    cells.iter_mut().for_each(|cell| *cell = (*cell - mean) / length);
}

/// Of two normalised grids: 1 for the same picture, and about 0 for unrelated ones.
pub fn between(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
