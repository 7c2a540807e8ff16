//! A number in a gap in the wall gets its mine from the number behind it.
//!
//! ```text
//! s s s      . covered    s safe
//! . 1 .
//!   1
//! ```

use crate::engine::tutor::clue::Clue;

/// Whether all that `behind` touches is the two sides of the gap that `inside` stands in.
pub fn is_hole(behind: &Clue, inside: &Clue) -> bool {
    let &[one_side, other_side] = &behind.cells[..] else { return false };
    let is_middle = |middle: u8, a: u8, b: u8| u16::from(a) + u16::from(b) == 2 * u16::from(middle);
    behind.cells.is_straight()
        && is_middle(inside.cell.x, one_side.x, other_side.x)
        && is_middle(inside.cell.y, one_side.y, other_side.y)
}

#[cfg(test)]
mod tests {
    use crate::engine::tutor::tests::{assert_finds, assert_misses};

    #[test]
    fn the_cells_past_the_gap_follow() {
        assert_finds("hole", "sss .1. -1-");
        assert_finds("hole", "mmm .4. -1-");
        assert_finds("hole", "ss* .2. -1-");
    }

    #[test]
    fn the_number_behind_must_touch_nothing_else() {
        assert_misses("hole", "... .1. .1-");
        assert_misses("hole", "... .2. -1-");
    }
}
