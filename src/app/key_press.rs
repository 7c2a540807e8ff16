//! A key, with what a screen needs to know to give it a meaning.

use eframe::egui::{Key, Modifiers};

use crate::engine::board::Cell;

#[derive(Clone, Copy, Debug)]
pub struct KeyPress {
    pub key: Key,
    /// The key in the same place on a US keyboard.
    pub physical: Option<Key>,
    pub modifiers: Modifiers,
    pub is_repeat: bool,
    /// The cell at the cursor or under the pointer, whichever moved last.
    pub cell: Option<Cell>,
    /// No other control has the keyboard.
    pub is_for_board: bool,
}

impl KeyPress {
    /// The key, if it is newly pressed with at most Shift.
    pub fn plain(&self) -> Option<Key> {
        (!self.is_repeat && !self.modifiers.command && !self.modifiers.alt).then_some(self.key)
    }

    pub fn is_undo(&self) -> bool {
        self.modifiers.command && self.key == Key::Z && !self.modifiers.shift
    }

    pub fn is_redo(&self) -> bool {
        self.modifiers.command && matches!(self.key, Key::Y | Key::Z) && !self.is_undo()
    }
}
