//! What stands in a cell, and what people and programs use it for.

use std::fmt;

use crate::engine::board::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    /// 0 to 8, which always mean themselves.
    Digit(u8),
    /// Any other number, as arrays have for what is not open.
    Code(i8),
    Sign(char),
    Empty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Covered,
    Blank,
    Flag,
}

impl Meaning {
    pub fn tile(self) -> Tile {
        match self {
            Self::Covered => Tile::Covered,
            Self::Blank => Tile::Open(0),
            Self::Flag => Tile::Flagged,
        }
    }
}

/// The meanings that a symbol commonly has, and those that it now and then has.
#[derive(Clone, Copy, Debug)]
pub struct Custom {
    pub usual: &'static [Meaning],
    pub rare: &'static [Meaning],
}

impl Custom {
    /// Whether it has just one meaning, wherever it is used.
    pub fn is_firm(self) -> bool {
        self.usual.len() == 1 && self.rare.is_empty()
    }
}

impl Symbol {
    pub fn of_letter(letter: char) -> Self {
        match letter {
            '0'..='8' => Self::Digit(letter as u8 - b'0'),
            '9' => Self::Code(9),
            ' ' => Self::Empty,
            _ => Self::Sign(letter),
        }
    }

    /// `None` if the word is more than one cell.
    pub fn of_word(word: &str) -> Option<Self> {
        let word = word.trim().trim_matches('"').trim();
        let mut letters = word.chars();
        match (letters.next(), letters.next()) {
            (None, _) => Some(Self::Empty),
            (Some(letter), None) => Some(Self::of_letter(letter)),
            _ if is_word_for_nothing(word) => Some(Self::Empty),
            // A table of floats has `1.0` or `1.`.
            _ => match word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(word) {
                number if number.len() > 1 && number.starts_with(['0', '+']) => None,
                number => match number.parse().ok()? {
                    digit @ 0..=8 => Some(Self::Digit(digit as u8)),
                    code @ (-9..=20 | 99) => Some(Self::Code(code)),
                    _ => None,
                },
            },
        }
    }

    pub fn is_digit(self) -> bool {
        matches!(self, Self::Digit(_))
    }

    /// `None` for a digit, and for a symbol that no game is known to use.
    pub fn custom(self) -> Option<Custom> {
        use Meaning::{Blank, Covered, Flag};
        let (usual, rare): (&[Meaning], &[Meaning]) = match self {
            Self::Digit(_) => return None,
            Self::Empty => (&[Blank, Covered], &[]),
            // 10 to 16 are ms_toollib's.
            Self::Code(10) => (&[Covered], &[Flag]),
            Self::Code(12) => (&[Covered], &[]),
            Self::Code(11 | 14..=16) => (&[Flag], &[]),
            Self::Code(_) => (&[Covered, Flag], &[]),
            Self::Sign(sign) => match sign.to_ascii_uppercase() {
                'H' | 'U' | '?' | '❓' | '❔' => (&[Covered], &[]),
                'F' | 'P' | '!' | '⚑' | '⚐' | '🚩' | '🏴' | '🏳' | '⛳' | '旗' => {
                    (&[Flag], &[])
                }
                '💣' | '💥' | '☠' | '💀' | '✹' | '☼' | '¤' | '雷' => (&[Flag], &[]),
                '空' => (&[Blank], &[]),
                'M' | 'C' => (&[Covered], &[Flag]),
                'X' | '×' | '+' => (&[Covered, Flag], &[]),
                '*' | '@' | '^' | '❌' | '★' | '●' | '▲' | '🟥' => (&[Flag], &[Covered]),
                'B' => (&[Flag, Blank], &[]),
                '#' | '■' | '█' | '▓' | '▒' | '▇' | '◼' | '▪' => {
                    (&[Covered], &[Flag, Blank])
                }
                '.' | '-' | '_' | '·' | '•' | '・' | '~' | '=' | '/' | 'O' | 'E' | '○' | '□'
                | '☐' | '▢' | '░' | '口' | '◻' | '▫' | '◽' | '◾' | '⬜' | '⬛' | '🔲' | '🔳'
                | '🟦' | '🟩' | '🟫' | '🟧' | '🟨' | '🟪' => (&[Covered, Blank], &[]),
                _ => return None,
            },
        };
        Some(Custom { usual, rare })
    }
}

pub fn is_word_for_nothing(word: &str) -> bool {
    ["none", "null", "nil", "nan"].iter().any(|known| known.eq_ignore_ascii_case(word))
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Digit(digit) => digit.fmt(f),
            Self::Code(code) => code.fmt(f),
            Self::Sign(sign) => sign.fmt(f),
            Self::Empty => ' '.fmt(f),
        }
    }
}
