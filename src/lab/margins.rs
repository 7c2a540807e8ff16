//! Whether the margin of an estimated chance of winning holds the exact value.

use rayon::prelude::*;

use crate::engine::autoplay::Series;
use crate::engine::board::{BoardSpec, Position};
use crate::engine::deal::{FirstClick, Seed};
use crate::engine::solver::chance::{Figure, WinChances};
use crate::engine::solver::guess::{Guesser, Reach};
use crate::engine::solver::{Budget, Cancel, Effort, Field, Solver};

/// Further than any effort searches, so that each has positions which it must estimate.
const SEARCH: Reach = Reach { layouts: u16::MAX, work: 3_000_000_000 };

#[derive(clap::Args)]
pub struct MarginOptions {
    /// How many positions each effort estimates
    #[arg(long, default_value_t = 100)]
    positions: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value = "expert")]
    board: BoardSpec,
}

/// Each row's estimate with its exact value. Empty if the search does not finish.
fn estimates(position: &Position, effort: Effort) -> Vec<(Figure, f64)> {
    let cancel = Cancel::default();
    let mut guesser = Guesser::default();
    let budget = &mut Budget::new(SEARCH.work, &cancel);
    guesser.survey(&Field::new(position), budget).expect("it was played");
    let Some((_, most)) = guesser.solve(SEARCH, budget) else { return Vec::new() };
    let analysis = Solver::new().analyze(position).expect("it was played");
    let table = WinChances::of(position, &analysis, effort, &[], &cancel).finish();
    // The first row's figure is also that of the position, so it must hold the best play's.
    let exact = table.rows[1..].iter().map(|row| guesser.solve_after(row.cell, budget));
    let figures = table.rows.iter().map(|row| row.win_chance.filter(|it| !it.is_exact()));
    let pairs = figures.zip([Some(most)].into_iter().chain(exact));
    pairs.filter_map(|(figure, exact)| figure.zip(exact)).collect()
}

pub fn run(options: &MarginOptions) {
    let style = Effort::Quick.style();
    let series = Series::new(options.board, FirstClick::Safe, Seed(options.seed), style);
    for effort in [Effort::Quick, Effort::Normal, Effort::Deep] {
        let mut guesser = Guesser::default();
        let mut solver = Solver::new();
        let is_estimated = |position: &Position| {
            solver.analyze(position).is_ok_and(|it| it.safe().next().is_none())
                && guesser.survey(&Field::new(position), &mut Budget::unlimited()).is_ok()
                && guesser.is_within(SEARCH)
                && !guesser.is_within(effort.style().endgame)
        };
        let played = (0..).flat_map(|index| series.positions(index));
        let positions: Vec<_> = played.filter(is_estimated).take(options.positions).collect();
        let all: Vec<_> = positions.par_iter().flat_map(|it| estimates(it, effort)).collect();
        let low = all.iter().filter(|(it, exact)| it.value + it.margin < *exact).count();
        let high = all.iter().filter(|(it, exact)| it.value - it.margin > *exact).count();
        let count = all.len() as f64;
        let bias = all.iter().map(|(it, exact)| it.value - exact).sum::<f64>() / count;
        let margin = all.iter().map(|(it, _)| it.margin).sum::<f64>() / count;
        println!(
            "{effort:?}: {:.1}% of {count} intervals hold, {low} are low and {high} high; \
             mean error {:.2} points, mean margin {:.2}",
            100.0 * (1.0 - (low + high) as f64 / count),
            100.0 * bias,
            100.0 * margin,
        );
    }
}
