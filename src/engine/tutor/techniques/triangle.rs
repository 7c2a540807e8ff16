//! A 1-1 or a 1-2 whose shared cells go round a bend.
//!
//! ```text
//! . . s      . covered    s safe
//! 1 1 s
//!   . s
//! ```

use crate::engine::tutor::clue::Clue;

/// Whether the two share three or more cells that are not in one line, and the smaller needs one.
pub fn is_triangle(a: &Clue, b: &Clue) -> bool {
    let shared = a.cells.shared(&b.cells);
    a.need() == 1 && shared.len() >= 3 && !shared.is_straight()
}

#[cfg(test)]
mod tests {
    use crate::engine::tutor::tests::{assert_finds, assert_misses};

    #[test]
    fn one_one_and_one_two_work_round_a_bend() {
        assert_finds("triangle", "..s 11s -.s");
        assert_finds("triangle", "..m 12- -.-");
    }

    #[test]
    fn three_shared_cells_in_a_line_are_no_bend() {
        assert_misses("triangle", "-1- ... -1- ...");
    }
}
