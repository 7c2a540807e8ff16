//! A number with only as many covered neighbours as it needs. They are all mines.
//!
//! ```text
//! m 2 m      m mine
//! ```

use crate::tutor::cells::Cells;
use crate::tutor::clue::Clue;
use crate::tutor::words::counted;
use crate::tutor::{Script, Step, Technique};

pub fn find(clue: &Clue) -> Option<Step> {
    (clue.slack() == 0).then_some(())?;
    Step::new(Technique::Filled, &[clue], Cells::default(), clue.cells.clone())
}

pub fn say(step: &Step, clue: &Clue, script: &mut Script) {
    let number = script.clue(clue);
    let count = step.mines.len();
    let room = match (clue.mines.len(), clue.cleared.is_empty()) {
        (0, true) => format!("has only {}", counted(count, "covered neighbour")),
        (0, false) => format!("has only {} not known to be safe", counted(count, "neighbour")),
        (known, _) => format!(
            "touches {} and has only {} left for the other {}",
            script.known(&clue.mines, counted(known, "known mine")),
            counted(count, "cell"),
            if count == 1 { "one".into() } else { count.to_string() },
        ),
    };
    let mines = script.are_mines(&step.mines);
    script.say(format!("{number} {room}, so {mines}."));
}

#[cfg(test)]
mod tests {
    use crate::tutor::tests::{assert_finds, assert_misses};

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
