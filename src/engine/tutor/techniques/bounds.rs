//! Says how many mines groups of cells hold, for the arguments that count mines.

use crate::engine::tutor::cells::Cells;
use crate::engine::tutor::packing::{Bound, Side};
use crate::engine::tutor::script::Script;
use crate::engine::tutor::step::Undecided;
use crate::text::{Link, msg};

/// How the catalogues tell the sides apart.
fn side_id(side: Side) -> &'static str {
    if side == Side::AtLeast { "least" } else { "most" }
}

/// Whether the sum of the parts is exact, or else which side it bounds.
pub fn kind_of_sum(bound: &Bound) -> &'static str {
    let is_exact = bound.parts.iter().all(|part| part.clues.len() == 1);
    if is_exact { "exactly" } else { side_id(bound.side) }
}

fn cells_held(bound: &Bound) -> Cells {
    bound.parts.iter().flat_map(|part| part.cells.iter().copied()).collect()
}

/// Says what each part holds, and returns the link to them all.
pub fn say_parts(bound: &Bound, script: &mut Script) -> Link {
    for part in &bound.parts {
        let clues = script.clues(&part.clues);
        let cells = script.group(&part.cells);
        script.say(match &part.clues[..] {
            [clue] => msg!(
                "proof-count-clue",
                clue = clues,
                need = clue.need(),
                found = clue.found(),
                cells
            ),
            _ => msg!(
                "proof-count-clues",
                clues,
                cells,
                bound = side_id(bound.side),
                sum = part.mines
            ),
        });
    }
    script.group(&cells_held(bound))
}

/// Says why a supposition leaves too few mines, or too many.
pub fn say_clash(bound: &Bound, undecided: &Undecided, script: &mut Script) {
    let before = undecided.mines_left;
    let left = bound.remaining.mines;
    let placed = &script.supposed.mines;
    if !placed.is_empty() {
        let supposed = script.known(&placed.clone(), msg!("link-supposed", count = placed.len()));
        if left < 0 {
            return script.say(msg!("proof-count-overdrawn", supposed, before));
        }
        script.say(msg!("proof-count-to-place", before, supposed, left));
    }
    let rest = undecided.doubtful.without(&script.supposed.cells()).without(&cells_held(bound));
    if bound.parts.is_empty() {
        let rest = script.group_if_any(&rest);
        return script.say(msg!("proof-count-no-room", left, rest));
    }
    let side = bound.side;
    let held = say_parts(bound, script);
    let groups = bound.parts.len();
    let sum = bound.mines();
    let bound = kind_of_sum(bound);
    let message = match side {
        Side::AtLeast => msg!("proof-count-too-many", groups, held, bound, sum, left),
        Side::AtMost => {
            let rest = script.group_if_any(&rest);
            msg!("proof-count-too-few", groups, held, bound, sum, rest, left)
        }
    };
    script.say(message);
}
