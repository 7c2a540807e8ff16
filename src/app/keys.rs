//! What keys mean. A *shortcut* is something that one key does, and the player may choose the key.

use std::collections::BTreeMap;

use eframe::egui::{Key, Modifiers};

use crate::engine::board::Cell;
use crate::text::{Message, msg};

/// Makes [`Shortcut`] from one table: its id in the settings, its usual key, and what it does.
macro_rules! shortcuts {
    ($($variant:ident: $id:literal, $key:ident, $does:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Shortcut { $($variant),* }

        impl Shortcut {
            pub const ALL: [Self; [$($id),*].len()] = [$(Self::$variant),*];

            fn id(self) -> &'static str {
                match self { $(Self::$variant => $id),* }
            }

            fn usual_key(self) -> Key {
                match self { $(Self::$variant => Key::$key),* }
            }

            pub fn does(self) -> Message {
                match self { $(Self::$variant => $does),* }
            }
        }
    };
}

shortcuts! {
    Open: "open", Space, msg!("does-open");
    Flag: "flag", F, msg!("does-flag");
    Up: "up", ArrowUp, msg!("does-up");
    Down: "down", ArrowDown, msg!("does-down");
    Left: "left", ArrowLeft, msg!("does-left");
    Right: "right", ArrowRight, msg!("does-right");
    Swap: "swap", X, msg!("click-to-flag");
    NewGame: "new-game", F2, msg!("new-game");
    Retry: "retry", F3, msg!("retry");
    Pause: "pause", P, msg!("pause");
    Beginner: "beginner", Num1, msg!("board-beginner");
    Intermediate: "intermediate", Num2, msg!("board-intermediate");
    Expert: "expert", Num3, msg!("board-expert");
    ZoomIn: "zoom-in", Plus, msg!("does-zoom-in");
    ZoomOut: "zoom-out", Minus, msg!("does-zoom-out");
    Fit: "fit", Num0, msg!("does-fit");
    Hints: "hints", H, msg!("does-hints");
    Odds: "odds", O, msg!("does-odds");
    Hint: "hint", T, msg!("does-hint");
    Why: "why", W, msg!("does-why");
    Earlier: "earlier", Comma, msg!("does-earlier");
    Later: "later", Period, msg!("does-later");
    Step: "step", S, msg!("does-step");
    PlaySteps: "play-steps", A, msg!("does-play-steps");
    Panel: "panel", B, msg!("does-panel");
    Review: "review", V, msg!("does-review");
    Next: "next", N, msg!("does-next");
    Today: "today", D, msg!("today");
    Learn: "learn", L, msg!("learn");
    Progress: "progress", R, msg!("place-progress");
    Sound: "sound", M, msg!("does-sound");
    Help: "help", F1, msg!("help");
}

/// A key for each shortcut, and no key twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keymap([Key; Shortcut::ALL.len()]);

impl Default for Keymap {
    fn default() -> Self {
        Self(Shortcut::ALL.map(Shortcut::usual_key))
    }
}

impl Keymap {
    pub fn of(stored: &BTreeMap<String, String>) -> Self {
        let bind = |keymap: Self, shortcut: Shortcut| {
            let key = stored.get(shortcut.id()).and_then(|name| Key::from_name(name));
            key.and_then(|key| keymap.with(shortcut, key)).unwrap_or(keymap)
        };
        Shortcut::ALL.into_iter().fold(Self::default(), bind)
    }

    pub fn stored(self) -> BTreeMap<String, String> {
        let changed = Shortcut::ALL.into_iter().filter(|&it| self.key(it) != it.usual_key());
        changed.map(|it| (it.id().to_owned(), self.key(it).name().to_owned())).collect()
    }

    /// Whatever had the key takes the shortcut's old one. `None` if the key has a fixed meaning.
    pub fn with(mut self, shortcut: Shortcut, key: Key) -> Option<Self> {
        use Key::{End, Enter, Escape, Home, Tab};
        let key = unshifted(key);
        if matches!(key, Escape | Tab | Enter | Home | End) || is_modifier(key) {
            return None;
        }
        if let Some(other) = self.shortcut(key) {
            self.0[other as usize] = self.key(shortcut);
        }
        self.0[shortcut as usize] = key;
        Some(self)
    }

    pub fn key(self, shortcut: Shortcut) -> Key {
        self.0[shortcut as usize]
    }

