//! The share of the chance of winning that a move gave away against the best move. It takes no
//! playouts, so it is the same every time, and quick enough for a whole history.

use super::knowledge::Knowledge;
use super::verdict::{Judgement, Verdict, beyond};
use crate::engine::board::{Cell, Position};
use crate::engine::game::Game;
use crate::engine::solver::chance::{Census, ROUNDING};
use crate::engine::solver::guess::Guesser;
use crate::engine::solver::{Budget, Cancel, Effort, Field, Landmarks, Why};

/// With no more layouts than this, a search tells exactly what a guess gave away.
const MOST_LAYOUTS: u16 = 2_000;

/// `game` is as it stood before the move.
pub(super) fn over_best(
    game: &Game,
    judgement: Judgement,
    knowledge: &mut Knowledge,
    budget: &mut Budget,
    cancel: &Cancel,
) -> f64 {
    let (Verdict::ForcedGuess { risk, .. } | Verdict::NeedlessGuess { risk, .. }) =
        judgement.verdict
    else {
        return judgement.excess_risk;
    };
    let is_forced = !judgement.verdict.is_mistake();
    // Fair play spares every forced guess that can be spared.
    if game.mines_move() {
        return if is_forced && risk < 1.0 { 0.0 } else { risk };
    }
    let position = game.position();
    let cell = judgement.riskiest;
    // A chord can risk more than any one of its cells does.
    let is_one_risk = knowledge.chance(cell, budget).is_some_and(|own| risk - own < ROUNDING);
    if is_one_risk
        && knowledge.layouts(budget).is_some_and(|count| count <= f64::from(MOST_LAYOUTS))
        && let Some(searched) = by_search(position, cell, cancel)
    {
        return searched;
    }
    if !is_forced || judgement.excess_risk == 0.0 {
        return judgement.excess_risk;
    }
    let is_fifty_fifty = (risk - 0.5).abs() < ROUNDING
        && Landmarks::are_safe_or_fifty_fifty(position, &[cell], budget) == Ok(true);
    if is_one_risk && is_fifty_fifty {
        return 0.0;
    }
    // That of the hints, so that following one never costs anything.
    let style = Effort::Deep.style();
    let mut guesser = Guesser::default();
    match budget.lend(style.work, |budget| guesser.choose(&Field::new(position), &style, budget)) {
        Ok(best) if matches!(best.why, Why::Lookahead { .. }) => {
            // A playoff takes too long for a whole history, and any of its cells might win it.
            let contenders = guesser.contenders(&best, &style, cancel);
            let is_close_call = is_one_risk && contenders.iter().any(|it| it.cell == cell);
            if is_close_call { 0.0 } else { beyond(risk, best.risk) }
        }
        // A risk that must be taken some time excuses itself, and no other.
        Ok(best) if (risk - best.risk).abs() < ROUNDING => 0.0,
        _ => judgement.excess_risk,
    }
}

fn by_search(position: &Position, cell: Cell, cancel: &Cancel) -> Option<f64> {
    let mut census = Census::of(position, MOST_LAYOUTS, cancel)?;
    Some(1.0 - census.wins(cell)? as f64 / census.most_wins()? as f64)
}
