//! A number with only as many covered neighbours as it needs. They are all mines.
//!
//! ```text
//! m 2 m      m mine
//! ```

use crate::engine::tutor::cells::Cells;
use crate::engine::tutor::clue::Clue;
use crate::engine::tutor::script::Script;
use crate::engine::tutor::step::Step;
use crate::engine::tutor::technique::Technique;
use crate::text::msg;

pub fn find(clue: &Clue) -> Option<Step> {
    if clue.slack() != 0 {
        return None;
    }
    Step::new(Technique::Filled, &[clue], Cells::default(), clue.cells.clone())
}

pub fn say(step: &Step, clue: &Clue, script: &mut Script) {
    let number = script.clue(clue);
    let known = (clue.found() > 0).then(|| script.known_mines(&clue.mines));
    let mines = script.mines(&step.mines);
    script.say(match known {
        Some(known) => msg!("proof-filled-after-mines", clue = number, known, mines),
        None if clue.cleared.is_empty() => msg!("proof-filled", clue = number, mines),
        None => msg!("proof-filled-after-safe", clue = number, mines),
    });
}

#[cfg(test)]
mod tests {
    use crate::engine::tutor::tests::{assert_finds, assert_misses};

    #[test]
    fn a_number_with_no_cell_to_spare_fills_them() {
        assert_finds("just enough cells", "m2m");
        assert_finds("just enough cells", "*m 3m");
    }

    #[test]
    fn one_cell_to_spare_decides_nothing() {
        assert_misses("just enough cells", ".. 2.");
    }
}
