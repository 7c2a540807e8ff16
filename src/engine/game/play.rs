use serde::{Deserialize, Serialize};

use super::{Aside, Mark, Millis, Move, TimedMove};
use crate::engine::board::{BoardSpec, Cell, Grid, Layout, Position, Tile};
use crate::text::{Message, msg};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// No cell is open yet.
    Ready,
    /// Some are, and some safe ones are not.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine was opened.
    Lost,
}

impl Status {
    pub(crate) fn result(self) -> Message {
        match self {
            Self::Won => msg!("result-won"),
            Self::Lost => msg!("result-lost"),
            Self::Ready | Self::Playing => msg!("result-unfinished"),
        }
    }

    /// The result as JSON spells it.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Ready | Self::Playing => "unfinished",
        }
    }

    /// Whether it is won or lost.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WinRule {
    /// Every safe cell is open.
    #[default]
    Opening,
    /// That, or the flags are on exactly the mines.
    OpeningOrFlagging,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Nothing,
    Marked(Mark),
    Opened(usize),
    Exploded,
}

/// One game. It starts without mines, because they are dealt around the first click.
#[derive(Clone, Debug)]
pub struct Game {
    layout: Option<Layout>,
    win_rule: WinRule,
    mines_move: bool,
    position: Position,
    questions: Grid<bool>,
    opened: usize,
    flags: usize,
    right_flags: usize,
    exploded: Vec<Cell>,
    /// One for each click, wasted ones too, as they count against efficiency.
    moves: Vec<TimedMove>,
    /// For each move that changed something, its place in `moves`.
    effective: Vec<usize>,
}

impl Game {
    pub fn new(spec: BoardSpec, win_rule: WinRule) -> Self {
        Self {
            layout: None,
            win_rule,
            mines_move: false,
            position: Position::covered(spec),
            questions: Grid::filled(spec.size(), false),
            opened: 0,
            flags: 0,
            right_flags: 0,
            exploded: Vec::new(),
            moves: Vec::new(),
            effective: Vec::new(),
        }
    }

    /// A game on known mines, under the usual rule for winning.
    pub fn on(layout: Layout) -> Self {
        let mut game = Self::new(layout.spec(), WinRule::Opening);
        game.lay(layout);
        game
    }

    /// The same, with these cells opened before the clock has run.
    pub fn started(layout: Layout, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut game = Self::on(layout);
        for cell in cells {
            game.play(Move::Open(cell), Millis(0));
        }
        game
    }

    /// Puts the mines down, or others in their place that fit the numbers on show.
    pub fn lay(&mut self, layout: Layout) {
        let fits = |cell| {
            let shown = self.position.number(cell);
            shown.is_none_or(|number| number == layout.number(cell) && !layout.is_mine(cell))
        };
        debug_assert!(!self.status().is_over() && layout.spec() == self.spec());
        debug_assert!(self.opened == 0 || layout.size().cells().all(fits));
        self.right_flags = match self.flags {
            0 => 0,
            _ => self.position.flags().filter(|&flag| layout.is_mine(flag)).count(),
        };
        self.layout = Some(layout);
    }

    pub fn spec(&self) -> BoardSpec {
        self.position.spec()
    }

    pub fn win_rule(&self) -> WinRule {
        self.win_rule
    }

    /// Whether the mines may be dealt again during the game. If so, the layout does not tell what
    /// lay under an unproved cell at an earlier move.
    pub fn mines_move(&self) -> bool {
        self.mines_move
    }

