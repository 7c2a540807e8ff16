//! A bot that always takes the lowest risk, set against Minewise's own guesses on the same boards.
//!
//! `cargo run --release --no-default-features --example bot`

use std::error::Error;

use minewise::{Analysis, BoardSpec, Cell, Click, Deal, Effort, FirstClick, Game, Solver, Status};

const GAMES: u64 = 1_000;

fn lowest_risk(spec: BoardSpec, analysis: &Analysis) -> Option<Cell> {
    let row = |y| (0..spec.width() as u8).map(move |x| Cell::new(x, y));
    let cells = (0..spec.height() as u8).flat_map(row);
    let risks = cells.filter_map(|cell| Some((cell, analysis.chance(cell)?)));
    risks.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
}

fn main() -> Result<(), Box<dyn Error>> {
    let spec = BoardSpec::EXPERT;
    let mut solver = Solver::new();
    for (name, looks_ahead) in [("The lowest risk", false), ("Minewise's guess", true)] {
        let mut wins = 0;
        for seed in 0..GAMES {
            let mut game = Game::new(&Deal::plain(spec, FirstClick::Safe).board(seed)?);
            while game.status() == Status::Playing {
                let analysis = solver.analyze(game.position())?;
                let cell = match looks_ahead {
                    true => solver.best_move(game.position(), &analysis, Effort::Normal),
                    false => lowest_risk(spec, &analysis),
                };
                game.play(Click::Open(cell.ok_or("a game in play has a cell to open")?))?;
            }
            wins += u64::from(game.status() == Status::Won);
        }
        println!("{name} wins {wins} of {GAMES} Expert games.");
    }
    Ok(())
}
