//! Explains a guess: its odds, and why this cell.

use super::cells::Cells;
use super::script::{Explanation, Ref, Script};
use super::words::percent;
use crate::board::{Cell, Position};
use crate::solver::{Analysis, Cancel, Guess, Outcomes, Why};

/// A cell must be safer by this much before the difference needs explaining.
const NOTICEABLE: f64 = 0.001;

pub fn explain_guess(
    position: &Position,
    analysis: &Analysis,
    guess: &Guess,
    cancel: &Cancel,
) -> Explanation {
    let is_fifty_fifty = matches!(guess.why, Why::FiftyFifty(_));
    let mut script = Script::new(if is_fifty_fifty { "A true 50/50" } else { "Best guess" });
    let cell = script.cell(guess.cell);
    let risk = percent(guess.risk);
    let others =
        |cells: &[Cell]| cells.iter().copied().filter(|&c| c != guess.cell).collect::<Cells>();
    match &guess.why {
        Why::FiftyFifty(cells) => {
            let rest = script.group(&others(cells));
            script.say(match cells.len() {
                2 => format!("Either {cell} or {rest} is a mine, and no number can ever tell which."),
                _ => format!("The mines in {cell} and {rest} fit in two ways, and no number can ever tell which."),
            });
            script.say(format!(
                "Waiting cannot help, so open {cell} now. If it is safe, its number may help elsewhere."
            ));
        }
        Why::FreeTry(partner) => {
            let partner = script.cell(*partner);
            script.say(format!("Try {cell}. Its chance of being a mine is {risk}."));
            script.say(format!(
                "No number can ever tell it from {partner}. If either is a mine, you would have \
                 to toss a coin between them anyway, so trying now costs nothing."
            ));
        }
        Why::WalledIn { cells, clear_chance } => {
            let rest = script.group(&others(cells));
            script.say(format!("Try {cell}. Its chance of being a mine is {risk}."));
            script.say(format!(
                "Mines cut it and {rest} off from the rest of the board, so nothing elsewhere can help. Starting here gives \
                 the best chance of clearing them: {}.",
                percent(*clear_chance)
            ));
        }
        Why::Safest if !analysis.is_exact() => {
            script.say(format!("Try {cell}. Its chance of being a mine is roughly {risk}."));
            script.say("This position is too tangled to count exactly, so that is an estimate.");
        }
        Why::Endgame { .. } | Why::Lookahead { .. } | Why::Safest => {
            script.say(format!("Try {cell}. Its chance of being a mine is {risk}."));
            compare(&mut script, cell, position, analysis, guess, cancel);
        }
    }
    script.finish_open()
}

/// Sets the guess against the safest cell.
fn compare(
    script: &mut Script,
    cell: Ref,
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
        let none = if is_safest { "No cell is safer." } else { "No cell is much safer." };
        script.say(match own.filter(|own| own.progress > 0.0) {
            Some(own) => format!(
                "{none} If it is safe, its number proves another cell safe {} of the time.",
                percent(own.progress)
            ),
            None => none.to_owned(),
        });
        return;
    };
    let other = script.cell(safest);
    let but = match (own, outcomes(safest)) {
        (_, Some(theirs)) if theirs.numbers == 1 => {
            "it can show only one number, so it would teach you nothing".to_owned()
        }
        (Some(own), Some(theirs)) if own.progress > theirs.progress + 0.01 => format!(
            "its number proves another cell safe {} of the time, against {} for {cell}",
            percent(theirs.progress),
            percent(own.progress)
        ),
        _ if matches!(guess.why, Why::Endgame { .. }) => {
            format!(
                "playing out every layout that is left, starting with {cell} wins at least as often"
            )
        }
        _ => {
            format!("the numbers that {cell} could show leave you better placed for later guesses")
        }
    };
    script.say(format!("{other} is safer, at {}, but {but}.", percent(lowest)));
}
