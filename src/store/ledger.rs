//! The history as this window knows it, and the games that wait to go into it.

use std::path::Path;
use std::sync::Arc;

use super::appraisals::{AppraisalFile, Appraised};
use super::error::StoreError;
use super::history::{History, LoadedHistory};
use super::import::{self, ImportCount, ImportedGame};
use super::saved::Ending;
use super::storage::Storage;
use crate::coach::session::records::{OwnNames, Record};

/// Games to a write, which bounds the memory that their text takes.
const IMPORT_BATCH: usize = 2_000;

pub struct Ledger {
    history: History,
    appraisals: AppraisalFile,
    past: LoadedHistory,
    own_names: OwnNames,
    /// The length of the file that `past` was read from, which spares reading it at every try.
    length: Option<u64>,
    /// Oldest first.
    pub waiting: Vec<Ending>,
}

impl Ledger {
    pub fn new(storage: &'static dyn Storage, folder: &Path, waiting: Vec<Ending>) -> Self {
        let history = History::new(storage, folder);
        Self {
            appraisals: history.appraisals(),
            history,
            past: LoadedHistory::default(),
            own_names: OwnNames::new(),
            length: None,
            waiting,
        }
    }

    /// True if they are not the names that it had.
    pub fn claim(&mut self, names: OwnNames) -> bool {
        let is_new = names != self.own_names;
        if is_new {
            self.own_names = names;
            self.claim_from(0);
        }
        is_new
    }

    fn claim_from(&mut self, first: usize) {
        for record in &mut Arc::make_mut(&mut self.past.records)[first..] {
            record.claim(&self.own_names);
        }
    }

    pub fn add_appraisals(&self, appraised: Appraised) {
        let _lock = self.history.lock();
        self.appraisals.add(appraised);
    }

    pub fn new_appraisals(&mut self) -> Appraised {
        self.appraisals.read_on()
    }

    /// Takes in what other windows have added, and adds what is waiting.
    pub fn update(&mut self, errors: &mut Vec<StoreError>) {
        let _lock = self.history.lock();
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
        let _lock = self.history.lock();
        let offered = games.len();
        self.catch_up(errors);
        let unseen = import::unseen(games, &self.past.records);
        let known = self.past.records.len();
        if self.past.is_whole {
            let added = unseen.chunks(IMPORT_BATCH).try_for_each(|batch| self.add_imported(batch));
            errors.extend(added.err());
            self.length = Some(self.history.length());
        }
        let added = self.past.records.len() - known;
        ImportCount { added, repeats: offered - unseen.len(), unsaved: unseen.len() - added }
    }

    fn add_imported(&mut self, games: &[ImportedGame]) -> Result<(), StoreError> {
        let records = self.history.add_all(games.iter().map(|game| &game.ending))?;
        let appraised = records.iter().zip(games);
        self.appraisals
            .add(appraised.filter_map(|(row, game)| Some((row.moves_print?, game.appraisal))));
        let first = self.past.records.len();
        Arc::make_mut(&mut self.past.records).extend(records);
        self.claim_from(first);
        Ok(())
    }

    fn catch_up(&mut self, errors: &mut Vec<StoreError>) {
        if self.length != Some(self.history.length()) {
            let (past, outcome) = self.history.load();
            self.past = past;
            self.claim_from(0);
            errors.extend(outcome.err());
        }
    }

    fn add_waiting(&mut self) -> Result<(), StoreError> {
        while let Some(Ending { record, game }) = self.waiting.first_mut() {
            if reconcile(record, &self.past.records) {
                self.history.add(record, game)?;
                Arc::make_mut(&mut self.past.records).push(*record);
            }
            self.waiting.remove(0);
        }
        Ok(())
    }

    /// With the games that are waiting, as the player has finished those too.
    pub fn past(&self) -> LoadedHistory {
        let mut past = self.past.clone();
        if !self.waiting.is_empty() {
            Arc::make_mut(&mut past.records).extend(self.waiting.iter().map(|it| it.record));
            past.unsaved = self.waiting[..].into();
        }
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
