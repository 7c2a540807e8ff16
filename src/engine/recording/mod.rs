//! A game as a file holds it: with the pointer's path, and who played it when.

mod fingerprint;
mod name;

use serde::{Deserialize, Serialize};

pub use fingerprint::Fingerprint;
pub use name::{Name, PlayerName, ProgramName};

use crate::engine::board::Layout;
use crate::engine::deal::{FirstClick, Mode, Strictness};
use crate::engine::game::{Game, Millis, Move, PointerPath};

#[derive(Clone, Debug)]
pub struct Recording {
    pub game: Game,
    pub path: PointerPath,
    pub provenance: Provenance,
}

impl Recording {
    /// Of a game about which nothing more is known.
    pub fn bare(game: Game) -> Self {
        Self { game, path: PointerPath::default(), provenance: Provenance::default() }
    }

    /// The same in whatever format the game was saved. Marks are left out, as formats differ
    /// over question marks.
    pub fn print(&self) -> Fingerprint {
        let mines = self.game.layout().into_iter().flat_map(Layout::mines);
        let mut bytes: Vec<u8> = mines.flat_map(<[u8; 2]>::from).collect();
        bytes.extend([self.game.spec().size().width, self.game.spec().size().height]);
        for timed in self.game.effective_moves() {
            if let Move::Open(cell) | Move::Chord(cell) = timed.play {
                bytes.extend([cell.x, cell.y].into_iter().chain(timed.at.0.to_le_bytes()));
            }
        }
        Fingerprint::of(&bytes)
    }
}

/// What a file says of a game besides its mines and moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Provenance {
    pub mode: RecordedMode,
    pub began: Option<UnixMicros>,
    pub player: Option<PlayerName>,
    /// What recorded it: empty if its file does not say, and `None` if it came from no file.
    #[serde(default = "unnamed_program")]
    pub program: Option<ProgramName>,
}

/// Only a game from a file is stored with a provenance.
fn unnamed_program() -> Option<ProgramName> {
    Some("".into())
}

impl Provenance {
    /// When a game that took so long ended.
    pub fn ended(self, time: Millis) -> Option<UnixTime> {
        self.began.map(|began| began.after(time).0 / UnixMicros::A_SECOND)
    }
}

/// Seconds since 1970.
pub type UnixTime = u64;

/// Microseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnixMicros(pub u64);

impl UnixMicros {
    pub const A_SECOND: u64 = 1_000_000;

    /// When a game began that took so long.
    pub fn before(ended: UnixTime, time: Millis) -> Self {
        Self(ended.saturating_mul(Self::A_SECOND).saturating_sub(1000 * u64::from(time.0)))
    }

    pub fn after(self, time: Millis) -> Self {
        Self(self.0.saturating_add(1000 * u64::from(time.0)))
    }
}

/// The rules of a recorded game, by EVF's numbers, which cover those of the other formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordedMode(pub u16);

/// A game that states no mode cannot be vouched for.
impl Default for RecordedMode {
    fn default() -> Self {
        Self::REPLAYED
    }
}

impl RecordedMode {
    pub const STANDARD: Self = Self(0);
    /// "UPK": the player may have known the board.
    pub const REPLAYED: Self = Self(1);
    pub const CHEAT: Self = Self(2);
    pub const DENSITY: Self = Self(3);
    /// The first click opens an area.
    const WINDOWS_7: Self = Self(4);
    pub const NO_GUESS: Self = Self(5);
    /// "Strong no-guess": the board needs no guess, and one that is made loses.
    const STRICT_NO_GUESS: Self = Self(6);
    /// "Weak no-guess": a forced guess is safe, and a needless one loses.
    const STRICT_FAIR_PLAY: Self = Self(7);
    /// "Quasi no-guess": a forced guess is safe, and a needless one takes its luck.
    pub const FAIR_PLAY: Self = Self(8);
    pub const NO_RULE: Self = Self(u16::MAX);

    /// For a game that was played fairly.
    pub fn of(mode: Mode) -> Self {
        match mode {
            Mode::Plain(FirstClick::Safe) => Self::STANDARD,
            Mode::Plain(FirstClick::Opening) => Self::WINDOWS_7,
            Mode::NoGuess(_) => Self::NO_GUESS,
            Mode::FairPlay(Strictness::Kind) => Self::FAIR_PLAY,
            Mode::FairPlay(Strictness::Strict) => Self::STRICT_FAIR_PLAY,
        }
    }

    /// The most alike of our own modes.
    pub fn nearest(self) -> Mode {
        match self {
            Self::WINDOWS_7 => Mode::Plain(FirstClick::Opening),
            Self::NO_GUESS | Self::STRICT_NO_GUESS => Mode::NoGuess(None),
            Self::STRICT_FAIR_PLAY => Mode::FairPlay(Strictness::Strict),
            _ if self.moves_mines() => Mode::FairPlay(Strictness::Kind),
            _ => Mode::Plain(FirstClick::Safe),
        }
    }

    /// Whether a game in it may set a record.
    pub fn is_fair(self) -> bool {
        ![Self::REPLAYED, Self::CHEAT, Self::NO_RULE].contains(&self)
    }

    /// Whether it spares a guess by dealing the mines again.
    pub fn moves_mines(self) -> bool {
        (7..=10).contains(&self.0)
    }

    /// Whether one chord or flag sets off others, which our rules cannot replay.
    pub fn is_recursive(self) -> bool {
        (11..=16).contains(&self.0)
    }
}
