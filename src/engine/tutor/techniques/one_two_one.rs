//! 1-2-1 along a wall: the mines face the 1s.
//!
//! ```text
//! s m s m s      s safe    m mine
//!   1 2 1
//! ```

use super::wall;
use crate::engine::tutor::clue::Clue;
use crate::engine::tutor::script::Script;
use crate::engine::tutor::step::Step;
use crate::engine::tutor::technique::Technique;
use crate::text::msg;

pub fn find(one: &Clue, two: &Clue, clues: &[Clue]) -> Option<Step> {
    let (row, wall) = wall::along(one, two, [1, 2, 1], clues)?;
    let &[first, _, last] = &two.cells[..] else { return None };
    let mines = [first, last].into_iter().collect();
    Step::new(Technique::OneTwoOne, &row, wall.without(&mines), mines)
}

pub fn say(step: &Step, clues: [&Clue; 3], script: &mut Script) {
    let [middle, a, b] = [1, 0, 2].map(|index| script.clue(clues[index]));
    let need = clues[1].need();
    let found = clues[1].found();
    let cells = script.group(&clues[1].cells);
    script.say(msg!("proof-one-two-one-apart", middle, need, found, cells, a, b));
    let mines = script.mines(&step.mines);
    script.say(msg!("proof-one-two-one-mines", middle, mines));
    let clues = script.clues(&step.clues);
    let safe = script.safe(&step.safe);
    script.say(msg!("proof-all-satisfied", clues, safe));
}

#[cfg(test)]
mod tests {
    use crate::engine::tutor::tests::{assert_finds, assert_misses};

    #[test]
    fn the_mines_face_the_ones() {
        assert_finds("1-2-1", "smsms -121-");
        assert_finds("1-2-1", "msm 121");
    }

    #[test]
    fn it_needs_a_straight_wall_on_one_side_only() {
        assert_misses("1-2-1", "..... -121- --.--");
        assert_misses("1-2-1", "..... -122-");
    }
}
