//! The solver plays whole games, through the same rules as a person and seeing no more.

use std::ops::Add;

use rustc_hash::FxHashMap;

use crate::engine::board::{Cell, Position};
use crate::engine::efficiency::next_click;
use crate::engine::game::{Game, Measures, Millis, Move, Status};
use crate::engine::solver::guess::Style;
use crate::engine::solver::{Advice, Effort, Solver};
#[cfg(any(test, feature = "lab"))]
use crate::engine::{
    board::BoardSpec,
    deal::{FirstClick, Seed, deal},
};

/// Seeded games to measure the solver on. Each depends only on its number.
#[cfg(any(test, feature = "lab"))]
#[derive(Clone, Debug)]
pub struct Series {
    pub spec: BoardSpec,
    pub first_click: FirstClick,
    pub seed: Seed,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub games: u64,
    pub wins: u64,
    /// Not counting first clicks, which are safe.
    pub guesses: u64,
    /// Of the games that were won, when playing for the fewest clicks.
    pub clicks: u64,
    pub bbbv: u64,
}

#[cfg(any(test, feature = "lab"))]
impl Series {
    pub fn new(spec: BoardSpec, first_click: FirstClick, seed: Seed, style: Style) -> Self {
        Self { spec, first_click, seed, style }
    }

    /// Every position that the solver thinks about in game number `index`.
    pub fn positions(&self, index: u64) -> Vec<Position> {
        let mut positions = Vec::new();
        let keep = |position: &Position| positions.push(position.clone());
        Autoplayer::new(self.style.clone()).play(&mut self.start(index), keep);
        positions
    }

    /// Game number `index`, just after a first click where that rule wins most.
    pub fn start(&self, index: u64) -> Game {
        let start = self.first_click.best_start(self.spec);
        Game::started(deal(self.spec, self.first_click, start, self.seed.nth(index)), [start])
    }
}

/// Games that are this young often meet in one position: within so many moves, and open cells.
const EARLY_MOVES: usize = 8;
const EARLY_CELLS: usize = 16;
const MOST_REMEMBERED: usize = 100_000;

/// Plays one game after another, in one style.
pub struct Autoplayer {
    pub solver: Solver,
    style: Style,
    /// The guesses that it has worked out for the first positions of games, by their fingerprints.
    early_guesses: FxHashMap<u64, Cell>,
}

impl Autoplayer {
    pub fn new(style: Style) -> Self {
        Self { solver: Solver::new(), style, early_guesses: FxHashMap::default() }
    }

    /// Plays a game that has no flags to its end, showing `watch` each position that is thought about.
    pub fn play(&mut self, game: &mut Game, mut watch: impl FnMut(&Position)) -> Score {
        let mut guesses = 0;
        while game.status() == Status::Playing {
            watch(game.position());
            let (cells, is_guess) = self.next_cells(game);
            guesses += u64::from(is_guess);
            for cell in cells {
                if game.position().is_covered(cell) {
                    game.play(Move::Open(cell), Millis(0));
                }
            }
        }
        Score { games: 1, wins: (game.status() == Status::Won).into(), guesses, ..Score::default() }
    }

    /// The cells to open, and whether they are one guess.
    fn next_cells(&mut self, game: &Game) -> (Vec<Cell>, bool) {
        let position = game.position();
        let is_early = game.moves().len() <= EARLY_MOVES
            && position.size().area() - position.covered_cells().count() <= EARLY_CELLS;
        let key = is_early.then(|| position.fingerprint());
        if let Some(&cell) = key.and_then(|key| self.early_guesses.get(&key)) {
            return (vec![cell], true);
        }
        match self.solver.advise(position, &self.style) {
            Ok(Advice::Safe(cells)) => (cells, false),
            Ok(Advice::Guess(guess)) => {
                let key = key.filter(|_| self.early_guesses.len() < MOST_REMEMBERED);
                self.early_guesses.extend(key.map(|key| (key, guess.cell)));
                (vec![guess.cell], true)
            }
            Ok(Advice::Finished) | Err(_) => unreachable!("a game in play has a safe cell left"),
        }
    }
}

/// Plays a game to its end, for the fewest clicks.
pub fn play_for_clicks(game: &mut Game, solver: &mut Solver, effort: Effort) -> Score {
    let mut guesses = 0;
    while game.status() == Status::Playing {
        let position = game.position();
        let analysis = solver.analyze(position).expect("a game in play is possible");
        let click = next_click(position, &analysis, solver, effort);
        guesses += u64::from(analysis.safe().next().is_none());
        game.play(click.expect("a game in play has a safe cell left"), Millis(0));
    }
    let wins = u64::from(game.status() == Status::Won);
    let Measures { clicks, bbbv, .. } = Measures::of(game);
    Score { games: 1, wins, guesses, clicks: wins * clicks as u64, bbbv: wins * bbbv as u64 }
}

impl Score {
    pub fn win_rate(self) -> f64 {
        self.wins as f64 / self.games.max(1) as f64
    }

    /// Wilson's 95% interval, which stays sensible at few games and at rates near 0 or 1.
    pub fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let games = self.games.max(1) as f64;
        let rate = self.win_rate();
        let pull = Z * Z / games;
        let margin = Z * ((rate * (1.0 - rate) + pull / 4.0) / games).sqrt();
        [-margin, margin].map(|side| ((rate + pull / 2.0 + side) / (1.0 + pull)).clamp(0.0, 1.0))
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            wins: self.wins + other.wins,
            guesses: self.guesses + other.guesses,
            clicks: self.clicks + other.clicks,
            bbbv: self.bbbv + other.bbbv,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_that_remembers_other_games_plays_as_a_new_one_does() {
        let style = Effort::Quick.style();
        let mut seasoned = Autoplayer::new(style.clone());
        for (index, spec) in (0..200).zip(["9x9x10", "9x9x25"].into_iter().cycle()) {
            let series =
                Series::new(spec.parse().unwrap(), FirstClick::Safe, Seed(1), style.clone());
            let mut games = [series.start(index), series.start(index)];
            let score = seasoned.play(&mut games[0], |_| {});
            assert_eq!(Autoplayer::new(style.clone()).play(&mut games[1], |_| {}), score);
            assert_eq!(games[0].moves(), games[1].moves());
        }
        assert!(!seasoned.early_guesses.is_empty());
    }

    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |games, wins| {
            Score { games, wins, ..Score::default() }.interval().map(|x| (x * 1e3).round())
        };
        assert_eq!(rounded(1000, 412), [382.0, 443.0]);
        assert_eq!(rounded(10, 10), [722.0, 1000.0]);
    }
}
