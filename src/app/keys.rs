//! The keyboard. The table that F1 shows is here too, so that the two stay in step.

use eframe::egui::{Context, Event, Key, Modifiers};

use super::board::BoardView;
use super::command::{
    AskCommand, Command, Dialog, Errand, FileCommand, GameCommand, LearnCommand, ReviewCommand,
    Transport,
};
use super::state::{Screen, State};
use crate::store::{Aids, Settings};

pub const TABLE: [(&str, &str); 24] = [
    ("Arrows", "Move the cursor"),
    ("Space, Enter", "Open, or chord on a number"),
    ("F", "Flag, question mark, clear"),
    ("X", "Swap opening and flagging"),
    ("F2, Ctrl+N", "New game"),
    ("P", "Pause"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Ctrl+C, Ctrl+V", "Copy, paste a position"),
    ("Ctrl+O", "Open a file"),
    ("+, −, 0", "Zoom in, out, to fit"),
    ("Tab, Esc", "Next control; go back"),
    ("F1, Ctrl+Comma", "This help; settings"),
    ("T", "A hint; again for more"),
    ("W", "Why, at the cursor or pointer"),
    ("H", "Hints on or off"),
    ("O", "Odds on or off"),
    ("S, Shift+S", "Step, step back"),
    ("A", "Play or pause the steps"),
    ("B", "Show or fold the assistant"),
    ("V", "Review the finished game"),
    ("N, Shift+N", "Next, previous mistake"),
    ("L", "Learn"),
    ("R", "Records"),
    ("M", "Sound on or off"),
];

/// Every key but those that move the cursor or act at it, which the board reads.
pub fn shortcuts(ctx: &Context, state: &State, board: &mut BoardView) -> Vec<Command> {
    let is_typing = ctx.text_edit_focused();
    let is_blocked = is_typing || state.dialog.is_some();
    let command = |event: Event| match event {
        Event::Key { key: Key::Escape, pressed: true, .. } if !board.was_under_menu() => {
            Some(Command::Escape)
        }
        Event::Key { key: Key::F1, pressed: true, .. } if state.dialog == Some(Dialog::Help) => {
            Some(Command::Escape)
        }
        _ if is_blocked => None,
        Event::Copy => Some(FileCommand::CopyPosition.into()),
        Event::Paste(text) => Some(FileCommand::Paste(text).into()),
        Event::Key { key: Key::S, pressed: true, repeat: true, modifiers, .. }
            if modifiers.is_none() =>
        {
            Some(Transport::KeepStepping.into())
        }
        Event::Key { key, pressed: true, repeat, modifiers, .. }
            if !repeat || matches!(key, Key::S | Key::Z | Key::Y) =>
        {
            if modifiers.command {
                with_control(key, modifiers)
            } else {
                plain(key, modifiers, state, board)
            }
        }
        _ => None,
    };
    ctx.input(|input| input.events.clone()).into_iter().filter_map(command).collect()
}

fn with_control(key: Key, modifiers: Modifiers) -> Option<Command> {
    Some(match key {
        Key::N => GameCommand::New.into(),
        Key::Z if !modifiers.shift => GameCommand::Undo.into(),
        Key::Y | Key::Z => GameCommand::Redo.into(),
        Key::O => FileCommand::Browse(Errand::Open).into(),
        Key::Comma => Dialog::Settings.into(),
        _ => return None,
    })
}

fn plain(key: Key, modifiers: Modifiers, state: &State, board: &BoardView) -> Option<Command> {
    let (aids, settings) = (state.aids(), &state.settings);
    let configure = |settings| Command::Configure(Box::new(settings));
    let is_learning = matches!(state.screen, Screen::Learn(_) | Screen::Course);
    Some(match key {
        _ if modifiers.alt => return None,
        Key::F1 => Dialog::Help.into(),
        Key::F2 => GameCommand::New.into(),
        Key::P if matches!(state.screen, Screen::Play) => GameCommand::TogglePause.into(),
        Key::X => Command::SwapButtons,
        Key::H if !is_learning => Command::SetAids(Aids { hints: !aids.hints, ..aids }),
        Key::O if !is_learning => Command::SetAids(Aids { odds: !aids.odds, ..aids }),
        Key::T => AskCommand::Hint.into(),
        Key::W => board.cell_in_question().map_or(AskCommand::PickCell, AskCommand::Why).into(),
        Key::S if modifiers.shift => Transport::Back.into(),
        Key::S => Transport::Step.into(),
        Key::A => Transport::TogglePlay.into(),
        Key::N if is_learning => LearnCommand::Continue.into(),
        Key::N if modifiers.shift => ReviewCommand::PreviousMistake.into(),
        Key::N => ReviewCommand::NextMistake.into(),
        Key::V if matches!(state.screen, Screen::Play) => ReviewCommand::ThisGame.into(),
        Key::L => LearnCommand::Course.into(),
        Key::R => Command::ShowRecords(None),
        Key::B => configure(Settings { panel_open: !settings.panel_open, ..settings.clone() }),
        Key::M => configure(Settings { muted: !settings.muted, ..settings.clone() }),
        _ => return None,
    })
}
