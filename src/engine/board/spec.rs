use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Size;
use crate::text::{Message, msg};

/// The size of a board and its number of mines. Every value can be played.
///
/// ```
/// use minewise::BoardSpec;
///
/// assert_eq!("expert".parse(), BoardSpec::new(30, 16, 99));
/// assert!("3x3x9".parse::<BoardSpec>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct BoardSpec {
    size: Size,
    mines: u16,
}

/// Why a board cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum SpecError {
    /// A side is 0 or over 255.
    Side(usize),
    /// No cell would be safe.
    TooManyMines {
        /// The cells of the board.
        cells: usize,
        /// The mines asked for.
        mines: usize,
    },
    /// The text is neither a preset nor three numbers.
    Unreadable,
}

impl SpecError {
    pub(crate) fn message(&self) -> Message {
        // What was typed goes in as text, since Fluent would round a long number.
        match *self {
            Self::Side(side) => msg!("spec-side", side = side.to_string()),
            Self::TooManyMines { cells, mines } => {
                let most = cells.saturating_sub(1);
                msg!("spec-too-many-mines", cells, most, mines = mines.to_string())
            }
            Self::Unreadable => msg!("spec-unreadable"),
        }
    }
}

/// The named boards by their ids, the three main ones first.
pub const PRESETS: [(&str, BoardSpec); 6] = [
    ("beginner", BoardSpec::BEGINNER),
    ("intermediate", BoardSpec::INTERMEDIATE),
    ("expert", BoardSpec::EXPERT),
    ("small", BoardSpec::SMALL),
    ("wide", BoardSpec::WIDE),
    ("tournament-beginner", BoardSpec::TOURNAMENT_BEGINNER),
];

impl BoardSpec {
    /// 9×9 with 10 mines.
    pub const BEGINNER: Self = Self::preset(9, 9, 10);
    /// 16×16 with 40 mines.
    pub const INTERMEDIATE: Self = Self::preset(16, 16, 40);
    /// 30×16 with 99 mines.
    pub const EXPERT: Self = Self::preset(30, 16, 99);
    /// The three, from the easiest.
    pub(crate) const LEVELS: [Self; 3] = [Self::BEGINNER, Self::INTERMEDIATE, Self::EXPERT];
    const SMALL: Self = Self::preset(10, 10, 10);
    const WIDE: Self = Self::preset(30, 16, 60);
    const TOURNAMENT_BEGINNER: Self = Self::preset(8, 8, 10);

    const fn preset(width: u8, height: u8, mines: u16) -> Self {
        Self { size: Size { width, height }, mines }
    }

    /// A custom board.
    ///
    /// # Errors
    ///
    /// If a side is outside 1 to 255, or the mines leave no cell safe.
    pub fn new(width: usize, height: usize, mines: usize) -> Result<Self, SpecError> {
        let side = |n: usize| u8::try_from(n).ok().filter(|&n| n > 0).ok_or(SpecError::Side(n));
        let size = Size { width: side(width)?, height: side(height)? };
        if mines >= size.area() {
            return Err(SpecError::TooManyMines { cells: size.area(), mines });
        }
        Ok(Self { size, mines: mines as u16 })
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.size.width.into()
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.size.height.into()
    }

    /// The number of mines on the whole board.
    pub fn mines(self) -> usize {
        self.mines.into()
    }

    pub(crate) fn size(self) -> Size {
        self.size
    }

    /// The totals that boards of this size have in the common games, either way up. The
    /// commonest comes first.
    pub(crate) fn usual_totals(size: Size) -> &'static [usize] {
        match (size.width.max(size.height), size.width.min(size.height)) {
            (8, 8) | (10, 8) | (10, 10) => &[10],
            (9, 9) => &[10, 35],
            (16, 16) => &[40, 99],
            (18, 14) => &[40],
            (24, 20) | (24, 24) => &[99],
            (30, 16) => &[99, 170],
            (30, 20) => &[130],
            _ => &[],
        }
    }

    pub(crate) fn safe_cells(self) -> usize {
        self.size.area() - self.mines()
    }

    /// The level that it counts as. Ranked players' Beginner is 8×8.
    pub(crate) fn level(self) -> Self {
        if self == Self::TOURNAMENT_BEGINNER { Self::BEGINNER } else { self }
    }

    /// The preset's name, or else the measures.
    pub(crate) fn title(self) -> Message {
        match self {
            Self::BEGINNER => msg!("board-beginner"),
            Self::INTERMEDIATE => msg!("board-intermediate"),
            Self::EXPERT => msg!("board-expert"),
            Self::SMALL => msg!("board-small"),
            Self::WIDE => msg!("board-wide"),
            Self::TOURNAMENT_BEGINNER => msg!("board-tournament-beginner"),
            Self { size: Size { width, height }, .. } => {
                msg!("board-custom", width, height, mines = self.mines())
            }
        }
    }

    /// Reads `WxHxM` as people type it. `None` if the text is not three numbers.
    pub(crate) fn from_measures(text: &str) -> Option<Result<Self, SpecError>> {
        let separates = |c: char| c.is_whitespace() || matches!(c, 'x' | 'X' | '×' | '/');
        let mut numbers = text.split(separates).filter(|part| !part.is_empty()).map(str::parse);
        let mut next = || numbers.next()?.ok();
        let width = next()?;
        let height = next()?;
        let mines = next()?;
        numbers.next().is_none().then(|| Self::new(width, height, mines))
    }
}

impl FromStr for BoardSpec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        let name = text.trim().replace([' ', '_'], "-");
        match PRESETS.iter().find(|(preset, _)| preset.eq_ignore_ascii_case(&name)) {
            Some(&(_, spec)) => Ok(spec),
            None => Self::from_measures(text).unwrap_or(Err(SpecError::Unreadable)),
        }
    }
}

/// Writes `WxHxM`.
impl fmt::Display for BoardSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}x{}", self.width(), self.height(), self.mines)
    }
}

impl TryFrom<String> for BoardSpec {
    type Error = SpecError;

    fn try_from(text: String) -> Result<Self, SpecError> {
        text.parse()
    }
}

impl From<BoardSpec> for String {
    fn from(spec: BoardSpec) -> Self {
        spec.to_string()
    }
}
