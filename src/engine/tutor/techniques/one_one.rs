//! One number's cells lie inside another's, and use up its mines.
//!
//! ```text
//! | . . s      . covered    s safe
//! | 1 1
//! ```

use crate::engine::tutor::cells::Cells;
use crate::engine::tutor::clue::Clue;
use crate::engine::tutor::script::Script;
use crate::engine::tutor::step::Step;
use crate::engine::tutor::technique::Technique;
use crate::text::msg;

pub fn find(inner: &Clue, outer: &Clue) -> Option<Step> {
    let is_inside = || inner.cells.iter().all(|&cell| outer.cells.has(cell));
    if inner.need() != outer.need() || !is_inside() {
        return None;
    }
    Step::new(
        Technique::OneOne,
        &[inner, outer],
        outer.cells.without(&inner.cells),
        Cells::default(),
    )
}

pub fn say(step: &Step, inner: &Clue, outer: &Clue, script: &mut Script) {
    let (a, b) = (script.clue(inner), script.clue(outer));
    let shared = script.group(&inner.cells);
    let need = inner.need();
    let found = inner.found();
    script.say(msg!("proof-one-one-inner", clue = a, need, found, shared));
    let safe = script.safe(&step.safe);
    script.say(msg!("proof-one-one-outer", clue = b, need, shared, safe));
}

#[cfg(test)]
mod tests {
    use crate::engine::tutor::tests::{assert_finds, assert_misses};

    #[test]
    fn a_number_inside_another_with_the_same_need() {
        assert_finds("1-1", "..s 11-");
        assert_finds("2-2", "..s 22s -.s");
    }

    #[test]
    fn the_cells_must_lie_wholly_inside_and_the_needs_be_equal() {
        assert_misses("1-1", ".... -11-");
        assert_misses("1-1", "... 12-");
    }
}
