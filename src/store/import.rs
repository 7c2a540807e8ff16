//! Recordings on their way into the history.

use std::collections::HashSet;

use super::saved::{Ending, SavedGame};
use crate::coach::review::Appraisal;
use crate::coach::session::Session;
use crate::coach::session::records::Record;
use crate::engine::recording::{Recording, UnixTime};
use crate::engine::solver::Cancel;
use crate::text::{Message, msg};

/// A recording that has been measured and judged, which is best done on the thread that read it.
pub struct ImportedGame {
    pub(super) ending: Ending,
    pub(super) appraisal: Appraisal,
}

impl ImportedGame {
    /// `filed` is the date for a recording that has none of its own.
    pub fn new(recording: Recording, filed: UnixTime, cancel: &Cancel) -> Self {
        let id = recording.print();
        let time = recording.game.time();
        let ended = recording.provenance.ended(time).unwrap_or(filed);
        let mut session = Session::recorded(recording);
        session.id = Some(id);
        let ending = Ending { record: session.record(ended), game: SavedGame::of(&session, time) };
        Self { ending, appraisal: Appraisal::unasked(session.game(), cancel) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportCount {
    pub added: usize,
    pub repeats: usize,
    /// The history could not take them. A notice tells why.
    pub unsaved: usize,
}

impl ImportCount {
    pub fn add(&mut self, more: Self) {
        self.added += more.added;
        self.repeats += more.repeats;
        self.unsaved += more.unsaved;
    }

    pub fn message(self) -> Message {
        let Self { added, repeats, unsaved } = self;
        match (repeats, unsaved) {
            (0, 0) => msg!("import-added", added),
            (_, 0) => msg!("import-added-repeats", added, repeats),
            _ => msg!("import-unsaved", added, unsaved),
        }
    }
}

/// Those of the games that the history lacks, each once and oldest first.
pub fn unseen(mut games: Vec<ImportedGame>, rows: &[Record]) -> Vec<ImportedGame> {
    // A game that was played here, and saved as a file, has another id but the same figures.
    let figures = |row: &Record| (row.board, row.ended, row.measures.time.0, row.measures.bbbv);
    let own = rows.iter().filter(|row| !row.is_imported());
    let own: HashSet<_> = own.map(figures).collect();
    let mut ids: HashSet<_> = rows.iter().map(|row| row.id).collect();
    games
        .retain(|it| !own.contains(&figures(&it.ending.record)) && ids.insert(it.ending.record.id));
    games.sort_by_key(|game| game.ending.record.ended);
    games
}
