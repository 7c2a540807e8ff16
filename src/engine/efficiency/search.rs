//! The network's ranking, with its first choice put to the test.

use super::planner::Planner;
use super::trial::Trial;
use super::way::Way;
use crate::engine::board::{Cell, Position};
use crate::engine::game::{Mark, Move};
use crate::engine::solver::{Analysis, Cancel, Effort, Solver};

/// A way that the network puts further behind is not tried.
const DOUBTFUL: f32 = 1.0;

/// Every way with its cost, the cheapest first.
pub fn rank(
    position: &Position,
    analysis: &Analysis,
    effort: Effort,
    cancel: &Cancel,
) -> Vec<(Way, f32)> {
    let mut planner = Planner::default();
    let mut ways = planner.rank(position, analysis);
    let (rivals, side, work) = match effort {
        Effort::Quick => return ways,
        Effort::Normal => (8, 13, 1_800),
        Effort::Deep => (10, 15, 12_000),
    };
    let Some(&(first, _)) = ways.first() else { return ways };
    let is_rival = |it: &&mut (Way, f32)| it.0.is_near(first.cell()) && it.1 < DOUBTFUL;
    let mut rivals: Vec<_> = ways.iter_mut().filter(is_rival).take(rivals).collect();
    let mut trial = Trial { planner, solver: Solver::watching(cancel), cancel, work, side };
    trial.correct(position, analysis, &mut rivals);
    sorted(ways)
}

/// For a question, where every answer must be judged well: the ways near a cell, or all those of a
/// board of up to eight cells a side, each put to the test.
pub fn rank_closely(
    position: &Position,
    analysis: &Analysis,
    near: Option<Cell>,
    cancel: &Cancel,
) -> Vec<(Way, f32)> {
    let mut planner = Planner::default();
    let mut ways = planner.rank(position, analysis);
    ways.retain(|(way, _)| near.is_none_or(|cell| way.is_near(cell)));
    let mut trial =
        Trial { planner, solver: Solver::watching(cancel), cancel, work: 3_000, side: 15 };
    trial.correct(position, analysis, &mut Vec::from_iter(&mut ways));
    sorted(ways)
}

fn sorted(mut ways: Vec<(Way, f32)>) -> Vec<(Way, f32)> {
    ways.sort_by(|a, b| a.1.total_cmp(&b.1));
    let least = ways.first().map_or(0.0, |best| best.1);
    ways.iter_mut().for_each(|(_, cost)| *cost -= least);
    ways
}

/// The first click of the cheapest way or, with nothing safe, of the best guess. `None` if only
/// mines are left.
pub fn next_click(
    position: &Position,
    analysis: &Analysis,
    solver: &mut Solver,
    effort: Effort,
) -> Option<Move> {
    if let Some((way, _)) = rank(position, analysis, effort, &Cancel::default()).first() {
        return way.moves(position, analysis).first().copied();
    }
    let cell = solver.best_move(position, analysis, effort)?;
    Some(if position.is_flagged(cell) { Move::Mark(cell, Mark::Clear) } else { Move::Open(cell) })
}
