//! One number's cells lie inside another's, and use up its mines.
//!
//! ```text
//! | . . s      . covered    s safe
//! | 1 1
//! ```

use super::reduction::needs;
use crate::tutor::cells::Cells;
use crate::tutor::clue::Clue;
use crate::tutor::{Script, Step, Technique};

pub fn find(inner: &Clue, outer: &Clue) -> Option<Step> {
    let is_inside = || inner.cells.iter().all(|&cell| outer.cells.has(cell));
    (inner.need() == outer.need() && is_inside()).then_some(())?;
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
    let (it, they) =
        if inner.need() == 1 { ("it", "that mine is") } else { ("them", "those mines are") };
    script.say(format!("{a} needs {}, and can only get {it} from {shared}.", needs(inner)));
    let safe = script.are_safe(&step.safe);
    script.say(format!("{b} touches all those cells too, and {they} all it needs. So {safe}."));
}

#[cfg(test)]
mod tests {
    use crate::tutor::tests::{assert_finds, assert_misses};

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
