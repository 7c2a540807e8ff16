//! Turns samples of the mouse into its events.

use crate::engine::game::Button;
use crate::files::formats::error::{Place, ReadError};
use crate::files::formats::playback::{Input, Pixel, Playback};

#[derive(Clone, Copy, Default)]
pub struct MouseState {
    pub millis: i64,
    pub pixel: Pixel,
    /// Left, right and middle.
    pub held: [bool; 3],
}

impl MouseState {
    /// Plays what leads from this state to the next, and becomes that.
    pub fn advance(
        &mut self,
        next: Self,
        playback: &mut Playback,
        place: Place,
    ) -> Result<(), ReadError> {
        let before = std::mem::replace(self, next);
        let mut feed = |input| playback.feed(input, next.millis, next.pixel, place);
        feed(Input::Motion)?;
        for is_down in [true, false] {
            for button in [Button::Left, Button::Right, Button::Middle] {
                let index = button as usize;
                if next.held[index] == is_down && before.held[index] != is_down {
                    feed(if is_down { Input::Press(button) } else { Input::Release(button) })?;
                }
            }
        }
        Ok(())
    }
}
