//! Why an answer is right or wrong.

use super::slide::{Feedback, Slide};
use crate::coach::review::verdict::Verdict;
use crate::coach::review::weigh;
use crate::engine::board::{Cell, Position};
use crate::engine::solver::chance::Merit;
use crate::engine::solver::{Cancel, Effort};
use crate::engine::tutor::{Prover, Script, witness};
use crate::text::{Message, msg, percent};

/// Whether opening the cell is as good as any move, and the words for that.
pub fn judge(
    position: &Position,
    cell: Cell,
    verdict: Verdict,
    effort: Effort,
    cancel: &Cancel,
) -> (bool, Message) {
    let risk = match verdict {
        Verdict::Proven => return (true, msg!("marking-safe")),
        Verdict::FiftyFifty => return (true, msg!("marking-fifty-fifty")),
        Verdict::ProvableMine => return (false, msg!("marking-mine")),
        Verdict::NeedlessGuess { risk, .. } => {
            return (false, msg!("marking-needless", risk = percent(risk)));
        }
        Verdict::ForcedGuess { risk, .. } => percent(risk),
        _ => return (false, msg!("marking-too-hard")),
    };
    let table = weigh(position, cell, effort, cancel);
    match table.as_ref().and_then(|table| table.row(cell)).map(|row| (row.merit, row.cost)) {
        Some((Merit::Best | Merit::EquallyGood, _)) => (true, msg!("marking-good-guess", risk)),
        Some((Merit::Worse, Some(cost))) => {
            (false, msg!("marking-weak-guess", risk, points = cost.points()))
        }
        _ => (false, msg!("marking-too-hard")),
    }
}

/// Proves the opposite or, where nothing is proved, shows mines that would make the move wrong.
pub fn refute(position: &Position, cell: Cell, is_flag: bool) -> Feedback {
    let slides = proof(position, cell);
    if !slides.is_empty() {
        let verdict = if is_flag { msg!("exercise-is-safe") } else { msg!("exercise-is-mine") };
        return Feedback { verdict, slides };
    }
    let layout = witness(position, cell, !is_flag, &Cancel::default());
    let mut script = Script::new(msg!("exercise-example-title"));
    let cell = script.cell(cell);
    script.say(match is_flag {
        true => msg!("exercise-example-safe", cell),
        false => msg!("exercise-example-mine", cell),
    });
    let slides = vec![Slide { layout, ..Slide::new(position, script.finish_open()) }];
    Feedback { verdict: msg!("exercise-unproved"), slides }
}

/// Empty if the cell has none.
pub fn proof(position: &Position, cell: Cell) -> Vec<Slide> {
    let proof = Prover::new(position, &Cancel::default()).why(cell).ok().flatten();
    Slide::of_proof(position, &proof.unwrap_or_default())
}
