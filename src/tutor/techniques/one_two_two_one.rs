//! 1-2-2-1 along a wall: the mines face the 2s.
//!
//! ```text
//! s s m m s s      s safe    m mine
//!   1 2 2 1
//! ```

use super::wall;
use crate::tutor::clue::Clue;
use crate::tutor::{Script, Step, Technique};

pub fn find(one: &Clue, two: &Clue, clues: &[Clue]) -> Option<Step> {
    let (row, wall) = wall::along(one, two, [1, 2, 2, 1], clues)?;
    (row[1].cells.len() == 3 && row[2].cells.len() == 3).then_some(())?;
    let mines = row[1].cells.shared(&row[2].cells);
    Step::new(Technique::OneTwoTwoOne, &row, wall.without(&mines), mines)
}

pub fn say(step: &Step, clues: &[Clue], script: &mut Script) {
    let [b, a, c, d] = [1, 0, 2, 3].map(|index| script.clue(&clues[index]));
    let first = script.are_mines(&clues[1].cells.without(&clues[0].cells));
    script.say(format!(
        "{b} needs {}, but {a} allows only 1 in the two cells that they share. So {first}.",
        super::reduction::needs(&clues[1])
    ));
    let second = script.are_mines(&clues[2].cells.without(&clues[3].cells));
    script.say(format!("From the other end, {c} and {d} show in the same way that {second}."));
    let safe = script.are_safe(&step.safe);
    script.say(format!("Now all four numbers have their mines, so {safe}."));
}

#[cfg(test)]
mod tests {
    use crate::tutor::tests::{assert_finds, assert_misses};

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
