//! Positions that no game comes to, made to be hard to count.

use rand::RngExt;

use super::timing::Times;
use crate::engine::board::{BoardSpec, Cell, Position, Tile};
use crate::engine::deal::{FirstClick, Seed, deal};
use crate::engine::solver::{Effort, Solver};

/// Which of the safe cells show their numbers.
#[derive(Clone, Copy, Debug)]
enum Sprinkling {
    /// Each, by this chance.
    Scattered(f64),
    /// Those in every other row and column.
    Lattice,
}

fn sprinkled(board: &str, sprinkling: Sprinkling, seed: u64) -> Position {
    let spec: BoardSpec = board.parse().expect("a board");
    let layout = deal(spec, FirstClick::Safe, Cell::default(), Seed(seed));
    let mut position = Position::covered(spec);
    let mut rng = Seed(seed).nth(1).rng();
    for cell in spec.size().cells().filter(|&cell| !layout.is_mine(cell)) {
        let is_open = match sprinkling {
            Sprinkling::Scattered(chance) => rng.random_bool(chance),
            Sprinkling::Lattice => cell.x % 2 == 1 && cell.y % 2 == 1,
        };
        if is_open {
            position.set(cell, Tile::Open(layout.number(cell)));
        }
    }
    position
}

/// Up to Expert's size, where the peer has a chance.
pub fn tangles() -> Vec<Position> {
    let kinds = [
        ("16x16x60", Sprinkling::Scattered(0.15)),
        ("16x16x60", Sprinkling::Scattered(0.25)),
        ("30x16x99", Sprinkling::Scattered(0.1)),
        ("30x16x120", Sprinkling::Scattered(0.2)),
        ("9x9x20", Sprinkling::Lattice),
        ("13x9x30", Sprinkling::Lattice),
        ("17x9x40", Sprinkling::Lattice),
    ];
    let three = |(board, sprinkling)| (1..=3).map(move |seed| sprinkled(board, sprinkling, seed));
    kinds.into_iter().flat_map(three).collect()
}

pub fn worst() {
    let mut solver = Solver::new();
    let mut times = Times::default();
    let mut inexact = 0;
    for board in ["30x30x280", "60x60x1100", "100x100x3000", "255x255x13000", "255x255x22000"] {
        for sprinkling in [Sprinkling::Lattice, Sprinkling::Scattered(0.2)] {
            let position = sprinkled(board, sprinkling, 1);
            times.record(|| {
                let analysis = solver.analyze(&position).expect("it was dealt");
                inexact += usize::from(!analysis.is_exact());
                solver.best_move(&position, &analysis, Effort::Deep)
            });
        }
    }
    println!("The odds and a deep guess: {times}; {inexact} inexact");
}
