//! Looks for the border of one cell.

use super::geometry::Region;
use super::pixels::Picture;
use super::sampling::{Hue, hues};

/// Whether a straight edge runs along the middle of the cell's near side: its left for axis 0.
pub fn is_wall(picture: &Picture, cell: Region, axis: usize) -> bool {
    const FAINTEST: f32 = 3.5;
    let (across, along) = (cell.span(axis), cell.span(1 - axis));
    let reach = 0.17 * (across.end - across.start) + 0.7;
    let inset = 0.22 * (along.end - along.start);
    let mut spans =
        [across.start - reach..across.start + reach, along.start + inset..along.end - inset];
    let steps = ((2.0 * reach) as usize).clamp(4, 14);
    let mut counts = [steps, 3];
    spans.rotate_left(axis);
    counts.rotate_left(axis);
    let samples = hues(picture, Region::spanning(spans), counts[0], counts[1]);
    let at = |step: usize, part: usize| samples[[part * steps + step, step * 3 + part][axis]].0;
    (2..steps).any(|step| {
        let change = |part| [0, 1, 2].map(|it| at(step, part)[it] - at(step - 2, part)[it]);
        let middle = change(1);
        let size = Hue(middle).distance(Hue::default());
        let agrees = |part| (0..3).map(|it| change(part)[it] * middle[it]).sum::<f32>() / size;
        size > FAINTEST && agrees(0).min(agrees(2)) > FAINTEST.max(0.2 * size)
    })
}
