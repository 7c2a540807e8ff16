//! The numbers that the specification gives meanings to.

use crate::engine::game::Button;
use crate::files::formats::playback::Input;

pub const NEWEST: u8 = 4;
pub const COMPLETED: u8 = 0x80;
pub const NO_FLAGS: u8 = 0x10;
pub const TRANSCODED: u8 = 0x08;
pub const QUESTION_MARKS_OFF: u8 = 0x80;
pub const END: u8 = 0;
/// In version 4 a wait, and before that an end with no checksum.
pub const PAUSE: u8 = 255;

/// The mouse events, by their codes from 1.
pub const INPUTS: [Input; 12] = [
    Input::Motion,
    Input::Press(Button::Left),
    Input::Release(Button::Left),
    Input::Press(Button::Right),
    Input::Release(Button::Right),
    Input::Press(Button::Middle),
    Input::Release(Button::Middle),
    Input::Flag,
    Input::PressOther,
    Input::Toggle(Button::Left),
    Input::Toggle(Button::Right),
    Input::Toggle(Button::Middle),
];
