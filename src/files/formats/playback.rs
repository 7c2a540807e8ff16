//! Plays recorded mouse events through the same gestures and rules as a live game.

use super::error::{Place, ReadError, ReadErrorKind};
use crate::engine::board::{Cell, Layout};
use crate::engine::game::{
    Action, Button, Controls, Game, Gesture, Millis, PointerPath, Sample, Status,
};
use crate::engine::recording::{Provenance, Recording};
use crate::text::msg;

/// A twenty-minute game has about 100,000.
pub const MAX_EVENTS: usize = 5_000_000;

/// From the top left of the board. It may lie off the board.
pub type Pixel = (i64, i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Motion,
    Press(Button),
    Release(Button),
    /// Down if it is up, and up if it is down.
    Toggle(Button),
    /// Whichever of left and right is up goes down.
    PressOther,
    ShiftPress,
    /// A flag placed before the game began.
    Flag,
    ToggleQuestionMarks,
}

pub struct Playback {
    game: Game,
    path: PointerPath,
    pub controls: Controls,
    cell_size: i64,
    gesture: Gesture,
    /// Indexed by [`Button`].
    held: [bool; 3],
    /// The time of the first opening.
    began: Option<i64>,
    events: usize,
}

impl Playback {
    /// `cell_size` is in pixels, and not zero.
    pub fn new(layout: Layout, cell_size: u16, question_marks: bool) -> Self {
        Self {
            game: Game::on(layout),
            path: PointerPath::new(cell_size.try_into().unwrap_or(u8::MAX)),
            controls: Controls { left_click_chords: false, question_marks },
            cell_size: cell_size.into(),
            gesture: Gesture::Idle,
            held: [false; 3],
            began: None,
            events: 0,
        }
    }

    pub fn feed(
        &mut self,
        input: Input,
        millis: i64,
        pixel: Pixel,
        place: Place,
    ) -> Result<(), ReadError> {
        self.events += 1;
        if self.events > MAX_EVENTS {
            return Err(
                ReadErrorKind::TooLarge.at(place, msg!("read-too-many-events", limit = MAX_EVENTS))
            );
        }
        let along = |pixel: i64| i32::try_from(pixel.div_euclid(self.cell_size)).unwrap_or(-1);
        let at = self.game.spec().size().cell(along(pixel.0), along(pixel.1));
        let since = self.began.map_or(0, |began| millis.saturating_sub(began));
        let time = Millis(since.clamp(0, u32::MAX.into()) as u32).max(self.game.time());
        let was_over = self.game.status().is_over();
        if let Some(action) = self.action(input, at) {
            self.game.play(self.controls.interpret(action, &self.game), time);
            if self.game.status() != Status::Ready {
                self.began.get_or_insert(millis);
            }
        }
        let is_pointed = at.is_some() && input != Input::ToggleQuestionMarks;
        if is_pointed && self.began.is_some() && !was_over {
            let scaled = |pixel| (pixel * i64::from(self.path.cell_size()) / self.cell_size) as i16;
            self.path.push(Sample { at: time, pixel: (scaled(pixel.0), scaled(pixel.1)) });
        }
        Ok(())
    }

    fn action(&mut self, input: Input, at: Option<Cell>) -> Option<Action> {
        match input {
            Input::Motion => None,
            Input::Press(button) => {
                self.held[button as usize] = true;
                self.gesture.press(button, at)
            }
            Input::Release(button) => {
                // Some recorders start at the first release, and leave out its press.
                if button == Button::Left && !self.held[button as usize] && self.began.is_none() {
                    self.gesture.press(button, at);
                }
                self.held[button as usize] = false;
                let counts = button != Button::Middle || self.began.is_some();
                self.gesture.release(button, at).filter(|_| counts)
            }
            Input::Toggle(button) if self.held[button as usize] => {
                self.action(Input::Release(button), at)
            }
            Input::Toggle(button) => self.action(Input::Press(button), at),
            Input::PressOther if self.held[Button::Left as usize] => {
                self.action(Input::Press(Button::Right), at)
            }
            Input::PressOther => self.action(Input::Press(Button::Left), at),
            Input::ShiftPress => {
                self.held[Button::Left as usize] = true;
                self.gesture.press_with_shift()
            }
            Input::Flag => at.map(Action::CycleMark),
            Input::ToggleQuestionMarks => {
                self.controls.question_marks ^= true;
                None
            }
        }
    }

    pub fn require_opening(&self, place: Place) -> Result<(), ReadError> {
        self.began.map(drop).ok_or_else(|| place.error(msg!("read-nothing-opened")))
    }

    pub fn finish(mut self, provenance: Provenance) -> Recording {
        self.game.set_mines_move(provenance.mode.moves_mines());
        Recording { game: self.game, path: self.path, provenance }
    }
}
