//! Tells whether a board ends at an edge of its grid.

use super::geometry::{Placement, Region, axis_of, is_far};
use super::pixels::Picture;
use super::sampling::{Hue, hues};
use crate::engine::board::Edge;

/// Less of the picture than this share of a cell says nothing of what lies there.
const THINNEST: f32 = 0.2;
/// A scrolled view may show no more than this of the next row.
const DEEPEST: f32 = 0.4;
/// In levels of grey.
const ALIKE: f32 = 7.0;
/// The board's cells that the picture beyond is compared with.
const MOST_EXAMPLES: usize = 600;

/// True unless the picture goes on past the edge, with something that looks unlike more cells.
pub fn may_go_on(picture: &Picture, placement: Placement, edge: Edge) -> bool {
    let (lattice, block) = placement.lattice();
    let axis = axis_of(edge);
    let beyond = block.beyond(edge);
    let seen = lattice.region(&beyond).within(picture.bounds()).span(axis);
    let pitch = lattice.pitch[axis];
    let depth = (seen.end - seen.start).min(DEEPEST * pitch);
    if depth < THINNEST * pitch {
        return true;
    }
    // The side of a cell that would face the board.
    let near_side = |site| {
        let cell = lattice.site_region(site);
        let mut spans = [cell.span(0), cell.span(1)];
        let whole = spans[axis].clone();
        spans[axis] = match is_far(edge) {
            true => whole.start..whole.start + depth,
            false => whole.end - depth..whole.end,
        };
        let mut counts = [6, 6];
        counts[axis] = 3;
        hues(picture, Region::spanning(spans), counts[0], counts[1])
    };
    // An odd step meets both colours of a chequerboard.
    let examples = block.sites().step_by((block.count() / MOST_EXAMPLES) | 1);
    let examples: Vec<Vec<Hue>> = examples.map(near_side).collect();
    let is_familiar = |side: &Vec<Hue>| examples.iter().any(|it| distance(it, side) < ALIKE);
    3 * beyond.sites().map(near_side).filter(is_familiar).count() >= beyond.count()
}

/// The root mean square.
fn distance(one: &[Hue], other: &[Hue]) -> f32 {
    let squares = one.iter().zip(other).map(|(own, &its)| own.distance(its).powi(2));
    (squares.sum::<f32>() / one.len() as f32).sqrt()
}
