//! One number for how the solver plays. It changes only when play is meant to, and the commit
//! that changes it says by how much the win rates moved.

use minewise::{BoardSpec, Click, Deal, Effort, FirstClick, Game, Solver, Status};

const SIGNATURE: u32 = 1_839_802_033;

/// Every guess of one game, and whether it was won.
fn guesses(spec: BoardSpec, seed: u64, effort: Effort) -> Vec<u8> {
    let board = Deal::plain(spec, FirstClick::Safe).board(seed).expect("a board");
    let mut game = Game::new(&board);
    let mut solver = Solver::new();
    let mut record = Vec::new();
    while game.status() == Status::Playing {
        let analysis = solver.analyze(game.position()).expect("a possible position");
        let mut cells: Vec<_> = analysis.safe().collect();
        if cells.is_empty() {
            let guess = solver.best_move(game.position(), &analysis, effort).expect("a guess");
            record.extend([guess.x, guess.y]);
            cells.push(guess);
        }
        for cell in cells {
            // An earlier cell may have opened this one.
            let _ = game.play(Click::Open(cell));
        }
    }
    record.push(u8::from(game.status() == Status::Won));
    record
}

#[test]
fn the_solver_plays_as_it_did() {
    let dense: BoardSpec = "9x9x22".parse().unwrap();
    let mut hash = crc32fast::Hasher::new();
    for (effort, games) in [(Effort::Quick, 200), (Effort::Normal, 80), (Effort::Deep, 4)] {
        for spec in [dense, BoardSpec::INTERMEDIATE, BoardSpec::EXPERT] {
            for seed in 0..games {
                hash.update(&guesses(spec, seed, effort));
            }
        }
    }
    assert_eq!(hash.finalize(), SIGNATURE);
}
