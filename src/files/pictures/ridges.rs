//! Where a picture has straight edges, upright and level.

use std::ops::Range;

use super::geometry::Region;
use super::pixels::Picture;
use crate::engine::work::give_way;

/// Averaging this many pixels along an edge removes most noise, and dims the strokes of text.
const LANE: usize = 8;

/// Each channel, summed across a lane.
type Sums = [u16; 4];

/// For each axis and each lane of pixels along it, the running total over the lanes so far of
/// the strength of the edges that cross them.
pub struct Ridges([Vec<Vec<f32>>; 2]);

/// A faint edge counts almost as much as a hard one, since a chequerboard has only faint ones.
pub fn strength(step: f32) -> f32 {
    let clear = (step.abs() - 1.5).max(0.0);
    clear / (clear + 7.0)
}

impl Ridges {
    pub fn of(picture: &Picture) -> Self {
        let (width, height) = (picture.width(), picture.height());
        let mut across = vec![vec![[0; 4]; width]; height / LANE];
        let mut down = vec![vec![[0; 4]; height]; width / LANE];
        let add =
            |sums: Sums, pixel: &[u8; 4]| std::array::from_fn(|it| sums[it] + u16::from(pixel[it]));
        for y in 0..height {
            give_way();
            let row = picture.row(y);
            if let Some(lane) = across.get_mut(y / LANE) {
                for (sum, &byte) in lane.as_flattened_mut().iter_mut().zip(row.as_flattened()) {
                    *sum += u16::from(byte);
                }
            }
            for (lane, run) in down.iter_mut().zip(row.as_chunks::<LANE>().0) {
                lane[y] = run.iter().fold([0; 4], add);
            }
        }
        Self([running_totals(&across, width), running_totals(&down, height)])
    }

    /// For each pixel of the region along an axis, the mean strength of the edges that cross it.
    pub fn profile(&self, region: Region, axis: usize) -> Vec<f32> {
        let totals = &self.0[axis];
        let Range { start, end } = region.pixels(1 - axis);
        let [first, last] = [start, end].map(|at| ((at + LANE / 2) / LANE).min(totals.len() - 1));
        let lanes = (last - first).max(1) as f32;
        let pixels = region.pixels(axis);
        let ends = totals[last][pixels.clone()].iter().zip(&totals[first][pixels]);
        ends.map(|(after, before)| (after - before) / lanes).collect()
    }
}

fn running_totals(lanes: &[Vec<Sums>], length: usize) -> Vec<Vec<f32>> {
    let mut totals = vec![vec![0.0; length]];
    for (index, lane) in lanes.iter().enumerate() {
        give_way();
        let mut total = totals[index].clone();
        let sides = lane.iter().zip(lane.get(2..).unwrap_or_default());
        for (total, (&before, &after)) in total[1..].iter_mut().zip(sides) {
            let [red, green, blue] = [0, 1, 2].map(|it| f32::from(after[it].abs_diff(before[it])));
            // Compression is hardest on blue, and easiest on green.
            *total += strength(green.max(0.7 * red).max(0.5 * blue) / LANE as f32);
        }
        totals.push(total);
    }
    totals
}
