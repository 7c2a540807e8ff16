//! Plays on to the end of a game, to see how many clicks that takes.

use rand::Rng;

use super::planner::Planner;
use super::way::Way;
use crate::engine::board::{Layout, Position};
use crate::engine::deal::Seed;
use crate::engine::game::{Game, Mark, Measures, Millis, Move};
use crate::engine::solver::{Analysis, Budget, Cancel, Effort, Solver, sample_layout};

/// About what each point of 3BV takes, for the part of a game that is not played out.
const CLICKS_PER_BBBV: f64 = 0.8;
/// The work of drawing one layout.
const DRAW_WORK: u64 = 20_000_000;

/// Mines that fit the position. `None` without a total, or if it cannot be counted.
pub fn imagined(position: &Position, rng: &mut impl Rng, cancel: &Cancel) -> Option<Layout> {
    position.total().filter(|_| position.is_all_seen())?;
    sample_layout(position, &[], rng, &mut Budget::new(DRAW_WORK, cancel)).ok()
}

/// Plays a way in an imagined game or, with none, the safest guess that comes off. Gives its clicks.
pub fn imagine(game: &mut Game, analysis: &Analysis, way: Option<Way>) -> usize {
    let lucky = || {
        let is_safe = |&cell: &_| game.layout().is_some_and(|mines| !mines.is_mine(cell));
        let safe = game.position().covered_cells().filter(is_safe);
        safe.min_by_key(|&cell| analysis.chance(cell).map(f64::to_bits)).map(Move::Open)
    };
    let moves =
        way.map_or_else(|| Vec::from_iter(lucky()), |way| way.moves(game.position(), analysis));
    for &play in &moves {
        game.play(play, Millis(0));
    }
    moves.len()
}

/// The same, with the way that the network puts first.
pub fn imagine_best(game: &mut Game, solver: &mut Solver, planner: &mut Planner) -> Option<usize> {
    let analysis = solver.analyze(game.position()).ok()?;
    let best = planner.rank(game.position(), &analysis).first().map(|best| best.0);
    Some(imagine(game, &analysis, best))
}

/// Plays at most so many ways in a game with no wrong flag, and gives their clicks.
fn play_on(game: &mut Game, ways_left: &mut usize, cancel: &Cancel) -> Option<usize> {
    let mut solver = Solver::watching(cancel);
    let mut planner = Planner::default();
    let mut clicks = 0;
    while !game.status().is_over() && *ways_left > 0 {
        clicks +=
            imagine_best(game, &mut solver, &mut planner).filter(|_| !cancel.is_cancelled())?;
        *ways_left -= 1;
    }
    Some(clicks)
}

/// The clicks that the planner needs for the rest of a game with no flags, if its guesses come off.
pub fn clicks_to_clear(mut game: Game, cancel: &Cancel) -> Option<usize> {
    let mut ways_left = game.spec().safe_cells();
    play_on(&mut game, &mut ways_left, cancel)
}

/// An estimate, if every guess comes off. Layouts that fit the position give its 3BV, and the first
/// few are played out. `None` without a total, or if the position cannot be counted.
pub fn clicks_left(position: &Position, effort: Effort, cancel: &Cancel) -> Option<f64> {
    let (layouts, ways) = match effort {
        Effort::Quick => (8, 10),
        Effort::Normal => (24, 20),
        Effort::Deep => (128, 300),
    };
    // Those are for Expert. The work of each grows with the board.
    let [layouts, mut ways_left] =
        [layouts, ways].map(|it| (it * 480 / position.size().area().max(120)).max(1));
    let mut rng = Seed(position.fingerprint()).rng();
    let mut rough = Vec::new();
    let mut errors = Vec::new();
    for _ in 0..layouts {
        let layout = imagined(position, &mut rng, cancel)?;
        let (right, wrong): (Vec<_>, Vec<_>) = position.flags().partition(|&it| layout.is_mine(it));
        let open = position.size().cells().filter(|&cell| !position.is_covered(cell));
        let mut game = Game::started(layout, open);
        for flag in right {
            game.play(Move::Mark(flag, Mark::Flag), Millis(0));
        }
        let before = unplayed(&game);
        rough.push(before + wrong.len() as f64);
        if ways_left > 0 {
            let clicks = play_on(&mut game, &mut ways_left, cancel)?;
            errors.push(clicks as f64 + unplayed(&game) - before);
        }
    }
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    Some((mean(&rough) + mean(&errors)).max(0.0))
}

fn unplayed(game: &Game) -> f64 {
    let Measures { bbbv, bbbv_solved, .. } = Measures::of(game);
    CLICKS_PER_BBBV * (bbbv - bbbv_solved) as f64
}
