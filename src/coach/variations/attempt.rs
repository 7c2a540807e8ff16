//! Moves on their way into a variation. Where the mines are unknown, each cell that they open
//! waits for the player, or for chance, to say what it holds.

use std::collections::VecDeque;

use rand::seq::IndexedRandom;

use super::board::{Board, Click, Content};
use crate::engine::board::{Cell, Position, Tile};
use crate::engine::deal::Seed;
use crate::engine::game::Move;
use crate::engine::solver::{Cancel, Outcomes, Solver};

/// Something that a cell could hold. It has no chance on a board that cannot be counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Possibility {
    pub content: Content,
    pub chance: Option<f64>,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    /// As far as it has come.
    pub board: Board,
    pub clicks: Vec<Click>,
    moves: VecDeque<Move>,
    /// Those that the latest click has yet to open.
    cells: VecDeque<Cell>,
    /// Of the first of those.
    pub possibilities: Vec<Possibility>,
}

impl Attempt {
    pub fn new(board: Board, moves: impl IntoIterator<Item = Move>) -> Self {
        let moves = moves.into_iter().collect();
        Self { board, clicks: Vec::new(), moves, cells: VecDeque::new(), possibilities: Vec::new() }
    }

    /// The cell that it waits for. With none, it is done.
    pub fn cell(&self) -> Option<Cell> {
        self.cells.front().copied()
    }

    pub fn has_chances(&self) -> bool {
        self.possibilities.iter().all(|it| it.chance.is_some())
    }

    /// Goes on until a cell could hold more than one thing. With `luck`, that is drawn by its chance.
    pub fn advance(&mut self, luck: Option<Seed>, cancel: &Cancel) {
        let mut rng = luck.map(Seed::rng);
        while !self.board.status().is_over() && !cancel.is_cancelled() {
            let Some(cell) = self.cell() else {
                let Some(play) = self.moves.pop_front() else { return };
                self.begin(play);
                continue;
            };
            self.possibilities = possibilities(self.board.position(), cell, cancel);
            let chance = |it: &Possibility| it.chance.unwrap_or(0.0);
            let drawn =
                rng.as_mut().and_then(|rng| self.possibilities.choose_weighted(rng, chance).ok());
            match (&self.possibilities[..], drawn) {
                // The position is impossible.
                ([], _) => {
                    self.clicks.clear();
                    break;
                }
                (&[only], _) | (_, Some(&only)) => self.choose(only.content),
                _ => return,
            }
        }
        self.cells.clear();
    }

    fn begin(&mut self, play: Move) {
        let targets = play.targets(self.board.position());
        // An opening may have done its work already.
        if targets.is_empty() && !matches!(play, Move::Mark(..)) {
            return;
        }
        self.board.play(&play.into());
        self.clicks.push(play.into());
        if let Board::Unknown(..) = self.board {
            self.queue(targets);
        }
    }

    fn queue(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let position = self.board.position();
        for cell in cells {
            if position.is_seen(cell)
                && position.tile(cell) == Tile::Covered
                && !self.cells.contains(&cell)
            {
                self.cells.push_back(cell);
            }
        }
    }

    /// Says what the cell holds, if it could. [`Self::advance`] must follow.
    pub fn choose(&mut self, content: Content) {
        let is_possible = self.possibilities.iter().any(|it| it.content == content);
        let Some(cell) = self.cells.pop_front_if(|_| is_possible) else { return };
        self.possibilities.clear();
        self.board.suppose(cell, content);
        if let Some(click) = self.clicks.last_mut() {
            click.supposed.push((cell, content));
        }
        if content == Content::Number(0) {
            self.queue(self.board.position().size().neighbours(cell));
        }
    }
}

fn possibilities(position: &Position, cell: Cell, cancel: &Cancel) -> Vec<Possibility> {
    let mut solver = Solver::watching(cancel);
    let Ok(analysis) = solver.analyze(position) else { return Vec::new() };
    let outcomes = analysis.is_exact().then(|| Outcomes::of(position, cell, cancel)).flatten();
    let risk = outcomes.as_ref().and(analysis.chance(cell));
    let mine =
        (!analysis.is_safe(cell)).then_some(Possibility { content: Content::Mine, chance: risk });
    let number = |number, chance| Possibility { content: Content::Number(number), chance };
    if let Some(Outcomes { numbers }) = outcomes {
        return numbers.iter().map(|it| number(it.number, Some(it.chance))).chain(mine).collect();
    }
    let mut after = position.clone();
    let fits = |&shown: &u8| {
        after.set(cell, Tile::Open(shown));
        solver.analyze(&after).is_ok()
    };
    (0..=8).filter(fits).map(|shown| number(shown, None)).chain(mine).collect()
}
