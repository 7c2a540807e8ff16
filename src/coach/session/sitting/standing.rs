//! What makes a game assisted or fit for a record, and the record that it leaves.

use super::{Conclusion, Session};
use crate::coach::session::origin::Standing;
use crate::coach::session::records::Record;
use crate::engine::board::{Cell, Position, Tile};
use crate::engine::game::{Measures, Status, WinRule};
use crate::engine::measures::{Breakdown, Scorecard};
use crate::engine::recording::{Fingerprint, UnixTime};

impl Session {
    /// The assistant has shown something about the game as it stands.
    pub fn note_help(&mut self) {
        self.assisted |= self.game.status() == Status::Playing;
    }

    /// The assistant has shown something about a position that may be a copy of this game.
    pub fn note_help_with(&mut self, position: &Position) {
        if !self.assisted && self.resembles(position) {
            self.note_help();
        }
    }

    /// For a game that is read back from the store.
    pub fn set_assisted(&mut self, assisted: bool) {
        self.assisted = assisted;
    }

    /// The mines have left the window, in a file or a code.
    pub fn note_mines_shared(&mut self) {
        self.origin.familiar |= !self.game.status().is_over();
    }

    /// Whether a position is, or is nearly, a view of this game's mines or of a part of them. Its
    /// total may be missing or misread, so that is left out.
    fn resembles(&self, position: &Position) -> bool {
        /// So many numbers do not agree by chance.
        const TELLING: usize = 12;
        let Some(layout) = self.game.layout() else { return false };
        let view = position.tiles();
        let size = layout.size();
        let (Some(across), Some(down)) = (
            size.width.checked_sub(view.size().width),
            size.height.checked_sub(view.size().height),
        ) else {
            return false;
        };
        // A part could lie in many places, and its blanks would fit any opening.
        let (lowest, needed) = match (across, down) {
            (0, 0) => (0, self.game.opened().min(TELLING)),
            _ => (1, 2 * TELLING),
        };
        let shown = |cell| match view[cell] {
            Tile::Open(number) if number >= lowest => Some((cell, number)),
            _ => None,
        };
        let numbers: Vec<(Cell, u8)> =
            view.size().cells().filter_map(shown).take(10 * TELLING).collect();
        let wasted_clicks = numbers.len() / 11;
        let fits_at = |left, top| {
            let differs = |&&(seen, number): &&(Cell, u8)| {
                let cell = Cell::new(left + seen.x, top + seen.y);
                layout.is_mine(cell) || layout.number(cell) != number
            };
            numbers.iter().filter(differs).nth(wasted_clicks).is_none()
        };
        numbers.len() >= needed && (0..=down).any(|top| (0..=across).any(|left| fits_at(left, top)))
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Whether the moves show what the player can do alone.
    pub fn shows_skill(&self) -> bool {
        !self.assisted && (!self.origin.familiar || self.origin.daily.is_some_and(|it| it.is_first))
    }

    pub fn standing(&self) -> Standing {
        if self.provenance.is_some() {
            Standing::Imported
        } else if self.assisted {
            Standing::Assisted
        } else if self.origin.familiar {
            Standing::KnownBoard
        } else if self.game.win_rule() == WinRule::OpeningOrFlagging {
            Standing::FlagRule
        } else if self.origin.bbbv.is_some() {
            Standing::ChosenBbbv
        } else {
            Standing::Fair
        }
    }

    pub fn scorecard(&self) -> Scorecard {
        Scorecard::of(&self.game, &self.path)
    }

    /// The line that the game would have in the history, if it ended now.
    pub fn record(&self, ended: UnixTime) -> Record {
        Record {
            id: self.id,
            ended,
            board: self.game.spec(),
            mode: self.mode(),
            standing: self.standing(),
            won: self.game.status() == Status::Won,
            abandoned: !self.game.status().is_over(),
            paused: self.was_paused,
            restored: false,
            replaces: self.abandoned_at,
            measures: Measures::of(&self.game),
            breakdown: Breakdown::of(&self.game, &self.path),
            player: self.provenance.and_then(|file| file.player),
            source: self.provenance.map(Into::into),
            is_claimed: false,
            guesses: self.guess_count(),
            moves_at: None,
            moves_print: None,
        }
    }

    /// Sums up a game that has just ended, and returns its record if the history lacks it.
    /// Without the `earlier` games, none can be known to be a best.
    pub fn conclude(&mut self, today: UnixTime, earlier: Option<&[Record]>) -> Option<Record> {
        if !self.game.status().is_over() || self.conclusion.is_some() {
            return None;
        }
        let record = self.record(today);
        let bests = earlier.map(|earlier| record.bests(earlier)).unwrap_or_default();
        self.conclusion = Some(Conclusion { record, bests });
        self.abandoned_at = None;
        // An ending that follows an undo gets a row of its own.
        self.id = self.id.map(Fingerprint::next);
        self.has_new_moves.then_some(record)
    }

    pub fn conclusion(&self) -> Option<&Conclusion> {
        self.conclusion.as_ref()
    }
}
