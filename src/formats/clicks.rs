//! The clicks that would make each move of a game, for the writers of recordings.

use super::recording::Input;
use crate::board::{Cell, Layout};
use crate::game::{Aside, Button, Game, Mark, Millis, Move, Status};

pub const CELL_SIZE: u8 = 16;
pub const PROGRAM: &str = concat!("Minewise ", env!("CARGO_PKG_VERSION"));

pub struct MouseEvent {
    pub input: Input,
    pub at: Millis,
    pub pixel: (i16, i16),
}

/// `layout` is the game's own.
pub fn mouse_events(game: &Game, layout: &Layout) -> Vec<MouseEvent> {
    let edge = |line: u8| i16::from(line) * i16::from(CELL_SIZE);
    let centre = |line: u8| edge(line) + i16::from(CELL_SIZE / 2);
    let off_board = (edge(layout.size().width), edge(layout.size().height));
    let mut events = Vec::new();
    let mut click = |buttons: &[Button], at: Millis, cell: Option<Cell>| {
        let pixel = cell.map_or(off_board, |cell| (centre(cell.x), centre(cell.y)));
        for stroke in [Input::Press, Input::Release] {
            events.extend(buttons.iter().map(|&it| MouseEvent { input: stroke(it), at, pixel }));
        }
    };
    let mut replay = game.rewound(0);
    for timed in game.moves() {
        let (buttons, cell): (&[Button], _) = match timed.play {
            Move::Open(cell) => (&[Button::Left], Some(cell)),
            Move::Chord(cell) => (&[Button::Left, Button::Right], Some(cell)),
            // A file knows only flags. A click that moves none on a covered cell still counts.
            Move::Mark(cell, mark)
                if replay.is_covered(cell)
                    && (mark == Mark::Flag) == replay.position().is_flagged(cell) =>
            {
                (&[Button::Right], None)
            }
            Move::Mark(cell, _) => (&[Button::Right], Some(cell)),
            Move::Aside(_, Aside::LeftMiss) => (&[Button::Left], None),
            Move::Aside(_, Aside::RightMiss) => (&[Button::Right], None),
            Move::Aside(_, Aside::TakeBack) => (&[], None),
        };
        click(buttons, timed.at, cell);
        replay.play(timed.play, timed.at);
    }
    // Readers know no win by flagging, so the cells that it left covered are opened at its end.
    if game.status() == Status::Won {
        for cell in game.position().covered_cells().filter(|&cell| !layout.is_mine(cell)) {
            click(&[Button::Left], game.time(), Some(cell));
        }
    }
    events
}