    pub fn set_mines_move(&mut self, mines_move: bool) {
        self.mines_move = mines_move;
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    pub fn moves(&self) -> &[TimedMove] {
        &self.moves
    }

    /// Those that changed something.
    pub fn effective_moves(&self) -> impl Iterator<Item = TimedMove> {
        self.effective.iter().map(|&index| self.moves[index])
    }

    pub(super) fn effective_indices(&self) -> &[usize] {
        &self.effective
    }

    /// The mines that were opened. A chord can set off several.
    pub fn exploded(&self) -> &[Cell] {
        &self.exploded
    }

    pub fn opened(&self) -> usize {
        self.opened
    }

    /// Where the player was working.
    pub fn focus(&self) -> Cell {
        self.moves.last().map(|last| last.play.cell()).unwrap_or_default()
    }

    /// The time of the latest move.
    pub fn time(&self) -> Millis {
        self.moves.last().map_or(Millis(0), |last| last.at)
    }

    pub fn status(&self) -> Status {
        if !self.exploded.is_empty() {
            Status::Lost
        } else if self.opened == 0 {
            Status::Ready
        } else if self.opened == self.spec().safe_cells() || self.is_won_by_flags() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    fn is_won_by_flags(&self) -> bool {
        self.win_rule == WinRule::OpeningOrFlagging
            && self.flags == self.spec().mines()
            && self.right_flags == self.flags
    }

    /// The counter: mines minus flags, right or wrong. A win flags the rest.
    pub fn mines_left(&self) -> i32 {
        match self.status() {
            Status::Won => 0,
            _ => self.spec().mines() as i32 - self.flags as i32,
        }
    }

    /// False off the board too.
    pub fn is_covered(&self, cell: Cell) -> bool {
        self.contains(cell) && self.position.is_covered(cell)
    }

    fn contains(&self, cell: Cell) -> bool {
        self.position.size().contains(cell)
    }

    pub fn mark(&self, cell: Cell) -> Mark {
        if !self.is_covered(cell) {
            Mark::Clear
        } else if self.position.is_flagged(cell) {
            Mark::Flag
        } else if self.questions[cell] {
            Mark::Question
        } else {
            Mark::Clear
        }
    }

    /// The cells that a move would open directly, before any flooding.
    pub fn targets(&self, play: Move) -> Vec<Cell> {
        play.targets(&self.position)
    }

    /// The neighbours that still lack a flag, of a number that has no covered cell to spare.
    pub fn unflagged_mines_around(&self, cell: Cell) -> Vec<Cell> {
        let covered = self.spec().size().neighbours(cell).filter(|&it| self.is_covered(it));
        let mut covered: Vec<Cell> = covered.collect();
        let are_mines = self.position().number(cell).map(usize::from) == Some(covered.len());
        covered.retain(|&it| are_mines && self.mark(it) != Mark::Flag);
        covered
    }

    pub fn would_change(&self, play: Move) -> bool {
        let changes = match play {
            Move::Mark(cell, mark) => self.is_covered(cell) && self.mark(cell) != mark,
            Move::Open(_) | Move::Chord(_) => !self.targets(play).is_empty(),
            Move::Aside(..) => false,
        };
        changes && !self.status().is_over()
    }

    /// Plays a move. Nothing opens until [`Self::lay`] has been called. A move off the board, or
    /// after the end, is not kept.
    pub fn play(&mut self, play: Move, at: Millis) -> Effect {
        if self.status().is_over() || !self.contains(play.cell()) {
            return Effect::Nothing;
        }
        let effect = match play {
            Move::Mark(cell, mark) => self.set_mark(cell, mark),
            Move::Open(_) | Move::Chord(_) => self.open(self.targets(play)),
            Move::Aside(_, Aside::LeftMiss | Aside::RightMiss) => Effect::Nothing,
            Move::Aside(_, Aside::TakeBack) => {
                self.take_back_right_click();
                return Effect::Nothing;
            }
        };
        if effect != Effect::Nothing {
            self.effective.push(self.moves.len());
        }
        // Clicks on an untouched board belong to no game yet.
        if !self.effective.is_empty() {
            self.moves.push(TimedMove { at, play });
        }
        effect
    }

    fn take_back_right_click(&mut self) {
        let was_wasted = self.effective.last().is_some_and(|&last| last + 1 < self.moves.len());
        self.moves.pop_if(|last| {
            was_wasted && matches!(last.play, Move::Mark(..) | Move::Aside(_, Aside::RightMiss))
        });
    }

    fn set_mark(&mut self, cell: Cell, mark: Mark) -> Effect {
        if !self.would_change(Move::Mark(cell, mark)) {
            return Effect::Nothing;
        }
        let before = self.mark(cell);
        let right = usize::from(self.layout.as_ref().is_some_and(|mines| mines.is_mine(cell)));
        if before == Mark::Flag {
            self.flags -= 1;
            self.right_flags -= right;
        }
        if mark == Mark::Flag {
            self.flags += 1;
            self.right_flags += right;
        }
        self.questions[cell] = mark == Mark::Question;
        self.position.set(cell, if mark == Mark::Flag { Tile::Flagged } else { Tile::Covered });
        Effect::Marked(mark)
    }

    fn open(&mut self, mut pending: Vec<Cell>) -> Effect {
        let Some(layout) = &self.layout else { return Effect::Nothing };
        let before = self.opened;
        while let Some(cell) = pending.pop() {
            if self.position.tile(cell) != Tile::Covered {
                continue;
            }
            self.questions[cell] = false;
            if layout.is_mine(cell) {
                self.exploded.push(cell);
                continue;
            }
            self.position.set(cell, Tile::Open(layout.number(cell)));
            self.opened += 1;
            if layout.is_zero(cell) {
                let around = layout.size().neighbours(cell);
                pending.extend(around.filter(|&near| self.position.is_covered(near)));
            }
        }
        match self.opened - before {
            _ if !self.exploded.is_empty() => Effect::Exploded,
            0 => Effect::Nothing,
            count => Effect::Opened(count),
        }
    }

    /// How many moves remain if the latest one that changed anything is taken back.
    pub fn undo_point(&self) -> Option<usize> {
        self.effective.last().copied()
    }

    /// This game as it stood after its first `count` moves.
    pub fn rewound(&self, count: usize) -> Self {
        self.replayed(&self.moves[..count.min(self.moves.len())])
    }

    /// A game on the same mines with these moves in place of its own.
    pub fn replayed(&self, moves: &[TimedMove]) -> Self {
        let mut game = Self::new(self.spec(), self.win_rule);
        game.layout.clone_from(&self.layout);
        game.mines_move = self.mines_move;
        for timed in moves {
            game.play(timed.play, timed.at);
        }
        game
    }

    /// The first click, if it was safe.
    pub fn first_opened(&self) -> Option<Cell> {
        self.effective_moves()
            .map(|timed| timed.play)
            .find(|play| matches!(play, Move::Open(_)))
            .map(Move::cell)
            .filter(|_| self.opened > 0)
    }
}
