//! Recordings on their way into the history.

use std::collections::HashSet;

use super::saved::{Ending, SavedGame};
use crate::coach::session::records::Record;
use crate::coach::session::{Session, Standing};
use crate::engine::recording::{Recording, UnixTime};
use crate::text::{Message, msg};

/// A recording with its measures worked out, which is best done on the thread that read it.
pub struct ImportedGame(Ending);

impl ImportedGame {
    /// `filed` is the date for a recording that has none of its own.
    pub fn new(recording: Recording, filed: UnixTime) -> Self {
        let id = recording.print();
        let time = recording.game.time();
        let ended = recording.provenance.ended(time).unwrap_or(filed);
        let mut session = Session::recorded(recording);
        session.id = Some(id);
        Self(Ending { record: session.record(ended), game: SavedGame::of(&session, time) })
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
pub fn unseen(games: Vec<ImportedGame>, rows: &[Record]) -> Vec<Ending> {
    // A game that was played here, and saved as a file, has another id but the same figures.
    let figures = |row: &Record| (row.board, row.ended, row.measures.time.0, row.measures.bbbv);
    let own = rows.iter().filter(|row| row.standing != Standing::Imported);
    let own: HashSet<_> = own.map(figures).collect();
    let mut ids: HashSet<_> = rows.iter().map(|row| row.id).collect();
    let mut endings: Vec<Ending> = games.into_iter().map(|game| game.0).collect();
    endings.retain(|it| !own.contains(&figures(&it.record)) && ids.insert(it.record.id));
    endings.sort_by_key(|ending| ending.record.ended);
    endings
}
