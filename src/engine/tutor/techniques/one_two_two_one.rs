//! 1-2-2-1 along a wall: the mines face the 2s.
//!
//! ```text
//! s s m m s s      s safe    m mine
//!   1 2 2 1
//! ```

use super::wall;
use crate::engine::tutor::clue::Clue;
use crate::engine::tutor::script::Script;
use crate::engine::tutor::step::Step;
use crate::engine::tutor::technique::Technique;
use crate::text::msg;

pub fn find(one: &Clue, two: &Clue, clues: &[Clue]) -> Option<Step> {
    let (row, wall) = wall::along(one, two, [1, 2, 2, 1], clues)?;
    if row[1].cells.len() != 3 || row[2].cells.len() != 3 {
        return None;
    }
    let mines = row[1].cells.shared(&row[2].cells);
    Step::new(Technique::OneTwoTwoOne, &row, wall.without(&mines), mines)
}

pub fn say(step: &Step, clues: &[Clue], script: &mut Script) {
    let [b, a, c, d] = [1, 0, 2, 3].map(|index| script.clue(&clues[index]));
    let need = clues[1].need();
    let found = clues[1].found();
    let end = |script: &mut Script, two: &Clue, one: &Clue| {
        (script.group(&two.cells.shared(&one.cells)), script.mines(&two.cells.without(&one.cells)))
    };
    let (shared, mines) = end(script, &clues[1], &clues[0]);
    script.say(msg!(
        "proof-one-two-two-one-first",
        large = b,
        need,
        found,
        small = a,
        shared,
        mines
    ));
    let (shared, mines) = end(script, &clues[2], &clues[3]);
    script.say(msg!("proof-one-two-two-one-second", large = c, small = d, shared, mines));
    let clues = script.clues(clues);
    let safe = script.safe(&step.safe);
    script.say(msg!("proof-all-satisfied", clues, safe));
}

#[cfg(test)]
mod tests {
    use crate::engine::tutor::tests::{assert_finds, assert_misses};

    #[test]
    fn the_mines_face_the_twos() {
        assert_finds("1-2-2-1", "ssmmss -1221-");
    }

    #[test]
    fn it_needs_both_ones_and_nothing_behind() {
        assert_misses("1-2-2-1", "...... -1222-");
        assert_misses("1-2-2-1", "...... -1221- -----.");
    }
}
