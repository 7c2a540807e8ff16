//! The history as this window knows it, and the games that wait to go into it.

use std::path::{Path, PathBuf};

use super::error::StoreError;
use super::history::{History, LoadedHistory};
use super::import::{self, ImportCount, ImportedGame};
use super::saved::Ending;
use super::storage::Storage;
use crate::coach::session::records::Record;

/// Games to a write, which bounds the memory that their text takes.
const IMPORT_BATCH: usize = 2_000;

pub struct Ledger {
    storage: &'static dyn Storage,
    folder: PathBuf,
    history: History,
    past: LoadedHistory,
    /// The length of the file that `past` was read from, which spares reading it at every try.
    length: Option<u64>,
    /// Oldest first.
    pub waiting: Vec<Ending>,
}

impl Ledger {
    pub fn new(storage: &'static dyn Storage, folder: &Path, waiting: Vec<Ending>) -> Self {
        let history = History::new(storage, folder);
        Self {
            storage,
            folder: folder.into(),
            history,
            past: LoadedHistory::default(),
            length: None,
            waiting,
        }
    }

    /// Has the next update read the file, whatever its length.
    pub fn forget(&mut self) {
        self.length = None;
    }

    /// Takes in what other windows have added, and adds what is waiting.
    pub fn update(&mut self, errors: &mut Vec<StoreError>) {
        let _lock = self.storage.lock(&self.folder);
        self.catch_up(errors);
        if self.past.is_whole {
            errors.extend(self.add_waiting().err());
            self.length = Some(self.history.length());
        }
    }

    /// What cannot be written is not kept for another try, as its files are still there.
    pub fn import(
        &mut self,
        games: Vec<ImportedGame>,
        errors: &mut Vec<StoreError>,
    ) -> ImportCount {
        let _lock = self.storage.lock(&self.folder);
        let offered = games.len();
        self.catch_up(errors);
        let unseen = import::unseen(games, &self.past.records);
        let known = self.past.records.len();
        if self.past.is_whole {
            let added = unseen.chunks(IMPORT_BATCH).try_for_each(|batch| {
                self.history.add_all(batch).map(|records| self.past.records.extend(records))
            });
            errors.extend(added.err());
            self.length = Some(self.history.length());
        }
        let added = self.past.records.len() - known;
        ImportCount { added, repeats: offered - unseen.len(), unsaved: unseen.len() - added }
    }

    fn catch_up(&mut self, errors: &mut Vec<StoreError>) {
        if self.length != Some(self.history.length()) {
            let (past, outcome) = self.history.load();
            self.past = past;
            errors.extend(outcome.err());
        }
    }

    fn add_waiting(&mut self) -> Result<(), StoreError> {
        while let Some(Ending { record, game }) = self.waiting.first_mut() {
            if reconcile(record, &self.past.records) {
                self.history.add(record, game)?;
                self.past.records.push(*record);
            }
            self.waiting.remove(0);
        }
        Ok(())
    }

    /// With the games that are waiting, as the player has finished those too.
    pub fn past(&self) -> LoadedHistory {
        let mut past = self.past.clone();
        past.records.extend(self.waiting.iter().map(|ending| ending.record));
        past
    }
}

/// A crash or a second window can bring back a stale copy of a game that has its row already.
/// True if the record is to be added: it has no row, or is made to replace an abandoned one.
fn reconcile(record: &mut Record, rows: &[Record]) -> bool {
    let Some(row) = record.id.and_then(|id| rows.iter().rfind(|row| row.id == Some(id))) else {
        return true;
    };
    let is_same = (row.ended, row.measures) == (record.ended, record.measures);
    record.replaces = Some(row.ended);
    row.abandoned && !(record.abandoned && is_same)
}
