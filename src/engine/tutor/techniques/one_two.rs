//! The cells that two numbers share cannot hold enough for the larger, so its others are mines.
//!
//! ```text
//! s . . m      . covered    s safe    m mine
//!   1 2
//! ```

use crate::engine::tutor::clue::Clue;
use crate::engine::tutor::script::Script;
use crate::engine::tutor::step::Step;
use crate::engine::tutor::technique::Technique;
use crate::text::msg;

pub fn find(small: &Clue, large: &Clue) -> Option<Step> {
    let excess = usize::try_from(large.need() - small.need()).ok().filter(|&excess| excess > 0)?;
    let mines = Some(large.cells.without(&small.cells)).filter(|own| own.len() == excess)?;
    Step::new(Technique::OneTwo, &[small, large], small.cells.without(&large.cells), mines)
}

pub fn say(step: &Step, small: &Clue, large: &Clue, script: &mut Script) {
    let need = large.need();
    let found = large.found();
    let most = small.need();
    let shared = small.cells.shared(&large.cells);
    let large = script.clue(large);
    let small = script.clue(small);
    let shared = script.group(&shared);
    script.say(msg!("proof-one-two-limit", large, need, found, most, shared, small));
    let mines = script.mines(&step.mines);
    script.say(msg!("proof-one-two-mines", large, shared, mines));
    if !step.safe.is_empty() {
        let safe = script.safe(&step.safe);
        script.say(msg!("proof-takes-all", large, most, shared, small, safe));
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::tutor::tests::{assert_finds, assert_misses};

    #[test]
    fn the_larger_number_fills_the_cells_that_are_its_own() {
        assert_finds("1-2", "s..m -12-");
        assert_finds("1-2", "..m 12-");
        assert_finds("1-4", "s..m s14m s--m");
    }

    #[test]
    fn a_spare_cell_spoils_it() {
        assert_misses("1-2", ".... -12.");
    }
}
