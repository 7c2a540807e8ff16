//! Says how many mines groups of cells hold, for the arguments that count mines.

use crate::text::msg;
use crate::tutor::packing::{Bound, Side};
use crate::tutor::script::Script;

/// How the catalogues tell the sides apart.
fn side_id(side: Side) -> &'static str {
    if side == Side::AtLeast { "least" } else { "most" }
}

/// Whether the sum of the parts is exact, or else which side it bounds.
pub fn kind_of_sum(bound: &Bound) -> &'static str {
    let is_exact = bound.parts.iter().all(|part| part.clues.len() == 1);
    if is_exact { "exactly" } else { side_id(bound.side) }
}

/// Says what each part holds.
pub fn say_parts(bound: &Bound, script: &mut Script) {
    for part in &bound.parts {
        let (clues, cells) = (script.clues(&part.clues), script.group(&part.cells));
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
}

/// Says why a supposition leaves too few mines, or too many.
pub fn say_clash(bound: &Bound, script: &mut Script) {
    let (side, left, others) = (bound.side, bound.remaining.mines, bound.other_cells());
    if left < 0 {
        return script.say(msg!("proof-count-overdrawn"));
    }
    if bound.parts.is_empty() {
        return script.say(msg!("proof-count-no-room", left, others));
    }
    script.say(msg!("proof-count-to-place", left));
    say_parts(bound, script);
    let (groups, sum, bound) = (bound.parts.len(), bound.mines(), kind_of_sum(bound));
    script.say(match side {
        Side::AtLeast => msg!("proof-count-too-many", groups, bound, sum, left),
        Side::AtMost => msg!("proof-count-too-few", groups, bound, sum, others),
    });
}
