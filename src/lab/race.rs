//! Sets cells against the solver's own guess, by playouts on the same layouts.

use std::path::PathBuf;

use rayon::prelude::*;

use crate::engine::board::{Cell, Position};
use crate::engine::deal::Seed;
use crate::engine::solver::chance::{NeverLost, Player, Sequels};
use crate::engine::solver::guess::Style;
use crate::engine::solver::{Budget, Field, Solver};

/// A cell's lead over the solver's own, on the layouts so far.
pub struct Rival {
    pub cell: Cell,
    pub risk: f64,
    pub leads: f64,
    pub squares: f64,
}

impl Rival {
    pub fn new((cell, risk): (Cell, f64)) -> Self {
        Self { cell, risk, leads: 0.0, squares: 0.0 }
    }

    /// In standard errors.
    pub fn sureness(&self) -> f64 {
        self.leads / self.squares.sqrt().max(f64::MIN_POSITIVE)
    }
}

pub fn race(
    field: &Field,
    (cell, risk): (Cell, f64),
    rivals: &mut [Rival],
    seeds: impl Iterator<Item = Seed>,
    style: &Style,
    player: &mut Player,
) {
    let budget = &mut Budget::unlimited();
    for seed in seeds {
        let game = NeverLost::dealt(field.clone(), seed.0, player, budget).expect("it was played");
        let mut sequels = Sequels::default();
        let mut play = |cell, risk: f64| {
            (1.0 - risk) * game.clone().play_out(cell, player, style, &mut sequels, budget).value
        };
        let own = play(cell, risk);
        for rival in &mut *rivals {
            let lead = play(rival.cell, rival.risk) - own;
            rival.leads += lead;
            rival.squares += lead * lead;
        }
    }
}

#[derive(clap::Args)]
pub struct RaceOptions {
    /// A .mine position with nothing safe
    file: PathBuf,
    /// The cell to beat and then its rivals, each as a column and a row
    #[arg(required = true)]
    cells: Vec<u8>,
    #[arg(long, default_value_t = 100_000)]
    playouts: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &RaceOptions) {
    const HEAT: u64 = 500;
    let text = std::fs::read_to_string(&options.file).expect("the file can be read");
    let position: Position = text.parse().expect("a position");
    let analysis = Solver::new().analyze(&position).expect("a possible position");
    let cells = options.cells.as_chunks().0.iter().map(|&cell| Cell::from(cell));
    let cells: Vec<_> =
        cells.map(|it| (it, analysis.chance(it).expect("a covered cell"))).collect();
    let (own, others) = cells.split_first().expect("a cell");
    let field = Field::new(&position);
    let heats = options.playouts.div_ceil(HEAT);
    let heat = |player: &mut Player, heat: u64| {
        let mut rivals: Vec<Rival> = others.iter().copied().map(Rival::new).collect();
        let seeds = (1..=HEAT).map(|index| Seed(options.seed).nth(heat * HEAT + index));
        race(&field, *own, &mut rivals, seeds, &Style::for_playouts(), player);
        rivals
    };
    let results: Vec<_> = (0..heats).into_par_iter().map_init(Player::default, heat).collect();
    for (place, (cell, _)) in others.iter().enumerate() {
        let mean = |of: fn(&Rival) -> f64| {
            results.iter().map(|it| of(&it[place])).sum::<f64>() / (heats * HEAT) as f64
        };
        let margin = 196.0 * (mean(|it| it.squares) / (heats * HEAT) as f64).sqrt();
        println!("{cell} gains {:.3} ± {margin:.3} points", 100.0 * mean(|it| it.leads));
    }
}
