//! A board on which moves are tried, whether or not its mines are known.

use crate::engine::board::{Cell, Position, Tile};
use crate::engine::game::{Action, Controls, Game, Mark, Move, Status};

/// What a cell turns out to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Number(u8),
    Mine,
}

/// One click. Where the mines are unknown, it has what each cell that it opened is taken to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Click {
    pub play: Move,
    pub supposed: Vec<(Cell, Content)>,
}

impl From<Move> for Click {
    fn from(play: Move) -> Self {
        Self { play, supposed: Vec::new() }
    }
}

#[derive(Clone, Debug)]
pub enum Board {
    Known(Game),
    /// With the mine that has been opened, if one has.
    Unknown(Position, Option<Cell>),
}

impl Board {
    /// In fair play the last layout does not tell what a cell held at an earlier move.
    pub fn of(game: &Game) -> Self {
        match game.mines_move() {
            true => Self::Unknown(game.position().clone(), None),
            false => Self::Known(game.clone()),
        }
    }

    pub fn position(&self) -> &Position {
        match self {
            Self::Known(game) => game.position(),
            Self::Unknown(position, _) => position,
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Known(game) => game.status(),
            Self::Unknown(_, Some(_)) => Status::Lost,
            Self::Unknown(it, None) if it.total() == Some(it.covered_cells().count()) => {
                Status::Won
            }
            Self::Unknown(..) => Status::Playing,
        }
    }

    /// `None` if it would change nothing.
    pub fn interpret(&self, action: Action, controls: Controls) -> Option<Move> {
        let position = self.position();
        let cell = action.cell().filter(|&cell| position.is_seen(cell))?;
        let play = match (action, position.tile(cell)) {
            (Action::CycleMark(_), Tile::Covered) => Move::Mark(cell, Mark::Flag),
            (Action::CycleMark(_), Tile::Flagged) => Move::Mark(cell, Mark::Clear),
            (Action::Open(_), Tile::Covered) => Move::Open(cell),
            (Action::Open(_), Tile::Open(_)) if controls.left_click_chords => Move::Chord(cell),
            (Action::Chord(_), _) => Move::Chord(cell),
            _ => return None,
        };
        let opens = play.targets(position).into_iter().any(|it| position.is_seen(it));
        ((opens || matches!(play, Move::Mark(..))) && !self.status().is_over()).then_some(play)
    }

    pub fn play(&mut self, click: &Click) {
        match (&mut *self, click.play) {
            (Self::Known(game), play) => _ = game.play(play, game.time()),
            (Self::Unknown(position, _), Move::Mark(cell, mark)) => {
                position.set(cell, if mark == Mark::Flag { Tile::Flagged } else { Tile::Covered });
            }
            _ => click.supposed.iter().for_each(|&(cell, content)| self.suppose(cell, content)),
        }
    }

    pub(super) fn suppose(&mut self, cell: Cell, content: Content) {
        match (self, content) {
            (Self::Unknown(position, _), Content::Number(it)) => position.set(cell, Tile::Open(it)),
            (Self::Unknown(_, opened), Content::Mine) => *opened = Some(cell),
            (Self::Known(_), _) => {}
        }
    }
}
