//! A number that already touches all its mines. Its other neighbours are safe.
//!
//! ```text
//! * 1 s      * known mine    s safe
//! ```

use crate::tutor::cells::Cells;
use crate::tutor::clue::Clue;
use crate::tutor::words::counted;
use crate::tutor::{Script, Step, Technique};

pub fn find(clue: &Clue) -> Option<Step> {
    (clue.need() == 0).then_some(())?;
    Step::new(Technique::Satisfied, &[clue], clue.cells.clone(), Cells::default())
}

pub fn say(step: &Step, clue: &Clue, script: &mut Script) {
    let number = script.clue(clue);
    let mines = match clue.number {
        0 => "touches no mines".to_owned(),
        1 => format!("already touches {}", script.known(&clue.mines, "its one mine".into())),
        count => {
            let words = format!("its {}", counted(count, "mine"));
            format!("already touches {}", script.known(&clue.mines, words))
        }
    };
    let safe = script.are_safe(&step.safe);
    script.say(format!("{number} {mines}, so {safe}."));
}

#[cfg(test)]
mod tests {
    use crate::tutor::tests::{assert_finds, assert_misses};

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
