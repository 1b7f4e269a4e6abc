//! Connected components: the boxes around groups of touching pixels.

use super::pixels::{Colour, Pixels, Rect};

/// Each run of wanted pixels in a row, joined by union-find to the runs that it touches in the row above.
#[derive(Default)]
struct Runs {
    runs: Vec<Rect>,
    parents: Vec<usize>,
}

impl Runs {
    fn root(&mut self, mut run: usize) -> usize {
        while self.parents[run] != run {
            self.parents[run] = self.parents[self.parents[run]];
            run = self.parents[run];
        }
        run
    }

    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b)] = a.min(b);
    }

    fn boxes(mut self) -> Vec<Rect> {
        for run in 0..self.runs.len() {
            let root = self.root(run);
            self.runs[root] = self.runs[root].union(self.runs[run]);
        }
        (0..self.runs.len()).filter(|&run| self.parents[run] == run).map(|run| self.runs[run]).collect()
    }
}

/// From left to right. Pixels that meet at a corner are touching.
pub fn find(pixels: &Pixels, area: Rect, is_wanted: impl Fn(Colour) -> bool) -> Vec<Rect> {
    let area = area.within(pixels.bounds);
    let mut found = Runs::default();
    let mut wanted = Vec::new();
    let mut above = 0..0;
    for y in area.top..area.bottom {
        // A pass of its own, without branches, so that it compiles to SIMD.
        wanted.clear();
        wanted.extend(pixels.row(area, y).map(&is_wanted));
        let first = found.runs.len();
        let mut x = area.left;
        for stretch in wanted.chunk_by(|a, b| a == b) {
            let run = Rect { left: x, top: y, right: x + stretch.len() as i32, bottom: y + 1 };
            x = run.right;
            if !stretch[0] {
                continue;
            }
            let index = found.runs.len();
            found.runs.push(run);
            found.parents.push(index);
            above.start += found.runs[above.clone()].iter().take_while(|other| other.right < run.left).count();
            let touching = found.runs[above.clone()].iter().take_while(|other| other.left <= run.right).count();
            above.clone().take(touching).for_each(|other| found.join(other, index));
        }
        above = first..found.runs.len();
    }
    let mut boxes = found.boxes();
    boxes.sort_by_key(|blob| blob.left);
    boxes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arms_that_meet_lower_down_are_one_blob() {
        let drawing = ["#.#..#", "#.#...", ".#..##"];
        let bytes: Vec<u8> = drawing.concat().bytes().flat_map(|byte| [byte; 4]).collect();
        let pixels = Pixels::new(&bytes, 6, 0..3).unwrap();
        let found = find(&pixels, pixels.bounds, |colour| colour[0] == b'#');
        let corners: Vec<_> = found.iter().map(|blob| (blob.left, blob.top, blob.right, blob.bottom)).collect();
        assert_eq!(corners, [(0, 0, 3, 3), (4, 2, 6, 3), (5, 0, 6, 1)]);
    }
}
