//! Turns raw presses and releases into actions, with no limit of distance or time.
//!
//! Each event names the cell under the pointer at that instant, or `None` off the board.

use super::{Action, Aside};
use crate::engine::board::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

/// What looks pressed under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preview {
    Cell,
    Block,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gesture {
    #[default]
    Idle,
    Left,
    Right,
    /// Left and right are both down.
    Chord,
    /// The chord is done, and this button is still down.
    Spent(Button),
    /// This button chords by itself: the middle one, or the left one with Shift.
    Lone(Button),
}

impl Gesture {
    pub fn press(&mut self, button: Button, at: Option<Cell>) -> Option<Action> {
        let (next, action) = match (*self, button) {
            (Self::Idle | Self::Lone(Button::Middle), Button::Left) => (Self::Left, None),
            (Self::Idle | Self::Lone(Button::Middle), Button::Right) => {
                (Self::Right, Some(at.map_or(Action::Aside(Aside::RightMiss), Action::CycleMark)))
            }
            (Self::Right, Button::Left) => (Self::Chord, Some(Action::Aside(Aside::TakeBack))),
            (Self::Idle, Button::Middle) => (Self::Lone(button), None),
            (Self::Left | Self::Spent(Button::Left) | Self::Lone(Button::Left), Button::Right)
            | (Self::Spent(Button::Right), Button::Left) => (Self::Chord, None),
            (unchanged, _) => (unchanged, None),
        };
        *self = next;
        action
    }

    /// The left button goes down while Shift is held.
    pub fn press_with_shift(&mut self) -> Option<Action> {
        if *self != Self::Idle {
            return self.press(Button::Left, None);
        }
        *self = Self::Lone(Button::Left);
        None
    }

    pub fn release(&mut self, button: Button, at: Option<Cell>) -> Option<Action> {
        let chord = at.map(Action::Chord);
        let (next, action) = match (*self, button) {
            (Self::Left, Button::Left) => {
                (Self::Idle, Some(at.map_or(Action::Aside(Aside::LeftMiss), Action::Open)))
            }
            (Self::Right, Button::Right) => (Self::Idle, None),
            (Self::Chord, Button::Left) => (Self::Spent(Button::Right), chord),
            (Self::Chord, Button::Right) => (Self::Spent(Button::Left), chord),
            (Self::Spent(held), _) if held == button => (Self::Idle, None),
            (Self::Lone(held), _) if held == button => (Self::Idle, chord),
            // The middle button chords whatever the others are doing.
            (unchanged, Button::Middle) => (unchanged, chord),
            (unchanged, _) => (unchanged, None),
        };
        *self = next;
        action
    }

    pub fn preview(self) -> Option<Preview> {
        match self {
            Self::Left => Some(Preview::Cell),
            Self::Chord | Self::Lone(_) => Some(Preview::Block),
            Self::Idle | Self::Right | Self::Spent(_) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Button::{Left, Middle, Right};
    use super::*;

    const HERE: Cell = Cell::new(2, 3);

    #[test]
    fn follows_each_row_of_the_mouse_table() {
        type Stroke = fn(&mut Gesture, Button, Option<Cell>) -> Option<Action>;
        let down: Stroke = Gesture::press;
        let up: Stroke = Gesture::release;
        let chord = Some(Action::Chord(HERE));
        let table = [
            (Gesture::Idle, down, Left, None, Gesture::Left),
            (Gesture::Idle, down, Right, Some(Action::CycleMark(HERE)), Gesture::Right),
            (Gesture::Left, up, Left, Some(Action::Open(HERE)), Gesture::Idle),
            (Gesture::Left, down, Right, None, Gesture::Chord),
            (Gesture::Right, down, Left, Some(Action::Aside(Aside::TakeBack)), Gesture::Chord),
            (Gesture::Right, up, Right, None, Gesture::Idle),
            (Gesture::Chord, up, Left, chord, Gesture::Spent(Right)),
            (Gesture::Chord, up, Right, chord, Gesture::Spent(Left)),
            (Gesture::Spent(Left), up, Left, None, Gesture::Idle),
            (Gesture::Spent(Right), up, Right, None, Gesture::Idle),
            (Gesture::Spent(Left), down, Right, None, Gesture::Chord),
            (Gesture::Spent(Right), down, Left, None, Gesture::Chord),
            (Gesture::Idle, down, Middle, None, Gesture::Lone(Middle)),
            (Gesture::Lone(Middle), up, Middle, chord, Gesture::Idle),
        ];
        for (row, (mut state, event, button, action, next)) in table.into_iter().enumerate() {
            assert_eq!((event(&mut state, button, Some(HERE)), state), (action, next), "row {row}");
        }
    }

    #[test]
    fn opens_the_cell_under_the_release_and_misses_off_the_board() {
        let miss = Action::Aside(Aside::LeftMiss);
        for (release, action) in [(Some(HERE), Action::Open(HERE)), (None, miss)] {
            let mut gesture = Gesture::Idle;
            gesture.press(Left, Some(Cell::new(9, 9)));
            assert_eq!(gesture.release(Left, release), Some(action));
        }
    }

    #[test]
    fn a_quick_two_button_release_opens_nothing_and_leaves_nothing_sunk() {
        let mut gesture = Gesture::Chord;
        assert_eq!(gesture.preview(), Some(Preview::Block));
        gesture.release(Right, Some(HERE));
        assert_eq!(gesture.preview(), None);
        assert_eq!(gesture.release(Left, Some(HERE)), None);
    }

    #[test]
    fn shift_and_left_previews_then_chords() {
        let mut gesture = Gesture::Idle;
        gesture.press_with_shift();
        assert_eq!(gesture.preview(), Some(Preview::Block));
        assert_eq!(gesture.release(Left, Some(HERE)), Some(Action::Chord(HERE)));
    }
}
