//! Marching squares: the lines that part the points where a function is above zero from the rest.

pub type Point = [f64; 2];
pub type Polyline = Vec<Point>;

/// An edge of the grid is halved this many times before the crossing on it is interpolated.
const HALVINGS: usize = 4;

/// Samples `height` at every column and row. A patch that holds no sample is missed.
pub fn trace(columns: &[f64], rows: &[f64], height: &dyn Fn(Point) -> f64) -> Vec<Polyline> {
    let width = columns.len();
    let point = |node: usize| [columns[node % width], rows[node / width]];
    let heights: Vec<f64> = (0..width * rows.len()).map(|node| height(point(node))).collect();
    let is_above = |node: usize| heights[node] > 0.0;

    // Each step crosses one cell, from edge to edge. An edge is its node above zero, then its other node.
    let mut steps: Vec<[[usize; 2]; 2]> = Vec::new();
    for node in (0..heights.len() - width).filter(|node| node % width < width - 1) {
        let corner = |index: usize| node + [0, 1, width + 1, width][index % 4];
        for entry in (0..4).filter(|&side| is_above(corner(side)) && !is_above(corner(side + 1))) {
            let exit = (entry + 1..entry + 4).find(|&side| is_above(corner(side + 1)));
            steps.extend(exit.map(|exit| [[corner(entry), corner(entry + 1)], [corner(exit + 1), corner(exit)]]));
        }
    }

    let crossing = |edge: [usize; 2]| zero_between(edge.map(|node| (point(node), heights[node])), height);
    let mut lines = Vec::new();
    while !steps.is_empty() {
        // A line starts where no step leads in. If there is no such place, only loops are left.
        let start = steps.iter().find(|step| steps.iter().all(|other| other[1] != step[0]));
        let mut edge = start.unwrap_or(&steps[0])[0];
        let mut line = vec![crossing(edge)];
        while let Some(next) = steps.iter().position(|step| step[0] == edge) {
            edge = steps.swap_remove(next)[1];
            line.push(crossing(edge));
        }
        lines.push(line);
    }
    lines
}

/// Takes two points with their heights, the first above zero and the second not.
fn zero_between([mut above, mut below]: [(Point, f64); 2], height: &dyn Fn(Point) -> f64) -> Point {
    let along = |from: Point, to: Point, share: f64| [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]));
    for _ in 0..HALVINGS {
        let middle = along(above.0, below.0, 0.5);
        let middle = (middle, height(middle));
        *(if middle.1 > 0.0 { &mut above } else { &mut below }) = middle;
    }
    along(above.0, below.0, above.1 / (above.1 - below.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn traced(height: &dyn Fn(Point) -> f64) -> Vec<Polyline> {
        let grid: Vec<f64> = (-10..=10).map(|step| f64::from(step) / 5.0).collect();
        trace(&grid, &grid, height)
    }

    #[test]
    fn a_circle_is_one_closed_line() {
        let [circle] = &traced(&|[x, y]| 0.9 - x.hypot(y))[..] else { panic!("not one line") };
        assert_eq!(circle.first(), circle.last());
        assert!(circle.iter().all(|[x, y]| (x.hypot(*y) - 0.9).abs() < 1e-4));
    }

    #[test]
    fn a_band_has_two_lines_and_a_plain_has_none() {
        let band = traced(&|[_, y]| 0.5 - y.abs());
        assert_eq!(band.iter().map(Vec::len).collect::<Vec<_>>(), [21, 21]);
        assert!(traced(&|_| 0.0).is_empty() && traced(&|_| 1.0).is_empty());
    }
}
