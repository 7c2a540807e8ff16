//! The names of keys, for tooltips and menus.

use crate::text::{Message, msg};

#[derive(Clone, Copy)]
pub enum Keys {
    None,
    Plain(&'static str),
    Shift(&'static str),
    /// With Ctrl, or Cmd on macOS.
    Command(&'static str),
    CommandComma,
    Escape,
    End,
    /// Pressed while the pointer or the cursor is on a cell.
    OverCell(&'static str),
    BackspaceOverCell,
}

impl Keys {
    pub fn name(self) -> Option<Message> {
        Some(match self {
            Self::None => return None,
            Self::Plain(key) => msg!("key-plain", key),
            Self::Shift(key) => msg!("key-shift", key),
            Self::Command(key) => msg!("key-command", key),
            Self::CommandComma => msg!("key-command-comma"),
            Self::Escape => msg!("key-escape"),
            Self::End => msg!("key-end"),
            Self::OverCell(key) => msg!("key-over-cell", key),
            Self::BackspaceOverCell => msg!("key-backspace-over-cell"),
        })
    }
}
