//! Writes version 4, with the mouse events that would make each move.

use super::codes::{COMPLETED, END, INPUTS, NEWEST, NO_FLAGS, PAUSE, QUESTION_MARKS_OFF};
use crate::board::{Layout, Size};
use crate::deal::{FirstClick, Mode, Strictness};
use crate::formats::binary::bitmap;
use crate::formats::clicks::{CELL_SIZE, PROGRAM, mouse_events};
use crate::formats::recording::Input;
use crate::game::{Game, Mark, Move, Status, bbbv};
use crate::session::{Session, Standing, UnixTime};

/// What a file says of a game besides its mines and moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Provenance {
    mode: EvfMode,
    ended: UnixTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum EvfMode {
    Standard = 0,
    /// "UPK": the player may have known the board.
    Replayed = 1,
    Cheat = 2,
    /// The first click opens an area.
    Windows7 = 4,
    NoGuess = 5,
    /// "Weak no-guess": a forced guess is safe, and a needless one loses.
    StrictFairPlay = 7,
    /// "Quasi no-guess": a forced guess is safe, and a needless one takes its luck.
    FairPlay = 8,
    NoRule = 65535,
}

impl Provenance {
    /// `ended` is when the game ended, or the present if it has not.
    pub fn of(session: &Session, ended: UnixTime) -> Self {
        let mode = match (session.standing(), session.origin().mode) {
            (Standing::Assisted, _) => EvfMode::Cheat,
            (Standing::KnownBoard, _) => EvfMode::Replayed,
            (Standing::FlagRule, _) => EvfMode::NoRule,
            (Standing::Fair, Mode::Plain(FirstClick::Safe)) => EvfMode::Standard,
            (Standing::Fair, Mode::Plain(FirstClick::Opening)) => EvfMode::Windows7,
            (Standing::Fair, Mode::NoGuess(_)) => EvfMode::NoGuess,
            (Standing::Fair, Mode::FairPlay(Strictness::Kind)) => EvfMode::FairPlay,
            (Standing::Fair, Mode::FairPlay(Strictness::Strict)) => EvfMode::StrictFairPlay,
        };
        Self { mode, ended }
    }

    /// For a game that was not played here, and so cannot be vouched for.
    pub fn foreign(today: UnixTime) -> Self {
        Self { mode: EvfMode::Replayed, ended: today }
    }
}

/// `layout` is the game's own. The file is never marked official or fair.
pub fn write(game: &Game, layout: &Layout, provenance: Provenance) -> Vec<u8> {
    let bytes = header(game, layout, provenance);
    let mut mouse = EventList { bytes, millis: 0, pixel: (0, 0) };
    for event in mouse_events(game, layout) {
        mouse.push(event.input, event.at.0, event.pixel);
    }
    // The checksum's length is 0.
    mouse.bytes.extend([END, 0, 0]);
    mouse.bytes
}

fn header(game: &Game, layout: &Layout, provenance: Provenance) -> Vec<u8> {
    let flags_a_mine = |play| matches!(play, Move::Mark(cell, Mark::Flag) if layout.is_mine(cell));
    let used_flags = game.moves().iter().any(|timed| flags_a_mine(timed.play));
    let summary = if game.status() == Status::Won { COMPLETED } else { 0 }
        | if used_flags { 0 } else { NO_FLAGS };
    let end_micros = provenance.ended.saturating_mul(1_000_000);
    let start_micros = end_micros.saturating_sub(1000 * u64::from(game.time().0));

    let Size { width, height } = layout.size();
    let mut bytes = vec![NEWEST, summary, QUESTION_MARKS_OFF, height, width];
    bytes.extend((layout.spec().mines() as u16).to_be_bytes());
    bytes.push(CELL_SIZE);
    bytes.extend((provenance.mode as u16).to_be_bytes());
    bytes.extend((bbbv(layout) as u16).to_be_bytes());
    bytes.extend(game.time().0.to_be_bytes());
    // The country is unknown.
    bytes.extend(b"XX");
    bytes.extend(start_micros.to_be_bytes());
    bytes.extend(end_micros.to_be_bytes());
    bytes.extend(PROGRAM.as_bytes());
    // The end of that name; no player, competition or unique id; and a device id of no length.
    bytes.extend([0; 1 + 3 + 2]);
    bytes.extend(bitmap(layout));
    // No measures of our own.
    bytes.extend([0, 0]);
    bytes
}

/// Each event is written as a step in time and place from the one before.
struct EventList {
    bytes: Vec<u8>,
    millis: u32,
    pixel: (i16, i16),
}

impl EventList {
    fn push(&mut self, input: Input, millis: u32, (x, y): (i16, i16)) {
        let mut wait = millis.saturating_sub(self.millis);
        self.millis += wait;
        while wait > u8::MAX.into() {
            let pause = wait.min(u16::MAX.into());
            self.bytes.push(PAUSE);
            self.bytes.extend((pause as u16).to_be_bytes());
            wait -= pause;
        }
        let code = 1 + INPUTS.iter().take_while(|&&known| known != input).count();
        self.bytes.extend([code as u8, wait as u8]);
        self.bytes.extend((x - self.pixel.0).to_be_bytes());
        self.bytes.extend((y - self.pixel.1).to_be_bytes());
        self.pixel = (x, y);
    }
}
