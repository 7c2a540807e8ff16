//! One number between two others, at a corner of the open area.
//!
//! ```text
//! m . . s        s . . m      . covered    s safe    m mine
//! . 3 1          . 2 2
//! . 1            . 2
//! s              m
//! ```

use crate::engine::tutor::clue::Clue;

/// Whether the outer numbers stand beside the middle one at a right angle.
pub fn is_corner(a: &Clue, middle: &Clue, b: &Clue) -> bool {
    let is_beside = |clue: &Clue| {
        clue.cell.touches(middle.cell)
            && (clue.cell.x == middle.cell.x || clue.cell.y == middle.cell.y)
    };
    is_beside(a) && is_beside(b) && a.cell.touches(b.cell)
}

#[cfg(test)]
mod tests {
    use crate::engine::tutor::tests::{assert_finds, assert_misses};

    #[test]
    fn the_corner_cell_follows() {
        assert_finds("1-3-1 corner", "m..s .31- .1-- s---");
        assert_finds("2-2-2 corner", "s..m .22- .2-- m---");
        assert_finds("1-3-1 corner", "m..s .32* .1-- s---");
    }

    #[test]
    fn a_corner_with_leeway_decides_nothing() {
        assert_misses("1-2-1 corner", ".... .21- .1-- .---");
        assert_misses("2-3-2 corner", ".... .32- .2-- .---");
    }
}
