//! Everything that the player can ask for. Views and keys produce these, and only
//! [`State::apply`](super::state::State::apply) acts on them.

use std::path::PathBuf;

use crate::board::{BoardSpec, Cell, Tile};
use crate::course::Topic;
use crate::game::{Action, Move};
use crate::session::records::{League, Record};
use crate::store::{Aids, Settings};

#[derive(Clone, Debug)]
pub enum Command {
    /// Something done to a cell, which means something different on each screen.
    Act(Action),
    /// The same by mouse, whose buttons may be swapped.
    Click(Action),
    Game(GameCommand),
    Ask(AskCommand),
    /// Moves through auto-solve, or through a review.
    Transport(Transport),
    File(FileCommand),
    Learn(LearnCommand),
    Review(ReviewCommand),
    Study(StudyCommand),
    Configure(Box<Settings>),
    SetAids(Aids),
    SwapButtons,
    BackToGame,
    ShowRecords(Option<League>),
    Open(Dialog),
    /// Closes the innermost thing that is open.
    Escape,
    DismissNotice,
}

#[derive(Clone, Copy, Debug)]
pub enum GameCommand {
    New,
    NewOn(BoardSpec),
    Retry,
    /// Goes back to the game that was put aside.
    Unshelve,
    TogglePause,
    Undo,
    Redo,
    /// Makes the move that the guard asked about.
    Insist(Move),
    CancelDeal,
}

#[derive(Clone, Copy, Debug)]
pub enum AskCommand {
    /// The next rung of the ladder.
    Hint,
    Why(Cell),
    /// Makes the next click on the board ask why.
    PickCell,
    TurnTo(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum Transport {
    Step,
    /// The key for Step is being held, which must not run through a guess.
    KeepStepping,
    Back,
    TogglePlay,
    GoTo(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Position,
    Board,
    Recording,
}

/// What a path is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Open,
    Save(Export),
}

#[derive(Clone, Debug)]
pub enum FileCommand {
    CopyPosition,
    CopyCode,
    Paste(String),
    Browse(Errand),
    /// A path that was dropped or typed. Saving to it never replaces a file.
    Use(Errand, PathBuf),
}

#[derive(Clone, Copy, Debug)]
pub enum LearnCommand {
    Course,
    Lesson(Topic),
    Drill(Topic),
    /// A drill on whatever the player is weakest at.
    Practise,
    /// The next lesson, or another drill.
    Continue,
}

#[derive(Clone, Copy, Debug)]
pub enum ReviewCommand {
    ThisGame,
    Stored(Record),
    NextMistake,
    PreviousMistake,
    PlayFromHere,
    Practise,
}

#[derive(Clone, Copy, Debug)]
pub enum StudyCommand {
    Begin,
    Resize(BoardSpec),
    Clear,
    /// With none, a click asks why.
    Brush(Option<Tile>),
    Set(Cell, Tile),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Custom,
    Settings,
    Help,
    Guard(Move),
    /// No board was found, for this reason.
    Undealable(String),
    /// Asks for a path where the system has no file dialog.
    Path(Errand),
}

macro_rules! wrap {
    ($($variant:ident($kind:ty)),*) => {$(
        impl From<$kind> for Command {
            fn from(command: $kind) -> Self {
                Self::$variant(command)
            }
        }
    )*};
}

wrap!(
    Act(Action),
    Game(GameCommand),
    Ask(AskCommand),
    Transport(Transport),
    File(FileCommand),
    Learn(LearnCommand),
    Review(ReviewCommand),
    Study(StudyCommand),
    Open(Dialog)
);
