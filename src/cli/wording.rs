//! How reviews write a time, a figure and a move.

use crate::coach::review::Accuracy;
use crate::engine::game::{Mark, Millis, Move};
use crate::text::{Message, Value, msg};

pub fn clock(time: Millis) -> String {
    format!("{:>9.3}", time.seconds())
}

pub fn figure(name: Message, value: impl Into<Value>) -> Message {
    msg!("cli-figure", name, value = value.into())
}

/// As JSON has it.
pub fn action(play: Move) -> &'static str {
    match play {
        Move::Open(_) => "open",
        Move::Chord(_) => "chord",
        Move::Mark(_, Mark::Flag) => "flag",
        Move::Mark(_, Mark::Question) => "question",
        Move::Mark(_, Mark::Clear) | Move::Aside(..) => "clear",
    }
}

pub fn name(play: Move) -> Message {
    let cell = play.cell().to_string();
    match play {
        Move::Open(_) => msg!("cli-move-open", cell),
        Move::Chord(_) => msg!("cli-move-chord", cell),
        Move::Mark(_, Mark::Flag) => msg!("cli-move-flag", cell),
        Move::Mark(_, Mark::Question) => msg!("cli-move-question", cell),
        Move::Mark(_, Mark::Clear) | Move::Aside(..) => msg!("cli-move-clear", cell),
    }
}

/// The accuracy, and the moves that it leaves out if there are any.
pub fn accuracy_figures(accuracy: Accuracy) -> impl Iterator<Item = Message> {
    let unjudged =
        (accuracy.unjudged > 0).then(|| figure(msg!("unjudged-moves"), accuracy.unjudged));
    [figure(msg!("accuracy"), accuracy.text())].into_iter().chain(unjudged)
}
