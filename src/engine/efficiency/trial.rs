//! Tries rival ways on layouts that fit the position, to correct what the network says of them.
//!
//! Rivals differ only nearby, so each layout is cut down to a small board of its own. Their *lines*
//! of play soon meet again, and the rest is not played.

use super::finish::{imagine_best, imagined};
use super::planner::Planner;
use super::way::Way;
use crate::engine::board::{BoardSpec, Cell, Layout, Position, Size};
use crate::engine::deal::Seed;
use crate::engine::game::{Game, Mark, Millis, Move};
use crate::engine::solver::{Analysis, Cancel, Solver};

/// The network's word counts for as much as this many layouts.
const TRUST: f32 = 25.0;
/// The spread of a difference between two ways, on one layout.
const NOISE: f32 = 0.65;
/// A way drops out once it trails by this many standard errors.
const HOPELESS: f32 = 2.5;

/// Drawing a layout of this many cells is about the work of playing a way.
const CELLS_A_WAY: usize = 200;

/// A part of the board.
struct Window {
    corner: Cell,
    size: Size,
}

impl Window {
    fn round(centre: Cell, side: u8, board: Size) -> Self {
        let size = Size { width: side.min(board.width), height: side.min(board.height) };
        let start = |middle: u8, room: u8| middle.saturating_sub(side / 2).min(room);
        let corner = Cell::new(
            start(centre.x, board.width - size.width),
            start(centre.y, board.height - size.height),
        );
        Self { corner, size }
    }

    fn on_board(&self, cell: Cell) -> Cell {
        Cell::new(cell.x + self.corner.x, cell.y + self.corner.y)
    }

    fn inside(&self, cell: Cell) -> Cell {
        Cell::new(cell.x - self.corner.x, cell.y - self.corner.y)
    }

    /// As if there were walls round it.
    fn game(&self, position: &Position, layout: &Layout) -> Option<Game> {
        let cells = || self.size.cells();
        let mines: Vec<Cell> = cells().filter(|&it| layout.is_mine(self.on_board(it))).collect();
        let spec =
            BoardSpec::new(self.size.width.into(), self.size.height.into(), mines.len()).ok()?;
        let open = cells().filter(|&it| !position.is_covered(self.on_board(it)));
        let mut game = Game::started(Layout::new(spec, mines.iter().copied()).ok()?, open);
        for flag in mines.into_iter().filter(|&it| position.is_flagged(self.on_board(it))) {
            game.play(Move::Mark(flag, Mark::Flag), Millis(0));
        }
        Some(game)
    }
}

struct Line {
    game: Game,
    /// The rivals that have come to it.
    members: Vec<usize>,
}

impl Line {
    /// A flag with nothing left to open near it makes no difference.
    fn has_met(&self, other: &Self) -> bool {
        let (own, theirs) = (self.game.position(), other.game.position());
        let is_left =
            |cell| own.is_covered(cell) && self.game.layout().is_some_and(|it| !it.is_mine(cell));
        let differ = own
            .flags()
            .chain(theirs.flags())
            .filter(|&it| own.is_flagged(it) != theirs.is_flagged(it));
        self.game.opened() == other.game.opened()
            && own.numbers() == theirs.numbers()
            && !differ.flat_map(|flag| own.size().within(flag, 2)).any(is_left)
    }
}

pub struct Trial<'a> {
    pub planner: Planner,
    pub solver: Solver,
    pub cancel: &'a Cancel,
    /// How many ways may still be played.
    pub work: usize,
    /// Of the small boards.
    pub side: u8,
}

impl Trial<'_> {
    /// Changes the costs of some ways, which lie near the first. Its own stays.
    pub fn correct(
        &mut self,
        position: &Position,
        analysis: &Analysis,
        ways: &mut [&mut (Way, f32)],
    ) -> Option<()> {
        let window = Window::round(ways.first()?.0.cell(), self.side, position.size());
        let inside = |play: Move| play.at(window.inside(play.cell()));
        let moves: Vec<Vec<Move>> = ways
            .iter()
            .map(|it| it.0.moves(position, analysis).into_iter().map(inside).collect())
            .collect();
        let mut rng = Seed(position.fingerprint()).rng();
        let mut live: Vec<usize> = (0..ways.len()).collect();
        let mut weight = TRUST;
        while self.work > 0 && live.len() > 1 {
            let game = window.game(position, &imagined(position, &mut rng, self.cancel)?)?;
            let clicks = self.play(&game, &live, &moves)?;
            // The first that is left is the yardstick.
            let base = ways[live[0]].1 - clicks[live[0]] as f32;
            weight += 1.0;
            for &rival in &live {
                ways[rival].1 += (base + clicks[rival] as f32 - ways[rival].1) / weight;
            }
            let bar = live.iter().map(|&it| ways[it].1).fold(f32::MAX, f32::min)
                + HOPELESS * NOISE / weight.sqrt();
            live.retain(|&rival| ways[rival].1 < bar);
            self.work = self.work.saturating_sub(1 + position.size().area() / CELLS_A_WAY);
        }
        Some(())
    }

    /// The clicks of each rival, up to where all their lines have met.
    fn play(&mut self, start: &Game, live: &[usize], moves: &[Vec<Move>]) -> Option<Vec<usize>> {
        let mut clicks: Vec<usize> = moves.iter().map(Vec::len).collect();
        let mut lines: Vec<Line> = Vec::new();
        let join =
            |lines: &mut Vec<Line>, line: Line| match lines.iter_mut().find(|it| it.has_met(&line))
            {
                Some(other) => other.members.extend(line.members),
                None => lines.push(line),
            };
        for &rival in live {
            let mut game = start.clone();
            moves[rival].iter().for_each(|&play| _ = game.play(play, Millis(0)));
            join(&mut lines, Line { game, members: vec![rival] });
        }
        while lines.len() > 1 {
            let behind = (0..lines.len()).min_by_key(|&it| lines[it].game.opened())?;
            let mut line = lines.swap_remove(behind);
            let spent = imagine_best(&mut line.game, &mut self.solver, &mut self.planner)?;
            line.members.iter().for_each(|&rival| clicks[rival] += spent);
            self.work = self.work.saturating_sub(1);
            join(&mut lines, line);
        }
        Some(clicks)
    }
}
