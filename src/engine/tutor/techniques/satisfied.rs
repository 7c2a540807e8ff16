//! A number that already touches all its mines. Its other neighbours are safe.
//!
//! ```text
//! * 1 s      * known mine    s safe
//! ```

use crate::engine::tutor::cells::Cells;
use crate::engine::tutor::clue::Clue;
use crate::engine::tutor::script::Script;
use crate::engine::tutor::step::Step;
use crate::engine::tutor::technique::Technique;
use crate::text::msg;

pub fn find(clue: &Clue) -> Option<Step> {
    if clue.need() != 0 {
        return None;
    }
    Step::new(Technique::Satisfied, &[clue], clue.cells.clone(), Cells::default())
}

pub fn say(step: &Step, clue: &Clue, script: &mut Script) {
    let number = script.clue(clue);
    let known = (clue.found() > 0)
        .then(|| script.known(&clue.mines, msg!("link-own-mines", count = clue.found())));
    let safe = script.safe(&step.safe);
    script.say(match known {
        Some(known) => msg!("proof-satisfied", clue = number, known, safe),
        None => msg!("proof-satisfied-zero", clue = number, safe),
    });
}

#[cfg(test)]
mod tests {
    use crate::engine::tutor::tests::{assert_finds, assert_misses};

    #[test]
    fn a_number_with_all_its_mines_clears_the_rest() {
        assert_finds("satisfied number", "*1s");
        assert_finds("satisfied number", "*s* s2s sss");
    }

    #[test]
    fn one_mine_short_is_not_satisfied() {
        assert_misses("satisfied number", "*.. .2. ...");
    }
}
