//! Explains a guess: its odds, and why this cell.

use super::cells::Cells;
use super::explanation::Explanation;
use super::script::Script;
use crate::board::{Cell, Position};
use crate::solver::{Analysis, Cancel, Guess, Outcomes, Why};
use crate::text::{Link, msg, percent};

/// A cell must be safer by this much before the difference needs explaining.
const NOTICEABLE: f64 = 0.001;

pub fn explain_guess(
    position: &Position,
    analysis: &Analysis,
    guess: &Guess,
    cancel: &Cancel,
) -> Explanation {
    let mut script = Script::new(match guess.why {
        Why::FiftyFifty(_) => msg!("advice-fifty-fifty-title"),
        _ => msg!("advice-title"),
    });
    let cell = script.cell(guess.cell);
    let risk = percent(guess.risk);
    let others =
        |cells: &[Cell]| cells.iter().copied().filter(|&c| c != guess.cell).collect::<Cells>();
    match &guess.why {
        Why::FiftyFifty(cells) => {
            let rest = script.group(&others(cells));
            script.say(msg!("advice-fifty-fifty", cell, rest));
            script.say(msg!("advice-fifty-fifty-now", cell));
        }
        Why::FreeTry(partner) => {
            let partner = script.cell(*partner);
            script.say(msg!("advice-try", cell, risk));
            script.say(msg!("advice-free-try", partner));
        }
        Why::WalledIn { cells, clear_chance } => {
            let rest = script.group(&others(cells));
            script.say(msg!("advice-try", cell, risk));
            script.say(msg!("advice-walled-in", rest, chance = percent(*clear_chance)));
        }
        Why::Safest if !analysis.is_exact() => {
            script.say(msg!("advice-try-roughly", cell, risk));
            script.say(msg!("advice-estimate"));
        }
        Why::Endgame { .. } | Why::Lookahead { .. } | Why::Safest => {
            script.say(msg!("advice-try", cell, risk));
            compare(&mut script, cell, position, analysis, guess, cancel);
        }
    }
    script.finish_open()
}

/// Sets the guess against the safest cell.
fn compare(
    script: &mut Script,
    cell: Link,
    position: &Position,
    analysis: &Analysis,
    guess: &Guess,
    cancel: &Cancel,
) {
    let outcomes = |cell| Outcomes::of(position, cell, cancel);
    let own = outcomes(guess.cell);
    let Some((safest, lowest)) =
        analysis.safest().filter(|&(_, low)| low + NOTICEABLE < guess.risk)
    else {
        let is_safest = analysis.safest().is_some_and(|(_, lowest)| guess.risk <= lowest + 1e-9);
        let margin = if is_safest { "none" } else { "slight" };
        script.say(match own.filter(|own| own.progress > 0.0) {
            Some(own) => {
                msg!("advice-safest-with-progress", margin, progress = percent(own.progress))
            }
            None => msg!("advice-safest", margin),
        });
        return;
    };
    let (safer, lowest) = (script.cell(safest), percent(lowest));
    script.say(match (own, outcomes(safest)) {
        (_, Some(theirs)) if theirs.numbers == 1 => msg!("advice-safer-is-dead", safer, lowest),
        (Some(own), Some(theirs)) if own.progress > theirs.progress + 0.01 => {
            let (progress, theirs) = (percent(own.progress), percent(theirs.progress));
            msg!("advice-safer-helps-less", safer, lowest, theirs, progress, cell)
        }
        _ if matches!(guess.why, Why::Endgame { .. }) => {
            msg!("advice-safer-wins-no-more", safer, lowest, cell)
        }
        _ => msg!("advice-safer-is-worse-later", safer, lowest, cell),
    });
}
