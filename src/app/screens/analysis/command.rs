//! All that can be asked of the analysis board.

use crate::app::assistant::Question;
use crate::app::draft::Brush;
use crate::app::layout::Transport;
use crate::app::request::ReviewPage;
use crate::app::screen::wrap_commands;
use crate::coach::variations::Content;
use crate::engine::board::{Cell, Cuts, Size, Tile};
use crate::engine::game::Action;
use crate::files::pictures::Region;
use crate::store::Aids;

#[derive(Clone, Copy, Debug)]
pub enum Command {
    Ask(Question),
    SetAids(Aids),
    Transport(Transport),
    Vary(VariationCommand),
    Game(GameCommand),
    Edit(EditCommand),
}

wrap_commands!(Command: Ask(Question), SetAids(Aids), Transport(Transport), Vary(VariationCommand),
    Game(GameCommand), Edit(EditCommand));

#[derive(Clone, Copy, Debug)]
pub enum VariationCommand {
    Try(Action),
    /// What the cell in question holds. With none, chance decides that and all that follow.
    Suppose(Option<Content>),
    /// Has auto-solve show its step from here.
    Solve,
    /// Drops the move in question, or else auto-solve.
    Cancel,
    Enter(usize),
    Leave,
    Delete,
}

#[derive(Clone, Copy, Debug)]
pub enum GameCommand {
    Show(ReviewPage),
    /// Asks the key moments as questions.
    AskMoments,
    AskClicks,
    NextMistake,
    PreviousMistake,
    SlowDown,
    Race,
    WalkPar,
    Practise,
}

#[derive(Clone, Copy, Debug)]
pub enum EditCommand {
    Resize(Size),
    SetTotal(Option<usize>),
    SetCuts(Cuts),
    /// A total that is typed and not yet confirmed.
    Propose(usize),
    /// Settles every doubt, and the total that is proposed.
    Confirm,
    Clear,
    /// Makes the numbers and the total agree with the mines that are painted.
    FitNumbers,
    /// Starts a game on those mines.
    Play,
    Brush(Option<Brush>),
    /// A cell of the position, which has rows beyond any cuts.
    Set(Cell, Brush),
    /// The same, as a part of the last edit.
    Stroke(Cell, Brush),
    /// Takes one of the readings of a text, or one of the boards in a picture.
    Choose(usize),
    /// Asks what a cell of the picture is.
    Inspect(Option<Cell>),
    /// Says what a cell of the picture is, and so all that look like it.
    Correct(Cell, Tile),
    ToggleMarking,
    /// Where the grid is in the picture, and perhaps its columns and rows.
    Mark(Region, Option<Size>),
    /// Whether to read each new picture on the clipboard, and then whether in a small window.
    Follow(bool),
    Shrink(bool),
    Undo,
    Redo,
    /// Closes the innermost thing that is open.
    Escape,
}
