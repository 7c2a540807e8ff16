use super::{Board, Click};
use crate::engine::board::{Cell, Position};
use crate::engine::game::{self, Millis, Status};
use crate::text::msg;

/// A click that would change nothing. It is an error so that a bot cannot go on making it for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", msg!("idle-click", cell = self.cell().to_string()))]
pub struct IdleClick(Click);

impl IdleClick {
    /// The click that was refused.
    pub fn click(self) -> Click {
        self.0
    }

    /// Where it was.
    pub fn cell(self) -> Cell {
        self.0.as_move().cell()
    }
}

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
        Self(game::Game::started(board.layout.clone(), board.start))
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
