//! The cells that two numbers share cannot hold enough for the larger, so its others are mines.
//!
//! ```text
//! s . . m      . covered    s safe    m mine
//!   1 2
//! ```

use super::reduction::needs;
use crate::tutor::clue::Clue;
use crate::tutor::{Script, Step, Technique};

pub fn find(small: &Clue, large: &Clue) -> Option<Step> {
    let excess = usize::try_from(large.need() - small.need()).ok().filter(|&excess| excess > 0)?;
    let mines = Some(large.cells.without(&small.cells)).filter(|own| own.len() == excess)?;
    Step::new(Technique::OneTwo, &[small, large], small.cells.without(&large.cells), mines)
}

pub fn say(step: &Step, small: &Clue, large: &Clue, script: &mut Script) {
    let (b, a) = (script.clue(large), script.clue(small));
    let shared = script.group(&small.cells.shared(&large.cells));
    let most = small.need();
    script.say(format!(
        "{b} needs {}. It can get only {most} from {shared}, because {a} touches them too and \
         allows no more.",
        needs(large)
    ));
    let rest = match step.mines.len() {
        1 => "Its other mine has only one place left".to_owned(),
        count => format!("Its other {count} mines have only {count} places left"),
    };
    let mines = script.are_mines(&step.mines);
    script.say(format!("{rest}, so {mines}."));
    if !step.safe.is_empty() {
        let safe = script.are_safe(&step.safe);
        script.say(format!(
            "{b} must still take {most} from {shared}, and that satisfies {a}. So {safe}."
        ));
    }
}

#[cfg(test)]
mod tests {
    use crate::tutor::tests::{assert_finds, assert_misses};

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
