//! Numbers in a row along a straight wall of covered cells.

use crate::engine::tutor::cells::Cells;
use crate::engine::tutor::clue::{Clue, cells_of};

/// The clues with these needs, going on in a straight line from `first` through `second`, and
/// the wall that they face.
pub fn along<'a, const N: usize>(
    first: &Clue,
    second: &Clue,
    needs: [isize; N],
    clues: &'a [Clue],
) -> Option<([&'a Clue; N], Cells)> {
    let place = |clue: &Clue| (i32::from(clue.cell.x), i32::from(clue.cell.y));
    let (x, y) = place(first);
    let (next_x, next_y) = place(second);
    let (dx, dy) = (next_x - x, next_y - y);
    if dx.abs() + dy.abs() != 1 {
        return None;
    }
    let nth = |(step, need): (i32, isize)| {
        let row_first = |clue: &Clue| (place(clue).1, place(clue).0);
        let index = clues.binary_search_by_key(&(y + step * dy, x + step * dx), row_first).ok()?;
        Some(&clues[index]).filter(|clue| clue.need() == need)
    };
    let row: Vec<&Clue> = (0..).zip(needs).map(nth).collect::<Option<_>>()?;
    let wall = cells_of(row.iter().copied());
    wall.is_straight().then_some((row.try_into().ok()?, wall))
}