    fn shortcut(self, key: Key) -> Option<Shortcut> {
        Shortcut::ALL.into_iter().find(|&it| self.key(it) == unshifted(key))
    }

    /// Digits also go by their place, since on AZERTY they need Shift.
    pub fn meaning(self, key: Key, physical: Option<Key>) -> Option<Shortcut> {
        let digit = physical.filter(|key| key.name().parse::<u8>().is_ok());
        self.shortcut(key).or_else(|| self.shortcut(digit?))
    }
}

fn unshifted(key: Key) -> Key {
    if key == Key::Equals { Key::Plus } else { key }
}

fn is_modifier(key: Key) -> bool {
    ["Shift", "Control", "Alt", "Super"].iter().any(|name| key.name().starts_with(name))
}

/// A key, with what a screen needs to know to give it a meaning.
#[derive(Clone, Copy, Debug)]
pub struct KeyPress {
    pub key: Key,
    /// The key in the same place on a US keyboard.
    pub physical: Option<Key>,
    pub modifiers: Modifiers,
    pub is_repeat: bool,
    pub keymap: Keymap,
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

    /// What it does, if it is newly pressed.
    pub fn shortcut(&self) -> Option<Shortcut> {
        self.held().filter(|_| !self.is_repeat)
    }

    /// What it does, even as a repeat.
    pub fn held(&self) -> Option<Shortcut> {
        match self.key {
            _ if self.modifiers.command || self.modifiers.alt => None,
            Key::Enter => Some(Shortcut::Open),
            key => self.keymap.meaning(key, self.physical),
        }
    }

    pub fn is_undo(&self) -> bool {
        self.modifiers.command && self.key == Key::Z && !self.modifiers.shift
    }

    pub fn is_redo(&self) -> bool {
        self.modifiers.command && matches!(self.key, Key::Y | Key::Z) && !self.is_undo()
    }
}

/// What to press, for a tooltip or a menu.
#[derive(Clone, Copy)]
pub enum Keys {
    Of(Shortcut),
    Shift(Shortcut),
    Fixed(Key),
    /// With Ctrl, or Cmd on macOS.
    Command(Key),
}

impl From<Shortcut> for Keys {
    fn from(shortcut: Shortcut) -> Self {
        Self::Of(shortcut)
    }
}

impl From<Key> for Keys {
    fn from(key: Key) -> Self {
        Self::Fixed(key)
    }
}

impl Keys {
    pub fn name(self, keymap: Keymap) -> Message {
        match self {
            Self::Of(shortcut) => key_name(keymap.key(shortcut)),
            Self::Shift(shortcut) => msg!("key-shift", key = key_name(keymap.key(shortcut))),
            Self::Fixed(key) => key_name(key),
            Self::Command(key) => msg!("key-command", key = key_name(key)),
        }
    }
}

fn key_name(key: Key) -> Message {
    match key {
        Key::Space => msg!("key-space"),
        Key::Enter => msg!("key-enter"),
        Key::Escape => msg!("key-escape"),
        Key::Tab => msg!("key-tab"),
        Key::Home => msg!("key-home"),
        Key::End => msg!("key-end"),
        Key::Backspace => msg!("key-backspace"),
        Key::Comma => msg!("key-comma"),
        Key::Period => msg!("key-period"),
        Key::ArrowUp => msg!("key-up"),
        Key::ArrowDown => msg!("key-down"),
        Key::ArrowLeft => msg!("key-left"),
        Key::ArrowRight => msg!("key-right"),
        // As it is printed on the key.
        key => msg!("key-plain", key = key.symbol_or_name().to_uppercase()),
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::engine::deal::Seed;

    #[test]
    fn any_rebinding_leaves_each_shortcut_a_key_of_its_own_and_is_stored_whole() {
        let mut rng = Seed(1).rng();
        let mut keymap = Keymap::default();
        for _ in 0..500 {
            let shortcut = *Shortcut::ALL.choose(&mut rng).unwrap();
            keymap = keymap.with(shortcut, *Key::ALL.choose(&mut rng).unwrap()).unwrap_or(keymap);
            assert!(Shortcut::ALL.iter().all(|&it| keymap.shortcut(keymap.key(it)) == Some(it)));
            assert_eq!(Keymap::of(&keymap.stored()), keymap);
        }
        assert_eq!(keymap.with(Shortcut::Hint, Key::Escape), None);
    }
}
