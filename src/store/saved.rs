//! A game as it is stored: its mines and its moves.

use serde::{Deserialize, Serialize};

use crate::board::{BoardSpec, Cell, Layout};
use crate::game::{Aside, Game, Mark, Millis, Move, TimedMove, WinRule};
use crate::session::{Origin, Session, UnixTime};

/// Time, kind, column and row.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct SavedMove(Millis, char, u8, u8);

type MoveAt = fn(Cell) -> Move;

const KINDS: [(char, MoveAt); 7] = [
    ('o', Move::Open),
    ('c', Move::Chord),
    ('f', |cell| Move::Mark(cell, Mark::Flag)),
    ('?', |cell| Move::Mark(cell, Mark::Question)),
    ('-', |cell| Move::Mark(cell, Mark::Clear)),
    ('l', |cell| Move::Aside(cell, Aside::LeftMiss)),
    ('r', |cell| Move::Aside(cell, Aside::RightMiss)),
];

impl SavedMove {
    fn of(timed: &TimedMove) -> Self {
        let cell = timed.play.cell();
        let kind =
            KINDS.iter().find(|(_, make)| make(cell) == timed.play).map_or('o', |kind| kind.0);
        Self(timed.at, kind, cell.x, cell.y)
    }

    fn restore(self, board: BoardSpec) -> Option<TimedMove> {
        let Self(at, kind, x, y) = self;
        let (_, make) = KINDS.iter().find(|(letter, _)| *letter == kind)?;
        Some(TimedMove { at, play: make(board.size().cell(x.into(), y.into())?) })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    board: BoardSpec,
    win_rule: WinRule,
    #[serde(flatten)]
    origin: Origin,
    assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    abandoned_at: Option<UnixTime>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    discarded: bool,
    time: Millis,
    /// Absent until they are dealt.
    mines: Option<Vec<Cell>>,
    moves: Vec<SavedMove>,
    undone: Vec<SavedMove>,
}

impl SavedGame {
    pub fn of(session: &Session, time: Millis) -> Self {
        let game = session.game();
        Self {
            board: game.spec(),
            win_rule: game.win_rule(),
            origin: session.origin(),
            assisted: session.is_assisted(),
            abandoned_at: session.abandoned_at,
            discarded: session.is_discarded,
            time,
            mines: game.layout().map(|layout| layout.mines().collect()),
            moves: game.moves().iter().map(SavedMove::of).collect(),
            undone: session.undone().iter().map(SavedMove::of).collect(),
        }
    }

    /// The game with its clock stopped. `None` if the data does not make one.
    pub fn restore(&self) -> Option<Session> {
        let mut game = Game::new(self.board, self.win_rule);
        match &self.mines {
            Some(mines) => game.lay(Layout::new(self.board, mines.iter().copied()).ok()?),
            None => _ = self.origin.seed?,
        }
        self.origin.start.is_none_or(|start| self.board.size().contains(start)).then_some(())?;
        let restore = |moves: &[SavedMove]| {
            moves.iter().map(|m| m.restore(self.board)).collect::<Option<Vec<_>>>()
        };
        let game = game.replayed(&restore(&self.moves)?);
        let mut session = Session::resumed(game, restore(&self.undone)?, self.origin, self.time);
        session.set_assisted(self.assisted);
        (session.abandoned_at, session.is_discarded) = (self.abandoned_at, self.discarded);
        Some(session)
    }
}
