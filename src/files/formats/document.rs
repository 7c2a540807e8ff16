//! What a file or a pasted text turns out to hold.

use std::sync::Arc;

use crate::engine::board::{Cell, Layout, Position};
use crate::engine::recording::Recording;
use crate::files::pictures::Picture;
use crate::text::{Message, msg};

/// As many readings as the window can show side by side.
pub(super) const MOST_READINGS: usize = 4;

#[derive(Clone, Debug)]
pub enum Document {
    /// It may lack its total, or be cut off.
    Position(Position),
    /// Decoded, and yet to be read.
    Picture(Arc<Picture>),
    Board {
        layout: Layout,
        start: Option<Cell>,
    },
    Recording(Box<Recording>),
    /// Text with two to four readings that are about as likely, so that someone has to choose.
    Ambiguous(Vec<Reading>),
    /// Two to four positions in one text. All of them are meant, so none may be passed over unasked.
    Several(Vec<Reading>),
}

#[derive(Clone, Debug)]
pub struct Reading {
    pub board: Position,
    /// A clause that tells it from the others, such as "'x' is a flag".
    pub difference: Message,
}

impl Document {
    /// Or else a clause on what it is in place of one.
    pub fn into_recording(self) -> Result<Recording, Message> {
        match self {
            Self::Recording(recording) => Ok(*recording),
            Self::Board { .. } => Err(msg!("cli-board-not-game")),
            _ => Err(msg!("cli-position-not-game")),
        }
    }

    /// The mines and any start, or else a clause on why there are none.
    pub fn into_board(self) -> Result<(Layout, Option<Cell>), Message> {
        let board = match self {
            Self::Board { layout, start } => Some((layout, start)),
            Self::Recording(it) => {
                it.game.layout().map(|all| (all.clone(), it.game.first_opened()))
            }
            _ => None,
        };
        board.ok_or_else(|| msg!("cli-measure-needs-mines"))
    }

    /// A game if the board is solved, and otherwise a position.
    pub fn of(position: Position) -> Self {
        position
            .layout()
            .map_or(Self::Position(position), |layout| Self::Board { layout, start: None })
    }
}

impl From<Recording> for Document {
    fn from(recording: Recording) -> Self {
        Self::Recording(Box::new(recording))
    }
}
