use super::Board;
use crate::board::{Cell, Position};
use crate::game::{self, Mark, Millis, Move, Status};
use crate::text::msg;

/// What a player can do to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Click {
    /// Opens it, unless it is flagged. A zero opens its neighbours too.
    Open(Cell),
    /// Puts a flag on it.
    Flag(Cell),
    /// Takes any flag off it.
    Unflag(Cell),
    /// Opens the other neighbours of a number that has as many flags around it.
    Chord(Cell),
}

impl Click {
    /// A question mark only takes the place of a flag.
    pub(super) fn of(play: Move) -> Option<Self> {
        match play {
            Move::Open(cell) => Some(Self::Open(cell)),
            Move::Chord(cell) => Some(Self::Chord(cell)),
            Move::Mark(cell, Mark::Flag) => Some(Self::Flag(cell)),
            Move::Mark(cell, Mark::Clear | Mark::Question) => Some(Self::Unflag(cell)),
            Move::Aside(..) => None,
        }
    }

    fn as_move(self) -> Move {
        match self {
            Self::Open(cell) => Move::Open(cell),
            Self::Chord(cell) => Move::Chord(cell),
            Self::Flag(cell) => Move::Mark(cell, Mark::Flag),
            Self::Unflag(cell) => Move::Mark(cell, Mark::Clear),
        }
    }
}

/// A click that would change nothing. It is an error so that a bot cannot go on making it for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", msg!("idle-click", cell = self.0.as_move().cell().to_string()))]
pub struct IdleClick(Click);

/// A game under the usual rules. It shows only what a player sees, so a bot that is handed one
/// cannot cheat.
///
/// ```
/// use minewise::{Cell, Click, Game, Status};
///
/// let mut game = Game::new(&"...\n.*.\n...".parse()?);
/// game.play(Click::Open(Cell::new(0, 0)))?;
/// game.play(Click::Flag(Cell::new(1, 1)))?;
/// game.play(Click::Chord(Cell::new(0, 0)))?;
/// assert_eq!(game.position().to_string(), "3x3x1\n11H\n1FH\nHHH\n");
/// assert!(game.play(Click::Open(Cell::new(0, 0))).is_err());
/// assert_eq!(game.status(), Status::Playing);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game(game::Game);

impl Game {
    /// A game with the board's start already open, if it has one.
    pub fn new(board: &Board) -> Self {
        let mut game = game::Game::on(board.layout.clone());
        if let Some(start) = board.start {
            game.play(Move::Open(start), Millis(0));
        }
        Self(game)
    }

    /// What the player sees.
    pub fn position(&self) -> &Position {
        self.0.position()
    }

    /// How it stands.
    pub fn status(&self) -> Status {
        self.0.status()
    }

    /// Makes a click, and returns how the game then stands.
    ///
    /// # Errors
    ///
    /// If it would change nothing, as off the board or after the end.
    pub fn play(&mut self, click: Click) -> Result<Status, IdleClick> {
        if !self.0.would_change(click.as_move()) {
            return Err(IdleClick(click));
        }
        self.0.play(click.as_move(), Millis(0));
        Ok(self.status())
    }
}

/// Leaves out the mines.
impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Game");
        fields.field("status", &self.status()).field("position", self.position());
        fields.finish_non_exhaustive()
    }
}
