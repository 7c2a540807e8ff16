//! Says what an open number still needs.

use super::cells::{Cells, Decided};
use super::clue::Clue;
use super::explanation::Explanation;
use super::script::Script;
use super::techniques::patterns;
use crate::engine::board::{Cell, Position};
use crate::engine::solver::Analysis;
use crate::text::msg;

/// Only flags that are proved right count as its mines. `None` if the cell is covered.
pub fn explain_number(position: &Position, analysis: &Analysis, cell: Cell) -> Option<Explanation> {
    let number = position.number(cell)?;
    let around: Cells =
        position.size().neighbours(cell).filter(|&near| position.is_covered(near)).collect();
    let flags: Cells = around.iter().copied().filter(|&near| position.is_flagged(near)).collect();
    let mines: Cells = flags.iter().copied().filter(|&flag| analysis.is_mine(flag)).collect();
    let own =
        Clue { cell, number, cells: around.without(&mines), mines, cleared: Cells::default() };

    let mut script = match patterns::single(&own) {
        Some(step) => Script::continuing(step.explain()),
        None => say_need(&own),
    };
    let unproved = flags.shared(&own.cells);
    if !unproved.is_empty() && own.slack() > 0 {
        let flags = script.group(&unproved);
        script.say(msg!("number-unproved-flags", flags));
    }
    Some(script.finish_open())
}

fn say_need(own: &Clue) -> Script {
    let mut script = Script::new(msg!("number-title"));
    script.assume(Decided { mines: own.mines.clone(), ..Decided::default() });
    let clue = script.clue(own);
    let need = own.need();
    let found = own.found();
    let message = if own.cells.is_empty() {
        msg!("number-done", clue)
    } else if found == 0 {
        msg!("proof-count-clue", clue, need, found, cells = script.group(&own.cells))
    } else {
        let known = script.known_mines(&own.mines);
        let cells = script.group(&own.cells);
        msg!("number-needs-more", clue, known, need, cells)
    };
    script.say(message);
    script
}
