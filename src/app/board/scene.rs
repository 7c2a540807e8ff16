//! What there is to see on the board, whatever the screen.

use crate::coach::assist::interior::Interior;
use crate::coach::review::WastedClick;
use crate::engine::board::{Cell, Position, Tile};
use crate::engine::game::{Game, Mark, Millis, PointerPath, Status};
use crate::engine::solver::{Analysis, Landmarks, Outcome};
use crate::engine::tutor::{Cells, Explanation};

pub struct Scene<'a> {
    pub position: &'a Position,
    pub game: Option<&'a Game>,
    /// To be shown in its place: an earlier position of the game, or a picture's likeliest reading.
    pub before: Option<&'a Position>,
    /// Paused: every cell looks covered.
    pub is_hidden: bool,
    /// Cells answer to the pointer.
    pub is_live: bool,
    pub left_click_chords: bool,
    pub dims_satisfied: bool,
    /// The left button paints whatever it is dragged over.
    pub is_canvas: bool,
    /// Nothing that is said of it depends on which way up it is.
    pub may_turn: bool,
    /// The side of a cell on a small board, in points.
    pub largest_side: f32,
    /// A mine that has been opened, where there is no game to say so.
    pub exploded: Option<Cell>,
    /// The cell of a wrong answer.
    pub wrong: Option<Cell>,
    pub hints: Option<&'a Analysis>,
    pub odds: Option<&'a Analysis>,
    pub interior: Option<&'a Interior>,
    pub landmarks: Option<&'a Landmarks>,
    pub best_guess: Option<Cell>,
    /// A number that a covered cell could show, and what it would prove.
    pub revealed: Option<(Cell, &'a Outcome)>,
    /// Where a board from elsewhere should be started.
    pub start: Option<Cell>,
    pub explanation: Option<&'a Explanation>,
    /// The highlight whose phrase is being pointed at.
    pub lit: Option<usize>,
    pub area: Option<[Cell; 2]>,
    /// Mines that could be there.
    pub layout: Option<&'a Cells>,
    pub conflict: &'a [Cell],
    pub wasted_clicks: &'a [WastedClick],
    /// Where the player's eye rested before the move at hand.
    pub pondered: Option<Cell>,
    /// Cells that may have been misread from a picture.
    pub doubtful: &'a [Cell],
    /// The cell of the move, or the question, at hand.
    pub next_move: Option<Cell>,
    /// A recorded pointer, and the time to show it at.
    pub pointer: Option<(&'a PointerPath, Millis)>,
}

/// What a cell shows, apart from any help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Number(u8),
    Covered(Mark),
    /// What an argument supposes it to be, whatever it is.
    Supposed {
        is_mine: bool,
    },
    Mine,
    Exploded,
    WrongFlag,
}

impl<'a> Scene<'a> {
    pub fn plain(position: &'a Position) -> Self {
        Self {
            position,
            game: None,
            before: None,
            is_hidden: false,
            is_live: false,
            left_click_chords: false,
            dims_satisfied: false,
            is_canvas: false,
            may_turn: false,
            largest_side: 52.0,
            exploded: None,
            wrong: None,
            hints: None,
            odds: None,
            interior: None,
            landmarks: None,
            best_guess: None,
            revealed: None,
            start: None,
            explanation: None,
            lit: None,
            area: None,
            layout: None,
            conflict: &[],
            wasted_clicks: &[],
            pondered: None,
            doubtful: &[],
            next_move: None,
            pointer: None,
        }
    }

    pub fn of(game: &'a Game) -> Self {
        Self { game: Some(game), ..Self::plain(game.position()) }
    }

    /// The board as it would be after that number, without the figures that it would outdate.
    pub fn revealing(self, cell: Cell, outcome: &'a Outcome) -> Self {
        let Self { game, is_live, may_turn, .. } = self;
        let hints = self.odds.or(self.hints);
        let revealed = Some((cell, outcome));
        Self { game, is_live, may_turn, hints, revealed, ..Self::plain(self.position) }
    }

    /// The chance of a mine, 0 or 1, in a cell that is shown to be decided.
    pub fn certainty(&self, cell: Cell) -> Option<f64> {
        let revealed = self.revealed.and_then(|(_, outcome)| {
            let decided = [(&outcome.safe, 0.0), (&outcome.mines, 1.0)];
            decided.into_iter().find(|(cells, _)| cells.contains(&cell)).map(|(_, chance)| chance)
        });
        let explained = self.explanation.and_then(|explanation| explanation.certainty(cell));
        let counted = || self.counted(cell);
        revealed.or(explained).or_else(counted).filter(|&chance| chance == 0.0 || chance == 1.0)
    }

