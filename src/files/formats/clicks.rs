//! The mouse events that make a recording's moves and path, for the writers.

use super::playback::Input;
use crate::engine::board::{Cell, Layout};
use crate::engine::game::{Aside, Button, Game, Mark, Millis, Move, Sample, Status};
use crate::engine::recording::Recording;

pub const PROGRAM: &str = concat!("Minewise ", env!("CARGO_PKG_VERSION"));

pub struct MouseEvent {
    pub input: Input,
    pub at: Millis,
    pub pixel: (i16, i16),
}

/// `layout` is the game's own. The pixels are those of the recording's path.
pub fn mouse_events(Recording { game, path, .. }: &Recording, layout: &Layout) -> Vec<MouseEvent> {
    let cell_size = path.cell_size().into();
    let edge = |line: u8| i16::from(line) * cell_size;
    let off_board = (edge(layout.size().width), edge(layout.size().height));
    let mut mouse =
        Mouse { events: Vec::new(), ahead: path.samples(), pixel: None, cell_size, off_board };
    let mut replay = game.rewound(0);
    for timed in game.moves() {
        let (buttons, cell) = stroke(timed.play, &replay);
        replay.play(timed.play, timed.at);
        // The path starts at the first opening, after any early flags.
        if replay.status() != Status::Ready {
            mouse.approach(cell, timed.at, replay.status().is_over());
        }
        mouse.click(buttons, timed.at, cell);
    }
    match game.status() {
        // Readers know no win by flagging, so the cells that it left covered are opened at its end.
        Status::Won => {
            for cell in game.position().covered_cells().filter(|&cell| !layout.is_mine(cell)) {
                mouse.click(&[Button::Left], game.time(), Some(cell));
            }
        }
        Status::Playing => mouse.travel(mouse.ahead.len()),
        Status::Ready | Status::Lost => {}
    }
    mouse.events
}

/// The buttons that make a move, and the cell that they are clicked on if it is on the board.
fn stroke(play: Move, before: &Game) -> (&'static [Button], Option<Cell>) {
    match play {
        Move::Open(cell) => (&[Button::Left], Some(cell)),
        Move::Chord(cell) => (&[Button::Left, Button::Right], Some(cell)),
        // A file knows only flags. A click that moves none on a covered cell still counts.
        Move::Mark(cell, mark)
            if before.is_covered(cell)
                && (mark == Mark::Flag) == before.position().is_flagged(cell) =>
        {
            (&[Button::Right], None)
        }
        Move::Mark(cell, _) => (&[Button::Right], Some(cell)),
        Move::Aside(_, Aside::LeftMiss) => (&[Button::Left], None),
        Move::Aside(_, Aside::RightMiss) => (&[Button::Right], None),
        Move::Aside(_, Aside::TakeBack) => (&[], None),
    }
}

struct Mouse<'a> {
    events: Vec<MouseEvent>,
    /// The part of the path that is still to be written.
    ahead: &'a [Sample],
    /// Where the part before it ends.
    pixel: Option<(i16, i16)>,
    cell_size: i16,
    off_board: (i16, i16),
}

impl Mouse<'_> {
    fn is_over(&self, cell: Cell, (x, y): (i16, i16)) -> bool {
        (x / self.cell_size, y / self.cell_size) == (cell.x.into(), cell.y.into())
    }

    /// Follows the path up to a click. Several samples may share its time, and then the click
    /// comes as soon as the pointer is over its cell, which leaves the others for the next click.
    fn approach(&mut self, cell: Option<Cell>, at: Millis, is_last: bool) {
        self.travel(self.ahead.partition_point(|sample| sample.at < at));
        let tied = &self.ahead[..self.ahead.partition_point(|sample| sample.at == at)];
        let is_there = |pixel| cell.is_none_or(|cell| self.is_over(cell, pixel));
        if is_last {
            self.travel(tied.len());
        } else if !self.pixel.is_some_and(is_there) {
            // A file with a great many events at one time must not make each click search them all.
            const MOST_TIED: usize = 1000;
            let arrival = tied.iter().take(MOST_TIED).position(|sample| is_there(sample.pixel));
            self.travel(arrival.map_or(0, |index| index + 1));
        }
    }

    fn travel(&mut self, samples: usize) {
        let (passed, ahead) = self.ahead.split_at(samples);
        for &Sample { at, pixel } in passed {
            self.events.push(MouseEvent { input: Input::Motion, at, pixel });
            self.pixel = Some(pixel);
        }
        self.ahead = ahead;
    }

    /// Where the pointer is, or in the middle of the cell if the move was not the mouse's.
    fn click(&mut self, buttons: &[Button], at: Millis, cell: Option<Cell>) {
        let middle = |line: u8| i16::from(line) * self.cell_size + self.cell_size / 2;
        let pixel = cell.map_or(self.off_board, |cell| {
            let pointed = self.pixel.filter(|&pixel| self.is_over(cell, pixel));
            pointed.unwrap_or((middle(cell.x), middle(cell.y)))
        });
        for stroke in [Input::Press, Input::Release] {
            let event = |&button| MouseEvent { input: stroke(button), at, pixel };
            self.events.extend(buttons.iter().map(event));
        }
    }
}
