//! A game as it is stored: its mines and its moves.

use serde::{Deserialize, Serialize};

use crate::coach::fair_play::Guess;
use crate::coach::session::records::Record;
use crate::coach::session::{Origin, Session};
use crate::engine::board::{BoardSpec, Cell, Layout};
use crate::engine::game::{
    Aside, Game, Mark, Measures, Millis, Move, PackedPath, Status, TimedMove, WinRule,
};
use crate::engine::recording::{Fingerprint, Provenance, UnixTime};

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<Fingerprint>,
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    guesses: Vec<Guess>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    path: Option<PackedPath>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    provenance: Option<Provenance>,
}

/// A game that has ended, or has been abandoned.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ending {
    pub record: Record,
    pub game: SavedGame,
}

impl SavedGame {
    pub fn of(session: &Session, time: Millis) -> Self {
        let game = session.game();
        Self {
            id: session.id,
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
            guesses: session.guesses.clone(),
            path: session.path().packed(),
            provenance: session.provenance(),
        }
    }

    pub(super) fn time(&self) -> Millis {
        self.time
    }

    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        self.id.is_some() && self.id == other.id
    }

    /// The game as the present version would have stored it.
    pub fn upgraded(mut self, version: u64) -> Self {
        if version < 2
            && let Some(session) = self.restore()
        {
            // Version 1 kept the right press that begins a chord as a click, and did not note when
            // the button came up. So any that marked nothing just before a chord is taken for one.
            let mut game = session.game().rewound(0);
            for timed in session.game().moves() {
                if let Move::Chord(cell) = timed.play {
                    game.play(Move::Aside(cell, Aside::TakeBack), timed.at);
                }
                game.play(timed.play, timed.at);
            }
            self.moves = game.moves().iter().map(SavedMove::of).collect();
            // Every window that reads this file must come to the same id.
            if game.status() != Status::Ready {
                self.id = serde_json::to_vec(&self).ok().as_deref().map(Fingerprint::of);
            }
        }
        self
    }

    /// A row of version 1 has no fingerprint of its moves, so it is matched by all that it says.
    pub(super) fn fits_old_row(&self, row: &Record) -> bool {
        self.restore().is_some_and(|session| {
            let own = session.record(row.ended);
            (own.board, own.mode, own.won) == (row.board, row.mode, row.won)
                && Measures { clicks: self.moves.len(), ..own.measures } == row.measures
        })
    }

    /// The game with its clock stopped. `None` if the data does not make one.
    pub fn restore(&self) -> Option<Session> {
        let mut game = Game::new(self.board, self.win_rule);
        match &self.mines {
            Some(mines) => game.lay(Layout::new(self.board, mines.iter().copied()).ok()?),
            // A game that is yet to be dealt needs its seed.
            None if self.origin.seed.is_none() => return None,
            None => {}
        }
        if self.origin.start.is_some_and(|start| !self.board.size().contains(start)) {
            return None;
        }
        let restore = |moves: &[SavedMove]| {
            moves.iter().map(|m| m.restore(self.board)).collect::<Option<Vec<_>>>()
        };
        let game = game.replayed(&restore(&self.moves)?);
        let mut session = Session::resumed(game, restore(&self.undone)?, self.origin, self.time);
        session.set_assisted(self.assisted);
        session.id = self.id;
        // A damaged path is not worth losing the game for.
        let path = self.path.as_ref().and_then(PackedPath::unpacked);
        session.restore_recording(path.unwrap_or_default(), self.provenance);
        session.guesses.clone_from(&self.guesses);
        session.abandoned_at = self.abandoned_at;
        session.is_discarded = self.discarded;
        Some(session)
    }
}