    /// The chance of a mine, where the highlights or the odds may tell it. A sentence in the middle
    /// of an argument has the cells that it names to itself, as it has yet to decide them.
    pub fn counted(&self, cell: Cell) -> Option<f64> {
        let chance = self.hints.or(self.odds)?.chance(cell)?;
        let is_in_question = self.explanation.is_some_and(|shown| {
            let is_named = || shown.highlights.iter().any(|highlight| highlight.cells.has(cell));
            shown.is_excerpt && (is_named() || self.supposition(cell).is_some())
        });
        (!is_in_question).then_some(chance)
    }

    /// Whether the cell is supposed to be a mine, if anything is supposed of it.
    fn supposition(&self, cell: Cell) -> Option<bool> {
        let supposed = &self.explanation?.supposed;
        let is_mine = supposed.mines.has(cell);
        (is_mine || supposed.safe.has(cell)).then_some(is_mine)
    }

    /// As [`Self::certainty`], for what an explanation takes as proved before.
    pub fn recalled(&self, cell: Cell) -> Option<f64> {
        let explanation = self.explanation?;
        let is_mine = explanation.takes_as_mine(cell);
        (is_mine || explanation.known.safe.has(cell)).then_some(f64::from(is_mine))
    }

    /// The dead cells are worth marking only when a guess is needed, and those of a 50/50 never.
    pub fn is_marked_dead(&self, cell: Cell) -> bool {
        let landmarks = self.landmarks.filter(|_| self.best_guess.is_some());
        landmarks.is_some_and(|marks| marks.is_dead(cell) && marks.fifty_fifty(cell).is_none())
    }

    /// The counter: mines minus flags, right or wrong.
    pub fn mines_left(&self) -> Option<i32> {
        let unflagged = self.position.total()? as i32 - self.position.flags().count() as i32;
        Some(self.game.map_or(unflagged, Game::mines_left))
    }

    #[inline]
    pub fn content(&self, cell: Cell, status: Status) -> Content {
        let mark = match self.before.unwrap_or(self.position).tile(cell) {
            _ if self.is_hidden => return Content::Covered(Mark::Clear),
            _ if self.exploded == Some(cell) => return Content::Exploded,
            _ if let Some(is_mine) = self.supposition(cell) => {
                return Content::Supposed { is_mine };
            }
            _ if let Some((_, outcome)) = self.revealed.filter(|&(at, _)| at == cell) => {
                return Content::Number(outcome.number);
            }
            Tile::Open(number) => return Content::Number(number),
            Tile::Flagged => Mark::Flag,
            Tile::Covered if self.game.is_some_and(|it| it.mark(cell) == Mark::Question) => {
                Mark::Question
            }
            Tile::Covered => Mark::Clear,
        };
        let Some(game) = self.game.filter(|_| status.is_over() && self.before.is_none()) else {
            return Content::Covered(mark);
        };
        match (game.layout().is_some_and(|layout| layout.is_mine(cell)), mark) {
            (true, _) if game.exploded().contains(&cell) => Content::Exploded,
            (true, _) if status == Status::Won => Content::Covered(Mark::Flag),
            (true, Mark::Clear | Mark::Question) => Content::Mine,
            (false, Mark::Flag) => Content::WrongFlag,
            _ => Content::Covered(mark),
        }
    }

    /// Whether nothing is drawn in the middle of the cell.
    pub fn is_blank(&self, cell: Cell) -> bool {
        self.content(cell, self.status()) == Content::Covered(Mark::Clear)
            && self.certainty(cell).or(self.recalled(cell)).is_none()
            && self.layout.is_none_or(|mines| !mines.has(cell))
    }

    /// Whether a number touches as many flags as it shows.
    pub fn is_satisfied(&self, cell: Cell, number: u8) -> bool {
        let around = self.position.size().neighbours(cell);
        around.filter(|&it| self.position.is_flagged(it)).count() == usize::from(number)
    }

    pub fn status(&self) -> Status {
        self.game.map_or(Status::Playing, Game::status)
    }

    /// The cell that must be in view.
    pub fn spotlight(&self) -> Option<Cell> {
        let middle = |[a, b]: [Cell; 2]| Cell::new(a.x.midpoint(b.x), a.y.midpoint(b.y));
        let explained = self.explanation.and_then(|explanation| explanation.cells().next());
        let framed = self.next_move.or(self.start).or(self.conflict.first().copied());
        self.wrong.or(self.area.map(middle)).or(explained).or(framed)
    }
}
