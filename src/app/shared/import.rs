//! Adds recordings to the history a batch at a time, so that what has been read stays if the
//! rest is stopped, and memory stays small.

use std::sync::Arc;

use super::saving::Saving;
use crate::app::platform::files::{self, Listed, Sieve};
use crate::app::platform::{Task, Workers};
use crate::coach::session::records::Record;
use crate::files::formats::folder::{FaultyFile, FolderContents};
use crate::store::{ImportCount, ImportedGame, Job};

/// Files. Each batch makes the window go through the whole history again.
const BATCH: usize = 1_000;

pub struct Import {
    /// Otherwise the files have come into a watched folder.
    pub is_asked_for: bool,
    listing: Option<Task<Listed>>,
    unread: Listed,
    total: usize,
    sieve: Option<Arc<Sieve>>,
    batch: Option<Task<FolderContents<Option<ImportedGame>>>>,
    batch_size: usize,
    /// The batches that the store has yet to answer for.
    unanswered: usize,
    pub count: ImportCount,
    pub faults: Vec<FaultyFile>,
}

impl Import {
    pub fn asked_for(listing: Task<Listed>) -> Self {
        Self { is_asked_for: true, listing: Some(listing), ..Self::of(Vec::new()) }
    }

    pub fn of(files: Listed) -> Self {
        Self {
            is_asked_for: false,
            listing: None,
            total: files.len(),
            unread: files,
            sieve: None,
            batch: None,
            batch_size: 0,
            unanswered: 0,
            count: ImportCount::default(),
            faults: Vec::new(),
        }
    }

    /// How many files have been read, and of how many.
    pub fn progress(&self) -> [usize; 2] {
        let in_hand = self.batch.as_ref().map_or(0.0, |batch| 1.0 - batch.progress());
        let left = self.unread.len() + (in_hand * self.batch_size as f32) as usize;
        [self.total.saturating_sub(left), self.total]
    }

    pub fn stop(&mut self) {
        self.listing = None;
        self.batch = None;
        self.unread.clear();
    }

    pub fn note_answer(&mut self, count: ImportCount) {
        self.count.add(count);
        self.unanswered = self.unanswered.saturating_sub(1);
    }

    /// True once all of it is in the history.
    pub fn advance(&mut self, history: &[Record], workers: &Workers, saving: &Saving) -> bool {
        if let Some(listed) = Task::finish(&mut self.listing) {
            self.total = listed.len();
            self.unread = listed;
        }
        self.hand_over(saving);
        if self.batch.is_none() && !self.unread.is_empty() {
            self.begin_batch(history, workers);
        }
        self.listing.is_none() && self.batch.is_none() && self.unanswered == 0
    }

    fn hand_over(&mut self, saving: &Saving) {
        let Some(FolderContents { games, faults }) = Task::finish(&mut self.batch) else { return };
        self.faults.extend(faults);
        self.count.repeats += games.iter().filter(|game| game.is_none()).count();
        let games: Vec<ImportedGame> = games.into_iter().flatten().collect();
        if !games.is_empty() {
            self.unanswered += 1;
            saving.send(Job::Import(games));
        }
    }

    fn begin_batch(&mut self, history: &[Record], workers: &Workers) {
        let sieve = Arc::clone(self.sieve.get_or_insert_with(|| {
            let known = history.iter().filter_map(|game| game.id).collect();
            Arc::new(Sieve { known, takes_unfinished: self.is_asked_for })
        }));
        self.batch_size = self.unread.len().min(BATCH);
        let files = self.unread.drain(..self.batch_size).collect();
        self.batch = Some(workers.spawn(move |handle| files::read_games(files, &sieve, handle)));
    }
}
